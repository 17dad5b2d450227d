"""A card's rules text and flavour, from the lines that nothing else has claimed."""

import re
from collections.abc import Callable, Sequence

from cards.scanning.anatomy.lines import Draft, Line, joined, rows_of
from ravebuilder.engine.text.reports import Explained

# How the engine reads a text on this card.
Explain = Callable[[str], Sequence[Explained]]

MOST_MENDED = 3
_LOOKALIKES = (
    ("m", "rn"),
    ("rn", "m"),
    ("r", "rn"),
    ("i", "l"),
    ("l", "i"),
    ("c", "e"),
    ("e", "c"),
)
_QUOTES = ('"', "“", "”")
_LOST_TAP = re.compile(r"(?m)(?:^|(?<=, ))[\W>D]? ?:")  # the play button is no letter
_SLIPS = (
    (r"(?<=[a-z])(?=[\dA-Z])|(?<=\d)(?=[A-Za-z]{3})|(?<=[a-z][.,:])(?=[A-Za-z]{2})", " "),
    (r"(?<=[+/-])[Oo]\b", "0"),
    (r"(?<=[+/-])[Il]\b|\b[Il]\b(?!['’])", "1"),
    (r"(?<=\d)[1Il|](?=[+-]\d)", "/"),
    (r"(?<=[a-z])- (?=[a-z])", "-"),
    (r" {2,}", " "),
)


def read_prose(draft: Draft, lines: Sequence[Line], explain: Explain, *, needs_text: bool) -> None:
    rows = [joined(row) for row in rows_of([each for each in lines if _is_prose(each)])]
    start = next((n for n in range(len(rows)) if _starts_flavour(rows, n)), len(rows))
    if (needs_text and not start) or any(each.meaning for each in explain(_text(rows[start:]))):
        start = next(
            (n for n in range(start + 1, len(rows)) if _starts_flavour(rows, n)), len(rows)
        )
    text, *quote = re.split(r'(?<=[.!)])\s+(?=["“])', _text(rows[:start]), maxsplit=1)
    draft.put("flavour", " ".join([*quote, *(row.text for row in rows[start:])]), rows[start:])

    text, lost = _LOST_TAP.subn("Tap:", text)
    is_read = all(each.meaning for each in explain(text)) and bool(text or not needs_text)
    text = text if is_read else _mended(text, explain)
    is_cut_short = bool(re.search(r"[a-z]+ \w+,?$|^[a-z]", text))
    draft.put("text", text, rows[:start], doubt=not is_read or is_cut_short or bool(lost))


def _mended(text: str, explain: Explain) -> str:
    """With unknown words respelt as they may have been misread, if the engine then reads more."""

    def faults(text: str) -> tuple[int, int]:
        abilities = explain(text)
        return sum(not e.meaning for e in abilities), sum(len(e.unknown) for e in abilities)

    unknown = {e.text[slice(*span)]: None for e in explain(text) for span in e.unknown}
    mended = text
    for word in list(unknown)[:MOST_MENDED]:
        spellings = [word, *(word.replace(*pair) for pair in _LOOKALIKES)]
        spellings += [f"{word[:n]} {word[n:]}" for n in range(1, len(word))]
        parts = re.split(rf"\b{re.escape(word)}\b", mended)
        mended = min((each.join(parts) for each in dict.fromkeys(spellings)), key=faults)
    return mended if faults(mended)[0] < faults(text)[0] else text


def _is_prose(line: Line) -> bool:
    """Not a symbol, or a mark in the art. A last line may be as short as "1."."""
    return line.letters > 2 or bool(re.search(r"\w[.:]$|[+-]\d", line.text))


def _starts_flavour(rows: Sequence[Line], n: int) -> bool:
    """It is in quotes or italics to the end, as a reminder in brackets may also be."""
    if rows[n].text.startswith("(") or rows[n].text[0].islower():
        return False
    if n and not (rows[n - 1].text.endswith((".", ")", *_QUOTES)) or _breaks(rows, n)):
        return False
    slanted = sum(each.letters for each in rows[n:] if each.is_italic)
    is_italic = rows[n].is_italic and slanted > 0.6 * sum(each.letters for each in rows[n:])
    return is_italic or rows[n].text.startswith(_QUOTES)


def _breaks(rows: Sequence[Line], n: int) -> bool:
    """Whether the row starts a paragraph: its first word would have fitted on the row before."""
    before, row = rows[n - 1], rows[n]
    room = max(0.72, *(each.right - each.left for each in rows)) - (before.right - before.left)
    word = (row.right - row.left) * (len(row.text.split()[0]) + 2) / len(row.text)
    is_set_apart = row.y - before.y > 1.45 * max(row.bottom - row.top, before.bottom - before.top)
    return not row.text[0].islower() and (room > word + 0.04 or is_set_apart)


def _text(rows: Sequence[Line]) -> str:
    text = "".join(
        ("\n" if _breaks(rows, n) else " ") + row.text if n else row.text
        for n, row in enumerate(rows)
    )
    for slip, mended in _SLIPS:
        text = re.sub(slip, mended, text)
    return text
