"""The ways that one line of a decklist can be read. Nothing here knows any card's name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ravebuilder.engine.names import fold, name_key, tidy

SIDEBOARD = "sideboard"
LONGEST_LINE = 300
MOST_TRAILERS = 8

_PLACES = {
    "headliner": r"(?:headliner(?: dj)?|commander|cmdr|dj booth)s?",
    "battle": r"battle ?deck|face[ -]up",
    SIDEBOARD: r"side ?board|maybe ?board|sb|considering|companion",
}
# Too short to be a heading, but clear in a zone's column or a tag.
_SHORT_PLACES = {"battle": "battle", "side": SIDEBOARD, "maybe": SIDEBOARD, "nodeck": SIDEBOARD}
_GROUPS = (
    r"(?:main ?)?(?:deck|board)(?: ?list)?|main|about|queue|draw pile|pile|total|cards|equipment"
    r"|gear|(?:venue|being|drop|party favou?r|instant|quest|gear|token|special)s?(?: cards)?"
    r"|(?:dj|mc|performer|raver)s|(?:(?:super )?boom|battle|other) cards|hand|stack|pool"
)
_MARKUP = r"[\s#/*_=~\[\]<>:-]*"
_TALLY = r"(?:[\s:(\[-]*x?\d+(?: ?/ ?\d+)?(?: cards?)?[)\]]?)?"
_HEADING = re.compile(
    rf"{_MARKUP}(?:\d+ )?(?:{'|'.join(f'(?P<{p}>{words})' for p, words in _PLACES.items())}"
    rf"|{_GROUPS})[*_]*{_TALLY}{_MARKUP}"
)
_ANY_HEADING = re.compile(r"[^\d\s-].*:[*_]*|\[[^\]]*\]|#{2,} .*")
_COLUMN_HEADINGS = re.compile(
    r'(?:"?(?:count|quantity|qty|(?:card )?name|card)"?(?:\s*[,;\s]\s*|$)){2}|(?:card )?name'
)
_COMMENT = re.compile(
    r"//.*|#.*|(?:deck ?name|name|title|format|deck|author) ?:.*|'''\w*|[-=*_~ ]+"
)
_INLINE_HEADING = re.compile(r"([^:]{2,16}): *(\S.*)")
_BULLET = re.compile(r"(?:[-*•·▪–—>+] *|\d{1,3}[.)] +)(?=\S)")
_QUOTED = re.compile(rf'([0-9]{{1,4}}) ("(?:[^"]|""){{1,{LONGEST_LINE}}}")')
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<count>\d+) ?[x×][ :-]+(?P<name>.+)",
        r"[x×](?P<count>\d+)[ :-]+(?P<name>.+)",
        r'"?(?P<count>\d+)(?:\.0+)?"?(?: ?[,;:|] ?| - | )(?P<name>.+)',
        r"(?P<name>.+?)[ ,;:-]+[(\[]?[x×] ?(?P<count>\d+)[)\]]?",
        r"(?P<name>.+?)[ ,;:-]+[(\[]?(?P<count>\d+)[x×][)\]]?",
    )
]
# Too loose to trust unless they give a known name: "Catch 22" is not 22 copies of "Catch".
_LOOSELY_COUNTED = [
    re.compile(r"(?P<name>.+?)[ ,;:|-]+[(\[]?(?P<count>\d+)[)\]]?"),
    re.compile(r"(?P<count>\d+)[x×]?(?P<name>\D.*)"),
]
# What other builders add after a name: tags, a foil mark, a set and number, a note.
_TRAILER = re.compile(
    r"(?: ?\[[^\]]*\]| \^[^^]*\^| \*\w+\*| \(\w{2,6}\)(?: [\w★†-]{1,12})?| (?://|#)[^#]*|[,;.])$"
)
_BAD_COUNT = re.compile(r"(?:[-−]\d+|\d+[./]0*[1-9]\d*|\d+[.,]000|\d+,\d)x? .*", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    count: int
    name: str

    @cached_property
    def key(self) -> str:
        return name_key(self.name)


@dataclass(frozen=True)
class Line:
    """A line is a card if any of `readings` names one. If none does, the rest decides."""

    readings: tuple[Reading, ...] = ()
    fallback: Reading | None = None  # the card that it seems to name; None if unreadable
    place: str = ""  # the zone, or SIDEBOARD, that a heading or a tag on the line gives
    is_heading: bool = False
    is_comment: bool = False
    tags: tuple[str, ...] = ()  # folded


# Its number in the file, its text (empty for a blank line), and what it may mean.
Written = tuple[int, str, Line]


@lru_cache(maxsize=4096)
def parse_line(text: str) -> Line:
    if (exact := _QUOTED.fullmatch(text)) and name_key(name := tidy(_unquoted(exact[2]))):
        reading = Reading(int(exact[1]), name)
        return Line((reading, Reading(reading.count, exact[2])), reading)
    if len(text) > LONGEST_LINE:
        return Line(is_comment=text.startswith(("//", "#")))
    as_name = (Reading(1, text),)
    folded = fold(text)
    if heading := _HEADING.fullmatch(folded):
        named = () if _COMMENT.fullmatch(folded) else tuple(_readings(text))
        return Line(named, place=heading.lastgroup or "", is_heading=True)
    if _ANY_HEADING.fullmatch(folded):
        return Line(as_name, is_heading=True)
    if _COMMENT.fullmatch(folded) or _COLUMN_HEADINGS.fullmatch(folded):
        return Line(as_name, is_comment=True)
    tags = _tags(folded)
    place = place_among(tags)
    if (inline := _INLINE_HEADING.fullmatch(text)) and (named_place := _place(fold(inline[1]))):
        place, text = named_place, inline[2]
    if _BAD_COUNT.fullmatch(text):
        return Line(as_name)
    readings = (*as_name, *_readings(text))
    return Line(tuple(dict.fromkeys(readings)), _fallback(text), place, tags=tags)


def _place(words: str) -> str:
    return next((place for place, names in _PLACES.items() if re.fullmatch(names, words)), "")


def place_among(words: Iterable[str]) -> str:
    """The zone, or SIDEBOARD, that any of these folded words names. SIDEBOARD comes first."""
    places = [_SHORT_PLACES.get(word) or _place(word) for word in map(str.strip, words)]
    return SIDEBOARD if SIDEBOARD in places else next(filter(None, places), "")


def is_section(words: str) -> bool:
    """Whether they name a zone, the sideboard or a usual group of cards."""
    return bool(place_among([fold(words)]) or re.fullmatch(_GROUPS, fold(words)))


def _tags(folded: str) -> tuple[str, ...]:
    """As in `*CMDR*` and `[Ramp,Maybeboard{noDeck}]`."""
    marks = re.findall(r"\[([^\]]*)\]|\*([a-z ]+)\*", folded)
    return tuple(tag for mark in marks for tag in re.split(r" ?[,{}] ?", "".join(mark)) if tag)


def _readings(text: str) -> Iterator[Reading]:
    """Those that change the least come first, so that "808 Crew" is a name before it is a count."""
    for body in dict.fromkeys((text, _without_bullet(text))):
        for shorter in _trimmed(body):
            yield Reading(1, _unquoted(shorter))
            yield from _counted(shorter, _COUNTED + _LOOSELY_COUNTED)


def _fallback(text: str) -> Reading | None:
    *_, body = _trimmed(_without_bullet(text))
    reading = next(_counted(body, _COUNTED), Reading(1, _unquoted(body)))
    is_a_name = re.search(r"[^\W\d_]", reading.name) and not re.fullmatch(r"\d+ ?[xX]", body)
    return reading if is_a_name else None


def _without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def _trimmed(text: str) -> Iterator[str]:
    yield text
    for _ in range(MOST_TRAILERS):
        trailer = _TRAILER.search(text)
        if not trailer or not trailer.start():
            return
        text = text[: trailer.start()].rstrip()
        yield text


def _counted(text: str, patterns: list[re.Pattern[str]]) -> Iterator[Reading]:
    for pattern in patterns:
        if match := pattern.fullmatch(text):
            yield Reading(int(match["count"]), _unquoted(match["name"]))


def _unquoted(name: str) -> str:
    for mark in ('"', "**", "`"):
        if len(name) > 2 * len(mark) and name.startswith(mark) and name.endswith(mark):
            return name[len(mark) : -len(mark)].replace('""', '"')
    return name
