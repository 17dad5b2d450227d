from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.decks import deck_json, own_deck, unless_stale, visible_deck
from api.inputs import NamedListInput, Strict, WholeNumber, read_list
from api.parsers import DecklistParser, ListJsonParser
from cards.catalogue import Catalogue
from decks.lists.writer import as_text
from decks.writes import repairs
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist


class RepairOptions(Strict):
    owned = serializers.BooleanField(default=False)


class ListToRepair(RepairOptions, NamedListInput):
    pass


class RepairToApply(RepairOptions):
    revision = WholeNumber()


class ListRepair(APIView):
    permission_classes = [AllowAny]
    parser_classes = [ListJsonParser, DecklistParser]

    def post(self, request: Request) -> Response:
        fields = ListToRepair.checked(request.data)
        return Response(_proposal(*read_list(fields, caller(request)), owned=fields["owned"]))


class DeckRepair(APIView):
    def get(self, request: Request, pk: str) -> Response:
        deck = visible_deck(request, pk)
        owned = RepairOptions.checked(request.query_params.dict())["owned"]
        catalogue = deck.catalogue(caller(request))
        proposal = _proposal(deck.rules, catalogue, deck.list_in(catalogue), owned=owned)
        return Response(proposal | {"revision": deck.revision})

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
    return repair.to_json() | {"text": text, "legality": verdict.to_json()}
