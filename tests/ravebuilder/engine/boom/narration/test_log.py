"""The lines of the log, in rounds whose outcome the rules give."""

import pytest

from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.replays.playback import replay
from tests.ravebuilder.engine.boom.deck.test_setup import arranged
from tests.ravebuilder.engine.boom.narration.games import BATTLE_CARDS
from tests.ravebuilder.engine.boom.table import battle, card, filler, top_raver


def duel(special="", mine="A 50/10/5", theirs="B 40/90/1"):
    table = battle(
        f"{mine}{filler('a', 3)} | {special and f'Trick: {special}'}{filler('p', 2)}",
        f"{theirs}{filler('b', 3)} | q1 1/1/1; q2 1/1/1",
    )
    return table.draw_specials(0)


def test_a_lasting_special_is_not_a_card_taken():
    assert duel("+5 Pink for 2 rounds.").log("Play Trick") == [
        "You played Trick.",
        "Your Trick: “Your cards get +5 Pink for 2 rounds.”",
        "Trick stayed active.",
    ]


def test_an_effect_that_did_nothing_is_not_told_as_if_it_had():
    [_, line, _] = duel("Take 2 cards from the Boom Pile.").log("Play Trick")
    assert line.startswith("Your Trick: nothing came of “You take ")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("+10 Pink or Blue this round.", "You chose “"),
        ("Each opponent must give you a card or miss a go.", "Seat 2 chose “"),
        ("Look at the top card of any pile.", "You targeted yourself."),
    ],
)
def test_a_choice_is_told_of_whoever_made_it(text, line):
    table = duel(text).do("Play Trick")
    assert table.log(next(iter(table.choices)))[0].startswith(line)


def test_a_card_that_everybody_is_shown_is_named():
    lines = duel("Reveal the top card of each opponent's pile.").log("Play Trick")
    assert "Seat 2’s pile was shown to have q1 on top." in lines


def test_a_defend_of_three_gives_every_number():
    table = top_raver("A 50/20; x 1/1", "B 40/30; x 1/1", "C 30/10; x 1/1", defend=True)
    lines = table.do("Call Pink", "Defend").log("Defend with Blue 10")
    assert "The Defend, on Blue: 20 for you, 30 for Seat 2, 10 for Seat 3." in lines


def test_a_failed_defend_is_paid_for():
    table = duel(theirs="B 40/5/1").attack("A", "Pink", "B")
    assert table.log("Defend with Blue 5") == [
        "Seat 2 chose to Defend.",
        "You won the round with A after the Defend: Blue 10 against 5.",
        "Seat 2 paid 1 card for losing the Defend.",
        "You took 3 cards (now 8).",
        "You drew p1.",
        "Seat 2 drew q2.",
    ]


def test_the_card_that_a_loser_keeps_is_not_a_card_taken():
    table = duel(mine="A 50/10/5 Boom").attack("A", "Boom Score", "B")
    assert table.log("Keep B")[:3] == [
        "Seat 2 lost 5 cards to the Boom Score.",
        "Seat 2 kept 1 card.",
        "You took 6 cards (now 11).",
    ]


def test_going_out_is_not_a_payment():
    table = battle(f"A 50/10{filler('a', 3)} | p 1/1", "B 40/5 | Dud:; Dud:").draw_specials(1)
    assert table.do("Call Pink 50 on A").log("Accept defeat")[2:] == [
        "You took 2 cards (now 6).",
        "You drew p.",
        "Seat 2 ran out of battle cards, and went out.",
        "2 cards went to the Boom Pile (now 2).",
        "You took 2 cards from the Boom Pile (now 8).",
    ]


@pytest.mark.parametrize(
    ("rivals", "line"),
    [
        (["B 40/99"], "You won the round with A: Pink 50 against 40."),
        (["B 50/30"], "Seat 2 won the round with B on the tie-break: Blue 30 against 20."),
        (["B 50/20"], "Nobody won the round: Pink tied at 50, and Blue at 20."),
        (["B 60/1", "C 60/1"], "Nobody won the round: Pink tied at 60, and Blue at 1."),
        (
            ["Trick: Lowest number wins this round.; B 50/30", "C 70/1"],
            "You won the round with A: Pink 50 against 70, thanks to a Special.",
        ),
    ],
)
def test_a_verdict_gives_the_numbers_that_decided(rivals, line):
    hands = [f"{hand}; x 1/1" for hand in ("A 50/20", *rivals)]
    assert line in top_raver(*hands).log("Call Pink 50 on A")


def test_a_finisher_shows_each_card_until_one_is_higher():
    hands = "A 5/5/1; C 1/1/7; E 1/1/3", "B 4/4/1; D 1/1/7; F 1/1/8"
    table = top_raver(*hands, boom_score="finisher", round_limit=1)
    *_, tie, decider = table.told("Call Pink 5 on A")
    assert tie.says + decider.says == [
        "Finisher: you turned up C, Boom Score 7.",
        "Finisher: Seat 2 turned up D, Boom Score 7.",
        "The Finisher tied at 7.",
        "Finisher: you turned up E, Boom Score 3.",
        "Finisher: Seat 2 turned up F, Boom Score 8.",
    ]
    shown = [(side["played"], side["score"]) for side in decider.board["players"]]
    assert (shown, decider.board["leader"]) == ([("E", 3), ("F", 8)], 1)
    assert table.outcome == (1, "finisher")


def test_a_special_that_is_turned_up_before_the_first_call_is_told():
    cards = [(each, 1) for each in BATTLE_CARDS] + [(card("Trick: Take an extra turn."), 40)]
    deck = Decklist(tuple(Entry(c.name, n, Zone.MAIN, c) for c, n in cards), players=2)
    rules = {"specials": True, "round_limit": 1}
    matchup = arranged("top-raver-table", deck, seed=1, house_rules=rules)
    openings = [replay(matchup, game)["events"][0] for game in range(8)]
    for opening in openings:
        turned_up = opening["changes"]["in_the_round"]
        assert sum("played Trick" in line for line in opening["says"]) == len(turned_up)
    assert any(opening["changes"]["in_the_round"] for opening in openings)
