"""The single-card swaps that keep a deck legal, and which cards are worth trying in them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import Any

from ravebuilder.engine.interface import Format, Game
from ravebuilder.engine.legality.decklist import Decklist, Entry, merged
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.names import name_key

MOST_CANDIDATES = 48
MOST_LOOKED_AT = 400


def swapped(deck: Decklist[Any], out: Entry[Any], card: Any) -> Decklist[Any]:
    """The deck with one copy of `out` replaced by `card`, in the same zone."""
    changes = (replace(out, count=-1), Entry(card.name, 1, out.zone, card))
    entries = tuple(each for each in merged((*deck.entries, *changes)) if each.count)
    return replace(deck, entries=entries, wants_warnings=False)


def is_legal_swap(deck_format: Format, deck: Decklist[Any], out: Entry[Any], card: Any) -> bool:
    """Whether the deck stays legal and keeps its size, since hands must be equal."""
    if name_key(out.name) == name_key(card.name):
        return False
    before = deck_format.check(replace(deck, wants_warnings=False))
    after = deck_format.check(swapped(deck, out, card))
    return after.is_legal and after.ranges[0].found == before.ranges[0].found


def may_join(game: Game, card: Any, held: Counter[str], owned: Mapping[str, int] | None) -> bool:
    is_spare = owned is None or owned.get(card.name, 0) > held[card.name]
    return is_spare and (game.may_repeat(card) or not held[card.name])


def candidates(
    deck_format: Format, deck: Decklist[Any], supply: Supply[Any], locked: Collection[str]
) -> list[Any]:
    """The most promising fully simulated cards, taken from each section in turn."""
    game = deck_format.game
    held = deck.copies()
    promise = game.promise_for(deck)
    sections: dict[str, list[tuple[float, str, Any]]] = defaultdict(list)
    for card in supply.cards:
        is_usable = may_join(game, card, held, supply.owned) and not card.blanks
        if is_usable and (worth := promise(card)) is not None:
            sections[card.section].append((-worth, card.name, card))
    ranked = (sorted(cards, key=lambda each: each[:2]) for cards in sections.values())
    in_turn = (each[2] for each in chain(*zip_longest(*ranked)) if each)
    usable = _usable(deck_format, deck, islice(in_turn, MOST_LOOKED_AT), locked)
    return list(islice(usable, MOST_CANDIDATES))


def _usable(
    deck_format: Format, deck: Decklist[Any], cards: Iterator[Any], locked: Collection[str]
) -> Iterator[Any]:
    own = [card for card, _ in deck.known]
    outs = {(e.zone, card.section): e for card, e in deck.known if e.name not in locked}.values()
    for card in cards:
        alike_first = sorted(
            outs, key=lambda out: out.card is None or out.card.section != card.section
        )
        is_simulated = not deck_format.game.unread_among([*own, card])(card)
        if is_simulated and any(is_legal_swap(deck_format, deck, out, card) for out in alike_first):
            yield card
