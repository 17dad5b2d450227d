"""Specials that are played out of turn (BX20, BX21)."""

import pytest

from ravebuilder.engine.boom.narration.prompter import BoomPrompter
from tests.ravebuilder.engine.boom.table import battle, filler, names, top_raver
from tests.ravebuilder.engine.boom.wordings import explained, meaning

ON_A_LOSS = "Play when you lose a round."


def attacked(text, attacker="A 50/50/50 Boom", mine="B 40/40/40", call="Pink", **house_rules):
    """Seat 1 holds the reaction, and seat 0 has just called."""
    first = f"{attacker}; X 1/1/1 | {filler('a', 5)}"
    table = battle(first, f"{mine}; Y 2/2/2 | Trick: {text}{filler('b', 5)}", **house_rules)
    return table.draw_specials(1).attack("A", call)


def beaten(text):
    return attacked(text).do("Answer with B", "Accept")


def test_a_reaction_is_not_offered_on_its_players_turn_unless_it_says_at_any_time():
    for when, is_offered in (("when an opponent attacks", False), ("at any time", True)):
        table = battle(f"A 1/1; X 1/1 | Trick: Play {when}. Go again.", "B 1/1").draw_specials(0)
        assert table.can("Play Trick") is is_offered


def test_declining_keeps_the_card_and_the_round_goes_on():
    table = attacked("Play when an opponent attacks. +20 Pink.")
    assert list(table.choices) == ["Play Trick", "Play no Special"]
    table.do("Play no", "Answer with B", "Accept")
    assert (table.game.leader, names(table.players[1].row)) == (0, "Trick")


def test_a_reaction_to_the_call_comes_before_the_answers():
    table = attacked("Play when an opponent attacks. You choose the stat.", mine="B 1/99")
    table.do("Play Trick", "Change the call to Blue", "Answer with B", "Accept")
    assert table.pile(1).endswith("B A Trick")


def test_a_boost_for_a_loss_is_played_once_the_cards_are_down():
    table = attacked("Play when you would lose a round. Add 15 to your stat.")
    assert table.do("Answer with B", "Play Trick", "Accept").game.leader == 1


def test_a_reaction_to_a_defend_comes_before_the_showdown():
    table = attacked("Play when you Defend. +15 to your stat.").do("Answer with B", "Defend")
    assert table.do("Play Trick").game.leader == 1


def test_a_played_card_can_be_swapped():
    text = "Play after the cards are revealed. Swap your card with another from your Battle Deck."
    table = attacked(text, mine="B 60/60").do("Answer with Y", "Play Trick", "Accept")
    assert (table.game.leader, table.face_up(1).split()[0]) == (1, "Y")


def test_a_loser_keeps_their_card_and_the_rest_waits_until_the_cards_are_collected():
    table = beaten(f"{ON_A_LOSS} Keep your card. Take the bottom card of the winner's pile.")
    table.do("Play Trick")
    assert (table.face_up(1), table.pile(1)) == ("Y B b1 b2", "b3 b4 b5 A")


def test_a_replay_in_the_other_colour_returns_the_cards_and_bans_the_call():
    table = beaten(f"{ON_A_LOSS} Replay it in the other colour.").do("Play Trick")
    assert (table.face_up(0), table.face_up(1), table.game.rounds) == ("X A", "Y B", 0)
    assert list(table.choices) == [
        "Call Blue 1 on X",
        "Call Blue 50 on A",
        "Call Boom Score 50 on A",
    ]


def test_a_round_that_is_made_a_tie_costs_no_lost_defend():
    table = attacked(f"{ON_A_LOSS} The round is a tie.").do("Answer with B", "Defend", "Play Trick")
    assert table.boom_pile == "Trick A B"


def test_a_cancelled_boom_score_attack_is_made_again_as_a_call():
    table = attacked("Play when an opponent makes a Boom Score attack. Cancel it.", call="Boom")
    table.do("Play Trick")
    assert (table.can("Call Pink .* A"), table.can("Call Boom")) == (True, False)


