"""Specials about the cards that are played in a round, and the course of play (BX22 to BX26)."""

import pytest

from ravebuilder.engine.core.rng import stream
from tests.ravebuilder.engine.boom.table import battle, filler, names, top_raver

MINE, THEIRS = "A 30/20/10 DJ; M 25/35/5 MC", "B 40/40/40 Raver; Y 10/10/10 DJ"


def played(text, rivals=1):
    others = [f"{THEIRS} | {filler(prefix, 6)}" for prefix in "bc"[:rivals]]
    table = battle(f"{MINE} | Trick: {text}; P 90/90{filler('a', 3)}", *others)
    return table.draw_specials(0).do("Play Trick")


@pytest.mark.parametrize(
    ("text", "picks", "pink", "blue"),
    [
        ("Attack with two cards and add their stats together.", ["Add M"], 55, 55),
        ("Copy an opponent's Pink.", ["Copy B"], 40, 20),
        ("Reveal the top card of your pile and add its Blue to your card.", [], 30, 110),
        ("Double your lower stat.", [], 30, 40),
        ("All stats are capped at 25 this round.", [], 25, 20),
        ("Halve your Pink. Your stats can't be lowered.", [], 30, 20),
        ("+10 Pink. Use only the printed numbers.", [], 30, 20),
        ("+10 Pink for each card in your pile, up to +30.", [], 60, 20),
        ("+10 Pink for each Category in your Battle Deck.", [], 50, 20),
        ("Add 5 to your Blue. If your card is a DJ, add 15 instead.", [], 30, 35),
        ("One of your cards gets +5 Pink for 2 rounds.", ["Pick A"], 35, 20),
        ("One of your cards gets +5 Pink for 2 rounds.", ["Pick M"], 30, 20),
        ("Your DJs count as Ravers this round. Your Ravers get +5 Pink.", [], 35, 20),
        ("Discard the top 2 cards of your pile. +5 Blue for each card discarded.", [], 30, 30),
    ],
)
def test_the_numbers_of_a_card(text, picks, pink, blue):
    me = played(text).do(*picks).players[0]
    assert [me.value(me.battle_deck[0], stat) for stat in range(2)] == [pink, blue]


def test_the_winner_takes_both_cards_of_a_pair():
    table = played("Attack with two cards and add their Blue together.").do("Add M")
    assert table.attack("A", "Pink", "B").do("Accept").pile(1).endswith("B A M Trick")


PAIR = "Attack with two cards and add their stats together."
TWO_DJS = "Attack with two DJs this round and add their Blue together."


def turned_up(text, cards):
    """The log of seat 1 answering in Top Raver, with the Special on top of those cards."""
    return top_raver("A 50/50; X 1/1", f"Trick: {text}; {cards}").log("Call Pink 50 on A")


@pytest.mark.parametrize(
    "cards", ["B 30/1; C 25/1", "Dud:; B 30/1; C 25/1", "B 30/1; Dud:; C 25/1"]
)
def test_in_top_raver_a_pair_is_the_next_two_battle_cards(cards):
    log = turned_up(PAIR, cards)
    assert {"Seat 2 added B as a second card.", "Seat 2 answered Pink 55."} <= set(log)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (PAIR, "B 1/1; Dud:"),
        (TWO_DJS, "B 1/1 DJ; C 1/1 MC"),
        (f"{TWO_DJS} Go again.", "B 1/1 MC; C 1/1 DJ"),
        ("Reveal the top card of your pile and add its Blue to your card.", "Dud:; B 1/1"),
    ],
)
def test_the_log_says_when_there_is_nothing_to_add(text, cards):
    assert any("It has no effect" in line for line in turned_up(text, cards))


def test_in_top_raver_numbers_are_copied_from_past_a_special():
    table = top_raver("Trick: Copy an opponent's Pink.; A 1/1", "Dud:; B 70/1")
    assert table.can("Call Pink 70 on A")


def tag_team(face_up, theirs="B 99/60"):
    return battle(f"{face_up} | Trick: {TWO_DJS}; a 1/1", f"{theirs} | b 1/1").draw_specials(0)


def test_a_pair_of_djs_needs_two_and_attacks_with_the_other():
    assert not tag_team("D 1/40 DJ; M 1/1 MC").can("Play Trick")
    table = tag_team("D 1/40 DJ; E 1/30 DJ; M 1/1 MC").do("Play Trick")
    assert "You added E as a second card." in table.log("Add E")
    assert list(table.choices) == ["Call Pink 1 on D", "Call Blue 70 on D"]


