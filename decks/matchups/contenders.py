"""From a draft, a version or an unsaved list to the cards that it plays with."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import Sum

from cards.catalogue import Catalogue, Shelf
from cards.errata import snapshots_at
from cards.models import CardSet
from decks.models import Deck, DeckVersion
from decks.suggestions import supply_of
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import Contender

Player = Deck | DeckVersion | Contender


def contenders_of(
    players: Sequence[Player], user: User, revisions: Mapping[str, int]
) -> list[Contender]:
    """The sets named in `revisions` give their cards as they were at those revisions."""
    found = [_contender_of(each, user, revisions) for each in players]
    if unused := set(revisions).difference(*(used for _, used in found)):
        message = (
            f"None of the decks takes cards from a set {quoted(min(unused))} that you may open."
        )
        raise RefusalError(message, "unknown_set", "set_revisions")
    return [contender for contender, _ in found]


def _contender_of(
    player: Player, user: User, revisions: Mapping[str, int]
) -> tuple[Contender, set[str]]:
    """Also gives the ids in `revisions` of the sets that it uses."""
    if isinstance(player, Contender):
        return player, set()
    today = player.contender(user)
    if not revisions:
        return today, set()
    deck, contents = _deck_of(player), player.contents
    catalogue = deck.catalogue(user, contents)
    sets = [each for each in catalogue.whole_sets if each.pk in revisions]
    if not sets:
        return today, set()
    held = [each.card_id for each in contents.cards if each.card_id]
    earlier = {s.pk: _shelf_at(s, catalogue.shelves[s.pk], held, revisions[s.pk]) for s in sets}
    then = Catalogue(catalogue.sets, user, catalogue.game, catalogue.shelves | earlier)
    return Contender(today.name, deck.rules, contents.list_in(then, deck.rules)), set(earlier)


def _shelf_at(card_set: CardSet, today: Shelf, held: list[int], number: int) -> Shelf:
    if number > card_set.revision:
        message = f"{card_set.name} has no revision {number}. Its latest is {card_set.revision}."
        raise RefusalError(message, field="set_revisions")
    rows = [today.by_id[each].row for each in held if each in today.by_id]
    for row in rows:
        if row.added_in > number:
            message = f"{row.name} was not yet in {card_set.name} at revision {number}."
            raise RefusalError(message, "unknown_card", "set_revisions")
    snapshots = snapshots_at(card_set, held, number)
    cards = [row.as_in(snapshots.get(row.pk) or row.snapshot()) for row in rows]
    for card in cards:
        card.key = name_key(card.name)
    return Shelf(cards, number, is_excerpt=True)


def supply_for(player: Player, user: User, *, owned: bool) -> Supply[Any]:
    if isinstance(player, Contender):
        message = "Only a saved deck can be tuned, since its sets give the cards to try."
        raise RefusalError(message, field="deck")
    return supply_of(_deck_of(player).catalogue(user, player.contents), owned=owned)


def usual_field(player: Player) -> list[Deck]:
    """The starter decks that it can meet."""
    deck_format = player.format if isinstance(player, Contender) else _deck_of(player).rules
    starters = Deck.objects.starters().filter(format=deck_format.slug).with_lists()
    if deck_format.is_dealt_out:
        return []
    if deck_format.variant:  # hands must be equal
        starters = starters.annotate(size=Sum("entries__count")).filter(size=_size(player))
    return [each for each in starters if isinstance(player, Contender) or each != _deck_of(player)]


def _deck_of(player: Deck | DeckVersion) -> Deck:
    return player.deck if isinstance(player, DeckVersion) else player


def _size(player: Player) -> int:
    if isinstance(player, Contender):
        return player.deck.total
    return sum(each.copies for each in player.contents.cards)
