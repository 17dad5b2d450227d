"""Which card each line of a list means, if any."""

import re
from collections.abc import Iterable

from cards.catalogue import Catalogue
from decks.lists.changes import without_changes
from decks.lists.likeness import is_misspelt, mentioned
from decks.lists.limits import check_lines
from decks.lists.lines import Line, Meaning, Reading, Written
from decks.lists.loose_counts import counts_in
from decks.lists.parts import known_reading, may_have_parts, parts_of
from decks.lists.strays import sort_out
from ravebuilder.engine.names import fold

# A larger number before an unknown name may be the start of that name.
MOST_LIKELY_COPIES = 20
# A longer unknown name may be several cards.
MOST_LIKELY_WORDS = 3
# Taking lines apart is slow, so a list may have only this many characters of such lines.
MOST_TAKEN_APART = 10_000
_INNER_COUNT = re.compile(r" [x×]?([1-9]\d?)[x×]? ", re.IGNORECASE)


def meanings_of(lines: Iterable[Written], catalogue: Catalogue) -> tuple[list[Meaning], str]:
    """One for each card, heading or other part of a line. Also gives the list's title."""
    meanings: list[Meaning] = []
    unknown: list[int] = []
    taken_apart = 0
    for number, text, line in without_changes([*lines], catalogue):
        reading = known_reading(line, catalogue)
        if reading is not None and " // " in text:
            reading = _misspelt_split_name(line, reading, catalogue) or reading
        if reading is not None or not line.is_free_text:
            meanings.append(Meaning(number, text, line, reading or line.fallback))
        elif may_have_parts(text) and (taken_apart := taken_apart + len(text)) > MOST_TAKEN_APART:
            meanings.append(Meaning(number, text))
        else:
            for words, part in parts_of(text, line, catalogue):
                reading = known_reading(part, catalogue)
                if reading is None and part.is_free_text and not part.is_comment:
                    unknown.append(len(meanings))
                meanings.append(Meaning(number, words, part, reading or likeliest(part, catalogue)))
            check_lines(len(meanings))
    meanings, title = sort_out(meanings, unknown, catalogue) if unknown else (meanings, "")
    if len(meanings) > 2 and _is_a_title(meanings[0], meanings[1], meanings[2:], catalogue):
        title = f"{meanings[0].text} - {meanings[1].text}"
        meanings[:2] = [Meaning(meanings[0].number, title, Line(is_set_aside=True))]
    return meanings, title


def _is_a_title(card: Meaning, remark: Meaning, rest: list[Meaning], catalogue: Catalogue) -> bool:
    """`Kilnmouth - aggro build` is a title, if the list has that Headliner again."""
    if card.number != remark.number or not remark.line.is_set_aside or card.line.is_counted:
        return False
    listed = card.reading and catalogue.with_key(card.reading.key)
    is_repeated = listed and any(m.reading and m.reading.key == listed.row.key for m in rest)
    return bool(listed and is_repeated and getattr(listed.card, "can_headline", False))


def _misspelt_split_name(line: Line, known: Reading, catalogue: Catalogue) -> Reading | None:
    """`Warm Up // Cool Of` is not Warm Up and a comment."""
    longer = [each for each in line.readings if " // " in each.name and " // " not in known.name]
    best = max(longer, key=lambda each: catalogue.likeness(each.name), default=None)
    is_split = best and any(" // " in each for each in catalogue.near_names(best.name))
    return best if best and is_split and is_misspelt(best.name, catalogue) else None


def _loose_count(name: str, catalogue: Catalogue) -> int:
    """Of `Run 7 Fern Hollow` or `Fern Hollow (seven)`. A number in a card's own name is none."""
    if inner := _INNER_COUNT.search(name):
        without = name.replace(inner[0], " ", 1)
        if catalogue.likeness(without) > catalogue.likeness(name):
            return int(inner[1])
    if not (counts := counts_in(fold(name))) or name.endswith("?"):
        return 1
    cards = {catalogue.by_key[key].card.name for key in mentioned(name, catalogue)}
    cards = cards or set(catalogue.near_names(name)[:1])
    counts -= counts_in(fold(" ".join(cards)))
    return counts.pop() if len(cards) == len(counts) == 1 else 1


def likeliest(line: Line, catalogue: Catalogue) -> Reading | None:
    """For a line that names no card. Its count is kept, so that fixing the name loses no copy."""
    if not (line.fallback and line.is_free_text):
        return line.fallback
    is_long = len((name := line.fallback.name).split()) > MOST_LIKELY_WORDS
    if is_long and len(mentioned(name, catalogue)) > 1 and not is_misspelt(name, catalogue):
        return None  # several cards, which could not be told apart
    if not line.is_counted:  # `Furnace Hanger 7`
        best = max((line.fallback, *line.readings), key=lambda r: catalogue.likeness(r.name))
        return best if best.count > 1 else Reading(_loose_count(best.name, catalogue), best.name)
    if line.fallback.count <= MOST_LIKELY_COPIES:
        return line.fallback
    # "808 Crow" is more likely a misspelt "808 Crew" than 808 copies of something.
    whole = line.readings[0]
    number = f"{line.fallback.count} "
    near = catalogue.near_names(whole.name)
    return whole if any(name.startswith(number) for name in near) else line.fallback
