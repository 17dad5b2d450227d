"""What a deck's page shows besides its list: its cards' faces, a sample deal and its picture."""

from typing import Any

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.cards import abilities_json
from api.decks import visible_deck
from api.inputs import OfAVersion, WholeNumber
from cards.sheets.exporter import card_object
from decks.views.context import DeckDisplay
from decks.views.hands import sample_deal
from decks.views.sharing import poster_of
from ravebuilder.engine.simulation.matchup import IllegalDecksError


class DealOptions(OfAVersion):
    seed = serializers.IntegerField(default=None)
    players = WholeNumber(default=None)


def _shown(request: Request, deck_id: str, asked: dict[str, Any]) -> DeckDisplay:
    deck = visible_deck(request, deck_id)
    return DeckDisplay(deck, caller(request), deck.version(asked["version"]))


class DeckCards(APIView):
    """The one way to read a shared deck's card whose set is closed."""

    def get(self, request: Request, deck_id: str) -> Response:
        shown = _shown(request, deck_id, OfAVersion.checked(request.query_params.dict()))
        together = [card for card, _ in shown.verdict.deck.known]
        cards = []
        for _, entry in shown.verdict.deck.known:
            if card := shown.card_named(entry.name):
                face = {key: cell for key, cell in card_object(card).items() if key != "extra"}
                place = {"count": entry.count, "zone": entry.zone.value}
                cards.append(face | place | {"abilities": abilities_json(card, together)})
        return Response({"cards": cards})


class Deal(APIView):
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
    def get(self, request: Request, deck_id: str) -> HttpResponse:
        shown = _shown(request, deck_id, OfAVersion.checked(request.query_params.dict()))
        headers = {"Cache-Control": "private, no-cache"}
        return HttpResponse(poster_of(shown), content_type="image/png", headers=headers)
