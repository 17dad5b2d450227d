"""What each line of a long text may be: a card, a player's name, or a break between lists."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from cards.catalogue import Catalogue
from decks.lists.files.plain import line_of
from decks.lists.lines import LONGEST_LINE, Line, is_section
from ravebuilder.engine.names import name_key

# Lines that say whose list follows.
PLAYER, CHAT, NAME = LABELS = ("player", "chat", "name")
# Lines that may: `=== Ann ===`, `# Ann`, `// Ann`, `Ann:` and `Ann`.
BANNER, HASH, COMMENT, COLON, BARE = TITLES = ("banner", "hash", "comment", "colon", "bare")
CARD, RULE, BLANK, OPENER, OTHER = "card", "rule", "blank", "opener", "other"

_LONGEST_TITLE = 60
_A_MISSPELLING = 85
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.?m\.?)?"
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?"
_STAMP = rf"(?:{_DATE},? {_TIME}|{_TIME}, {_DATE})"
_LABELS = [
    (kind, re.compile(pattern, re.IGNORECASE))
    for kind, pattern in (
        (PLAYER, r"[/#*_= -]*player(?:'?s? name| ?#?\d+)?[*_]* ?:[*_]* ?(?P<name>.*?)[*_= -]*"),
        (NAME, r"[/#*_ ]*name[*_]* ?:[*_]* ?(?P<name>.+?)[*_]*"),
        (CHAT, rf"(?:\[{_STAMP}\]|{_STAMP} -) (?P<name>[^:]+): ?(?P<rest>.*)"),
        (CHAT, rf"(?P<name>.+?) [—–-] (?:(?:today|yesterday) at |{_DATE},? )?{_TIME}"),
    )
]
_TITLES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        (BANNER, r"[-=*_~#]{2,} ?(.+?):? ?[-=*_~#]{2,}:?"),
        (BANNER, r"\[(.+)\]"),
        (HASH, r"#+ ?([^:]+):?"),
        (COMMENT, r"// ?([^:]+):?"),
        (COLON, r"(.+):"),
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
    rest: str = ""  # of a chat's line, after the sender


def mark_of(row: str, catalogue: Catalogue) -> Mark:
    _, text, line = line_of(0, row)
    if not text:
        return Mark(BLANK)
    if known := next((each for each in line.readings if catalogue.find(each.name)), None):
        return Mark(CARD, copies=known.count)
    if len(text) > LONGEST_LINE:
        return Mark(OTHER)
    if _RULE.fullmatch(text):
        return Mark(RULE)
    for kind, pattern in _LABELS:
        if label := pattern.fullmatch(text):
            rest = label.groupdict().get("rest", "")
            first = mark_of(rest, catalogue)
            rest = f"// {rest}" if first.kind == BARE else rest  # "Here is mine"
            return Mark(kind, label["name"], first.copies, rest)
    if line.is_heading and line.place:
        return Mark(OPENER if line.place in ("headliner", "battle") else OTHER)
    if title := _title(text, line, catalogue):
        return title
    return Mark(CARD, copies=line.fallback.count) if line.fallback else Mark(OTHER)


def _title(text: str, line: Line, catalogue: Catalogue) -> Mark | None:
    for kind, pattern in _TITLES:
        if not (found := pattern.fullmatch(text)):
            continue
        name = found[1].strip()
        words = _TALLY.sub("", name) if len(name) <= _LONGEST_TITLE else ""
        if not words or is_section(words) or catalogue.find(name) or _COUNTED.search(name):
            return None
        if kind == BARE and (not line.fallback or _is_misspelt(name, catalogue)):
            return None
        return Mark(kind, name)
    return None


def _is_misspelt(name: str, catalogue: Catalogue) -> bool:
    near = map(name_key, catalogue.suggestions(name))
    return any(fuzz.ratio(name_key(name), each) >= _A_MISSPELLING for each in near)
