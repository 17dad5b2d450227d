"""How far each part of a face on a page must shrink to show all of its words.

The lengths are those of `cards.css`, in hundredths of the card's width. The page's font is not
known, so words are measured in one that is as wide as the widest in common use.
"""

from math import ceil, log, sqrt

from cards.printing.artwork import initials
from cards.printing.faces import Face, Score
from cards.printing.fitted_text import LINE_BREAK, Style
from cards.printing.typeface import Font

LONG_TEXT = 95  # beside more rules than this, a page's face leaves the flavour out
_MOST_LINES = 12
_STEP, _STEPS = 0.85, 12  # the stylesheet has a class for each

_ACROSS, _BOLD = 83, 0.88  # bold letters are wider still
_FOR_TEXT = 84  # shared with the header's contents and the numbers
_NAME, _TYPE, _TEXT, _LONG_TEXT, _LABEL = 6.6, 5.4, 6.1, 5.3, 4.7
_PIP, _PIPS_ACROSS, _STATS, _SCORE = 9.4, 4, 11.5, 14.5


def is_wordy(face: Face) -> bool:
    return len(face.text) > LONG_TEXT


def rules_of(face: Face) -> str:
    lines = face.text.splitlines()
    return LINE_BREAK.join(filter(None, lines)) if len(lines) > _MOST_LINES else face.text


def shrinking(face: Face) -> dict[str, str]:
    """A class for each part that must."""
    pips = bool(face.energy) + sum(map(_pip_width, face.icons))
    beside_cost = (_ACROSS - _PIP * min(pips, _PIPS_ACROSS + 0.5)) * _BOLD
    is_tall = pips > _PIPS_ACROSS or _scale(face.name, _NAME, beside_cost, 8) < 1
    room = _FOR_TEXT - (18 if is_tall else 9) - _STATS * bool(face.corners)
    room -= _SCORE * len(face.scores)
    makes = " or ".join("W" * round(2 * _pip_width(colour)) for colour in face.makes)
    flavour = "" if is_wordy(face) else " ".join(face.flavour.split())
    words = [makes and f"Makes {makes}", rules_of(face), flavour]
    scales = {
        "name": _scale(face.name, _NAME, beside_cost, 16),
        "cost": sqrt(5 / pips) if pips > 2 * _PIPS_ACROSS else 1,
        "type": _scale(face.type_line, _TYPE, _ACROSS * _BOLD, 6.5),
        "text": _scale("\n".join(words), _LONG_TEXT if is_wordy(face) else _TEXT, _ACROSS, room),
        "label": min(map(_label_scale, face.scores), default=1),
    }
    steps = {part: min(ceil(log(scale, _STEP)), _STEPS) for part, scale in scales.items()}
    return {part: f"fit-{step}" for part, step in steps.items() if step}


def _pip_width(colour: str) -> float:
    """In round pips, which hold two letters."""
    return max(1, len(initials(colour)) / 2)


def _label_scale(score: Score) -> float:
    return _scale(score.label, _LABEL, 56 - 6.2 * len(score.value), 5.6)


def _scale(text: str, size: float, across: float, down: float) -> float:
    """A blank line takes room on a page."""
    style = Style(Font.BOLD, size, size * _STEP**_STEPS)
    lines = "\n".join(line.strip() or "." for line in text.strip().splitlines())
    return style.fit(lines, across, down).size / size
