from typing import Any

from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from api.inputs import RulingFilter
from ravebuilder.engine.formats import GAMES, find_game
from ravebuilder.engine.rulebook import WHOSE, rulebook


class Rulings(GenericAPIView[Any]):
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
