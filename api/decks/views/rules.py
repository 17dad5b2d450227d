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
from ravebuilder.engine.rule_search import search_rules
from ravebuilder.engine.rulebook import SUMMARY, WHOSE, all_rules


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
        games = [find_game(wanted["game"]).slug] if "game" in wanted else GAMES
        rules = [
            rule
            for rule in all_rules()
            if rule.game.slug in games and (rule.is_ruling or wanted["printed"])
        ]
        found = [
            {
                "id": rule.id,
                "game": rule.game.slug,
                "section": rule.section,
                "question": rule.heading,
                "answer": rule.text,
                "printed": not rule.is_ruling,
                "doubtful": rule.is_doubtful,
                "house_rules": [each.name for each in rule.house_rules],
                "source": WHOSE if rule.is_ruling else SUMMARY,
            }
            for rule in (search_rules(wanted["q"], rules) if wanted["q"] else rules)
        ]
        return self.get_paginated_response(self.paginate_queryset(found))
