"""A card's colours on screen, and a picture generated from its name."""

import random
import zlib

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from ravebuilder.engine.names import fold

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
    """One letter for the commonest colour that starts with it, and two for the rest."""
    commonest = ("Red", "Orange", "Yellow", "Green", "Blue", "Pink", "White")
    return colour[: 1 if colour in commonest else 2]


def artwork(name: str) -> SafeString:
    """A stage at night: a sun, lasers or a spectrum, over a crowd."""
    rng = random.Random(name)
    x, y = rng.randint(25, 95), rng.randint(14, 30)
    scene = rng.choice((_rings, _lasers, _spectrum))(rng, x, y)
    stars = "".join(f"M{rng.randint(2, 118)} {rng.randint(2, 40)}h.1" for _ in range(14))
    heads = "".join(
        f"M{at + rng.randint(-2, 2)} {rng.randint(52, 57)}V64" for at in range(3, 120, 8)
    )
    arms = "".join(
        f"M{rng.randint(4, 116)} 58l{rng.randint(-4, 4)} -{rng.randint(10, 15)}" for _ in range(7)
    )
    return format_html(
        '<svg viewBox="0 0 120 60" preserveAspectRatio="xMidYMax slice" aria-hidden="true">'
        '<path class="stars" d="{}"/>{}<path class="arms" d="{}"/>'
        '<path class="crowd" d="{}"/></svg>',
        stars,
        scene,
        arms,
        heads,
    )


def _rings(rng: random.Random, x: int, y: int) -> SafeString:
    step = rng.randint(7, 12)
    rings = ((x, y, step * n) for n in range(1, 6))
    return format_html_join("", '<circle class="glow" cx="{}" cy="{}" r="{}"/>', rings)


def _lasers(rng: random.Random, x: int, y: int) -> SafeString:
    ends = [rng.randint(-60, 170) for _ in range(9)]
    beams = ((x, end, rng.randint(4, 22)) for end in ends)
    return format_html_join("", '<path class="glow" d="M{} 56L{} 0h{}z"/>', beams)


def _spectrum(rng: random.Random, x: int, y: int) -> SafeString:
    bars = "".join(f"M{at} 60V{rng.randint(12, 44)}h6V60" for at in range(1, 120, 8))
    return format_html(
        '<circle class="glow" cx="{}" cy="{}" r="16"/><path class="glow bright" d="{}"/>',
        x,
        y,
        bars,
    )