def test_a_player_who_sits_out_loses_nothing_to_a_boom_score_attack():
    table = attacked("Sit this round out.", call="Boom").do("Play Trick")
    assert table.held() == [8, 7]


@pytest.mark.parametrize(("verb", "burned"), [("Cancel", ""), ("Burn", "Steal")])
def test_a_special_is_cancelled_before_it_resolves(verb, burned):
    first = "A 1/1; X 1/1 | Steal: Take the top card of each opponent's pile."
    table = battle(
        first, f"B 1/1 | b 1/1; Trick: Play when an opponent plays a Special. {verb} it."
    )
    table.draw_specials(0).draw_specials(1).do("Play Steal", "Play Trick")
    assert (table.pile(1), names(table.game.burned), table.game.actor) == ("b", burned, 0)


def test_a_trigger_can_answer_a_special():
    toll = "Toll: Whenever an opponent plays a Special, they miss a go."
    table = battle(f"A 9/9; X 9/9 | {toll}", "B 1/1; Y 1/1 | Trick: Draw a card.")
    table.draw_specials(0).draw_specials(1).do("Play Toll").pass_turns(1).do("Play Trick")
    assert [player.missed_goes for player in table.players] == [0, 1]


def test_in_top_raver_a_reaction_waits_in_the_row():
    table = top_raver("A 9/1; X 1/1", "Trick: Play when you lose. Replay the round.; B 1/9")
    table.do("Call Pink", "Play Trick")
    assert (table.pile(0), table.pile(1), table.game.actor) == ("A X", "B", 0)


@pytest.mark.parametrize(
    ("mine", "choice"), [("B 40/40", "Play Trick"), ("B 9/9", "Play no Special")]
)
def test_the_bot_reacts_only_when_that_wins_the_round(mine, choice):
    assert attacked("Play when an opponent attacks. +20 to both stats.", mine=mine).bot() == choice


def test_the_bot_stops_a_boom_score_attack_that_would_win():
    text = "Play when an opponent makes a Boom Score attack. Block it."
    assert attacked(text, call="Boom").bot() == "Play Trick"
    assert attacked(text, mine="B 1/1/99", call="Boom").bot() == "Play no Special"


def test_a_player_can_keep_several_cards_from_a_boom_score_attack():
    text = "Play when an opponent makes a Boom Score attack. Keep 3 cards instead of 1."
    table = attacked(text, call="Boom").do("Play Trick", "Answer with B")
    assert table.do("Keep B", "Keep Y", "Keep b3").face_up(1) == "B Y b3"


@pytest.mark.parametrize(("points", "winner"), [(10, 1), (9, 0)])
def test_a_narrow_loss_can_be_made_a_win(points, winner):
    table = attacked(f"If you lose by {points} or less, you win instead.")
    assert table.do("Answer with B", "Play Trick").game.leader == winner


PHOTO_FINISH = "Play this when you lose a round by 10 or less. You win instead."


def test_a_reaction_with_a_margin_is_offered_only_within_it():
    assert attacked(PHOTO_FINISH).do("Answer with B", "Play Trick", "Defend").game.leader == 1
    assert not attacked(PHOTO_FINISH, mine="B 39/45").do("Answer with B").can("Play Trick")
    assert meaning(explained(PHOTO_FINISH)) == meaning(PHOTO_FINISH)


@pytest.mark.parametrize(("blue", "is_offered"), [(45, True), (44, False)])
def test_the_margin_of_a_result_is_in_the_stat_that_decided(blue, is_offered):
    table = attacked("Play when you lose a round by 5 or less. Keep your card.", mine=f"B 1/{blue}")
    assert table.do("Answer with B", "Defend").can("Play Trick") is is_offered


def test_a_reaction_keeps_a_condition_that_comes_before_its_moment():
    text = "Play only if you have 30 or more cards. Play when an opponent calls Pink. +30 Pink."
    assert not attacked(text).can("Play Trick")


