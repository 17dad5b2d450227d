"""A deck and a version as the API gives them, and the ones that a request is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from api.authentication import caller
from api.errors import Conflict
from decks.models import Deck, DeckVersion, StaleRevisionError
from decks.private_cards import private_cards


class DeckInAList(serializers.ModelSerializer[Deck]):
    url = serializers.HyperlinkedIdentityField("deck", lookup_url_kwarg="deck_id")
    author = serializers.SerializerMethodField()
    starter = serializers.SerializerMethodField()
    sets = serializers.SerializerMethodField()
    forked_from = serializers.SerializerMethodField()
    legality = serializers.SerializerMethodField()

    class Meta:
        model = Deck
        fields = [
            *("id", "url", "name", "description", "author", "format", "visibility", "starter"),
            *("revision", "sets", "forked_from", "players", "house_rules"),
            *("banned", "legality", "created_at", "updated_at"),
        ]

    def get_author(self, deck: Deck) -> str | None:
        return deck.owner.username if deck.owner and not deck.owner.is_guest else None

    def get_starter(self, deck: Deck) -> bool:
        return deck.owner_id is None

    def get_sets(self, deck: Deck) -> list[str]:
        """A stranger is not told the id of a set that is closed to them."""
        user = caller(self.context["request"])
        return [each.pk for each in deck.sets if each.is_open_to(user) or deck.is_owned_by(user)]

    def get_forked_from(self, deck: Deck) -> dict[str, Any] | None:
        origin = deck.origin_for(caller(self.context["request"]))
        if origin is None:
            return None
        credit = {"id": origin.pk, "name": origin.name, "author": self.get_author(origin)}
        return credit | {"version": deck.forked_version}

    def get_legality(self, deck: Deck) -> dict[str, Any]:
        return deck.verdict(caller(self.context["request"])).to_json()


class DeckSerializer(DeckInAList):
    private_cards = serializers.SerializerMethodField()

    class Meta(DeckInAList.Meta):
        fields = [*DeckInAList.Meta.fields, "private_cards"]

    def get_private_cards(self, deck: Deck) -> list[str] | None:
        if not deck.is_owned_by(caller(self.context["request"])):
            return None
        return [name for names in private_cards(deck).values() for name in names]


class VersionSummary(serializers.ModelSerializer[DeckVersion]):
    url = serializers.SerializerMethodField()

    class Meta:
        model = DeckVersion
        fields = ["number", "url", "name", "notes", "created_at"]

    def get_url(self, version: DeckVersion) -> str:
        return str(self.context["request"].build_absolute_uri(version.get_absolute_url()))


class VersionSerializer(VersionSummary):
    legality = serializers.SerializerMethodField()
    legality_today = serializers.SerializerMethodField()

    class Meta(VersionSummary.Meta):
        fields = [*VersionSummary.Meta.fields, "legality", "legality_today"]

    def get_legality(self, version: DeckVersion) -> dict[str, Any]:
        return version.verdict().to_json()

    def get_legality_today(self, version: DeckVersion) -> dict[str, Any]:
        return version.verdict_today(caller(self.context["request"])).to_json()


def deck_json(request: Request, deck: Deck) -> dict[str, Any]:
    return DeckSerializer(deck, context={"request": request}).data


def visible_deck(request: Request, deck_id: str) -> Deck:
    decks = Deck.objects.visible_to(caller(request)).with_lists().with_origins()
    return get_object_or_404(decks, pk=deck_id)


def own_deck(request: Request, deck_id: str) -> Deck:
    deck = visible_deck(request, deck_id)
    if not deck.is_owned_by(caller(request)):
        raise PermissionDenied("Only its owner may change this deck. Fork it first.")
    return deck


@contextmanager
def unless_stale(request: Request, deck_id: str) -> Iterator[None]:
    try:
        yield
    except StaleRevisionError as error:
        current = deck_json(request, visible_deck(request, deck_id))
        message = f"The deck is at revision {current['revision']}. Apply your change to that."
        raise Conflict(message, "stale_revision", deck=current) from error
