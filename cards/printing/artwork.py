"""A card's colours, and a picture generated from its name, for pages and for print."""

import random
import zlib
from typing import Literal, NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.vocabulary import COMMON_COLOURS

WIDTH, HEIGHT = 120, 60
Point = tuple[float, float]

# The stylesheet has a class for every 15 degrees of hue, and these neutral ones.
_TONES = {
    **{"red": "0", "orange": "30", "brown": "30", "yellow": "45", "gold": "45", "lime": "90"},
    **{"green": "135", "teal": "165", "cyan": "180", "blue": "210", "indigo": "240"},
    **{"purple": "270", "violet": "285", "magenta": "300", "pink": "330"},
    **{"white": "white", "black": "black", "silver": "none", "grey": "none", "gray": "none"},
}


def tone(colour: str) -> str:
    """A colour's class: by its last known word ("Hot Pink"), or else by a hash of its name."""
    known = [_TONES[word] for word in fold(colour).split() if word in _TONES]
    return f"tone-{known[-1] if known else zlib.crc32(fold(colour).encode()) % 24 * 15}"


def initials(colour: str) -> str:
    """Blue is B, Black Bl, Blush Blu and Light Blue LiB.

    They depend on the name alone, so that a card looks the same in every set, deck and version.
    """
    first, _, rest = colour.replace("-", " ").partition(" ")
    if rest.strip():
        return first[:2] + initials(rest.split()[-1])
    commonest = ("Red", "Orange", "Yellow", "Green", "Blue", "Pink", "White")
    return colour[: 1 if colour in commonest else 2 if colour in COMMON_COLOURS else 3]


class Disc(NamedTuple):
    x: int
    y: int
    radius: int


class Figure(NamedTuple):
    """Stars, arms and the crowd are lines with round ends. The lights are filled outlines."""

    part: Literal["stars", "glow", "glow bright", "arms", "crowd"]
    paths: list[list[Point]]


Shape = Disc | Figure


def scene(name: str) -> list[Shape]:
    """A stage at night, from back to front: a sun, lasers or a spectrum, over a crowd."""
    rng = random.Random(name)
    x, y = rng.randint(25, 95), rng.randint(14, 30)
    lights = rng.choice((_rings, _lasers, _spectrum))(rng, x, y)
    stars = [_line(rng.randint(2, 118), rng.randint(2, 40), 0.1, 0) for _ in range(14)]
    tops = [(at + rng.randint(-2, 2), rng.randint(52, 57)) for at in range(3, WIDTH, 8)]
    heads = [_line(x, y, 0, 64 - y) for x, y in tops]
    arms = [
        _line(rng.randint(4, 116), 58, rng.randint(-4, 4), -rng.randint(10, 15)) for _ in range(7)
    ]
    return [Figure("stars", stars), *lights, Figure("arms", arms), Figure("crowd", heads)]


def _line(x: int, y: int, across: float, down: int) -> list[Point]:
    return [(x, y), (x + across, y + down)]


def _rings(rng: random.Random, x: int, y: int) -> list[Shape]:
    step = rng.randint(7, 12)
    return [Disc(x, y, step * n) for n in range(5, 0, -1)]


def _lasers(rng: random.Random, x: int, y: int) -> list[Shape]:
    ends = [rng.randint(-60, 170) for _ in range(9)]
    return [Figure("glow", [[(x, 56), *_line(end, 0, rng.randint(4, 22), 0)]]) for end in ends]


def _spectrum(rng: random.Random, x: int, y: int) -> list[Shape]:
    tops = [(at, rng.randint(12, 44)) for at in range(1, WIDTH, 8)]
    bars = [[(at, HEIGHT), *_line(at, top, 6, 0), (at + 6, HEIGHT)] for at, top in tops]
    return [Disc(x, y, 16), Figure("glow bright", bars)]


def artwork(name: str) -> SafeString:
    return format_html(
        '<svg viewBox="0 0 {} {}" preserveAspectRatio="xMidYMax slice" aria-hidden="true">{}</svg>',
        WIDTH,
        HEIGHT,
        format_html_join("", "{}", ((_element(shape),) for shape in scene(name))),
    )


def _element(shape: Shape) -> SafeString:
    if isinstance(shape, Disc):
        return format_html('<circle class="glow" cx="{}" cy="{}" r="{}"/>', *shape)
    paths = ("M" + " ".join(f"{x} {y}" for x, y in path) for path in shape.paths)
    return format_html('<path class="{}" d="{}"/>', shape.part, "".join(paths))
