"""What a deck's page shows besides its list: its cards' faces, a sample deal and its picture."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.cards.serializers.cards import abilities_json, face_url
from api.decks.access import visible_deck
from api.decks.serializers.decks import OfAVersion
from api.decks.serializers.display import DealOptions, DealSerializer, DeckCardSerializer
from cards.sheets.exporter import card_object
from decks.views.context import DeckDisplay
from decks.views.hands import sample_deal
from decks.views.sharing import poster_of
from ravebuilder.engine.simulation.matchup import IllegalDecksError


def _shown(request: Request, deck_id: str, asked: dict[str, Any]) -> DeckDisplay:
    deck = visible_deck(request, deck_id)
    return DeckDisplay(deck, caller(request), deck.version(asked["version"]))


class DeckCards(APIView):
    """The one way to read a shared deck's card whose set is closed."""

    @extend_schema(
        "get_deck_cards",
        summary="Its cards in full",
        parameters=[OfAVersion],
        responses=inline_serializer("DeckCards", {"cards": DeckCardSerializer(many=True)}),
    )
    def get(self, request: Request, deck_id: str) -> Response:
        shown = _shown(request, deck_id, OfAVersion.checked(request.query_params.dict()))
        together = [card for card, _ in shown.verdict.deck.known]
        cards = []
        for _, entry in shown.verdict.deck.known:
            if card := shown.card_named(entry.name):
                columns = {key: cell for key, cell in card_object(card).items() if key != "extra"}
                place = {"count": entry.count, "zone": entry.zone.value}
                face = {"face": None if card.shown_at else face_url(card, request)}
                cards.append(columns | place | face | {"abilities": abilities_json(card, together)})
        return Response({"cards": cards})


class Deal(APIView):
    @extend_schema(
        "deal_table",
        summary="A sample deal of a table's cards",
        parameters=[DealOptions],
        responses=DealSerializer,
    )
    def get(self, request: Request, deck_id: str) -> Response:
        asked = DealOptions.checked(request.query_params.dict())
        shown = _shown(request, deck_id, asked)
        verdict, seed, dealt = sample_deal(shown, asked["players"], asked["seed"])
        if not verdict.is_legal:
            raise IllegalDecksError([(0, shown.name, verdict)])
        places = [
            {"title": title, "cards": [{"name": name, "zone": zone.value} for name, zone in cards]}
            for title, cards in dealt.items()
        ]
        return Response({"seed": seed, "places": places})


class Poster(APIView):
    @extend_schema(
        "get_deck_picture",
        summary="The picture that a chat shows",
        parameters=[OfAVersion],
        responses={(200, "image/png"): bytes},
    )
    def get(self, request: Request, deck_id: str) -> HttpResponse:
        shown = _shown(request, deck_id, OfAVersion.checked(request.query_params.dict()))
        headers = {"Cache-Control": "private, no-cache"}
        return HttpResponse(poster_of(shown), content_type="image/png", headers=headers)
