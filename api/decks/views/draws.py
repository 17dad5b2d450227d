"""A deck's charts, sample hands and odds."""

from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.authentication import caller
from api.decks.access import visible_deck
from api.decks.serializers.decks import OfAVersion
from api.decks.serializers.display import (
    ChartSerializer,
    HandOptions,
    HandSerializer,
    OddsOptions,
    OddsSerializer,
)
from decks.draws import odds_by_turn
from decks.writes.versions import CheckedList
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.realm.deck.draws import sample_hand
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import choose_seed


def _list(request: Request, deck_id: str, number: int | None) -> tuple[Format, Decklist[Any]]:
    deck = visible_deck(request, deck_id)
    return deck.rules, CheckedList.of(deck, deck.version(number), caller(request)).decklist


def _with_a_queue(request: Request, deck_id: str, number: int | None) -> Decklist[Any]:
    deck_format, decklist = _list(request, deck_id, number)
    if not deck_format.has_a_queue:
        raise RefusalError(f"No hand is drawn from a {deck_format.name}.", "no_queue")
    return decklist


class Charts(APIView):
    @extend_schema(
        "get_charts",
        summary="Its charts",
        parameters=[OfAVersion],
        responses=inline_serializer("Charts", {"charts": ChartSerializer(many=True)}),
    )
    def get(self, request: Request, deck_id: str) -> Response:
        asked = OfAVersion.checked(request.query_params.dict())
        deck_format, decklist = _list(request, deck_id, asked["version"])
        return Response({"charts": [each.to_json() for each in deck_format.game.charts(decklist)]})


class SampleHand(APIView):
    @extend_schema(
        "draw_hand", summary="A sample hand", parameters=[HandOptions], responses=HandSerializer
    )
    def get(self, request: Request, deck_id: str) -> Response:
        asked = HandOptions.checked(request.query_params.dict())
        decklist, seed = (
            _with_a_queue(request, deck_id, asked["version"]),
            choose_seed(asked["seed"]),
        )
        hand = sample_hand(decklist, seed, asked["mulligans"], asked["draws"])
        return Response({"seed": seed} | asdict(hand))


class Odds(APIView):
    @extend_schema(
        "get_odds",
        summary="The exact odds of drawing a card or a type",
        parameters=[OddsOptions],
        responses=OddsSerializer,
    )
    def get(self, request: Request, deck_id: str) -> Response:
        asked = OddsOptions.checked(request.query_params.dict())
        turns = odds_by_turn(_with_a_queue(request, deck_id, asked.pop("version")), **asked)
        return Response({"turns": [each.to_json() for each in turns]})
