"""What each line of a long text may be: a card, a player's name, or a break between lists."""

import re
from dataclasses import dataclass

from cards.catalogue import Catalogue
from decks.lists.changes import is_a_change
from decks.lists.files.plain import line_of
from decks.lists.likeness import is_chatter, is_counted_chatter, is_misspelt, mentioned
from decks.lists.lines import LONGEST_LINE, Line, heading_in, is_section
from decks.lists.meanings import likeliest
from decks.lists.parts import known_reading, parts_of
from decks.lists.strays import LONGEST_TITLE

# Lines that say whose list follows.
PLAYER, NAME = LABELS = ("player", "name")
# Lines that may: `=== Ann ===`, `# Ann`, `// Ann`, `Ann:` and `Ann`.
BANNER, HASH, COMMENT, COLON, BARE = TITLES = ("banner", "hash", "comment", "colon", "bare")
CARD, CHANGE, RULE, BLANK, OTHER = "card", "change", "rule", "blank", "other"
OPENER, HEADING = "opener", "heading"  # a list opens with its Headliner or its Battle Deck

_A_LIST = 7  # cards
_POSSESSIVE = re.compile(r"['’]s (?:deck|hand|list|decklist)$", re.IGNORECASE)
_PLAYER = r"player(?:'?s? name| ?#?\d+)?"
_LABELS = [
    (kind, re.compile(pattern, re.IGNORECASE))
    for kind, pattern in (
        (PLAYER, rf"[/#*_= -]*{_PLAYER}[*_]*(?: ?:| [-–—] )[*_]* ?(?P<name>.*?)[*_= -]*"),
        (NAME, r"[/#*_ ]*name[*_]* ?:[*_]* ?(?P<name>.+?)[*_]*"),
    )
]
_TITLES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        (BANNER, r"[-=*_~#]{2,}+ ?(.{1,60}?):? ?[-=*_~#]{2,}+:?"),
        (BANNER, r"\[(.+)\]"),
        (HASH, r"#+ ?([^:]+):?"),
        (COMMENT, r"// ?([^:]+):?"),
        (COLON, r"(?:> )?(.+):"),
        (BARE, r"([^:]+)"),
    )
]
_RULE = re.compile(r"[-=*_~#—–]{3,}|[—–]+")
_COUNTED = re.compile(r"^\W*[x×]?\d+[x×]?\W|[ (][x×] ?\d+\)?$|\d[x×]\)?$", re.IGNORECASE)
_TALLY = re.compile(r"[\W\d]*(?:cards?\W*)?$")


@dataclass(frozen=True)
class Mark:
    kind: str
    name: str = ""
    copies: int = 0
    names: tuple[str, ...] = ()  # the keys of its cards, of which a line may have several
    is_known: bool = False  # or plainly misspelt
    is_counted: bool = False


def mark_of(row: str, catalogue: Catalogue) -> Mark:
    _, text, line = line_of(0, row)
    if not text:
        return Mark(BLANK)
    # A whole list on one line is still a list, whatever it says of one card.
    if is_a_change(text, catalogue) and len(mentioned(text[:LONGEST_LINE], catalogue)) < _A_LIST:
        return Mark(CHANGE, is_known=text.startswith("+"))  # `+1 Pin` may complete a short list
    if known := known_reading(line, catalogue):
        is_counted = line.is_counted or known.count > 1
        return Mark(CARD, "", known.count, (known.key,), is_known=True, is_counted=is_counted)
    if len(text) > LONGEST_LINE:
        return _cards(text, line, catalogue)
    if _RULE.fullmatch(text):
        return Mark(RULE)
    for kind, pattern in _LABELS:
        if label := pattern.fullmatch(text):
            return Mark(kind, label["name"])
    if line.is_heading and line.place:
        return Mark(OPENER if line.place in ("headliner", "battle") else HEADING)
    cards = _cards(text, line, catalogue)
    if cards.is_known or cards.kind == HEADING:
        return cards
    return _title(text, line, catalogue) or cards


def _cards(text: str, line: Line, catalogue: Catalogue) -> Mark:
    cards, is_known, is_counted = [], False, False
    for words, part in parts_of(text, line, catalogue):
        known = known_reading(part, catalogue)
        if reading := known or likeliest(part, catalogue):
            is_near = bool(known) or is_misspelt(reading.name, catalogue)
            is_talk = is_counted_chatter(reading.name) if part.is_counted else is_chatter(words)
            if (is_near or not is_talk) and not text.endswith("?"):
                cards.append(reading)
                is_known, is_counted = is_known or is_near, is_counted or part.is_counted
    if not cards:
        return Mark(HEADING if line.is_heading and heading_in(text) else OTHER)
    copies, names = sum(each.count for each in cards), tuple(each.key for each in cards)
    return Mark(CARD, "", copies, names, is_known, is_counted)


def _title(text: str, line: Line, catalogue: Catalogue) -> Mark | None:
    for kind, pattern in _TITLES:
        if not (found := pattern.fullmatch(text)):
            continue
        name = found[1].strip()
        words = _TALLY.sub("", name) if len(name) <= LONGEST_TITLE else ""
        if not words or is_section(words) or catalogue.find(name) or _COUNTED.search(name):
            return None
        if kind in (BARE, COLON) and is_chatter(name):
            return None
        return Mark(kind, _POSSESSIVE.sub("", name)) if kind != BARE or line.fallback else None
    return None
