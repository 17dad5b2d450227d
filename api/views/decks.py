from functools import partial
from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins, serializers, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotAuthenticated, PermissionDenied, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.errors import Conflict
from api.inputs import DeckChange, DeckFilter, DeckInput, ForkInput, list_in, read_list
from api.parsers import DecklistParser, ListJsonParser
from decks import editing
from decks.models import Deck, StaleRevisionError
from ravebuilder.engine.formats import find_format


class DeckSerializer(serializers.ModelSerializer[Deck]):
    url = serializers.HyperlinkedIdentityField("deck", lookup_url_kwarg="deck_id")
    starter = serializers.SerializerMethodField()
    sets = serializers.SerializerMethodField()
    legality = serializers.SerializerMethodField()

    class Meta:
        model = Deck
        fields = [
            *("id", "url", "name", "description", "format", "visibility", "starter", "revision"),
            *("sets", "players", "house_rules", "banned", "legality", "created_at", "updated_at"),
        ]

    def get_starter(self, deck: Deck) -> bool:
        return deck.owner_id is None

    def get_sets(self, deck: Deck) -> list[str]:
        """A stranger is not told the id of a set that is closed to them."""
        user = caller(self.context["request"])
        return [each.pk for each in deck.sets if each.is_open_to(user) or deck.is_owned_by(user)]

    def get_legality(self, deck: Deck) -> dict[str, Any]:
        return deck.verdict(caller(self.context["request"])).to_json()


class Decks(mixins.ListModelMixin, mixins.RetrieveModelMixin, GenericViewSet[Deck]):
    serializer_class = DeckSerializer
    parser_classes = [ListJsonParser, DecklistParser]
    lookup_value_regex = r"[\w-]+"

    def get_queryset(self) -> QuerySet[Deck]:
        user = caller(self.request)
        if self.action != "list":
            return Deck.objects.visible_to(user).with_lists()
        wanted = DeckFilter.checked(self.request.query_params.dict())
        if wanted.get("mine") and user is None:
            raise NotAuthenticated
        decks = Deck.objects.visible_to(user, listed=True).with_lists()
        if "starter" in wanted:
            decks = decks.starters() if wanted["starter"] else decks.exclude(owner=None)
        if "format" in wanted:
            decks = decks.filter(format=find_format(wanted["format"]).slug)
        return decks.owned_by(user) if wanted.get("mine") else decks

    def create(self, request: Request) -> Response:
        fields = DeckInput.checked(request.data)
        owner = token_holder(request)
        deck_format, catalogue, decklist = read_list(fields, owner)
        deck = Deck(
            owner=owner,
            name=fields["name"],
            description=fields["description"],
            format=deck_format.slug,
            visibility=fields["visibility"],
        )
        return self._created(deck.store(decklist, catalogue))

    def partial_update(self, request: Request, pk: str) -> Response:
        deck = self._own_deck()
        fields = DeckChange.checked(request.data, partial=True)
        if fields.get("format", deck.format) != deck.format:
            raise ValidationError({"format": ["A deck keeps its format. Make a new deck."]})
        plain = ("name", "description", "visibility", "banned", "players", "house_rules")
        changes: dict[str, Any] = {key: fields[key] for key in plain if key in fields}
        if "sets" in fields:
            changes["sets"] = deck.sets_named(fields["sets"])
        if fields.keys() & {"text", "cards"}:
            changes["read_list"] = partial(list_in, fields)
        try:
            deck = editing.revise(deck, revision=fields["revision"], **changes)
        except StaleRevisionError as error:
            current = self.get_serializer(self.get_object()).data
            message = f"The deck is at revision {current['revision']}. Apply your change to that."
            raise Conflict(message, "stale_revision", deck=current) from error
        return Response(self.get_serializer(deck).data)

    def destroy(self, request: Request, pk: str) -> Response:
        self._own_deck().discard()
        return Response(status=status.HTTP_204_NO_CONTENT)

    @action(detail=True, methods=["post"])
    def fork(self, request: Request, pk: str) -> Response:
        name = ForkInput.checked(request.data)["name"]
        return self._created(self.get_object().fork(token_holder(request), name))

    def _own_deck(self) -> Deck:
        deck = self.get_object()
        if not deck.is_owned_by(caller(self.request)):
            raise PermissionDenied("Only its owner may change this deck. Fork it first.")
        return deck

    def _created(self, deck: Deck) -> Response:
        headers = {"Location": self.reverse_action("detail", args=[deck.pk])}
        return Response(self.get_serializer(deck).data, status.HTTP_201_CREATED, headers=headers)
