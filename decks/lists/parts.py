"""The parts of a line that is more than one card: a label, several cards, or a remark."""

import re
from dataclasses import replace
from itertools import islice

from cards.catalogue import Catalogue
from decks.lists.likeness import A_MISSPELLING, is_chatter, is_misspelt
from decks.lists.lines import (
    EMOJI,
    LONGEST_LINE,
    SIDEBOARD,
    Line,
    Reading,
    heading_in,
    parse_line,
    place_among,
)
from decks.lists.loose_counts import NUMBER_WORD
from ravebuilder.engine.names import fold, name_key

MOST_ON_A_LINE = 300
_MOST_COMMAS_IN_A_NAME = 2
_MOST_BEFORE_A_CARD = 4
_SET_ASIDE = Line(is_set_aside=True)
_LABEL = re.compile(r"(.{2,40}?)(?::[*_]* ?| [-–—] |(?<=[Hh]eadliner) is )(\S.*)")
_NEXT_LABEL = re.compile(r"[;,.|] (?=(([^:;,.|]{2,24}): [^;,.|]{0,60}))")
_NOTHING = re.compile(r"\W*(?:none|no|n/a|nil)?\W*", re.IGNORECASE)
_OUTSIDE_BRACKETS = r"(?![^()]{0,60}\))"
_SEPARATOR = re.compile(rf"( ?[,;|•、，] ?(?:and |& )?| (?:and|[&+/]) ){_OUTSIDE_BRACKETS}")
_COUNT = re.compile(r"^[x×]?\d{1,2} ?[x×]? (?=\S)| \(?[x×] ?\d+\)?$| \(\d+\)$", re.IGNORECASE)
_REMARK = re.compile(rf" [(<←]| [-–—=]+>? |[,:] {_OUTSIDE_BRACKETS}|(?<=[\w)])(?=!+$| ?{EMOJI})")
_MOST_REMARKS_TRIED = 4
_A_NUMBER = re.compile(rf"\d|\b(?:{NUMBER_WORD}|copies)\b")
_ANOTHER = re.compile(r"^(?:and|plus|also|[&+]) (?:an? )?", re.IGNORECASE)

Part = tuple[str, Line]


def known_reading(line: Line, catalogue: Catalogue) -> Reading | None:
    for reading in line.readings:
        if catalogue.with_key(reading.key):
            return reading
    return None


def may_have_parts(text: str) -> bool:
    return bool(_SEPARATOR.search(text) or _REMARK.search(text) or _LABEL.match(text))


def parts_of(text: str, line: Line, catalogue: Catalogue) -> list[Part]:
    """For a line that names no card as a whole. It may be its own only part."""
    if not (line.is_free_text and may_have_parts(text)):
        return [(text, line)]
    labels = islice(_NEXT_LABEL.finditer(text), MOST_ON_A_LINE)
    # `Quest: Find the Afters` may be one name.
    starts = [m for m in labels if heading_in(m[2]) and not catalogue.find(_COUNT.sub("", m[1]))]
    ends = [*(each.start() for each in starts), len(text)]
    spans = zip([0, *(each.end() for each in starts)], ends, strict=True)
    return [part for start, end in spans for part in _labelled(text[start:end], catalogue)]


def _labelled(text: str, catalogue: Catalogue) -> list[Part]:
    if (label := _LABEL.fullmatch(text)) and (heading := heading_in(label[1])):
        if _NOTHING.fullmatch(label[2]):
            return [(text, heading)]
        cards = _cards_in(label[2], catalogue)
        if fold(label[1]) == "deck" and len(cards) == 1 and not cards[0][1].is_counted:
            return [(text, parse_line(text))]  # `Deck: Kilnmouth` is its name
        if heading.place == SIDEBOARD:
            return [(words, replace(card, place=SIDEBOARD)) for words, card in cards]
        return [(label[1], heading), *cards, ("", Line())]
    before, _, rest = text.rpartition(": ")
    is_a_label = before and not _starts_with_a_card(before, catalogue)
    if is_a_label and (heading_in(rest) or _starts_with_a_card(rest, catalogue)):
        return [(before, _SET_ASIDE), *_cards_in(rest, catalogue)]
    return _cards_in(text, catalogue)


def _starts_with_a_card(text: str, catalogue: Catalogue) -> bool:
    """With its count, since `Banned: Air Horn` adds no card."""
    line = parse_line(pieces_of(text, catalogue)[0])
    reading = known_reading(line, catalogue) or line.fallback
    return bool(reading and line.is_counted and catalogue.likeness(reading.name))