def test_the_bot_adds_a_dj_only_if_the_pair_wins():
    hand = "D 90/20/90 DJ; E 1/45 DJ; M 1/1 MC"
    assert tag_team(hand, "B 99/70").bot().startswith("Call")
    table = tag_team(hand)
    chosen = [table.bot() for _ in range(4)]
    assert chosen == ["Play Trick", "Add E", "Call Pink 90 on D", "Defend with Blue 65"]
    assert table.game.leader == 0


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("+20 Pink against Ravers.", 0),
        ("+20 Pink against MCs.", 1),
        ("If your Pink is under 31, you win the round.", 0),
        ("If your Pink is under 30, you win the round.", 1),
        ("When you attack with Pink, add 15.", 0),
        ("When you attack with Blue, add 15.", 1),
    ],
)
def test_a_change_can_depend_on_the_cards_that_are_played(text, winner):
    assert played(text).attack("A", "Pink", "B").do("Accept").game.leader == winner


@pytest.mark.parametrize(("margin", "caller"), [(20, 0), (21, 1)])
def test_a_margin_is_between_the_winner_and_the_nearest_card(margin, caller):
    table = played(f"If you win by {margin} or more, go again.").attack("A", "Pink", "Y")
    assert table.do("Accept").game.caller == caller


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Opponents must play a DJ this round.", "Y"),
        ("Opponents can't play DJs this round.", "B"),
        ("Opponents must play their lowest card this round.", "Y"),
        ("Opponents must play the top card of their pile this round.", "b1"),
    ],
)
def test_an_answer_can_be_forced(text, answer):
    assert played(text).attack("A", "Pink").players[1].played.name == answer


def test_a_limit_that_no_card_meets_is_none():
    assert len(played("Opponents must play an MC this round.").attack("A", "Pink").choices) == 2


def test_an_attack_from_the_pile_is_called_blind():
    table = played("Attack with the top card of your pile.")
    assert list(table.choices) == ["Call Pink blind", "Call Blue blind"]
    assert (table.do("Call Pink").players[0].played.name, table.face_up(0)) == ("P", "A M")


def test_the_others_sit_out_a_duel():
    table = played("Challenge an opponent to a duel.", rivals=2).do("Target seat 3")
    assert table.attack("A", "Pink", "Y").do("Accept").held() == [8, 8, 7]


@pytest.mark.parametrize(
    ("text", "answer", "face_up", "bottom", "burned"),
    [
        ("If you win, keep your card in your Battle Deck.", "Y", "M A P a1", "Trick", ""),
        ("If you lose, put your card under your pile instead.", "B", "M P a1 a2", "A", ""),
        ("Losing cards are burned this round.", "B", "M P a1 a2", "a3", "A"),
    ],
)
def test_where_a_played_card_goes(text, answer, face_up, bottom, burned):
    table = played(text).attack("A", "Pink", answer).do("Accept")
    found = table.face_up(0), table.pile(0).split()[-1], names(table.game.burned)
    assert found == (face_up, bottom, burned)


def test_a_skipped_attack_ends_the_round_unplayed():
    table = played("Instead of attacking, take the top card of each opponent's pile.")
    assert (table.game.caller, table.held()) == (1, [7, 7])


def test_play_goes_on_from_the_player_who_goes_next():
    table = played("The previous player goes next.", rivals=2)
    assert [table.pass_turns(1).game.caller for _ in range(2)] == [2, 0]


def test_a_special_can_end_the_game():
    table = played("The game ends after this round.").attack("A", "Pink", "B").do("Accept")
    assert table.outcome == (1, "most_cards")


def test_a_delayed_effect_counts_this_round():
    table = played("After 3 rounds, burn the top card of your pile.")
    assert [len(table.pass_turns(1).game.burned) for _ in range(3)] == [0, 0, 1]


def test_each_opponent_makes_their_own_choice():
    table = played("Each opponent must give you a card or miss a go.", rivals=2)
    assert [table.game.actor, table.do("You take").game.actor] == [1, 2]
    assert (table.do(".* misses").held(), table.players[2].missed_goes) == ([7, 7, 8], 1)


def test_only_those_who_have_the_named_category_are_affected():
    text = "Name a Category. Each opponent with that Category in their Battle Deck misses a go."
    assert [played(text).do(each).players[1].missed_goes for each in ("Raver", "MC")] == [1, 0]


def test_a_pick_stays_with_its_player_when_the_hidden_cards_are_dealt_again():
    hands = ["A 1/1 | a 1/1; Trick: Each player rearranges their Battle Deck."]
    hands += ["B 1/1; Y 1/1 | b 1/1; S: Go again.", "C 1/1; Z 1/1 | c 1/1; d 1/1; e 1/1"]
    table = battle(*hands).draw_specials(0).do("Play Trick", "Pick no more", "Pick B", "Pick C")
    for seed in range(8):
        twin = table.game.determinize(2, stream(seed, 0, 0))
        twin.apply(table.choices["Pick no more"])
        assert twin.actor == 2
