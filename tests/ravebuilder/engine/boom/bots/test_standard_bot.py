import pytest

from ravebuilder.engine.core.expert import ExpertBot
from ravebuilder.engine.core.rng import Rng
from tests.ravebuilder.engine.boom.table import battle, filler, top_raver

A, B = filler("a", 8), filler("b", 8)
RANGE = "".join(f"; r{n} {n}/{n}/{n}" for n in range(10, 100, 10))


def test_it_calls_the_colour_that_ranks_higher_not_the_larger_number():
    rivals = "".join(f"; r{n} {80 + n}/{n}" for n in range(9))
    assert top_raver("A 60/20", rivals).bot() == "Call Blue 20 on A"


@pytest.mark.parametrize(("blue", "choice"), [(85, "Defend"), (5, "Accept")])
def test_in_top_raver_it_defends_on_the_odds_of_its_other_colour(blue, choice):
    table = top_raver("A 99/50" + RANGE, f"B 1/{blue}" + RANGE, defend=True).do("Call Pink")
    assert table.bot().startswith(choice)


@pytest.mark.parametrize(("boom", "call"), [(99, "Call Boom"), (5, "Call Pink")])
def test_in_top_raver_it_risks_a_boom_score_only_on_good_odds(boom, call):
    table = top_raver(f"A 55/1/{boom} Boom" + RANGE, RANGE, boom_score="attack")
    assert table.bot().startswith(call)


def test_it_calls_the_weak_colour_so_that_its_strong_one_decides():
    table = battle("A 10/95; X 20/20 |" + A, "B 80/80; Y 60/10 |" + B)
    assert [table.bot() for _ in range(3)][::2] == ["Call Pink 10 on A", "Defend with Blue 95"]
    assert table.held() == [11, 9]


def test_it_answers_with_the_cheapest_card_that_wins_or_else_its_worst():
    theirs = "Best 99/99/9; Enough 5/60; Worst 2/2 |" + B
    assert battle("A 50/50 |" + A, theirs).attack("A", "Pink").bot() == "Answer with Enough"
    assert battle("A 5/100 |" + A, theirs).attack("A", "Pink").bot() == "Answer with Worst"


def test_in_battle_mode_it_never_defends_into_a_better_card():
    assert battle("A 90/50 |" + A, "B 10/30 |" + B).attack("A", "Pink").bot() == "Accept defeat"


@pytest.mark.parametrize(("theirs", "booms"), [(49, True), (51, False)])
def test_it_boom_scores_only_when_no_face_up_card_can_answer(theirs, booms):
    table = battle("A 9/9/50 Boom |" + A, f"B 1/1/{theirs} |" + B)
    assert table.bot().startswith("Call Boom") == booms


@pytest.mark.parametrize(
    ("mine", "booms"),
    [
        ("K 9/9/70 Boom; X 60/60 |", False),
        ("K 9/9/70 Boom; G 60/60/85 |", True),  # G stops the return
        ("K 9/9/70 Boom; X 60/60 | Top 1/1/90 Boom", True),  # it would keep Top, and strike last
    ],
)
def test_it_allows_for_the_boom_card_that_its_victim_would_keep(mine, booms):
    table = battle(mine + A, "B 50/50/40; Y 50/50 | Back 1/1/80 Boom" + B)
    assert table.bot().startswith("Call Boom") == booms


def test_it_takes_an_extra_turn_so_that_its_victim_cannot_strike_back():
    mine = "K 9/9/70 Boom; X 60/60 | Encore: Take an extra turn." + A
    table = battle(mine, "B 50/50/40; Y 50/50 | Back 1/1/80 Boom" + B).draw_specials(0)
    while not table.outcome and table.game.rounds < 2:
        table.bot()
    assert table.outcome == (0, "last_standing")


def test_it_keeps_its_matching_four_once_it_has_taken_an_extra_turn():
    four = "Top 1/1/92 DJ; D 1/1/1 DJ; E 1/1/1 DJ"
    mine = f"{four}; X 60/60 | Encore: Take an extra turn.; F 1/1/1 DJ" + A
    table = battle(mine, "B 50/50/40; Y 50/50 | Back 1/1/80 Boom" + B).draw_specials(0)
    table.players[0].turns = 4
    choices = [table.bot() for _ in range(4)]
    assert choices[2:] == ["Play Encore", "Call Boom Score 92 on Top"]


@pytest.mark.parametrize(("last", "answer"), [("99/99", "Y"), ("1/1", "Twin")])
def test_it_ties_a_last_card_only_if_it_can_then_beat_it(last, answer):
    """A tie leaves it one card at random. If it is struck instead, it can keep Twin."""
    table = battle(f"K {last}/90 Boom |", f"Twin {last}/90 Boom; Y 50/50 |" + B)
    assert table.attack("K", "Boom Score").bot() == f"Answer with {answer}"


def test_it_does_not_tie_its_boom_card_into_a_pile_that_its_rival_will_win():
    table = battle("K 28/50/90 Boom; X 20/20 |" + A, "Guard 23/75/92; Y 28/71 |")
    assert table.bot().endswith("on X")


