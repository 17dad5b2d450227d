"""What is in a photo. Only a scanning worker imports this, since it needs the extra `scan`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from cards.catalogue import Listed
from cards.scanning.anatomy.drafts import draft_of
from cards.scanning.anatomy.lines import Draft
from cards.scanning.deck_names import names_among
from cards.scanning.matching import recognise
from cards.scanning.vision import faces, ocr
from cards.scanning.vision.ocr import Pixels, Quad
from cards.scanning.vision.outlines import Outline, find_outlines, whole_photo
from cards.scanning.vision.words import find_small_words, find_words, is_blurred, read_either_way
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.refusal import RefusalError

T = TypeVar("T")

MOST_CARDS = 60
MOST_LINES = 1000
PICTURE = (572, 800)
_ANATOMY = ("type", "category", "kind", "boom_score")


class Found(NamedTuple):
    draft: Draft
    webp: bytes


class Reader:
    """Its generators yield None between cards, so that a worker can say that it is still there."""

    def __init__(self, jpeg: bytes, game: str, known: Mapping[str, Listed]) -> None:
        self.photo: Pixels = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
        self.game = game
        self.known = known
        self.among = [each.card for each in known.values()]

    def pile(self) -> Iterator[Found | None]:
        """Cards that lie apart, each read in full."""
        words = _within(MOST_LINES, find_words(self.photo), "lines of words")
        outlines = _within(MOST_CARDS, find_outlines(self.photo, words), "cards")
        has_cards = False
        for outline in outlines:
            yield (found := self._card(outline, words))
            has_cards |= found is not None
        if not has_cards and (whole := whole_photo(self.photo, words)):
            yield self._card(whole, words, must_be_typed=True)

    def deck(self) -> Iterator[Found | None]:
        """Known cards, of which only the name need show, and then any whole card that is left."""
        words = _within(MOST_LINES, find_small_words(self.photo), "lines of words")
        read = []
        for box in words:
            read.append(read_either_way(self.photo, box))
            yield None
        names, unnamed = names_among(read, self.known), []
        for outline in find_outlines(self.photo, words):
            held = [each for each in names if ocr.holds(outline.quad, each.box)]
            if len(held) == 2:  # cards that overlap may also have one outline, and more names
                small, large = sorted(held, key=lambda each: each.height)
                if small.height < 0.85 * large.height and _is_low(small.box, outline.quad):
                    names.remove(small)  # it is in the other's text
            if not held:
                unnamed.append(outline)
        for name in sorted(names, key=lambda each: each.text):
            draft = Draft({"name": name.text})
            recognise(draft, self.known)
            yield Found(draft, _webp(ocr.straightened(self.photo, name.box)))
        for outline in _within(MOST_CARDS, unnamed, "unknown cards"):
            found = self._card(outline, words)
            # Without a name it is likely to be the lower part of a card that has been counted.
            yield found if found and found.draft.cells["name"] else None

    def _card(
        self, outline: Outline, words: Sequence[Quad], *, must_be_typed: bool = False
    ) -> Found | None:
        """None for what has neither a card's anatomy nor any art, such as a receipt."""
        quad, lines = faces.read_card(self.photo, outline.quad, [words[n] for n in outline.words])
        draft = draft_of(lines, self.game, self.among)
        picture = ocr.straightened(self.photo, quad, [2 * side for side in PICTURE])
        picture, _ = ocr.scaled(picture, max(PICTURE))
        is_typed = any(draft.cells.get(key) for key in _ANATOMY)
        is_legible = any(each.letters > 3 and each.confidence > 0.7 for each in lines)
        if not is_legible or not (is_typed or (not must_be_typed and _has_art(picture))):
            return None
        recognise(draft, self.known)
        return Found(draft, _webp(picture))

    def why_empty(self) -> RefusalError:
        if is_blurred(self.photo):
            advice = "Hold the camera still, a little further away, and give it more light."
            return RefusalError(f"The photo is too blurred to read. {advice}", "blurred")
        advice = "Lay the cards face up with gaps between them, and show all four edges of each."
        game = GAMES[self.game].name
        return RefusalError(f"No card of {game} was found in the photo. {advice}", "no_card")


def _within(most: int, things: list[T], what: str) -> list[T]:
    if len(things) > most:
        message = f"The photo has over {most:,} {what}. Take it in parts."
        raise RefusalError(message, "limit")
    return things


def _is_low(box: Quad, card: Quad) -> bool:
    """In the card's lowest third, whichever way up it lies."""
    [corners] = ocr.within(card, [box])
    down = corners[:, 1].mean() if corners[0, 1] < corners[3, 1] else 1 - corners[:, 1].mean()
    return bool(down > 0.66)


def _has_art(picture: Pixels) -> bool:
    """Seen from too far to read, a page of words is one even colour."""
    patches = cv2.resize(picture, (14, 20), interpolation=cv2.INTER_AREA)[1:-1, 1:-1]
    unlike = np.abs(patches - np.median(patches, (0, 1))).max(-1)
    return bool(np.percentile(unlike, 85) > 45)


def _webp(picture: Pixels) -> bytes:
    return bytes(cv2.imencode(".webp", picture, [cv2.IMWRITE_WEBP_QUALITY, 82])[1])