def _cards_in(text: str, catalogue: Catalogue) -> list[Part]:
    pieces = pieces_of(text, catalogue)
    if len(pieces) == 2 and _is_a_remark(pieces[1], catalogue):
        pieces = [text]
    return [part for piece in pieces for part in _without_remark(piece, catalogue)]


def pieces_of(text: str, catalogue: Catalogue) -> list[str]:
    """Cut at commas and the like, except within a name, and only if that shows a card."""
    bits = _SEPARATOR.split(text.rstrip(",; "), MOST_ON_A_LINE)  # with a separator between two
    if len(bits) == 1:
        return [text]
    pieces: list[tuple[str, bool]] = []  # and whether each is a card
    start = 0
    while start < len(bits):
        if len(pieces) == 1 and start > 2 * _MOST_BEFORE_A_CARD:
            return [text]
        end = _end_of_name(bits, start, catalogue)
        piece = "".join(bits[start : end or start + 1])
        if pieces and not (end or pieces[-1][1] or _COUNT.search(piece)):
            pieces[-1] = (pieces[-1][0] + bits[start - 1] + piece, False)
        else:
            pieces.append((piece, bool(end)))
        start = (end or start + 1) + 1
    has_cards = any(is_card for _, is_card in pieces)
    is_a_run = has_cards or sum(bool(_COUNT.search(piece)) for piece, _ in pieces) > 2
    is_cut = is_a_run and all(re.search(r"[^\W\d]", each) or is_card for each, is_card in pieces)
    return [piece for piece, _ in pieces] if is_cut else [text]


def _end_of_name(bits: list[str], start: int, catalogue: Catalogue) -> int | None:
    """Of the longest card's name that starts here, or else of the likeliest misspelt one."""
    ends = range(start + 1, min(start + 2 * _MOST_COMMAS_IN_A_NAME + 1, len(bits)) + 1, 2)
    names = {end: "".join(bits[start:end]).rstrip(".") for end in reversed(ends)}
    bare = {end: _COUNT.sub("", each).strip("\"“”'‘’") for end, each in names.items()}
    for end, written in names.items():
        if catalogue.find(written) or catalogue.find(bare[end]):
            return end
    scores = {end: catalogue.likeness(each) for end, each in bare.items()}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= A_MISSPELLING else None


def _without_remark(text: str, catalogue: Catalogue) -> list[Part]:
    line = parse_line(text[: 2 * LONGEST_LINE])
    if not line.fallback or known_reading(line, catalogue):
        return [(text, line)]
    for start in reversed([*islice(_REMARK.finditer(text), _MOST_REMARKS_TRIED)]):
        name, remark = text[: start.start()], text[start.start() :].strip(" ()<>←-–—=,:!")
        card = parse_line(name)
        if card.is_heading or not card.fallback:
            continue
        if _is_a_set(remark, catalogue):
            return [(name, card)]
        is_near = card.is_counted and is_misspelt(card.fallback.name, catalogue)
        if not (is_near or known_reading(card, catalogue)):
            continue
        if place := place_among([fold(remark)]):
            return [(name, replace(card, place=place))]
        if not any(map(str.isalnum, remark)):
            return [(name, card)]
        may_be_a_count = not card.is_counted and _A_NUMBER.search(fold(remark))
        if not (may_be_a_count or _may_be_a_card(remark, line.fallback, catalogue)):
            return [(name, card), (remark, _SET_ASIDE)]
    return [(text, line)]


def _is_a_set(remark: str, catalogue: Catalogue) -> bool:
    """Its name or id, and perhaps a collector's number."""
    keys = {name_key(remark), name_key(remark.partition(")")[0])}
    return any(name_key(each.name) in keys or each.pk in keys for each in catalogue.sets)


def _is_a_remark(piece: str, catalogue: Catalogue) -> bool:
    return is_chatter(piece) and not (_COUNT.search(piece) or catalogue.likeness(piece))


def _may_be_a_card(remark: str, whole: Reading, catalogue: Catalogue) -> bool:
    """The remark may be a second card, or the end of a longer name."""
    longer = (each for each in catalogue.near_names(whole.name) if _REMARK.search(each))
    return bool(
        is_misspelt(_COUNT.sub("", _ANOTHER.sub("", remark)), catalogue)
        or (any(longer) and is_misspelt(whole.name, catalogue))
        or catalogue.other_sets([whole.name])
    )
