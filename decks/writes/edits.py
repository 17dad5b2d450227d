"""The ways a deck is changed. Each raises the deck's revision."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db import transaction

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.reader import read_cards
from decks.models import Deck
from decks.writes import undo_steps
from decks.writes.saving import apply_once, next_revision
from ravebuilder.accounts.quotas import QuotaError, unlimited
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

Cards = list[tuple[str, int, Zone]]
Check = Callable[[Decklist[Any], Catalogue], None]


def revise(
    deck: Deck,
    *,
    revision: int | None = None,
    read_list: Callable[[Catalogue], Decklist[Any]] | None = None,
    sets: Sequence[CardSet] | None = None,
    banned: Sequence[str] | None = None,
    **details: Any,
) -> Deck:
    """Change whichever are given of the list, the sets, the bans and the deck's own fields."""

    def edit(deck: Deck) -> Deck:
        for name, value in details.items():
            setattr(deck, name, value)
        old = deck.decklist(deck.owner)
        catalogue = deck.catalogue_of(deck.sets if sets is None else sets, deck.owner)
        new = old if read_list is None else read_list(catalogue)
        new = deck.rules.under(new, old.players, old.house_rules)
        new = replace(new, banned=old.banned if banned is None else tuple(banned))
        has_new_sets = not {*catalogue.sets} <= {*deck.sets}
        adds = any([read_list, banned, has_new_sets, details.keys() - {"visibility"}])
        return _save(deck, new, catalogue, details, adds=adds)

    return apply_once(deck, edit, revision=revision)


def add_set(deck: Deck, set_id: str) -> Deck:
    def edit(deck: Deck) -> Deck:
        return revise(deck, sets=[*dict.fromkeys(deck.sets + deck.sets_named([set_id]))])

    return apply_once(deck, edit)


def remove_set(deck: Deck, set_id: str) -> Deck:
    def edit(deck: Deck) -> Deck:
        sets = [s for s in deck.sets if s.pk != set_id]
        if not any(each.rules is deck.rules.game for each in sets):
            raise RefusalError("A deck needs at least one set to take cards from.", field="sets")
        return revise(deck, sets=sets)

    return apply_once(deck, edit)


def with_list(old: Decklist[Any], more: Decklist[Any], catalogue: Catalogue) -> Decklist[Any]:
    """One list added to another."""
    cards = [(entry.name, entry.count, entry.zone) for entry in (*old.entries, *more.entries)]
    return replace(
        read_cards(cards, catalogue),
        unreadable=old.unreadable + more.unreadable,
        left_out=old.left_out + more.left_out,
        set_aside=old.set_aside + more.set_aside,
    )


def change_count(deck: Deck, name: str, zone: Zone, change: int) -> Deck:
    def edit(cards: Cards, catalogue: Catalogue) -> Cards:
        if change > 0:
            return [*cards, (_known(name, catalogue), change, zone)]
        return _without(cards, name, zone, -change)

    return _edit_cards(deck, edit)


def add_each(deck: Deck, names: Sequence[str]) -> Deck:
    return _edit_cards(deck, lambda cards, _: [*cards, *((n, 1, Zone.MAIN) for n in names)])


def remove_one(deck: Deck, name: str) -> Deck:
    """From wherever it is, and from the format's spotlight last."""

    def edit(cards: Cards, catalogue: Catalogue) -> Cards:
        zones = [z for n, _, z in cards if _is(n, name)]
        zone = Zone.MAIN if Zone.MAIN in zones else next(iter(zones), Zone.MAIN)
        return _without(cards, name, zone)

    return _edit_cards(deck, edit)


def move(deck: Deck, name: str, zone: Zone) -> Deck:
    """Move one copy into the zone, from another."""

    def edit(cards: Cards, catalogue: Catalogue) -> Cards:
        for place, (n, count, z) in enumerate(cards):
            if _is(n, name) and z is not zone:
                return [*cards[:place], (n, count - 1, z), (n, 1, zone), *cards[place + 1 :]]
        return cards

    return _edit_cards(deck, edit)


def change_house_rules(deck: Deck, changes: Mapping[str, object]) -> Deck:
    """Set these, and leave the others as the deck has them now."""
    return apply_once(deck, lambda now: revise(now, house_rules=now.house_rules | dict(changes)))


def swap(deck: Deck, swaps: Sequence[tuple[str, str, Zone]], check: Check | None = None) -> Deck:
    """Each is one copy for another card, in its zone. `check` may refuse the list that results."""

    def edit(cards: Cards, catalogue: Catalogue) -> Cards:
        for out, _, zone in swaps:
            if not any(_is(n, out) and z is zone and count for n, count, z in cards):
                raise RefusalError(f"The deck no longer holds {quoted(out)}.", "stale_swap")
            cards = _without(cards, out, zone)
        return [*cards, *((_known(into, catalogue), 1, zone) for _, into, zone in swaps)]

    return _edit_cards(deck, edit, check)


def correct(deck: Deck, name: str, right_name: str) -> Deck:
    def edit(cards: Cards, catalogue: Catalogue) -> Cards:
        right = _known(right_name, catalogue)
        return [(right if _is(n, name) else n, count, z) for n, count, z in cards]

    return _edit_cards(deck, edit)


def _edit_cards(
    deck: Deck, edit: Callable[[Cards, Catalogue], Cards], check: Check | None = None
) -> Deck:
    def edit_deck(deck: Deck) -> Deck:
        catalogue = deck.catalogue(deck.owner)
        old = deck.rules.check(deck.list_in(catalogue)).deck
        cards = edit([(entry.name, entry.count, entry.zone) for entry in old.entries], catalogue)
        new = replace(old, entries=read_cards(cards, catalogue).entries)
        if check:
            check(new, catalogue)
        return _save(deck, new, catalogue, {}, adds=new.total >= old.total)

    return apply_once(deck, edit_deck)


def _save(
    deck: Deck,
    decklist: Decklist[Any],
    catalogue: Catalogue,
    details: Mapping[str, Any],
    *,
    adds: bool,
) -> Deck:
    """An edit that adds nothing is saved even past a quota, though without its undo step."""
    with next_revision(deck) as row:
        before = row.contents
        for name, value in details.items():
            setattr(row, name, value)
        with unlimited(when=not adds):
            saved = row.store(decklist, catalogue)
        with suppress(*() if adds else [QuotaError]), transaction.atomic():
            undo_steps.remember(saved, before)
    return saved


def _without(cards: Cards, name: str, zone: Zone, copies: int = 1) -> Cards:
    return [
        (n, max(count - copies, 0) if _is(n, name) and z is zone else count, z)
        for n, count, z in cards
    ]


def _is(name: str, other: str) -> bool:
    return name_key(name) == name_key(other)


def _known(name: str, catalogue: Catalogue) -> str:
    if catalogue.find(name) is None:
        raise RefusalError(f"No card named {quoted(name)} is in this deck's sets.", "unknown_card")
    return name
