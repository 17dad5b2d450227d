"""What a Special can wait for, and how long its changes last."""

import pytest

from tests.ravebuilder.engine.boom.play.test_operations import (
    finish_round,
    holding,
    numbers,
    played,
    win,
)
from tests.ravebuilder.engine.boom.table import battle, filler, names

PAYS = "burn the bottom card of your pile"
# Each round is mine to attack in, with A against B.
ROUNDS = {
    "win": ("A 9/9 DJ", "B 1/1", ["Call Pink .* A", "Accept"]),
    "loss": ("A 1/1", "B 9/9", ["Call Pink .* A", "Accept"]),
    "tie": ("A 5/5", "B 5/5", ["Call Pink .* A"]),
    "won Defend": ("A 1/9", "B 9/1", ["Call Pink .* A", "Defend"]),
    "lost Defend": ("A 1/1", "B 9/9", ["Call Pink .* A", "Defend"]),
    "won Boom": ("A 1/1/9 Boom", "B 1/1/1", ["Call Boom .* A", "Keep B"]),
    "lost Boom": ("A 1/1/1 Boom", "B 1/1/9", ["Call Boom .* A"]),
}
SAFE = "If you lose a Boom Score attack, keep all your cards."


@pytest.mark.parametrize(
    ("event", "rounds"),
    [
        ("you win a round", {"win", "won Defend"}),
        ("you win a round with a DJ", {"win"}),
        ("you lose a round", {"loss", "lost Defend", "lost Boom"}),
        ("you don't win a round", {"loss", "tie", "lost Defend", "lost Boom"}),
        ("nobody wins", {"tie"}),
        ("you attack", set(ROUNDS) - {"won Boom"}),
        ("a round ends", set(ROUNDS) - {"won Boom"}),
        ("you Defend", {"won Defend", "lost Defend"}),
        ("you win a Defend", {"won Defend"}),
        ("you lose a Defend", {"lost Defend"}),
        ("you make a Boom Score attack", {"lost Boom"}),
        ("you lose a Boom Score attack", {"lost Boom"}),
        ("an opponent makes a Boom Score attack", set()),
    ],
)
def test_bx13_an_event_sets_a_special_off(event, rounds):
    def fires(mine, theirs, moves):
        text = f"Whenever {event}, {PAYS}. {SAFE}"
        table = battle(f"{mine} | T: {text}{filler('a', 9)}", f"{theirs} | {filler('b', 9)}")
        burned = table.draw_specials(0).do("Play T", *moves).game.burned
        return names(burned) not in ("", "T")

    assert {name for name, each in ROUNDS.items() if fires(*each)} == rounds


def duel(text, theirs="B 1/1"):
    table = battle(f"A 9/9 | T: {text}{filler('a', 9)}", f"{theirs} | {filler('b', 9)}")
    return table.draw_specials(0).do("Play T")


def test_an_opponents_boom_score_sets_a_special_off():
    text = "Whenever an opponent makes a Boom Score attack, the attacker misses a go."
    table = duel(text, "B 1/1; K 1/1/0 Boom").attack("A", "Pink", "B").do("Accept")
    assert table.attack("K", "Boom Score", "a1").players[1].missed_goes == 1


@pytest.mark.parametrize(("when", "times"), [("each of your turns", 2), ("your next turn", 1)])
def test_the_start_of_a_turn_sets_a_special_off(when, times):
    table = duel(f"At the start of {when}, {PAYS}.").pass_turns(4)
    assert (len(table.game.burned), bool(table.active(0))) == (times, times > 1)


def test_the_winner_and_the_losers_are_known_when_the_round_ends():
    table = win(played("The winner takes an extra turn. Each loser misses 2 goes."))
    assert (table.game.caller, [each.missed_goes for each in table.players]) == (0, [0, 2, 2])


@pytest.mark.parametrize(
    ("span", "rounds"),
    [
        ("this round", "x...."),
        ("next round", ".x..."),
        ("for 2 rounds", "xx..."),
        ("while active", "xxxxx"),
        ("for the rest of the game", "xxxxx"),
        ("until your next turn", "xxx.."),
        ("until the end of your next turn", "xxxx."),
        ("until the end of their next turn", "xx..."),
        ("until you win a round", "x...."),
        ("on your next attack", "x...."),
        ("on your next turn", "...x."),
        ("on their next turn", ".x..."),
    ],
)
def test_bx12_a_change_lasts_as_long_as_it_says(span, rounds):
    table, seen = played(f"The next player's cards get +1 Boom Score {span}."), ""
    for place in range(5):
        rival = table.players[1]
        seen += ".x"[rival.value(rival.battle_deck[0], 2) - rival.battle_deck[0].boom]
        finish_round(table) if place else win(table)
    assert (seen, bool(table.active(0))) == (rounds, rounds.endswith("x"))


def test_bx18_a_lasting_condition_is_tested_each_turn():
    table = holding("While you have 3 DJs, your cards get +1 Boom Score.").do("Play Trick")
    assert numbers(table, 0) == (60, 40, 31)
    assert numbers(win(table), 0) == (20, 30, 10)
