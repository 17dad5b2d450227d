"""A face's art: the card's own picture, or else the scene generated from its name."""

import io
from collections.abc import Iterable

from PIL import Image

from cards.models import Card, Picture
from cards.printing import artwork
from cards.printing.palettes import Palette
from cards.printing.surface import Box, Surface

_LINE_WIDTHS = {"stars": 0.9, "arms": 1.8, "crowd": 7.5}


class Pictures:
    """The stored pictures of some cards, in one query at most.

    A copy from before its card's picture was replaced does not show the new one.
    """

    def __init__(self, cards: Iterable[Card | str]) -> None:
        ids = {card.pk for card in cards if isinstance(card, Card) and card.picture} - {None}
        rows = Picture.objects.filter(pk__in=ids).values_list("pk", "card__picture", "webp")
        self._stored = {(pk, digest): webp for pk, digest, webp in rows}

    def of(self, card: Card | str) -> Image.Image | None:
        webp = self._stored.get((card.pk, card.picture)) if isinstance(card, Card) else None
        if not webp:
            return None
        picture = Image.open(io.BytesIO(webp), formats=["WEBP"])
        if not picture.has_transparency_data:
            return picture
        white = Image.new("RGBA", picture.size, "white")
        return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")


def draw_scene(surface: Surface, box: Box, name: str, palette: Palette) -> None:
    """It covers the box, centred, with the crowd at the foot. The caller clips it."""
    scale = max(box.width / artwork.WIDTH, box.height / artwork.HEIGHT)
    left = box.x + (box.width - artwork.WIDTH * scale) / 2
    top = box.bottom - artwork.HEIGHT * scale
    surface.box(box, 0, palette.sky)
    for shape in artwork.scene(name):
        if isinstance(shape, artwork.Disc):
            x, y, radius = (number * scale for number in shape)
            disc = Box(left + x, top + y, 0, 0).inset(-radius, -radius)
            surface.box(disc, radius, palette.scene["glow"])
            continue
        paint = palette.scene[shape.part]
        for path in shape.paths:
            points = [(left + x * scale, top + y * scale) for x, y in path]
            if shape.part in _LINE_WIDTHS:
                surface.line(points[0], points[1], _LINE_WIDTHS[shape.part] * scale, paint.fill)
            else:
                surface.polygon(points, paint)
