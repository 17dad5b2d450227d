from typing import Any

from django.http import HttpResponse
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import token_holder
from api.card_inputs import InSets
from api.cards import card_json
from api.inputs import Paging, Strict
from api.parsers import file_in
from cards import collection
from cards.models import CardSet
from cards.sheets.quantities import read_quantities, write_quantities
from ravebuilder.web.downloads import download


class Collection(GenericViewSet[Any]):
    permission_classes = [IsAuthenticated]

    def list(self, request: Request) -> Response:
        Paging.checked(request.query_params)
        page = self.paginate_queryset(collection.holdings_of(token_holder(request))) or ()
        cards = [card_json(held.card, request) | {"owned": held.count} for held in page]
        return self.get_paginated_response(cards)

    @action(detail=False, methods=["post"], url_path="import")
    def import_sheet(self, request: Request) -> Response:
        user, ids = token_holder(request), InSets.checked(request.query_params)["set"]
        sets = CardSet.objects.for_lookup(ids, user) if ids else [*CardSet.objects.at_hand(user)]
        counts = read_quantities(file_in(request), sets, user)
        collection.set_counts(user, counts)
        return Response({"quantities": len(counts)})

    @action(detail=False)
    def export(self, request: Request) -> HttpResponse:
        Strict.checked(request.query_params.dict())
        return download(write_quantities(token_holder(request)), "collection", "csv")
