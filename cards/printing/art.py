"""A face's art: the card's own picture, or else the scene generated from its name."""

import io

from PIL import Image

from cards.models import Card, Picture
from cards.printing import artwork
from cards.printing.palettes import Palette
from cards.printing.surface import Box, Surface

_LINE_WIDTHS = {"stars": 0.9, "arms": 1.8, "crowd": 7.5}


def picture_of(card: Card | str) -> Image.Image | None:
    """One at a time, since those of a whole deck can be hundreds of megabytes.

    A copy from before its card's picture was replaced does not show the new one.
    """
    if isinstance(card, str) or not card.picture:
        return None
    stored = Picture.objects.filter(pk=card.pk, card__picture=card.picture).first()
    if stored is None:
        return None
    picture = Image.open(io.BytesIO(stored.webp), formats=["WEBP"])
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
