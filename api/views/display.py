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
from decks.views.sharing import poster_of
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import IllegalDecksError, choose_seed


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
        rules, listed = shown.deck.rules, shown.verdict.deck
        if rules.sample_deal is None:
            raise RefusalError(f"A {rules.name} is not dealt out.", "not_dealt")
        players = listed.players if asked["players"] is None else asked["players"]
        verdict = rules.check(rules.under(listed, players, listed.house_rules))
        if not verdict.is_legal:
            raise IllegalDecksError([(0, shown.name, verdict)])
        seed = choose_seed(asked["seed"])
        places = [
            {"title": title, "cards": [{"name": name, "zone": zone.value} for name, zone in cards]}
            for title, cards in rules.sample_deal(verdict.deck, seed).items()
        ]
        return Response({"seed": seed, "places": places})


class Poster(APIView):
    def get(self, request: Request, deck_id: str) -> HttpResponse:
        shown = _shown(request, deck_id, OfAVersion.checked(request.query_params.dict()))
        headers = {"Cache-Control": "private, no-cache"}
        return HttpResponse(poster_of(shown), content_type="image/png", headers=headers)
