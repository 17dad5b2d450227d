"""The log tells what each operation did."""

import pytest

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.narration.narrator import RealmNarrator
from ravebuilder.engine.replays.slow_motion import narrate
from tests.ravebuilder.engine.realm.position import play, position


def told(text, answers):
    table, lines = position(), []
    narrator = RealmNarrator(["Mia", "Theo"], NOBODY, {})

    def do(label):
        state, action = table.game, table.choices[label]
        narrator.board = narrator.look(state)
        lines.extend(line for each in narrate(narrator, state, action) for line in each.says)

    table.do = do
    play(table, text, answers)
    return " ".join(lines)


@pytest.mark.parametrize(
    ("text", "answers", "line"),
    [
        ("Give 2 Kandi.", "", "Mia gave up 2 Kandi (now 1). Theo got 2 Kandi (now 5)."),
        ("Stun target opposing Being.", "", "Theo’s Bob was stunned."),
        ("Put 2 +1/+1 counters on target DJ.", "", "Mia’s Ace got 2 +1/+1 counters."),
        ("Exile target opposing Being.", "", "Theo’s Bob was exiled."),
        ("Exile target DJ, then return it to play.", "", "Ace was exiled. Ace entered Mia’s"),
        ("Put target DJ on top of its owner's Queue.", "", "Mia’s Ace went into the Queue."),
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
