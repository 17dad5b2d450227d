"""Reads the Colour and Cost cells of a Rave Realm sheet."""

import re
from collections.abc import Iterable

from cards.sheets.cells import is_blank, number
from cards.sheets.layout import Fields
from cards.tables.values import NUMERIC
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.realm.vocabulary import COMMON_COLOURS, MOST_COLOURS_IN_A_COST
from ravebuilder.engine.refusal import RefusalError

MOST_COST = 99
_COMMON = {fold(colour): colour for colour in COMMON_COLOURS}
_NO_COLOUR = {"colourless", "colorless", "none", "generic", "energy"}
# What an initial means in a sheet that spells out no colour that starts with it.
_USUAL_INITIALS = {"r": "Red", "g": "Green", "y": "Yellow", "o": "Orange", "w": "White"}
_X = "X?"  # among the colours of a cost, none of which can have this name
# "2x Green" and "Green x2" count icons.
_TIMES = re.compile(r"\d ?x ?[^\W\d]|[^\W\d] [xX] ?\d")


def read_colours(cell: str) -> list[str]:
    """ "Green/Purple" is a Venue that makes either. "Hot Pink" is one colour."""
    colours: list[str] = []
    parts = [] if is_blank(cell) else re.split(r"(?i)[/,;&+|]|\b(?:or|and)\b", tidy(cell))
    for part in parts:
        words = part.split()
        colours += words if all(fold(word) in _COMMON for word in words) else [" ".join(words)]
    for colour in colours:
        if not re.fullmatch(r"[^\W\d_][\w' -]{0,29}", colour):
            raise RefusalError(f"{quoted(colour)} is not the name of a colour.")
    return list(dict.fromkeys(c.title() for c in colours if fold(c) not in _NO_COLOUR))


class CostReader:
    """Knows the set's colours, which a cost may spell out or give by their initials."""

    def __init__(self, colours: Iterable[str], cost_cells: Iterable[str]) -> None:
        spelt = {word for cell in cost_cells for word in re.findall(r"[a-z]+", fold(cell))}
        self.own = {fold(colour): colour for colour in colours}
        self.own |= {word: _COMMON[word] for word in sorted(spelt & _COMMON.keys())}
        names = sorted(map(re.escape, self.own), key=len, reverse=True)
        self.pieces = re.compile(
            "|".join([*(rf"{n}(?![^\W\d])" for n in names), r"\d+|[^\W\d]+|\S"])
        )

    def read(self, cell: str) -> Fields:
        """The number, the icons and whether it has an X. The cost is their sum (RT6)."""
        if NUMERIC.fullmatch(fold(cell)) or is_blank(cell):
            return {"cost": number(cell, MOST_COST), "icons": [], "x_cost": False}
        numbers: list[str] = []
        icons: list[str] = []
        for piece in self.pieces.findall(fold(cell)):
            if piece.isdecimal():
                numbers.append(piece)
            elif piece not in "{}[](),+" and piece not in _NO_COLOUR:
                icons += self._colours(piece, cell)
        if x_cost := _X in icons:
            icons.remove(_X)
        if _X in icons:
            raise RefusalError(f"{quoted(cell)} has more than one X, and a cost holds only one.")
        if x_cost and _TIMES.search(tidy(cell)):
            raise RefusalError(
                f"In {quoted(cell)}, x could mean 'times'. Write a colour for each icon, as in "
                "Green Green, or put an X first, as in X+2 Green."
            )
        if len(numbers) > 1:
            raise RefusalError(f"{quoted(cell)} has two numbers. Write one, then a colour an icon.")
        if len(icons) > MOST_COST or len(set(icons)) > MOST_COLOURS_IN_A_COST:
            limit = f"{MOST_COST} icons in {MOST_COLOURS_IN_A_COST} colours"
            raise RefusalError(f"{quoted(cell)} is too large: the limit is {limit}.")
        cost = number(numbers[0], MOST_COST) if numbers else 0
        return {"cost": cost, "icons": sorted(icons), "x_cost": x_cost}

    def _colours(self, word: str, cell: str) -> list[str]:
        if word in self.own:
            return [self.own[word]]
        meanings = [self._meanings(letter) for letter in word]
        if not all(meanings):
            colours = listed(sorted(self.own.values())) or "none yet"
            raise RefusalError(
                f"{quoted(cell)} is not a cost, such as 3, 2 Green Green, 2GG or X Red. "
                f"The set's colours, from its Colour column: {colours}."
            )
        for letter, colours_meant in zip(word, meanings, strict=True):
            if len(colours_meant) > 1:
                choices = listed(colours_meant, "or")
                raise RefusalError(f"'{letter.upper()}' could be {choices}. Spell the colour out.")
        return [colours_meant[0] for colours_meant in meanings]

    def _meanings(self, letter: str) -> list[str]:
        if letter == "x":
            return [_X]
        own = sorted(colour for key, colour in self.own.items() if key.startswith(letter))
        return own or ([_USUAL_INITIALS[letter]] if letter in _USUAL_INITIALS else [])
