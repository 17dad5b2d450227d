"""Specials that are played out of turn (BX20, BX21)."""

import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, names, top_raver

ON_A_LOSS = "Play when you lose a round."


def attacked(text, attacker="A 50/50/50 Boom", mine="B 40/40/40", call="Pink"):
    """Seat 1 holds the reaction, and seat 0 has just called."""
    first = f"{attacker}; X 1/1/1 | {filler('a', 5)}"
    table = battle(first, f"{mine}; Y 2/2/2 | Trick: {text}{filler('b', 5)}", first_boom_turn=1)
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
