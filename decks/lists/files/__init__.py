"""The kinds of file that hold a decklist, told apart by their content. None looks up a name."""

import re
from functools import lru_cache
from typing import Any

from cards.tables.files import opened as opened
from cards.tables.files import unfenced
from decks.lists.files import cockatrice, objects, plain, tables
from decks.lists.limits import MOST_BYTES, check_lines, check_size
from decks.lists.lines import Written
from ravebuilder.file_kinds import refuse_other_kinds

_OPENING = re.compile(
    r'[\s\ufeff]*(?:```\w*\s+)?(?:(?P<json>\[\s*[{\]"]|\{\s*["}])'
    r"|<[?!]\w|<cockatrice|<\w+(?:/>|\s+[\w:]+=|>\s*<))"  # `<Venues>` alone is a heading
)


def is_structured(text: str) -> bool:
    """Whether it is JSON or XML, and not lines."""
    return bool(_OPENING.match(text))


def lines_in(data: bytes | str) -> list[Written]:
    content = _within_size(data)
    if isinstance(content, bytes):
        return tables.workbook_lines(content)
    if opening := _OPENING.match(content):
        return (objects.lines if opening["json"] else cockatrice.lines)(_bare(content))
    rows = content.splitlines()
    check_lines(len(rows))
    return tables.delimited_lines(rows) or plain.lines(rows)


def said_in(data: bytes | str) -> dict[str, Any]:
    """What the file says besides its cards, under the API's names, and not yet checked."""
    content = _within_size(data)
    if isinstance(content, bytes):
        return {}
    if opening := _OPENING.match(content):
        return (objects.said if opening["json"] else cockatrice.said)(_bare(content))
    return plain.said(content)


def _within_size(data: bytes | str) -> bytes | str:
    if isinstance(data, bytes) and len(data) > MOST_BYTES:
        refuse_other_kinds(data)  # a photo is too large as well, which is beside the point
    check_size(len(data if isinstance(data, bytes) else data.encode(errors="replace")))
    return _opened_last(data)


# A file's cards and its settings are asked for one after the other, and decoding is slow.
_opened_last = lru_cache(maxsize=1)(opened)


def _bare(text: str) -> str:
    return unfenced(text.replace("\ufeff", "").strip()).strip()