def test_after_a_defend_the_board_shows_the_colour_that_decided():
    table = attacked(f"{ON_A_LOSS} Keep your card.", attacker="A 50/90", mine="B 40/30")
    told = table.do("Answer with B").told("Defend with Blue 30")
    [decided] = [each.board for each in told if each.board["phase"] == "decided"]
    for board in (decided, table.game.view(1)):
        assert (board["called"], [side["score"] for side in board["players"]]) == ("Blue", [90, 30])
    assert not any("changed" in line for each in told for line in each.says)
    question, _ = BoomPrompter(table.narrator()).ask(table.game)
    assert question == "You won the round on Blue, after a Defend. Play a Special?"


def bots_finish(table):
    """The choices that they make in the rest of the round."""
    chosen = []
    while not table.game.rounds:
        chosen.append(table.bot())
    return chosen


@pytest.mark.parametrize(
    ("text", "mine", "answer"),
    [
        ("Play when an opponent calls Pink. +30 Blue this round.", "B 40/40", ""),
        ("Play when an opponent attacks. Halve their Blue this round.", "B 40/40", ""),
        ("Play when an opponent attacks. You choose the stat instead.", "B 60/40", ""),
        ("Play after the cards are revealed. Add 20 to your stat.", "B 40/40", "B"),
        ("Play after the cards are revealed. Swap your card with another from your Battle Deck.",
         "B 1/51", "Y"),
        ("Play when you Defend. +25 to your stat.", "B 40/40", "B"),
        ("Play when an opponent Defends. +25 to your stat.", "B 60/40", "B/Defend"),
        ("Play when a round is tied. You win instead.", "B 50/40", "B"),
        (PHOTO_FINISH, "B 40/40", "B"),
        (f"{ON_A_LOSS} Replay it in the other colour.", "B 60/40", "B"),
    ],
)  # fmt: skip
def test_the_bot_wins_a_round_with_each_kind_of_reaction(text, mine, answer):
    table = attacked(text, "A 50/50", mine)
    table.do(*(f"Answer with {answer}".split("/") if answer else ()))
    assert ("Play Trick" in bots_finish(table), table.game.leader) == (True, 1)


@pytest.mark.parametrize(("may_defend", "winner"), [(True, 0), (False, 1)])
def test_a_boost_to_the_called_colour_wins_only_if_the_attacker_cannot_defend(may_defend, winner):
    text = "Play this when an opponent calls Pink. +30 Pink this round."
    chosen, forced = (attacked(text, caller_may_defend=may_defend) for _ in range(2))
    assert ("Play Trick" in bots_finish(chosen)) is not may_defend
    bots_finish(forced.do("Play Trick"))
    assert (chosen.game.leader, forced.game.leader) == (winner, winner)


def test_the_bot_does_not_swap_in_a_better_card_that_loses_too():
    text = "Play after the cards are revealed. Swap your card with another from your Battle Deck."
    assert attacked(text, mine="B 49/49").do("Answer with Y").bot() == "Play no Special"


@pytest.mark.parametrize(
    ("how", "mine", "plays"),
    [("the round", "B 40/40", False), ("it in the other colour", "B 40/40", False),
     ("the round", "B 60/60", True)],
)  # fmt: skip
def test_the_bot_replays_a_round_only_if_it_can_then_win(how, mine, plays):
    table = attacked(f"{ON_A_LOSS} Replay {how}.", "A 50/50", mine).do("Answer with Y", "Accept")
    assert ("Play Trick" in bots_finish(table), table.game.leader) == (plays, int(plays))


@pytest.mark.parametrize(
    ("how", "seat", "blue", "plays"),
    [("the round", 1, 9, False), ("it in the other colour", 1, 9, True),
     ("it in the other colour", 1, 4, False), ("the round", 0, 9, True),
     ("the round", 0, 4, False)],
)  # fmt: skip
def test_in_top_raver_the_bot_replays_only_for_a_call_that_wins(how, seat, blue, plays):
    hands = ["A 9/5; X 1/99; Z 1/99"]
    hands.insert(seat, f"Trick: {ON_A_LOSS} Replay {how}.; B 8/{blue}; Y 1/99")
    table = top_raver(*hands).do("Call Pink")
    assert ("Play Trick" in bots_finish(table), table.game.leader == seat) == (plays, plays)
