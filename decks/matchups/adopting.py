"""Saving what a study of a set found: a deck that it built, or a change to a card."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404

from cards import edits
from cards.catalogue import Catalogue
from cards.models import Card, CardSet
from decks.lists.reader import read_cards
from decks.matchups.models import Study
from decks.matchups.set_cards import card_named, cells_for
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.names import tidy
from ravebuilder.engine.studies.builder import Building
from ravebuilder.engine.studies.measures import with_margin
from ravebuilder.engine.studies.what_if import WhatIf

LONGEST_NAME = Deck._meta.get_field("name").max_length


def _found(study: Study, kind: str, key: str, number: int) -> tuple[dict[str, Any], dict[str, Any]]:
    result = study.result
    if study.kind != kind or result is None or number >= len(result[key]):
        raise Http404
    return result, result[key][number]


def catalogue_of(study: Study, user: User | None) -> Catalogue:
    """Its sets as they are now."""
    ids = [each["id"] for each in study.options["options"]["sets"]]
    return Catalogue(CardSet.objects.for_lookup(ids, user), user)


def _description(study: Study, built: dict[str, Any]) -> str:
    return (
        f"Built by a search with seed {study.seed}, as {built['name']}. "
        f"With bots it won {with_margin(built)} against its field."
    )


def saved_copy(study: Study, number: int, user: User | None) -> Deck | None:
    """It is known by its description, so it may have been renamed or edited."""
    description = tidy(_description(study, _found(study, Building.kind, "decks", number)[1]))
    own = Deck.objects.visible_to(user).owned_by(user).filter(created_at__gt=study.created_at)
    return own.filter(description=description).with_lists().order_by("created_at").first()


def save_built_deck(study: Study, number: int, user: User) -> Deck:
    """Saving it again gives the same deck."""
    result, built = _found(study, Building.kind, "decks", number)
    catalogue = catalogue_of(study, user)
    cards = [
        (card_named(catalogue, each["name"], "cards").card.name, each["count"], Zone(each["zone"]))
        for each in built["cards"]
    ]
    deck = Deck(
        owner=user,
        name=built["name"][:LONGEST_NAME],
        description=_description(study, built),
        format=result["format"],
    )
    decklist = deck.rules.under(read_cards(cards, catalogue), None, result["house_rules"])
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        return saved_copy(study, number, user) or deck.store(decklist, catalogue)


def apply_variant(study: Study, number: int, user: User) -> Card:
    """As an erratum. Only the variant's own columns change."""
    result, variant = _found(study, WhatIf.kind, "variants", number)
    catalogue = catalogue_of(study, user)
    if not catalogue.sets[0].is_owned_by(user):
        raise PermissionDenied("Only a set's owner can change its cards.")
    row = card_named(catalogue, result["card"], "card").row
    card = catalogue.sets[0].cards.get(pk=row.pk)
    return edits.save_card(card, cells_for(card, variant["changes"]))