def test_when_stripped_it_keeps_a_card_that_can_tie_before_one_that_only_guards():
    victim = "B 1/1 | Guard 23/75/92; Back 80/80/74 Boom" + B
    table = battle("K 1/1/74 Boom; Cover 90/90/74 |" + A, victim).attack("K", "Boom Score")
    assert table.bot() == "Keep Back"


def test_when_stripped_it_keeps_the_card_that_strikes_back():
    table = battle("A 1/1/70 Boom |" + A, "B 1/1 | Good 80/80; Back 1/1/80 Boom" + B)
    table.attack("A", "Boom Score")
    assert [table.bot(), table.bot()] == ["Keep Back", "Call Boom Score 80 on Back"]


def test_it_loses_a_round_before_it_spends_its_only_guard():
    table = battle("A 50/50; K 1/1/80 Boom |" + A, "Guard 60/60/90; Y 9/9 |" + B)
    assert table.attack("A", "Pink").bot() == "Answer with Y"


def test_it_rearranges_to_guard_against_a_boom_card():
    table = battle("A 70/70; X 60/60; Y 60/60; Z 60/60 | Guard 1/1/90" + A, "K 5/5/80 Boom |" + B)
    table.players[0].turns = 4
    while not table.bot().startswith("Call"):
        pass
    assert "Guard" in table.face_up(0)


def test_late_in_a_game_an_expert_still_takes_a_win_before_a_good_position():
    table = battle("K 99/99/90 Boom; X 1/1; Y 1/1 |" + A, "B 50/50; C 50/50 |")
    table.game.rounds = 100
    expert = ExpertBot([table.source.standard_bot(seat) for seat in (0, 1)])
    while table.choices:
        table.game.apply(expert.choose(table.game, Rng(1, 2, 3, 4)))
    assert table.outcome == (0, "last_standing")


def test_the_outlook_sees_a_strike_that_the_count_of_cards_does_not():
    table = battle("K 1/1/90 Boom; X 1/1 |", "B 50/50/40; Y 50/50 |" + B)
    assert table.choices
    bot = table.source.standard_bot(0)
    assert bot.outlook(table.game, 0) > 800 > 200 > bot.outlook(table.game, 1)


def test_a_last_card_that_would_lose_takes_the_free_boom_score():
    assert battle("A 1/1/5 Boom |", "B 9/9/60 |" + B).bot().startswith("Call Boom")


def test_it_rearranges_into_a_matching_four_and_then_strikes():
    hand = "D 5/5/90 DJ; E 5/5 DJ; F 5/5 DJ; M 70/70 MC | G 2/2 DJ" + A
    table = battle(hand, "B 99/99/60 |" + B)
    table.players[0].turns = 4
    assert [table.bot() for _ in range(3)] == [
        "Put away M",
        "Bring in G",
        "Call Boom Score 90 on D",
    ]


@pytest.mark.parametrize(("theirs", "plays"), [(55, True), (65, False)])
def test_it_spends_a_boost_only_when_that_turns_the_round(theirs, plays):
    hand = "A 50/1 | Glitter: Your card gets +10 Pink this round." + A
    table = battle(hand, f"B {theirs}/99 |" + B).draw_specials(0)
    assert (table.bot() == "Play Glitter") == plays


def test_when_stripped_it_keeps_a_battle_card():
    table = battle("A 1/1/90 Boom |", "B 1/1 | Dud:; Good 80/80").attack("A", "Boom Score")
    assert table.bot() == "Keep Good"


def test_it_keeps_the_boom_card_that_wins_on_its_next_turn():
    table = battle("A 86/51/5; G 23/75/92 |" + A, "N 45/28/97 Super Boom; T 50/93/55 |" + B)
    assert table.attack("A", "Blue").bot() == "Answer with T"


@pytest.mark.parametrize("stopper", [90, 95])
def test_once_a_boom_score_is_stopped_it_neither_ties_nor_wastes_a_card(stopper):
    table = battle("A 1/1/70 Boom |" + A, f"B 1/1/{stopper} |" + B, "Big 90/90/90; Low 1/1/10 |")
    assert table.attack("A", "Boom Score").bot() == "Answer with Low"


def test_it_plays_the_special_that_makes_a_boom_score_certain():
    hand = "A 90/90/1; K 5/5/70 Boom | Amp: Your card gets +20 Boom Score this round."
    table = battle(hand, "B 1/1/80 |" + B).draw_specials(0)
    assert [table.bot(), table.bot()] == ["Play Amp", "Call Boom Score 90 on K"]


def test_it_aims_a_penalty_at_the_card_in_its_way():
    hand = "A 45/45 | Fog: An opponent's card gets -10 Pink this round."
    table = battle(hand, "Rich 5/5 |" + B, "Strong 50/50 |").draw_specials(0)
    assert [table.bot(), table.bot()] == ["Play Fog", "Target seat 3"]
