"""One line of Add by name. Most names are new, so a line that could be misread is asked about."""

import re
from collections.abc import Container

from cards.models import LONGEST_NAME
from cards.sheets.rows import quantity
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_BULLET = re.compile(r"(?:[-*] )?\[[ xX]\] |[-*+>–—] |[•·▪◦●‣] ?|[0-9]{1,3}[.)] ")
# Only with an x, since "808 Crew" is a name.
_COUNT = r"([0-9]+ ?[x×]|[x×] ?[0-9]+)"
_COUNT_FIRST = re.compile(rf"{_COUNT}[ :-]+(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(.+?)[ ,:-]+\(?{_COUNT}\)?", re.IGNORECASE)
_MAYBE_COUNTED = [
    re.compile(r"(?P<count>[0-9]{1,2})(?:[,:]? (?:- )?|[xX×](?=\D))(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)(?:[,:]| -)? [(\[]?(?P<count>[0-9]{1,2})[)\]]?"),
]
# One comma is usual in a name: "Ember & Echo, Back to Back".
_SEVERAL = re.compile(rf"[,;].*[,;]|[,;] ?{_COUNT} |{_COUNT}[,;]", re.IGNORECASE)


def read_line(line: str, known: Container[str]) -> tuple[str, int]:
    """The name and its copies. A name whose key is `known` is taken as it stands."""
    if name_key(line) in known or len(line) > 2 * LONGEST_NAME:
        return line, 1
    if bullet := _BULLET.match(line):
        return read_line(line[bullet.end() :], known)
    if match := _COUNT_FIRST.fullmatch(line):
        count, name = match.groups()
    elif match := _COUNT_LAST.fullmatch(line):
        name, count = match.groups()
    else:
        name, count = line, "1"
    if name_key(name) not in known:
        if _SEVERAL.search(name):
            raise RefusalError("Type one card a line. If this is one name, use New card for it.")
        if not match:
            _refuse_doubtful(name)
    return name, quantity(count.strip("xX× ")) or 0


def _refuse_doubtful(name: str) -> None:
    as_name = quoted(f"1x {name}")
    if name.endswith(":"):
        raise RefusalError(f"Leave headings out, or write {as_name} if this is a card.")
    for pattern in _MAYBE_COUNTED:
        if parts := pattern.fullmatch(name):
            as_count = quoted(f"{parts['count']}x {parts['name']}")
            raise RefusalError(
                f"Write {as_count} for copies, or {as_name} if the number is part of the name."
            )
