"""Somebody's request for a study of a set."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.matchups.contenders import Player, contenders_of
from decks.matchups.models import Study
from decks.matchups.queue.submission import Order
from decks.matchups.set_cards import Changes, arranger_for, card_named, names_in, swept, variant_of
from decks.models import Deck, DeckVersion
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.what_if import MOST_VARIANTS


def balance(order: Order, card_set: CardSet, slug: str | None = None) -> Study:
    arrange = arranger_for(Catalogue([card_set], order.owner), order.arrange, slug)
    return order.queue(arrange.balance(), [])


def what_if(
    order: Order, card_set: CardSet, name: str, changes: Sequence[Changes], slug: str | None = None
) -> Study:
    catalogue = Catalogue([card_set], order.owner)
    card = card_named(catalogue, name, "card").row
    variants = [variant_of(card, each) for each in changes[: MOST_VARIANTS + 1]]
    arrange = arranger_for(catalogue, order.arrange, slug)
    return order.queue(arrange.what_if(card.name, variants, partial(swept, card)), [])


def build(
    order: Order,
    sets: Sequence[CardSet],
    slug: str | None = None,
    field: Sequence[Player] | None = None,
    *,
    owned: bool = False,
    locked: Sequence[str] = (),
    start: Player | None = None,
) -> Study:
    """Without a field, it plays the starters. A locked name stands for one copy."""
    given = contenders_of([*([start] if start else ()), *(field or ())], order.owner, {})
    slug = slug or (given[0].format.slug if given else None)
    catalogue = Catalogue(sets, order.owner)
    arrange = arranger_for(catalogue, order.arrange, slug, owned=owned)
    if start and given[0].format is not arrange.format:
        message = f"{given[0].name} is a {given[0].format.name} deck, not {arrange.format.name}."
        raise RefusalError(message, "mixed_formats", "deck")
    rivals = given[1:] if start else given
    if field is None:
        field = list(Deck.objects.starters().filter(format=arrange.format.slug).with_lists())
        rivals = contenders_of(field, order.owner, {})
    design = arrange.build(
        rivals,
        names_in(catalogue, locked, "locked"),
        list(given[0].deck.copies()) if start else [],
    )
    if isinstance(start, Deck | DeckVersion):  # for "Set up another"
        origin = (start.pk, None) if isinstance(start, Deck) else (start.deck_id, start.number)
        design = replace(design, options=design.options | {"deck": origin})
    return order.queue(design, field)
