"""Faces and backs as images, and the cache of the files that are made from them."""

import io
from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import sha256
from threading import Condition

from cachetools import LRUCache, cached
from PIL import Image

from cards.models import Card
from cards.printing.art import looks_of, picture_of
from cards.printing.backs import draw_back
from cards.printing.faces import face_of
from cards.printing.layout import CARD, CARD_RADIUS, HEIGHT_MM, WIDTH_MM, Drawing
from cards.printing.palettes import NIGHT, on_screen
from cards.printing.png_surface import PngSurface, rounded_mask
from ravebuilder.engine.interface import Game
from ravebuilder.giving_way import give_way

FACE_SIZE = (10 * WIDTH_MM, 10 * HEIGHT_MM)
SMOOTHING = 2
BYTES_IN_MEMORY = 64 * 1024 * 1024


def digest_of(*looks: object) -> str:
    return sha256(ascii(looks).encode()).hexdigest()[:32]


@cached(LRUCache(BYTES_IN_MEMORY, len), key=lambda digest, draw: digest, condition=Condition())
def cached_file(digest: str, draw: Callable[[], bytes]) -> bytes:
    """By the digest of all that it shows, so nothing goes stale. Only one thread draws each."""
    return draw()


def face_png(card: Card) -> bytes:
    return cached_file(face_digest(card), lambda: png_of(rounded(face_image(card, FACE_SIZE[0]))))


def face_digest(card: Card) -> str:
    return digest_of("face", looks_of(card))


def face_image(card: Card | str, width: int) -> Image.Image:
    """A card's picture is shown if its `picture` is set, so pass only what the viewer may see."""
    face, picture = face_of(card), picture_of(card)
    smoothing = 1 if picture and picture.is_face else SMOOTHING
    return _drawn(
        lambda surface: Drawing(surface, face, on_screen(face), picture).draw(), width, smoothing
    )


def back_image(game: Game, width: int) -> Image.Image:
    return _drawn(partial(draw_back, game=game, palette_of=on_screen), width, SMOOTHING)


def height_for(width: int) -> int:
    return round(width * HEIGHT_MM / WIDTH_MM)


def _drawn(draw: Callable[[PngSurface], None], width: int, smoothing: int) -> Image.Image:
    give_way()
    image = Image.new("RGB", (width * smoothing, height_for(width) * smoothing), NIGHT)
    draw(PngSurface(image, image.width / CARD.width))
    return image.reduce(smoothing)


def rounded(face: Image.Image) -> Image.Image:
    """The same image, with clear corners."""
    face.putalpha(_outline(face.width))
    return face


@lru_cache(maxsize=4)
def _outline(width: int) -> Image.Image:
    size = width * SMOOTHING, height_for(width) * SMOOTHING
    return rounded_mask(size, CARD_RADIUS * size[0] / CARD.width).reduce(SMOOTHING)


def png_of(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()
