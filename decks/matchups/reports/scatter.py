"""Each card's effect against its cost, with the flagged cards named where there is room."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from decks.matchups.reports.axes import Axis, EffectAxis

HEIGHT, TOP, BOTTOM, LEFT = 400, 12, 372, 32
FONT = 11  # as in `set_studies.css`
LINE = 14
GAP = 7  # from a dot to its name
NAME_LENGTHS = (24, 14)  # the second is for when the first does not fit
WIDTH_A_NAME = 32  # of the plot, for each card that it names
LINES_AWAY = (0, -1, 1, -2, 2, -3, 3, -4, 4)


class Dot(NamedTuple):
    card: dict[str, Any]
    x: float
    y: float


class Box(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float

    def meets(self, *others: "Box") -> bool:
        return any(
            left < self.right and self.left < right and top < self.bottom and self.top < bottom
            for left, right, top, bottom in others
        )


class Label(NamedTuple):
    dot: Dot
    text: str
    x: float  # of the end that is nearer its dot
    y: float
    reach: float  # to its other end: negative if it is to the left

    @property
    def box(self) -> Box:
        left, right = sorted((self.x, self.x + self.reach))
        return Box(left, right, self.y - LINE / 2, self.y + LINE / 2)

    @property
    def leader(self) -> Box:
        """Around the line from its dot."""
        (left, right), (top, bottom) = sorted((self.dot.x, self.x)), sorted((self.dot.y, self.y))
        return Box(left, right, top, bottom)

    def collides(self, other: "Label") -> bool:
        return self.box.meets(other.box, other.leader) or self.leader.meets(other.box)


class Scatter:
    """A card with no measure, such as a Venue, goes in a column of its own at the left."""

    height = HEIGHT

    def __init__(self, cards: Sequence[dict[str, Any]], width: int) -> None:
        self.width = width
        measures = [card["measure"] for card in cards if card["measure"] is not None]
        margin = width / 20
        apart = LEFT + margin
        start = apart + 2 * margin * (len(measures) < len(cards))
        ticks = int((width - start) / (FONT * (1 + len(str(max([0, *measures]))))))
        across = Axis(measures or [0], start, width - margin, min(ticks, 15))
        self.up = EffectAxis((card["effect"] for card in cards), BOTTOM, TOP)
        self.columns = [("–", apart)] * (start > apart) + across.ticks * bool(measures)
        self.dots = []
        for n, card in enumerate(cards):
            x, spread = apart, 1.5 * margin
            if card["measure"] is not None:
                x = across.at(card["measure"])
                spread = min((across.at(card["measure"] + 1) - x) / 2, spread)
            aside = spread * (n * 0.618 % 1 - 0.5)  # so that cards of one cost hide fewer others
            self.dots.append(Dot(card, round(x + aside, 1), self.up.at_effect(card["effect"])))
        self.labels: list[Label] = []
        flagged = [dot for dot in self.dots if dot.card["flag"]]
        flagged.sort(key=lambda dot: -abs(dot.card["effect"]))
        named = flagged[: width // WIDTH_A_NAME]
        for dot in named:
            tries = (self._label(dot, length, named, flagged) for length in NAME_LENGTHS)
            if label := next(filter(None, tries), None):
                self.labels.append(label)

    def _label(self, dot: Dot, length: int, named: list[Dot], flagged: list[Dot]) -> Label | None:
        """Clear of other names and their dots, near its own, and over as few others as may be."""
        name = dot.card["name"]
        text = name if len(name) <= length else f"{name[: length - 1]}…"
        reach = FONT * sum(map(_ems, text))
        places = (
            Label(dot, text, round(dot.x + way * GAP, 1), round(dot.y + n * LINE, 1), way * reach)
            for n in LINES_AWAY
            for way in (1, -1)
        )

        def cost(label: Label) -> tuple[int, float]:
            return _under(label, flagged), _under(label, self.dots) + abs(label.y - dot.y) / GAP

        free = (each for each in places if self._is_free(each) and not _under(each, named))
        return min(free, key=cost, default=None)

    def _is_free(self, label: Label) -> bool:
        left, right, top, bottom = label.box
        is_inside = left >= LEFT and right <= self.width and top >= 0 and bottom <= BOTTOM
        return is_inside and not any(map(label.collides, self.labels))


def _under(label: Label, dots: list[Dot]) -> int:
    left, right, top, bottom = label.box
    return sum(left - 4 < dot.x < right + 4 and top - 2 < dot.y < bottom + 2 for dot in dots)


def _ems(letter: str) -> float:
    """Generous, since the visitor's font is not known."""
    if letter in "MWmw@%…—" or east_asian_width(letter) in "WF":
        return 1.1
    return 0.4 if letter in " ',.ijlI" else 0.78 if letter.isupper() else 0.64
