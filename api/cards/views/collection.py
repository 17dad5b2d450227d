from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import token_holder
from api.cards.serializers.cards import CardSummarySerializer, InSets, card_json
from api.fields import StringList
from api.inputs import Paging, Strict
from api.parsers import file_in, text_file
from cards import collection
from cards.models import CardSet
from cards.sheets.quantities import read_quantities, write_quantities
from ravebuilder.web.downloads import download


class Collection(GenericViewSet[Any]):
    permission_classes = [IsAuthenticated]

    @extend_schema("list_owned", summary="The cards that you own", responses=CardSummarySerializer)
    def list(self, request: Request) -> Response:
        Paging.checked(request.query_params)
        page = self.paginate_queryset(collection.holdings_of(token_holder(request))) or ()
        cards = [card_json(held.card, request) | {"owned": held.count} for held in page]
        return self.get_paginated_response(cards)

    @extend_schema(
        "import_collection",
        summary="Set counts from a sheet",
        parameters=[InSets],
        request=text_file("text/csv", "Name,Quantity\nKilnmouth,2"),
        responses=inline_serializer(
            "CollectionImport", {"quantities": serializers.IntegerField(), "notes": StringList()}
        ),
    )
    @action(detail=False, methods=["post"], url_path="import")
    def import_sheet(self, request: Request) -> Response:
        user, ids = token_holder(request), InSets.checked(request.query_params)["set"]
        sets = CardSet.objects.for_lookup(ids, user) if ids else [*CardSet.objects.at_hand(user)]
        counts, notes = read_quantities(file_in(request), sets, user)
        collection.set_counts(user, counts)
        return Response({"quantities": len(counts), "notes": notes})

    @extend_schema(
        "export_collection", summary="Your counts as a sheet", responses={(200, "text/csv"): bytes}
    )
    @action(detail=False)
    def export(self, request: Request) -> HttpResponse:
        Strict.checked(request.query_params.dict())
        return download(write_quantities(token_holder(request)), "collection", "csv")
