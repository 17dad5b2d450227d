"""Faces in a grid, for Tabletop Simulator to cut into cards.

Its manual asks for RGB images of at most 4,096 pixels a side, and its template has 10 by 7 cards.
The last place on a sheet is what other players see of a card in somebody's hand.
"""

import io
from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from PIL import Image

from cards.models import Card
from cards.printing.art import looks_of
from cards.printing.images import back_image, cached_file, digest_of, face_image, height_for
from cards.printing.palettes import NIGHT
from ravebuilder.engine.interface import Game

CARD_WIDTH = 504
_MOST_ACROSS, _MOST_DOWN = 8, 5
_FEWEST = 2  # either way
_ON_A_SHEET = _MOST_ACROSS * _MOST_DOWN - 1


class CardSheet(NamedTuple):
    game: Game
    cards: Sequence[Card | str]

    @property
    def down(self) -> int:
        return max(_FEWEST, ceil((len(self.cards) + 1) / _MOST_ACROSS))

    @property
    def across(self) -> int:
        return max(_FEWEST, ceil((len(self.cards) + 1) / self.down))

    @property
    def digest(self) -> str:
        return digest_of("sheet", self.game.slug, [*map(looks_of, self.cards)])

    def jpeg(self) -> bytes:
        return cached_file(self.digest, self._drawn)

    def _drawn(self) -> bytes:
        width, height, across = CARD_WIDTH, height_for(CARD_WIDTH), self.across
        sheet = Image.new("RGB", (across * width, self.down * height), NIGHT)
        for card, copies in groupby(enumerate(self.cards), lambda each: each[1]):
            face = face_image(card, width)
            for place, _ in copies:
                sheet.paste(face, (place % across * width, place // across * height))
        sheet.paste(back_image(self.game, width), (sheet.width - width, sheet.height - height))
        return _jpeg_of(sheet)


def sheets_of(game: Game, cards: Sequence[Card | str]) -> list[CardSheet]:
    starts = range(0, len(cards), _ON_A_SHEET)
    return [CardSheet(game, cards[start : start + _ON_A_SHEET]) for start in starts]


def face_jpeg(card: Card | str) -> bytes:
    return _jpeg_of(face_image(card, CARD_WIDTH))


def back_jpeg(game: Game) -> bytes:
    return cached_file(digest_of("back", game.slug), lambda: _jpeg_of(back_image(game, CARD_WIDTH)))


def _jpeg_of(image: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=88, subsampling="4:4:4")
    return jpeg.getvalue()
