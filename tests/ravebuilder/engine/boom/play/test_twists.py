"""Specials that change who wins a round, what its losers keep, and whose turn comes next."""

import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, names, top_raver

LOWEST = "Lowest number wins this round!"
TIES = "You win ties."


def holding(text, mine, *theirs):
    hands = [f"{cards} | {filler(p, 6)}" for cards, p in zip(theirs, "bc", strict=False)]
    return battle(f"{mine} | Trick: {text}{filler('a', 6)}", *hands).draw_specials(0)


def played(*arguments):
    return holding(*arguments).do("Play Trick")


def test_the_lowest_number_wins_for_one_round():
    table = played(LOWEST, "A 10/10", "B 50/50").attack("A", "Pink").do("Accept")
    assert table.pile(0).endswith("A B Trick")
    table.players[1].battle_deck[:1] = table.cards("High 90/90")
    table.attack("High", "Pink", "a1").do("Accept")
    assert table.pile(1).endswith("High a1")


def test_bx6_a_defend_is_won_by_the_lower_number_too():
    table = played(LOWEST, "A 10/60", "B 50/50").attack("A", "Pink").do("Defend")
    assert " B A " in table.pile(1)


def test_a_card_turned_up_after_the_call_makes_the_lowest_win():
    table = top_raver(f"A 90/90{filler('a', 2)}", f"Cut: {LOWEST}; B 5/5{filler('b', 2)}")
    assert table.do("Call Pink").pile(1).endswith("B A Cut")


def test_bx6_winning_ties_lasts_and_the_loser_cannot_defend():
    table = played(TIES, "A 50/10", "B 50/90").attack("A", "Pink")
    assert (table.pile(0).endswith("A B"), table.active(0)) == (True, "Trick")
    table.attack("b1", "Pink", "a1")
    assert table.pile(0).endswith("a1 b1")


def test_bx6_a_tied_boom_score_is_won():
    table = played(TIES, "A 1/1/70 Boom", "B 1/1/70").attack("A", "Boom Score")
    assert table.do("Keep B").held()[1] == 1


def test_bx5_doubling_comes_before_a_boost_and_spares_the_boom_score():
    table = played("+5 Pink this round. Double your stat for one round.", "A 30/20/40", "B 1/1")
    [card] = table.players[0].battle_deck
    assert [table.players[0].value(card, stat) for stat in range(3)] == [65, 40, 40]


@pytest.mark.parametrize(("rival", "kept"), [("B 50/50", True), ("B 10/10", False)])
def test_bx8_a_loser_keeps_their_card_but_a_tie_is_no_loss(rival, kept):
    table = played("If you lose this round, keep your card.", "A 10/10", rival).attack("A", "Pink")
    if kept:
        table.do("Accept")
    assert ("A" in table.face_up(0), "A" in table.boom_pile) == (kept, not kept)


def test_bx8_in_top_raver_a_kept_card_goes_under_the_stack():
    blanket = "Blanket: If you lose this round, keep your card."
    table = top_raver(f"{blanket}; A 1/1; a1 1/1", "B 5/5; b1 1/1").do("Call Pink")
    assert (table.pile(0), table.pile(1)) == ("a1 A", "b1 B Blanket")


def test_bx7_turns_pass_the_other_way_for_good():
    table = played("Reverse the direction of play.", "A 9/9", "B 1/1", "C 1/1")
    assert [table.pass_turns(1).game.caller for _ in range(3)] == [2, 1, 0]


def test_bx7_the_next_player_follows_the_direction():
    text = "Reverse the direction of play. The next player misses a go."
    assert played(text, "A 9/9", "B 1/1", "C 1/1").pass_turns(1).game.caller == 1


BURN = "Burn one of your opponent's active Specials."


def facing_specials(text):
    smoke = "Smoke: While active, your cards get +50 Pink."
    table = battle(
        f"A 60/60; M 1/1 | Trick: {text}{filler('a', 6)}",
        f"B 20/20; N 1/1 | Idle: Take an extra turn.; {smoke}{filler('b', 6)}",
    )
    table.draw_specials(0).draw_specials(1).attack("M", "Pink", "N")
    return table.do("Play Smoke").attack("b1", "Pink", "a1").do("Accept")


def test_bx9_a_burned_special_stops_working_at_once():
    table = facing_specials(f"+1 Pink this round. {BURN}")
    assert set(table.do("Play Trick").choices) == {"Burn seat 2's Idle", "Burn seat 2's Smoke"}
    table.do("Burn seat 2's Smoke")
    pinks = [player.value(player.battle_deck[0], 0) for player in table.players]
    assert (names(table.game.burned), pinks) == ("Smoke", [61, 20])


def test_bx10_each_opponent_gives_a_top_card_and_the_special_burns():
    table = played("Each opponent gives you 1 card. Then burn this card.", *["A 1/1"] * 3)
    assert table.pile(0).endswith("b1 c1")
    assert (names(table.game.burned), table.boom_pile) == ("Trick", "")


@pytest.mark.parametrize(
    ("text", "mine", "plays"),
    [
        (LOWEST, "A 10/10", True),
        (LOWEST, "A 90/90", False),
        ("Double your stat this round.", "A 30/30", True),
        ("Double your stat this round.", "A 10/10", False),
        ("If you lose this round, keep your card.", "A 10/10", True),
        ("If you lose this round, keep your card.", "A 90/90", False),
        (TIES, "A 50/50", True),
        (BURN, "A 10/10", False),
        ("Each opponent gives you 1 card. Then burn this card.", "A 10/10", True),
    ],
)
def test_the_bot_plays_a_special_when_it_helps(text, mine, plays):
    assert (holding(text, mine, "B 50/50").bot() == "Play Trick") == plays


def test_the_bot_burns_the_special_that_is_at_work():
    table = facing_specials(BURN)
    assert [table.bot(), table.bot()] == ["Play Trick", "Burn seat 2's Smoke"]


def test_the_top_raver_bot_calls_its_low_number_when_the_lowest_wins():
    table = top_raver(f"Cut: {LOWEST}; A 90/2; a 50/50", "B 40/40; b 60/60")
    assert table.bot() == "Call Blue 2 on A"
