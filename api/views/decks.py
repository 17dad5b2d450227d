from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from rest_framework import mixins, serializers, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotAuthenticated, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.decks import DeckInAList, deck_json, own_deck, unless_stale, visible_deck
from api.inputs import (
    AtARevision,
    DeckChange,
    DeckFilter,
    DeckInput,
    ForkInput,
    OfAVersion,
    Removal,
    Strict,
    list_in,
    read_list,
)
from api.parsers import DecklistParser, ListJsonParser
from decks.exports import DEFAULT_PAPER, EXTENSIONS, archive_of, export_deck
from decks.models import Deck
from decks.search import find_decks
from decks.writes import edits, undo_steps
from ravebuilder.web.downloads import download


class ExportOptions(OfAVersion):
    paper = serializers.CharField(default=DEFAULT_PAPER)
    vars()["as"] = serializers.CharField(default="text")  # a keyword


class Decks(mixins.ListModelMixin, GenericViewSet[Deck]):
    serializer_class = DeckInAList
    parser_classes = [ListJsonParser, DecklistParser]
    lookup_value_regex = r"[\w-]+"

    def get_queryset(self) -> QuerySet[Deck]:
        user, wanted = caller(self.request), DeckFilter.checked(self.request.query_params.dict())
        mine, deleted = wanted.pop("mine", False), wanted.pop("deleted", False)
        if (mine or deleted) and user is None:
            raise NotAuthenticated
        decks = (
            Deck.objects.deleted(user) if deleted else Deck.objects.visible_to(user, listed=True)
        )
        if "starter" in wanted:
            decks = decks.starters() if wanted.pop("starter") else decks.exclude(owner=None)
        wanted.pop("page", None)
        decks = find_decks(decks.with_lists().with_origins(), **wanted)
        return decks.owned_by(user) if mine else decks

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(deck_json(request, visible_deck(request, pk)))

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
        deck = own_deck(request, pk)
        fields = DeckChange.checked(request.data, partial=True)
        if fields.get("format", deck.format) != deck.format:
            raise ValidationError({"format": ["A deck keeps its format. Make a new deck."]})
        plain = ("name", "description", "visibility", "banned", "players", "house_rules")
        changes: dict[str, Any] = {key: fields[key] for key in plain if key in fields}
        if "sets" in fields:
            changes["sets"] = deck.sets_named(fields["sets"])
        if fields.keys() & {"text", "cards"}:
            changes["read_list"] = partial(list_in, fields)
        with unless_stale(request, pk):
            deck = edits.revise(deck, revision=fields["revision"], **changes)
        return Response(deck_json(request, deck))

    def destroy(self, request: Request, pk: str) -> Response:
        if Removal.checked(request.query_params.dict())["forever"]:
            get_object_or_404(Deck.objects.deleted(caller(request)), pk=pk).delete()
        else:
            own_deck(request, pk).discard()
        return Response(status=status.HTTP_204_NO_CONTENT)

    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: str) -> Response:
        get_object_or_404(Deck.objects.owned_by(caller(request)), pk=pk).restore()
        return self.retrieve(request, pk)

    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        with unless_stale(request, pk):
            undo_steps.undo(own_deck(request, pk), **AtARevision.checked(request.data))
        return self.retrieve(request, pk)

    @action(detail=True, methods=["post"])
    def redo(self, request: Request, pk: str) -> Response:
        with unless_stale(request, pk):
            undo_steps.redo(own_deck(request, pk), **AtARevision.checked(request.data))
        return self.retrieve(request, pk)

    @action(detail=True, methods=["post"])
    def fork(self, request: Request, pk: str) -> Response:
        deck, asked = visible_deck(request, pk), ForkInput.checked(request.data)
        version = deck.version(asked["version"])
        return self._created(deck.fork(token_holder(request), asked["name"], version))

    @action(detail=True)
    def export(self, request: Request, pk: str) -> HttpResponse:
        deck, asked = visible_deck(request, pk), ExportOptions.checked(request.query_params.dict())
        version = deck.version(asked["version"])
        data = export_deck(deck, caller(request), asked["as"], version, asked["paper"])
        return download(data, str(version or deck), EXTENSIONS[asked["as"]])

    @action(detail=False)
    def archive(self, request: Request) -> HttpResponse:
        Strict.checked(request.query_params.dict())
        return download(archive_of(token_holder(request)), "RaveBuilder decks", "zip")

    def _created(self, deck: Deck) -> Response:
        headers = {"Location": self.reverse_action("detail", args=[deck.pk])}
        return Response(deck_json(self.request, deck), status.HTTP_201_CREATED, headers=headers)
