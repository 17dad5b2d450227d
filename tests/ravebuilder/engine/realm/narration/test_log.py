"""The log tells what each operation did."""

import pytest

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.narration.narrator import RealmNarrator
from ravebuilder.engine.replays.slow_motion import narrate
from tests.ravebuilder.engine.realm.position import play, position


def log_of(table, viewer=NOBODY):
    """The list grows as the table is played."""
    lines = []
    narrator = RealmNarrator(["Mia", "Theo"], viewer, {})

    def do(start):
        state = table.game
        action = next(each for label, each in table.choices.items() if label.startswith(start))
        narrator.board = narrator.look(state)
        lines.extend(line for each in narrate(narrator, state, action) for line in each.says)

    table.do = do
    return lines


def told(text, answers="", viewer=NOBODY):
    table = position()
    lines = log_of(table, viewer)
    play(table, text, answers)
    return " ".join(lines)


@pytest.mark.parametrize(
    ("text", "answers", "line"),
    [
        ("Give 2 Kandi.", "", "Mia gave up 2 Kandi (now 1). Theo got 2 Kandi (now 5)."),
        ("Trade 2 Kandi with your opponent.", "", "It: Mia traded 2 Kandi with Theo."),
        ("Trade 5 Kandi with your opponent.", "", "Mia traded 3 Kandi with Theo."),
        ("Draw a card.", "", "Mia drew Top."),
        ("Put the top card of your Queue into your hand.", "", "Mia took Top from the Queue."),
        ("Put the top card of your Queue into Camp.", "", "Top from Mia’s Queue went to Camp."),
        ("Exile target Being card from your Camp.", "", "Cal from Mia’s Camp went into exile."),
        ("Return target Being card from your Camp to your hand.", "", "Mia took Cal from Camp."),
        ("Draw 99 cards.", "", "Mia had to draw, but the Queue was empty."),
        ("Stun target opposing Being.", "", "Theo’s Bob was stunned."),
        ("Put 2 +1/+1 counters on target DJ.", "", "Mia’s Ace got 2 +1/+1 counters."),
        ("Exile target opposing Being.", "", "Theo’s Bob went into exile."),
        ("Exile target DJ, then return it to play.", "", "Ace went into exile. Ace entered Mia’s"),
        ("Put target DJ on top of its owner's Queue.", "", "Mia’s Ace went on top of the Queue."),
        ("Gain control of target opposing Being.", "", "Mia took control of Bob."),
        ("Target Gear becomes a 5/5 Being.", "", "Mia’s Amp became a 5/5 Being."),
        ("Target DJ becomes a copy of another target Being.", "", "Ace became a copy of Bob."),
        ("Your opponent must give you a Kandi or lose 4 SP.", "No", "Theo declined:"),
        ("If a Being would die this turn, exile it instead.", "", "In force for Mia: If a Being"),
        (
            "Prevent the next 2 fatigue to target DJ this turn. Deal 3 fatigue to it.",
            "",
            "2 fatigue to Mia’s side was prevented.",
        ),
    ],
)
def test_the_log_says_what_a_card_did(text, answers, line):
    assert line in told(text, answers)


def test_a_coin_flip_is_told_with_what_followed_from_it():
    flips = told("Flip a coin. If heads, you gain 1 SP. " * 6).split("Mia flipped a coin: ")[1:]
    assert len(flips) == 6
    assert {(flip[:5], "gained 1" in flip) for flip in flips} == {("heads", True), ("tails", False)}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Draw a card.", "Mia drew a card."),
        ("Put the top card of your Queue into your hand.", "Mia took a card from the Queue."),
    ],
)
def test_a_rival_is_not_told_which_card_reached_a_hand(text, line):
    assert line in told(text, viewer=1)


def test_stamina_points_that_a_battle_takes_are_put_down_to_the_battler():
    table = position()
    wall = table.theirs("4/9 Stomp", name="Wall")
    lines = log_of(table)
    table.battle(table.ace, defended_by=wall)
    assert "Mia lost 2 Stamina Points to Wall (now 18)." in " ".join(lines)


def test_a_card_that_enters_is_not_given_as_the_cause_of_anothers_boost():
    table = position(ace="Your other Beings get +1/+0.")
    lines = log_of(table)
    table.play("1/1 When this enters, draw a card.", name="New")
    assert any(line.startswith("Mia’s New is now 2/1.") for line in lines), lines
