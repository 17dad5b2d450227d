from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotAuthenticated, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, refuse_read_only, token_holder
from api.decks.access import IF_STALE, own_deck, unless_stale, visible_deck
from api.decks.serializers.decks import (
    AtARevision,
    DeckChange,
    DeckFilter,
    DeckSerializer,
    DeckSummarySerializer,
    ExportOptions,
    ForkInput,
    NewDeck,
    deck_json,
)
from api.decks.serializers.lists import AS_A_FILE, UNTITLED, json_or_file, list_in, read_list
from api.inputs import Removal, Strict
from api.parsers import DecklistParser, ListJsonParser, refuse_empty_body
from decks.exports import EXTENSIONS, archive_of, export_deck, tabletop
from decks.lists.details import details_in
from decks.models import Deck
from decks.search import find_decks
from decks.writes import edits, imports, undo_steps
from ravebuilder.engine.formats import find_format
from ravebuilder.web.downloads import download
from ravebuilder.web.links import absolute_url

_FILE_TYPES = ("text/plain", "text/csv", "application/pdf", "application/zip", "image/png")


@extend_schema_view(
    list=extend_schema(
        "list_decks", summary="Your decks and the public ones", parameters=[DeckFilter]
    )
)
class Decks(mixins.ListModelMixin, GenericViewSet[Deck]):
    serializer_class = DeckSummarySerializer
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
        decks = find_decks(decks.with_sets().with_origins(), **wanted)
        return decks.owned_by(user) if mine else decks

    @extend_schema("get_deck", summary="A deck", responses=DeckSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(deck_json(request, visible_deck(request, pk)))

    @extend_schema(
        "create_deck",
        summary="Save a deck, legal or not",
        description=AS_A_FILE,
        request=json_or_file(NewDeck),
        responses={201: DeckSerializer},
    )
    def create(self, request: Request) -> Response:
        refuse_empty_body(request)
        fields = NewDeck.checked(request.data)
        owner = token_holder(request)
        deck_format, catalogue, decklist = read_list(fields, owner)
        deck = Deck(
            owner=owner,
            name=(fields["name"] == UNTITLED and decklist.title) or fields["name"],
            description=fields["description"],
            format=deck_format.slug,
            visibility=fields["visibility"],
        )
        return self._created(deck.store(decklist, catalogue))

    @extend_schema(
        "change_deck",
        summary="Change a deck",
        description=IF_STALE,
        request=DeckChange,
        responses=DeckSerializer,
    )
    def partial_update(self, request: Request, pk: str) -> Response:
        deck = own_deck(request, pk)
        fields = DeckChange.checked(request.data, partial=True)
        if fields.get("format", deck.format) != deck.format:
            raise ValidationError({"format": ["A deck keeps its format. Fork it with a `format`."]})
        plain = ("name", "description", "visibility", "banned", "players", "house_rules")
        changes: dict[str, Any] = {key: fields[key] for key in plain if key in fields}
        if "sets" in fields:
            changes["sets"] = deck.sets_named(fields["sets"])
        if fields.keys() & {"text", "cards"}:
            changes["read_list"] = partial(list_in, fields)
        said = details_in(fields.get("text", ""))
        with unless_stale(request, pk):
            deck = edits.revise(deck, revision=fields["revision"], **changes)
        ignored = imports.differences(deck, said)
        return Response(deck_json(request, deck) | ({"ignored": ignored} if ignored else {}))

    @extend_schema(
        "delete_deck",
        summary="Delete a deck, which can be undone",
        description="`forever` removes one that is already deleted, with its versions.",
        parameters=[Removal],
    )
    def destroy(self, request: Request, pk: str) -> Response:
        if Removal.checked(request.query_params.dict())["forever"]:
            get_object_or_404(Deck.objects.deleted(caller(request)), pk=pk).delete()
        else:
            own_deck(request, pk).discard()
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(
        "restore_deck", summary="Bring a deleted deck back", request=None, responses=DeckSerializer
    )
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: str) -> Response:
        get_object_or_404(Deck.objects.owned_by(caller(request)), pk=pk).restore()
        return self.retrieve(request, pk)

    @extend_schema(
        "undo", summary="Undo the last edit", request=AtARevision, responses=DeckSerializer
    )
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        with unless_stale(request, pk):
            undo_steps.undo(own_deck(request, pk), **AtARevision.checked(request.data))
        return self.retrieve(request, pk)

    @extend_schema("redo", summary="Redo an edit", request=AtARevision, responses=DeckSerializer)
    @action(detail=True, methods=["post"])
    def redo(self, request: Request, pk: str) -> Response:
        with unless_stale(request, pk):
            undo_steps.redo(own_deck(request, pk), **AtARevision.checked(request.data))
        return self.retrieve(request, pk)

    @extend_schema(
        "fork_deck",
        summary="Make your own copy",
        request=ForkInput,
        responses={201: DeckSerializer},
    )
    @action(detail=True, methods=["post"])
    def fork(self, request: Request, pk: str) -> Response:
        deck, asked = visible_deck(request, pk), ForkInput.checked(request.data)
        version = deck.version(asked["version"])
        name, deck_format = asked.get("name", ""), find_format(asked.get("format", deck.format))
        return self._created(deck.fork(token_holder(request), name, version, deck_format))

    @extend_schema(
        "export_deck",
        summary="A deck as a list, proxies, a picture, or for Tabletop Simulator",
        description="With `tts`, even a private deck's sheets get addresses that need no token. "
        "A read-only token gets 403 where those would show anything private.",
        parameters=[ExportOptions],
        responses={(200, *_FILE_TYPES): bytes, 200: dict},
    )
    @action(detail=True)
    def export(self, request: Request, pk: str) -> HttpResponse:
        deck, asked = visible_deck(request, pk), ExportOptions.checked(request.query_params.dict())
        version = deck.version(asked["version"])
        kind, paper, url_of = asked["as"], asked["paper"], partial(absolute_url, request)
        if kind == "tts" and tabletop.Tabletop(deck, version, caller(request)).is_owners:
            refuse_read_only(request.auth)
        data = export_deck(
            deck, caller(request), kind, version, paper, backs=asked["backs"], url_of=url_of
        )
        return download(data, str(version or deck), EXTENSIONS[kind])

    @extend_schema(
        "revoke_sheets",
        summary="Revoke the addresses of its sheets for Tabletop Simulator",
        responses={204: None},
    )
    @action(detail=True, methods=["delete"])
    def sheets(self, request: Request, pk: str) -> Response:
        tabletop.revoke(own_deck(request, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(
        "archive_decks",
        summary="All your decks as a zip",
        auth=[{"token": []}],  # type: ignore[list-item]
        responses={(200, "application/zip"): bytes},
    )
    @action(detail=False)
    def archive(self, request: Request) -> HttpResponse:
        Strict.checked(request.query_params.dict())
        return download(archive_of(token_holder(request)), "RaveBuilder decks", "zip")

    def _created(self, deck: Deck) -> Response:
        headers = {"Location": self.reverse_action("detail", args=[deck.pk])}
        return Response(deck_json(self.request, deck), status.HTTP_201_CREATED, headers=headers)
