"""Text wrapped and shrunk to fit a box."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from cards.printing.palettes import INK, Colour
from cards.printing.surface import Box, Surface
from cards.printing.typeface import Font, printable, width
from ravebuilder.giving_way import give_way

LEADING = 1.18
_BASELINE = 0.93
_STEP = 0.95
_SHRINK_FOR_A_WORD = 0.5
LINE_BREAK = " ¶ "
_CUT_MARK = "…"


class Block(NamedTuple):
    lines: list[str]
    font: Font
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    @property
    def width(self) -> float:
        return max((width(line, self.font) for line in self.lines), default=0) * self.size

    def draw(
        self, surface: Surface, box: Box, colour: Colour = INK, across: float = 0, down: float = 0.5
    ) -> None:
        """`across` and `down` are the shares of the spare room that go before the text."""
        y = box.y + (box.height - self.height) * down + self.size * _BASELINE
        for line in self.lines:
            x = box.x + (box.width - width(line, self.font) * self.size) * across
            surface.text((x, y), line, self.font, self.size, colour)
            y += self.size * LEADING


class Style(NamedTuple):
    """Text that is too long for the `smallest` size goes on shrinking, unless it may be cut."""

    font: Font
    largest: float
    smallest: float
    may_cut: bool = False

    def fit(self, text: str, across: float, down: float) -> Block:
        """The largest that fits. Words are split, and lines run together, only if they must."""
        give_way()
        paragraphs = [line for each in text.splitlines() if (line := printable(each, self.font))]
        if not paragraphs:
            return Block([], self.font, self.largest)
        joined = LINE_BREAK.join(paragraphs)
        for parts in dict.fromkeys([tuple(paragraphs), (joined,)]):
            measured = [[(word, width(word, self.font)) for word in each.split()] for each in parts]
            lengths = [length for words in measured for _, length in words]
            # No larger size can hold the letters, or the longest word that is worth keeping whole.
            most = sqrt(across * max(down, 0) / LEADING / (sum(lengths) or 1))
            if (whole := across / (max(lengths) or 1)) > self.largest * _SHRINK_FOR_A_WORD:
                most = min(most, whole)
            for size in self._sizes(most):
                lines = [line for each in measured for line in self._wrapped(each, across / size)]
                if len(lines) * size * LEADING <= down:
                    return Block(lines, self.font, size)
        if self.may_cut:
            return self._cut(lines, across, down)
        return Style(self.font, self.smallest * _STEP, self.smallest / 2).fit(joined, across, down)

    def _sizes(self, most: float) -> Iterator[float]:
        size = self.largest
        while size > self.smallest:
            if size <= most:
                yield size
            size *= _STEP
        yield self.smallest

    def _wrapped(self, words: list[tuple[str, float]], room: float) -> Iterator[str]:
        line, used, space = "", 0.0, width(" ", self.font)
        for word, length in words:
            pieces = [(word, length)]
            if length > room:
                pieces = [(letter, width(letter, self.font)) for letter in word]
            if line:
                line, used = f"{line} ", used + space
            for piece, extent in pieces:
                if line and used + extent > room:
                    yield line.rstrip()
                    line, used = "", 0
                line, used = line + piece, used + extent
        if line:
            yield line

    def _cut(self, lines: list[str], across: float, down: float) -> Block:
        *kept, last = lines[: max(1, int(down / self.smallest / LEADING))]
        while last and width(last + _CUT_MARK, self.font) * self.smallest > across:
            last = last[:-1]
        return Block([*kept, last.rstrip() + _CUT_MARK], self.font, self.smallest)

    def write(
        self, surface: Surface, text: str, box: Box, colour: Colour = INK, across: float = 0
    ) -> Block:
        block = self.fit(text, box.width, box.height)
        block.draw(surface, box, colour, across)
        return block
