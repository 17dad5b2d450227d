"""The rules that a list is held to."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from api.decks.serializers.rules import FormatSerializer, RulingFilter, RulingSerializer
from api.inputs import Paging
from ravebuilder.engine.formats import FORMATS, GAMES, find_game
from ravebuilder.engine.interface import Format
from ravebuilder.engine.rulebook import WHOSE, rulebook


def _described(each: Format) -> dict[str, Any]:
    return {
        "id": each.slug,
        "name": each.name,
        "game": each.game.slug,
        "summary": each.summary,
        "variant": each.variant or None,
        "house_rules": [
            {"name": r.name, "label": r.label, "ruling": r.ruling, "default": r.default}
            | r.to_json()
            for r in each.house_rules
        ],
    }


class Formats(GenericAPIView[Any]):
    @extend_schema(
        "list_formats",
        summary="The formats and their house rules",
        tags=["rules"],
        responses=FormatSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        Paging.checked(request.query_params.dict())
        page = self.paginate_queryset([_described(each) for each in FORMATS.values()])
        return self.get_paginated_response(page)


class Rulings(GenericAPIView[Any]):
    @extend_schema(
        "list_rulings",
        summary="Our rulings, where the printed rules are silent",
        tags=["rules"],
        parameters=[RulingFilter],
        responses=RulingSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        wanted = RulingFilter.checked(request.query_params.dict())
        games = [find_game(wanted["game"])] if "game" in wanted else GAMES.values()
        rulings = [
            {
                "id": ruling.id,
                "game": game.slug,
                "section": section.title,
                "question": ruling.question,
                "answer": ruling.answer,
                "doubtful": ruling.is_doubtful,
                "house_rules": [rule.name for rule in ruling.house_rules],
                "source": WHOSE,
            }
            for game in games
            for section in rulebook(game, wanted["q"])
            for ruling in section.rulings
        ]
        return self.get_paginated_response(self.paginate_queryset(rulings))
