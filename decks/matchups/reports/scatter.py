"""Each card's effect against its cost, with the flagged cards named where there is room."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from decks.matchups.reports.axes import Axis, EffectAxis

HEIGHT, TOP, BOTTOM, LEFT = 400, 12, 372, 32
FONT = 11  # as in `set_studies.css`
LINE = 14
GAP = 7  # from a dot to its name
LONGEST_NAME = 24
WIDTH_A_NAME = 36  # of the plot, for each card that it names
WIDTH_A_TICK = 28
LINES_AWAY = (0, -1, 1, -2, 2, -3, 3)


class Dot(NamedTuple):
    card: dict[str, Any]
    x: float
    y: float


class Label(NamedTuple):
    dot: Dot
    text: str
    x: float  # of the end that is nearer its dot
    y: float
    reach: float  # to its other end: negative if it is to the left

    @property
    def span(self) -> list[float]:
        return sorted((self.x, self.x + self.reach))

    def covers(self, left: float, right: float, y: float, height: float) -> bool:
        start, end = self.span
        return abs(y - self.y) < (LINE + height) / 2 and left < end and start < right


class Scatter:
    """A card with no measure, such as a Venue, goes in a column of its own at the left."""

    height, left = HEIGHT, LEFT

    def __init__(self, cards: Sequence[dict[str, Any]], width: int) -> None:
        self.width = width
        measures = [card["measure"] for card in cards if card["measure"] is not None]
        margin = width / 20
        apart = LEFT + margin
        start = apart + 2 * margin * (len(measures) < len(cards))
        steps = min(int((width - start) / WIDTH_A_TICK), 12) if max([0, *measures]) < 100 else 5
        across = Axis(measures or [0], start, width - margin, steps)
        self.up = EffectAxis((card["effect"] for card in cards), BOTTOM, TOP)
        self.columns = [("none", apart)] * (start > apart) + across.ticks * bool(measures)
        spread = min((across.at(1) - across.at(0)) / 2, 1.5 * margin)
        self.dots = []
        for n, card in enumerate(cards):
            x = apart if card["measure"] is None else across.at(card["measure"])
            aside = spread * (n * 0.618 % 1 - 0.5)  # so that cards of one cost hide fewer others
            self.dots.append(Dot(card, round(x + aside, 1), self.up.at_effect(card["effect"])))
        self.labels: list[Label] = []
        flagged = [dot for dot in self.dots if dot.card["flag"]]
        flagged.sort(key=lambda dot: -abs(dot.card["effect"]))
        named = flagged[: width // WIDTH_A_NAME]
        for dot in named:
            self._name(dot, named)

    def _name(self, dot: Dot, named: list[Dot]) -> None:
        """Clear of other names and their dots, near its own, and over as few others as may be."""
        name = dot.card["name"]
        text = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
        reach = FONT * sum(map(_ems, text))
        places = (
            Label(dot, text, round(dot.x + way * GAP, 1), round(dot.y + n * LINE, 1), way * reach)
            for n in LINES_AWAY
            for way in (1, -1)
        )
        if free := [each for each in places if self._is_free(each) and not _under(each, named)]:
            self.labels.append(
                min(free, key=lambda each: _under(each, self.dots) + abs(each.y - dot.y) / GAP)
            )

    def _is_free(self, label: Label) -> bool:
        start, end = label.span
        is_inside = start >= LEFT and end <= self.width and LINE / 2 <= label.y <= BOTTOM
        return is_inside and not any(each.covers(start, end, label.y, LINE) for each in self.labels)


def _under(label: Label, dots: list[Dot]) -> int:
    return sum(label.covers(dot.x - 4, dot.x + 4, dot.y, 4) for dot in dots)


def _ems(letter: str) -> float:
    """Generous, since the visitor's font is not known."""
    if letter in "MWmw@%…—" or east_asian_width(letter) in "WF":
        return 1.1
    return 0.4 if letter in " ',.ijlI" else 0.78 if letter.isupper() else 0.64
