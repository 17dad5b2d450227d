"""A face's art: the card's own picture, or else the scene generated from its name."""

import io
from typing import NamedTuple

from PIL import Image

from cards.models import Card, Picture
from cards.printing import artwork
from cards.printing.faces import face_of
from cards.printing.palettes import Palette
from cards.printing.surface import Box, Surface

_LINE_WIDTHS = {"stars": 0.9, "arms": 1.8, "crowd": 7.5}


class Art(NamedTuple):
    image: Image.Image
    is_whole: bool = False  # so it is never cropped
    is_face: bool = False  # so nothing else is drawn

    def draw(self, surface: Surface, box: Box) -> None:
        if self.is_whole:
            scale = min(box.width / self.image.width, box.height / self.image.height)
            spare = box.width - self.image.width * scale, box.height - self.image.height * scale
            box = box.inset(spare[0] / 2, spare[1] / 2)
        surface.picture(box, self.image)


def looks_of(card: Card | str) -> tuple[object, ...]:
    """Two cards for which this is equal are drawn alike."""
    if isinstance(card, str) or not card.picture:
        return (face_of(card),)
    return face_of(card), card.picture, card.picture_is_whole, card.picture_is_face


def picture_of(card: Card | str) -> Art | None:
    """One at a time, since those of a whole deck can be hundreds of megabytes.

    A copy from before its card's picture was replaced does not show the new one.
    """
    if isinstance(card, str) or not card.picture:
        return None
    stored = Picture.objects.filter(pk=card.pk, card__picture=card.picture).first()
    if stored is None:
        return None
    picture: Image.Image = Image.open(io.BytesIO(stored.webp), formats=["WEBP"])
    if picture.has_transparency_data:
        white = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
    return Art(picture, card.picture_is_whole, card.picture_is_face)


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
