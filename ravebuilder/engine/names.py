"""When two spellings are the same name."""

import re
import unicodedata
from functools import lru_cache

from ravebuilder.giving_way import give_way

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
# Terminal colour codes, control characters other than spaces, and marks that take no room.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]"
)
_LONGEST_REMEMBERED = 100
# Only the accents of alphabets go. In other scripts a mark can make another word.
_ACCENTS = {code: None for code in range(0x370) if unicodedata.combining(chr(code))}


def tidy(text: str) -> str:
    """One line as it should be shown: composed accents, single spaces, nothing invisible."""
    give_way()
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def fold(text: str) -> str:
    """Lower case, without accents, with plain quotes and dashes and single spaces."""
    give_way()
    if text.isascii() and text.isprintable() and "`" not in text:
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", tidy(text).translate(_LOOKALIKES)).casefold()
    return letters.translate(_ACCENTS)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, accents or style of quotes (RD9)."""
    give_way()
    return _remembered_key(name) if len(name) <= _LONGEST_REMEMBERED else _key(name)


def _key(name: str) -> str:
    return fold(name).replace(" ", "")


_remembered_key = lru_cache(maxsize=16_384)(_key)
