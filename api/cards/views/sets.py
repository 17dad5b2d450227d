from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotAuthenticated, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.cards.serializers.cards import ExportedCardSerializer, GapSerializer, explained_json
from api.cards.serializers.sets import (
    ImportOptions,
    ImportSerializer,
    NewSet,
    RevisionSerializer,
    RevisionSummarySerializer,
    SetChange,
    SetExportOptions,
    SetFilter,
    SetSerializer,
    erratum_json,
    plan_json,
)
from api.errors import Conflict
from api.inputs import Paging, Removal, export_kind
from api.parsers import file_in, text_file
from cards import errata
from cards.models import Card, CardSet, SetRevision
from cards.print_runs import SET_EXPORTS, PrintRun
from cards.search.filters import CardFilter
from cards.search.gaps import gaps_in
from cards.sheets.exporter import KINDS, export_set
from cards.sheets.importer import Sheet, read_pairs
from ravebuilder.web.downloads import check_kind, download

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def visible_set(request: Request, set_id: str) -> CardSet:
    return get_object_or_404(CardSet.objects.visible_to(caller(request)).with_sizes(), pk=set_id)


def own_set(request: Request, set_id: str) -> CardSet:
    card_set = visible_set(request, set_id)
    if not card_set.is_owned_by(caller(request)):
        raise PermissionDenied("Only its owner may change this set. Export it into one of yours.")
    return card_set


def _revision_json(revision: SetRevision) -> dict[str, Any]:
    return {key: getattr(revision, key) for key in ("number", "summary", "created_at")}


@extend_schema_view(
    list=extend_schema("list_sets", summary="Your sets and the public ones", parameters=[SetFilter])
)
class Sets(mixins.ListModelMixin, GenericViewSet[CardSet]):
    serializer_class = SetSerializer
    lookup_value_regex = r"[\w-]+"

    def get_queryset(self) -> QuerySet[CardSet]:
        user, wanted = caller(self.request), SetFilter.checked(self.request.query_params)
        if wanted["mine"] and user is None:
            raise NotAuthenticated
        everyone = CardSet.objects
        sets = everyone.owned_by(user) if wanted["mine"] else everyone.visible_to(user, listed=True)
        if "game" in wanted:
            sets = sets.filter(game=wanted["game"])
        return (sets.filter(is_default=True) if wanted["default"] else sets).with_sizes()

    @extend_schema("get_set", summary="A set")
    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(self.get_serializer(visible_set(request, pk)).data)

    @extend_schema(
        "create_set", summary="Make an empty set", request=NewSet, responses={201: SetSerializer}
    )
    def create(self, request: Request) -> Response:
        made = CardSet.objects.create(owner=token_holder(request), **NewSet.checked(request.data))
        headers = {"Location": self.reverse_action("detail", args=[made.pk])}
        return Response(
            self.retrieve(request, made.pk).data, status.HTTP_201_CREATED, headers=headers
        )

    @extend_schema("change_set", summary="Change a set", request=SetChange)
    def partial_update(self, request: Request, pk: str) -> Response:
        own_set(request, pk).change(**SetChange.checked(request.data))
        return self.retrieve(request, pk)

    @extend_schema(
        "withdraw_set",
        summary="Withdraw a set",
        description="`forever` deletes one that is already withdrawn, unless a deck uses it.",
        parameters=[Removal],
    )
    def destroy(self, request: Request, pk: str) -> Response:
        card_set = own_set(request, pk)
        if not Removal.checked(request.query_params.dict())["forever"]:
            card_set.change(withdrawn=True)
        elif not card_set.erase():
            raise Conflict("A deck still uses this set, so it stays, withdrawn.", "set_in_use")
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(
        "list_gaps",
        summary="Its cards that a matchup could not play in full",
        responses=GapSerializer(many=True),
    )
    @action(detail=True)
    def gaps(self, request: Request, pk: str) -> Response:
        Paging.checked(request.query_params)
        page: Any = self.paginate_queryset(gaps_in(visible_set(request, pk)))
        cards = Card.objects.with_owned(caller(request)).in_bulk([each.row.pk for each in page])
        return self.get_paginated_response(
            [explained_json(cards[e.row.pk], request) | {"blanks": e.card.blanks} for e in page]
        )

    @extend_schema(
        "import_sheet",
        summary="Import a sheet of cards",
        parameters=[ImportOptions],
        request=text_file("text/csv", "Name,Type,Cost\nHead Torch,Gear,1"),
        responses=ImportSerializer,
    )
    @action(detail=True, methods=["post"], url_path="import")
    def import_sheet(self, request: Request, pk: str) -> Response:
        card_set, asked = own_set(request, pk), ImportOptions.checked(request.query_params)
        sheet = Sheet(file_in(request), card_set, asked.get("worksheet", ""))
        sheet.grid.assign(read_pairs(asked["column"]))
        plan = sheet.plan(read_pairs(asked["rename"]), retire_missing=asked["retire_missing"])
        if not asked["dry_run"]:
            plan.save()
        outcome = {"saved": not asked["dry_run"], "revision": card_set.revision}
        return Response(outcome | {"columns": sheet.grid.meanings} | plan_json(plan))

    @extend_schema(
        "export_set",
        summary="A set as a sheet, as proxies to print, or as images",
        description="Only `pdf` and `images` take the other options.",
        parameters=[SetExportOptions],
        responses={
            (200, "text/csv", _XLSX, "application/pdf", "application/zip"): bytes,
            200: ExportedCardSerializer(many=True),
        },
    )
    @action(detail=True, pagination_class=None)
    def export(self, request: Request, pk: str) -> HttpResponse:
        card_set = visible_set(request, pk)
        if check_kind(request.query_params.get("as", "csv"), SET_EXPORTS) in KINDS:
            kind = export_kind(request, "csv")
            return download(export_set(card_set, kind), card_set.name, kind)
        asked = SetExportOptions.checked(request.query_params.dict())
        search = CardFilter({"q": asked["q"]}, card_set.rules, [card_set], caller(request))
        run = PrintRun(search, card_set, asked["since"])
        file = run.export(asked["as"], asked["part"], asked["paper"], backs=asked["backs"])
        return download(*file)

    @extend_schema(
        "list_revisions", summary="Its history", responses=RevisionSummarySerializer(many=True)
    )
    @action(detail=True)
    def revisions(self, request: Request, pk: str) -> Response:
        Paging.checked(request.query_params)
        revisions: Any = visible_set(request, pk).revisions.all()
        page: Any = self.paginate_queryset(revisions)
        return self.get_paginated_response([_revision_json(each) for each in page])

    @extend_schema(
        "get_revision", summary="What one revision changed", responses=RevisionSerializer
    )
    @action(detail=True, url_path=r"revisions/(?P<number>[0-9]{1,9})")
    def revision(self, request: Request, pk: str, number: str) -> Response:
        card_set = visible_set(request, pk)
        shown = get_object_or_404(card_set.revisions, number=number)
        changes = errata.errata_in(errata.changes_to(card_set).filter(revision=shown))
        added = card_set.cards.filter(added_in=shown.number).values("id", "name")
        return Response(
            _revision_json(shown) | {"added": added, "changed": [*map(erratum_json, changes)]}
        )
