"""A decklist in groups, and as text that reads back to the same list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cards.catalogue import Catalogue
from decks.lists.changes import SIGN_OF_A_CHANGE
from decks.lists.files.plain import SET_ASIDE, UNREADABLE, line_of
from decks.lists.files.tables import could_be_headings
from decks.lists.likeness import is_chatter, is_counted_chatter
from decks.lists.lines import Line, Reading
from decks.lists.meanings import MOST_LIKELY_COPIES, MOST_LIKELY_WORDS
from decks.lists.parts import may_have_parts
from decks.lists.reader import MOST_UNDER_HEADLINER
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.names import fold, name_key

IsCard = Callable[[str], bool]


@dataclass(frozen=True)
class Group:
    title: str
    entries: list[Entry[Any]]

    @property
    def total(self) -> int:
        return sum(entry.count for entry in self.entries)


def groups(deck: Decklist[Any], deck_format: Format) -> list[Group]:
    spotlight = deck_format.spotlight
    titles = (*([spotlight.heading] if spotlight else []), *deck_format.game.sections, "Unknown")
    found = {title: Group(title, []) for title in titles}
    for entry in sorted(deck.entries, key=lambda e: (e.card.order if e.card else 0, e.name)):
        if spotlight and entry.zone is spotlight.zone:
            title = spotlight.heading
        else:
            title = entry.card.section if entry.card else "Unknown"
        found[title].entries.append(entry)
    return [group for group in found.values() if group.entries]


def as_text(deck: Decklist[Any], deck_format: Format, catalogue: Catalogue | None = None) -> str:
    """`2 Step` may be a card as well as two of Step. Only the catalogue can rule that out."""
    seen = {name_key(name) for e in deck.entries for name in (e.name, *e.suggestions)}

    def is_card(name: str) -> bool:
        return bool(catalogue.find(name)) if catalogue else name_key(name) in seen

    blocks = []
    for group in groups(deck, deck_format):
        heading = _heading(group.title, is_card)
        cards = [_card(e.count, e.name, is_card, is_known=bool(e.card)) for e in group.entries]
        if len(cards) > MOST_UNDER_HEADLINER and _parsed(heading).place == Zone.HEADLINER:
            blocks += [[heading, card] for card in cards]
        else:
            blocks.append([heading, *cards])
    if deck.unreadable:
        lines = (_unreadable(line.text, is_card) for line in deck.unreadable)
        blocks.insert(0, ["// These could not be read:", *lines])
    if deck.set_aside:
        blocks.insert(0, [SET_ASIDE + text for text in deck.set_aside])
    if deck.left_out:
        lines = (_card(1, name, is_card, is_known=False) for name in deck.left_out)
        blocks.append([_heading("Sideboard", is_card), *lines])
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)


def _parsed(text: str) -> Line:
    return line_of(0, text)[2]


def _heading(title: str, is_card: IsCard) -> str:
    return f"// {title}" if is_card(f"{title}:") else f"{title}:"


def _card(count: int, name: str, is_card: IsCard, *, is_known: bool) -> str:
    """With the name in quotes, if the line could otherwise be taken for anything else."""
    text = f"{count} {name}"
    line = _parsed(text)
    meant = (count, name_key(name))
    readings = [(each.count, name_key(each.name)) for each in line.readings[1:]]
    if is_known:
        is_clear = readings[:1] == [meant]
    else:
        is_sure = line.fallback == Reading(count, name) and count <= MOST_LIKELY_COPIES
        is_talk = is_counted_chatter(name) or SIGN_OF_A_CHANGE.search(fold(text))
        may_be_several = may_have_parts(text) or len(name.split()) > MOST_LIKELY_WORDS
        is_clear = is_sure and set(readings) == {meant} and not (is_talk or may_be_several)
    if is_clear and not line.tags and not is_card(text) and not name.startswith('"'):
        return text
    return '{} "{}"'.format(count, name.replace('"', '""'))


def _unreadable(text: str, is_card: IsCard) -> str:
    _, written, line = line_of(0, text)
    is_read = line.fallback or line.is_heading or line.is_comment or written != text
    is_read = is_read or is_chatter(text) or may_have_parts(text)
    if is_read or could_be_headings([text]) or any(is_card(each.name) for each in line.readings):
        return UNREADABLE + text
    return text
