"""Colours are data: a set names its own, and a matchup numbers those it meets."""

from collections.abc import Iterable

from ravebuilder.engine.names import fold
from ravebuilder.engine.refusal import RefusalError

# Words that are taken for colours even where no Venue makes them.
COMMON_COLOURS = (
    *("Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Pink", "White", "Black", "Brown"),
    *("Gold", "Silver", "Grey", "Gray", "Teal", "Cyan", "Magenta", "Violet", "Indigo", "Lime"),
)
MOST_COLOURS = 60
MOST_COLOURS_IN_A_COST = 6


class Palette:
    """Gives each colour a bit."""

    def __init__(self, colours: Iterable[str] = ()) -> None:
        names = {fold(colour): colour for colour in (*colours, *COMMON_COLOURS)}
        if len(names) > MOST_COLOURS:
            extra = MOST_COLOURS - len(COMMON_COLOURS)
            raise RefusalError(f"These cards use over {extra} colours of their own.", "limit")
        self._bits = {name: 1 << place for place, name in enumerate(sorted(names))}
        self._names = {self._bits[name]: colour for name, colour in names.items()}

    def __contains__(self, colour: str) -> bool:
        return fold(colour) in self._bits

    def bit(self, colour: str) -> int:
        return self._bits[fold(colour)]

    def bits(self, colours: Iterable[str]) -> int:
        return sum({self.bit(colour) for colour in colours})

    def names(self, bits: int) -> list[str]:
        return [name for bit, name in self._names.items() if bit & bits]
