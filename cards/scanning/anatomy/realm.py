"""A Rave Realm card: its cost at top right, Vibe/Stamina at bottom right and Crew at lower left."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cards.scanning.anatomy.lines import Draft, Line
from cards.scanning.anatomy.titles import read_name, type_lines
from ravebuilder.engine.realm.cards import CardType

# Where a line has two, the earlier is the card's type.
_TYPES = {
    **{each.value: each for each in (CardType.HEADLINER, CardType.TOKEN)},
    **{each.value: each for each in CardType},
    "Legendary DJ": CardType.HEADLINER,
    "Drop": CardType.PARTY_FAVOR,
}
_BATTLERS = (CardType.BEING, CardType.HEADLINER)
_FREE = (CardType.VENUE, CardType.TOKEN)
# A slanted slash is often read as a 1.
_PAIR = re.compile(r"(?<!\d)(?:(\d\d?) ?[/\\|Il ] ?(\d\d?)|(\d) ?[17] ?(\d))$")
_STAT_LABEL = re.compile(r"(?i)(?:vibe|stamina)\W*")
_STATS = re.compile(r"(?:(?i:vibe|stamina)|[\dIlO\W])+(?<!\.)")
_CREW = re.compile(r"(?i)(?:(\d) ?)?(?:c?rew(?: ?score)?\W*)?([\dIl])?")
# An icon may be read as a digit, a capital or a symbol.
_COST = re.compile(r"(?:^| )\W*([1-9]|X(?![A-NP-Z]))(?: ?[^ a-z]){0,4}$")
_MAKES = re.compile(r"(?i)makes(?: \w\w?)*")  # before a Venue's icons


def read_fields(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    """Returns the lines that are left for its text."""
    rest = _read_cost(draft, lines)
    rest = _read_crew(draft, _read_vibe_and_stamina(draft, rest))
    typed = next(iter(type_lines(rest, list(_TYPES))), None)
    if typed:
        subtypes = " ".join([*(t for t in typed.types if t == "Legendary DJ"), typed.others])
        card_type = _TYPES[typed.types[0]].value
        is_unclear = typed.types == ["Drop"] or len({*typed.types} - {"Drop", "Legendary DJ"}) > 1
        draft.put("type", card_type, [], doubt=is_unclear)
        draft.put("subtypes", subtypes.strip(), typed.lines if typed.others else [])
        rest = [each for each in rest if each not in typed.lines]
    else:
        card_type = CardType.BEING.value if draft.cells["vibe"] else ""
        draft.put("type", card_type, [], doubt=True)
        draft.put("subtypes", "", [], doubt=bool(card_type))
    battles = card_type in _BATTLERS
    draft.doubtful |= {
        key
        for key in ("vibe", "stamina", "crew")
        if card_type != CardType.TOKEN and bool(draft.cells[key]) != battles
    }
    # Icons are pictures, which differ from one printing to the next. People give those.
    if card_type not in _FREE:
        draft.doubtful.add("cost")
    draft.put("colour", "", [], doubt=card_type == CardType.VENUE)
    name = read_name(draft, rest)
    return [each for each in rest if each not in name and not _MAKES.fullmatch(each.text)]


def needs_text(draft: Draft) -> bool:
    return draft.cells["type"] not in (*_BATTLERS, *_FREE)


def _read_cost(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    """Its number comes before its icons, which may be misread as more digits."""
    rest, numbers = [], []
    for line in lines:
        is_in_the_corner = line.y < 0.16 and line.right > 0.66
        if is_in_the_corner and line.left < 0.92 and (found := _COST.search(line.text)):
            is_narrow = line.right - line.left < 0.1
            number = line.text if is_narrow and re.fullmatch(r"1\d", line.text) else found[1]
            start = line.left + (line.right - line.left) * found.start(1) / len(line.text)
            numbers.append((start, number))
            line = replace(line, text=line.text[: found.start()].strip())
        if line.text and not (is_in_the_corner and line.left > 0.6 and line.letters < 4):
            rest.append(line)
    draft.put("cost", min(numbers)[1] if numbers else "", [], doubt=bool(numbers))
    return rest


def _read_vibe_and_stamina(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    """As a pair such as 2/3, or as two numbers apart, perhaps with labels."""
    corner = [e for e in lines if e.y > 0.8 and e.left > 0.5 and _STATS.fullmatch(e.text)]
    corner.sort(key=lambda each: each.x + each.y)
    words = " ".join(each.text for each in corner).lower()
    bare = {e: _STAT_LABEL.sub("", e.text).strip().replace("O", "0") for e in corner}
    read = [each for each in corner if re.fullmatch(r"\d\d?", bare[each])]
    stats = [bare[each] for each in read]
    for line in corner:
        if pair := _PAIR.search(bare[line]):
            stats, read = list(filter(None, pair.groups())), [line]
    if len(stats) != 2:
        stats, read = ["", ""], []
    if -1 < words.find("stamina") < words.find("vibe"):
        stats.reverse()
    for key, stat in zip(("vibe", "stamina"), stats, strict=True):
        draft.put(key, stat, read, doubt=len(read) == 2 and "vibe" not in words)
    return [each for each in lines if each not in corner]


def _read_crew(draft: Draft, lines: Sequence[Line]) -> list[Line]:
    corner = [each for each in lines if each.y > 0.83 and each.right < 0.48]
    found = {line: match for line in corner if (match := _CREW.fullmatch(line.text))}
    scores = {line: re.sub(r"\D", "1", n) for line, m in found.items() if (n := m[1] or m[2])}
    # A badge's ring may be read as a 0.
    line = max(scores, key=lambda e: (e.letters > 1, scores[e] != "0", e.confidence), default=None)
    if line:
        draft.put("crew", scores[line], [line], doubt=scores[line] not in "123")
    else:
        draft.cells["crew"] = ""
    return [each for each in lines if each not in found]
