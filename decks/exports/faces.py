"""A deck's cards, for the exports that draw them."""

from typing import NamedTuple

from cards.models import Card
from cards.printing.list_picture import Cell, list_png
from decks.lists.writer import groups
from decks.models import Deck
from decks.writes.versions import CheckedList
from ravebuilder.engine.phrases import counted


class Section(NamedTuple):
    title: str
    cards: list[tuple[Card | str, int]]  # each card, or unknown name, and its count


def sections_of(deck: Deck, checked: CheckedList) -> list[Section]:
    def card_named(name: str) -> Card | str:
        listed = checked.catalogue.find(name)
        return listed.row if listed else name

    return [
        Section(group.title, [(card_named(entry.name), entry.count) for entry in group.entries])
        for group in groups(checked.decklist, deck.rules)
    ]


def list_picture(deck: Deck, checked: CheckedList, title: str) -> bytes:
    cells = [
        Cell(card, count, "" if place else f"{name} · {sum(n for _, n in cards)}")
        for name, cards in sections_of(deck, checked)
        for place, (card, count) in enumerate(cards)
    ]
    facts = deck.rules.name, counted(checked.decklist.total, "card"), checked.verdict.verdict
    return list_png(title, " · ".join([*facts, "made with RaveBuilder, a fan tool"]), cells)
