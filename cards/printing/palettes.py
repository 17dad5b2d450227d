"""A face's colours: the stylesheet's on a screen, and pale ones that spare ink on paper."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from PIL import ImageColor

from cards.printing.faces import Face

Colour = tuple[int, ...]  # red, green, blue and perhaps opacity, each up to 255
rgb = ImageColor.getrgb

INK, SOFT_INK, NIGHT, WHITE = map(rgb, ("#17112b", "#4a4165", "#0a0716", "#fff"))
# The site's dark theme.
PAGE, PAGE_INK, PAGE_SOFT_INK, CYAN = map(rgb, ("#0e0a1f", "#f2eeff", "#b5abd9", "#35d6e6"))
_GOLD = rgb("#ffd84d")
_SCORES = {"pink": rgb("#ffc2e2"), "blue": rgb("#a9d8ff"), "boom": rgb("#e3def0")}
_NEUTRALS = {"none": (250, 12), "white": (50, 30), "black": (270, 0)}


class Paint(NamedTuple):
    fill: Colour
    edge: Colour | None = None
    fades_to: Colour | None = None  # downwards, and only on a screen


@dataclass(frozen=True)
class Palette:
    border: Paint
    frame: Paint
    panel: Paint
    corner: Paint
    on_corner: Colour
    scores: dict[str, Colour]
    sky: Paint
    scene: dict[str, Paint]  # by the parts of `cards.printing.artwork`


def shade(tone: str, lightness: int, saturation: int | None = None, turn: int = 0) -> Colour:
    name = tone.removeprefix("tone-")
    hue, chroma = _NEUTRALS.get(name) or (int(name), 78)
    return rgb(f"hsl({(hue + turn) % 360},{saturation or chroma}%,{lightness}%)")


def pip_paint(tone: str) -> Paint:
    return Paint(shade(tone, 74), shade(tone, 45))


def on_screen(face: Face) -> Palette:
    tone, art = face.tone, face.art_tone
    light = shade(art, 72, 100, 20)
    return Palette(
        border=Paint(NIGHT, shade(tone, 50)),
        frame=Paint(rgb("#ffe08a") if face.is_gilded else shade(tone, 66), None, shade(tone, 36)),
        panel=Paint(shade(tone, 95)),
        corner=Paint(NIGHT),
        on_corner=WHITE,
        scores=_SCORES | ({"boom": _GOLD} if face.is_gilded else {}),
        sky=Paint(shade(art, 12, 70, -30), fades_to=shade(art, 38, 75)),
        scene={
            "stars": Paint(WHITE),
            "glow": Paint((*light, 66)),
            "glow bright": Paint((*light, 140)),
            "arms": Paint(NIGHT),
            "crowd": Paint(NIGHT),
        },
    )


def on_paper(face: Face) -> Palette:
    tone, art = face.tone, face.art_tone
    line, crowd = shade(tone, 42), Paint(shade(art, 62, 40))
    return replace(
        on_screen(face),
        border=Paint(WHITE),
        frame=Paint(rgb("#fff2c2") if face.is_gilded else shade(tone, 92), line),
        panel=Paint(WHITE, shade(tone, 72)),
        corner=Paint(WHITE, line),
        on_corner=INK,
        sky=Paint(shade(art, 97)),
        scene={
            "stars": crowd,
            "glow": Paint(shade(art, 89, turn=10), WHITE),
            "glow bright": Paint(shade(art, 81, turn=10), WHITE),
            "arms": crowd,
            "crowd": crowd,
        },
    )
