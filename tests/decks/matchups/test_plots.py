from itertools import combinations
from random import Random

import pytest

from decks.matchups.reports.curve import Curve
from decks.matchups.reports.scatter import Scatter


@pytest.mark.parametrize("width", [320, 900])
def test_names_in_a_crowd_stay_apart_and_inside_the_plot(width):
    dice = Random(1)
    cards = [
        {
            "name": f"A card with a long name, {n}",
            "measure": dice.choice([None, 1, 2, 9]),
            "effect": effect,
        }
        | {"flag": "strong" if effect > 0.02 else None}
        for n in range(1000)
        for effect in [dice.gauss(0, 0.02)]
    ]
    plot = Scatter(cards, width)
    assert plot.labels[0].dot.card == max(cards, key=lambda card: card["effect"])
    assert len(plot.labels) >= 6
    assert all(0 < dot.x < width and 0 < dot.y < plot.height for dot in plot.dots)
    spans = [(*sorted((each.x, each.x + each.reach)), each.y) for each in plot.labels]
    assert all(left >= 0 and right <= width for left, right, _ in spans)
    for (left, right, y), (other_left, other_right, other_y) in combinations(spans, 2):
        assert abs(y - other_y) > 11 or right <= other_left or other_right <= left


@pytest.mark.parametrize(
    ("changes", "ticks", "joins"),
    [
        ([{"cost": "Red"}, {"cost": "1 Red"}, {"cost": "2 Red"}], ["0", "1", "2"], 2),
        ([{"cost": 1, "text": "Rush."}, {"cost": 2, "text": ""}], ["1", "2"], 0),
        ([{"cost": 2}, {"cost": 1}], ["A", "B"], 0),
        ([{"text": "Draw 1 card."}, {"text": "Draw 2 cards."}], ["A", "B"], 0),
    ],
)
def test_a_curve_joins_only_a_rising_number(changes, ticks, joins):
    curve = Curve([{"changes": each, "effect": 0, "interval": [-0.1, 0.1]} for each in changes])
    assert ([each["tick"] for each in curve.points], len(curve.joins)) == (ticks, joins)
