from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.decks.access import IF_STALE, own_deck, unless_stale, visible_deck
from api.decks.serializers.decks import DeckSerializer, deck_json
from api.decks.serializers.lists import AS_A_FILE, json_or_file, read_list
from api.decks.serializers.repair import (
    DeckRepairSerializer,
    ListToRepair,
    RepairOptions,
    RepairSerializer,
    RepairToApply,
)
from api.parsers import DecklistParser, ListJsonParser
from cards.catalogue import Catalogue
from decks.lists.writer import as_text
from decks.writes import repairs
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist


class ListRepair(APIView):
    permission_classes = [AllowAny]
    parser_classes = [ListJsonParser, DecklistParser]

    @extend_schema(
        "repair",
        summary="The fewest changes that make a list legal",
        description=(
            f"With `owned`, which needs a token, it adds only cards that you own. {AS_A_FILE}"
        ),
        tags=["lists"],
        request=json_or_file(ListToRepair),
        responses=RepairSerializer,
    )
    def post(self, request: Request) -> Response:
        fields = ListToRepair.checked(request.data)
        return Response(_proposal(*read_list(fields, caller(request)), owned=fields["owned"]))


class DeckRepair(APIView):
    @extend_schema(
        "propose_repair",
        summary="The fewest changes that make it legal",
        parameters=[RepairOptions],
        responses=DeckRepairSerializer,
    )
    def get(self, request: Request, pk: str) -> Response:
        deck = visible_deck(request, pk)
        owned = RepairOptions.checked(request.query_params.dict())["owned"]
        catalogue = deck.catalogue(caller(request))
        proposal = _proposal(deck.rules, catalogue, deck.list_in(catalogue), owned=owned)
        return Response(proposal | {"revision": deck.revision})

    @extend_schema(
        "apply_repair",
        summary="Make those changes",
        description=IF_STALE,
        request=RepairToApply,
        responses=DeckSerializer,
    )
    def post(self, request: Request, pk: str) -> Response:
        with unless_stale(request, pk):
            deck = repairs.apply(own_deck(request, pk), **RepairToApply.checked(request.data))
        return Response(deck_json(request, deck))


def _proposal(
    deck_format: Format, catalogue: Catalogue, decklist: Decklist[Any], *, owned: bool
) -> dict[str, Any]:
    if owned and catalogue.viewer is None:
        raise NotAuthenticated
    repair = repairs.repair_of(deck_format, decklist, catalogue, owned=owned)
    verdict = deck_format.check(repairs.repaired(deck_format, decklist, catalogue, repair))
    text = as_text(verdict.deck, deck_format, catalogue)
    digest = repairs.digest_of(repair, decklist)
    return repair.to_json() | {"digest": digest, "text": text, "legality": verdict.to_json()}
