"""The ways that one line of a decklist can be read. Nothing here knows any card's name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.utils.functional import cached_property

from decks.lists.loose_counts import NUMBER_WORD
from ravebuilder.engine.names import fold, name_key, tidy

SIDEBOARD = "sideboard"
LONGEST_LINE = 300
MOST_TRAILERS = 8
EMOJI = "[\\u2600-\\u27bf\\u2b50\\U0001f300-\\U0001faff]"
BATTLE_DECK = r"battle ?deck|face[ -]up"

_PLACES = {
    "headliner": r"(?:headliner(?: dj)?|commander|cmdr|dj booth)s?",
    "battle": BATTLE_DECK,
    SIDEBOARD: r"side ?(?:board|deck)|maybe(?: ?board|s)?|sb|considering|companion"
    r"|spares|spare cards|not in (?:the |my )?deck",
}
# Too short to be a heading, but clear in a zone's column or a tag.
_SHORT_PLACES = {"battle": "battle", "side": SIDEBOARD, "nodeck": SIDEBOARD}
_GROUPS = (
    r"(?:main ?)?(?:deck|board)(?: ?list)?|main|about|queue|draw pile|pile|total|cards|equipment"
    r"|gear|(?:venue|being|drop|party favou?r|instant|quest|gear|token|special)s?(?: cards)?"
    r"|(?:dj|mc|performer|raver)s|(?:(?:super )?boom|battle|other) cards|hand|stack|pool"
    r"|(?:the )?rest(?: of (?:my |your |the )?(?:hand|deck|cards))?|others?|face[ -]down"
)
_MARKUP = r"(?::[a-z]\w*: ?)?[\W_]*"  # with emoji, which Slack copies as :tent:
_TALLY = r"(?:[\W\d_]|x(?=\d)|(?<=\d)x|\b(?:to|of|min|max|cards?|total)\b)*"
_NAMED_PLACES = "|".join(f"(?P<{place}>{words})" for place, words in _PLACES.items())
_PLACE = re.compile(_NAMED_PLACES)
_HEADING = re.compile(
    rf"{_MARKUP}(?:\d+ )?(?:(?:my |the )?(?:{_NAMED_PLACES})"
    rf"|{_GROUPS}){_TALLY}"
)
_ANY_HEADING = re.compile(r"[^\d\s-].*:[*_]*|\[[^\]]*\]|#{2,} .*")
_COLUMN_HEADINGS = re.compile(
    r'(?:"?(?:count|quantity|qty|(?:card )?name|card)"?(?:\s*[,;\s]\s*|$)){2}|(?:card )?name'
)
_COMMENT = re.compile(
    r"//.*|#.*|(?:deck ?name|name|title|format|deck|author) ?:.*|'''\w*|[-=*_~> ]+"
    r"|= ?\d+(?: cards)?"
)
_INLINE_HEADING = re.compile(r"([^:]{2,16}): *(\S.*)")
_SET_FIRST = re.compile(r"^(\d+x? )\[[\w:-]{0,16}\] ")  # 3 [NM1:14] Fern Hollow
_BULLET = re.compile(
    rf"(?:(?:[-*] )?\[[ xX]\] |[-*•·▪◦●‣–—>+] *|{EMOJI}\ufe0f? *|\d{{1,3}}[.)] +)(?=\S)"
)
_QUOTED = re.compile(rf'([0-9]{{1,4}}) ("(?:[^"]|""){{1,{LONGEST_LINE}}}")')
# Looking ahead spares the search for the end of a name where no count could follow it.
_NAME_FIRST = r"(?=.*\d(?:[x×]| cop(?:y|ies))?[)\]]?$)(?P<name>.*?[^ ,;:-])[ ,;:-]++"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<count>\d+)(?: ?[x×]| cop(?:y|ies) of)[ :-]+(?P<name>.+)",
        r"[x×](?P<count>\d+)[ :-]+(?P<name>.+)",
        r'"?(?P<count>\d+)(?:\.0+)?"?(?: ?[,;:|] ?| - | )(?P<name>.+)',
        rf"{_NAME_FIRST}[(\[]?[x×] ?(?P<count>\d+)[)\]]?",
        rf"{_NAME_FIRST}[(\[]?(?P<count>\d+)[x×][)\]]?",
        rf"{_NAME_FIRST}[(\[]?(?P<count>\d+) cop(?:y|ies)[)\]]?",
    )
]
# Too loose to trust unless they give a known name: "Catch 22" is not 22 copies of "Catch".
_LOOSELY_COUNTED = [
    re.compile(r"(?P<name>.*?[^ ,;:|-])[ ,;:|-]++[(\[]?(?P<count>\d+)[)\]]?"),
    re.compile(r"(?P<count>\d+)[x×]?(?P<name>\D.*)"),
]
_NOT_A_SET = rf"(?:x?\d\d?x?|sb|side|maybe|cmdr|battle)\)|(?:{NUMBER_WORD}|spare)\)$"
# What other builders add after a name: tags, a foil mark, a set and number.
_TRAILER = re.compile(
    r"(?: ?\[[^\]]*\]| \^[^^]*\^| \*\w+\*|[,;.]"
    rf"| \((?!(?i:{_NOT_A_SET}))(?:\w{{2,6}})?\)(?: [\w★†-]{{1,12}})?)$"
)
# Trimmed after the others, since `//` may be part of a name.
_NOTE = re.compile(r" (?://(?!.* //)|#)[^#]*$")
_QUOTES = [("**", "**"), *zip("\"“„‘'«`*_", "\"”“’'»`*_", strict=True)]
_DIGIT = re.compile(r"\d")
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
    is_free_text: bool = False  # it may be several cards, or none
    is_counted: bool = False
    is_set_aside: bool = False


# Its number in the file, its text (empty for a blank line), and what it may mean.
Written = tuple[int, str, Line]


class Meaning(NamedTuple):
    """A line or a part of one, and the card that it was taken to mean. By default, unreadable."""

    number: int
    text: str
    line: Line = Line()
    reading: Reading | None = None


@lru_cache(maxsize=4096)
def parse_line(text: str) -> Line:
    if not text:
        return Line()
    if (exact := _QUOTED.fullmatch(text)) and name_key(name := tidy(_unquoted(exact[2]))):
        reading = Reading(int(exact[1]), name)
        return Line((reading, Reading(reading.count, exact[2])), reading)
    if len(text) > LONGEST_LINE:
        is_comment = text.startswith(("//", "#"))
        return Line(is_comment=is_comment, is_free_text=not is_comment)
    as_name = (Reading(1, text),)
    folded = fold(text)
    if heading := _HEADING.fullmatch(folded):
        named = () if _COMMENT.fullmatch(folded) else tuple(_readings(text))
        return Line(named, place=heading.lastgroup or "", is_heading=True)
    if _ANY_HEADING.fullmatch(folded):
        return Line(as_name, is_heading=True)
    if _COMMENT.fullmatch(folded) or _COLUMN_HEADINGS.fullmatch(folded):
        return Line(as_name, is_comment=True, is_free_text=folded.startswith("deck:"))
    tags = _tags(folded)
    place = place_among(tags)
    if (inline := _INLINE_HEADING.fullmatch(text)) and (named_place := _place(fold(inline[1]))):
        place, text = named_place, inline[2]
    if _BAD_COUNT.fullmatch(text):
        return Line(as_name)
    readings = tuple(dict.fromkeys((*as_name, *_readings(text))))
    fallback, is_counted = _fallback(text)
    return Line(readings, fallback, place, tags=tags, is_free_text=True, is_counted=is_counted)


def heading_in(words: str) -> Line | None:
    """If they are the heading of a zone, the sideboard or a usual group of cards."""
    heading = _HEADING.fullmatch(fold(words))
    return Line(place=heading.lastgroup or "", is_heading=True) if heading else None


def _place(words: str) -> str:
    found = _PLACE.fullmatch(words)
    return (found and found.lastgroup) or ""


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
    for body in dict.fromkeys((text, _without_prefixes(text))):
        for shorter in _trimmed(body):
            yield Reading(1, _unquoted(shorter))
            yield from _counted(shorter, _COUNTED + _LOOSELY_COUNTED)


def _fallback(text: str) -> tuple[Reading | None, bool]:
    """And whether it has a count."""
    *_, body = _trimmed(_without_prefixes(text))
    counted = next(_counted(body, _COUNTED), None)
    reading = counted or Reading(1, _unquoted(body))
    is_a_name = re.search(r"[^\W\d_]", reading.name) and not re.fullmatch(r"\d+ ?[xX]", body)
    return reading if is_a_name else None, counted is not None


def _without_prefixes(text: str) -> str:
    bullet = _BULLET.match(text)
    return _SET_FIRST.sub(r"\1", text[bullet.end() :] if bullet else text)


def _trimmed(text: str) -> Iterator[str]:
    yield text
    for _ in range(MOST_TRAILERS):
        trailer = _TRAILER.search(text) or _NOTE.search(text)
        if not trailer or not trailer.start():
            return
        text = text[: trailer.start()].rstrip()
        yield text


def _counted(text: str, patterns: list[re.Pattern[str]]) -> Iterator[Reading]:
    for pattern in patterns if _DIGIT.search(text) else ():
        if match := pattern.fullmatch(text):
            yield Reading(int(match["count"]), _unquoted(match["name"]))


def _unquoted(name: str) -> str:
    if name[:1].isalnum():
        return name
    for opening, closing in _QUOTES:
        if len(name) > 2 * len(opening) and name.startswith(opening) and name.endswith(closing):
            return name[len(opening) : -len(closing)].replace('""', '"')
    return name
