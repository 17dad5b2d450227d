from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotAuthenticated, PermissionDenied
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.errors import Conflict
from api.inputs import NamedListInput, Strict, read_list
from api.parsers import DecklistParser, JsonParser
from api.views.decks import DeckSerializer
from cards.catalogue import Catalogue
from decks import repairing
from decks.lists.writing import as_text
from decks.models import Deck, StaleRevisionError
from ravebuilder.engine.decklist import Decklist
from ravebuilder.engine.format import Format


class RepairOptions(Strict):
    owned = serializers.BooleanField(default=False)


class ListToRepair(RepairOptions, NamedListInput):
    pass


class RepairToApply(RepairOptions):
    revision = serializers.IntegerField(min_value=0, max_value=2**31 - 1)


class ListRepair(APIView):
    permission_classes = [AllowAny]
    parser_classes = [JsonParser, DecklistParser]

    def post(self, request: Request) -> Response:
        fields = ListToRepair.checked(request.data)
        return Response(_proposal(*read_list(fields, caller(request)), owned=fields["owned"]))


class DeckRepair(GenericAPIView[Deck]):
    serializer_class = DeckSerializer

    def get_queryset(self) -> QuerySet[Deck]:
        return Deck.objects.visible_to(caller(self.request)).with_lists()

    def get(self, request: Request, pk: str) -> Response:
        deck = self.get_object()
        owned = RepairOptions.checked(request.query_params.dict())["owned"]
        catalogue = deck.catalogue(caller(request))
        proposal = _proposal(deck.rules, catalogue, deck.list_in(catalogue), owned=owned)
        return Response(proposal | {"revision": deck.revision})

    def post(self, request: Request, pk: str) -> Response:
        deck = self.get_object()
        if not deck.is_owned_by(caller(request)):
            raise PermissionDenied("Only its owner may change this deck. Fork it first.")
        try:
            deck = repairing.apply(deck, **RepairToApply.checked(request.data))
        except StaleRevisionError as error:
            current = self.get_serializer(self.get_object()).data
            message = f"The deck is at revision {current['revision']}. Look at its repair again."
            raise Conflict(message, "stale_revision", deck=current) from error
        return Response(self.get_serializer(deck).data)


def _proposal(
    deck_format: Format, catalogue: Catalogue, decklist: Decklist[Any], *, owned: bool
) -> dict[str, Any]:
    if owned and catalogue.viewer is None:
        raise NotAuthenticated
    repair = repairing.repair_of(deck_format, decklist, catalogue, owned=owned)
    verdict = deck_format.check(repairing.repaired(deck_format, decklist, catalogue, repair))
    text = as_text(verdict.deck, deck_format)
    return repair.to_json() | {"text": text, "legality": verdict.to_json()}
