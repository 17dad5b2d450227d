from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view, inline_serializer
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import token_holder
from api.errors import Conflict
from api.games.serializers.games import (
    GameSerializer,
    GameSummarySerializer,
    MoveInput,
    NewGame,
    Since,
)
from api.games.serializers.recordings import RecordingSerializer
from api.inputs import Paging
from decks.games.live_play import OutOfStepError, act, concede, start_game
from decks.games.models import Game
from decks.games.payloads import as_replayed, as_seen
from decks.models import Deck
from ravebuilder.engine.narration.events import board_after
from ravebuilder.engine.phrases import quoted


@extend_schema_view(list=extend_schema("list_games", summary="Your games"))
class Games(mixins.ListModelMixin, GenericViewSet[Game]):
    serializer_class = GameSummarySerializer
    permission_classes = [IsAuthenticated]
    lookup_value_regex = r"[\w-]+"

    def get_queryset(self) -> QuerySet[Game]:
        games = Game.objects.owned_by(token_holder(self.request))
        if self.action == "list":
            Paging.checked(self.request.query_params.dict())
            return games.for_a_list()
        return games

    def _shown(self, game: Game, since: int = 0) -> dict[str, Any]:
        seen = as_seen(game)
        events = seen["events"]
        return {
            **self.get_serializer(game).data,
            **{key: seen[key] for key in ("seats", "seed", "prompt", "actions")},
            **{key: seen[key] for key in ("cards", "not_simulated")},
            "board": board_after(events),
            "events": events[since:],
            "event_count": len(events),
        }

    @extend_schema(
        "start_game",
        summary="Play the first deck against bots",
        request=NewGame,
        responses={201: GameSerializer},
    )
    def create(self, request: Request) -> Response:
        owner, fields = token_holder(request), NewGame.checked(request.data)
        found = Deck.objects.visible_to(owner).with_lists().in_bulk(fields["decks"])
        for missing in (each for each in fields["decks"] if each not in found):
            raise NotFound(f"There is no deck {quoted(missing)}.")
        decks = [found[each] for each in fields.pop("decks")]
        game = start_game(owner, decks, **fields)
        headers = {"Location": self.reverse_action("detail", args=[game.pk])}
        return Response(self._shown(game), status.HTTP_201_CREATED, headers=headers)

    @extend_schema(
        "get_game", summary="A game as you see it", parameters=[Since], responses=GameSerializer
    )
    def retrieve(self, request: Request, pk: str) -> Response:
        since = Since.checked(request.query_params.dict())["since"]
        return Response(self._shown(self.get_object(), since))

    def _changed(self, change: Callable[[Game], None]) -> Response:
        game = self.get_object()
        since = len(as_seen(game)["events"])
        try:
            change(game)
        except OutOfStepError as error:
            raise Conflict(str(error), error.code, game=self._shown(self.get_object())) from error
        return Response(self._shown(game, since))

    @extend_schema(
        "act",
        summary="Take one of its `actions`",
        description="A stale `move` gets 409, with the current game as `game`.",
        request=MoveInput,
        responses=GameSerializer,
    )
    @action(detail=True, methods=["post"])
    def actions(self, request: Request, pk: str) -> Response:
        return self._changed(lambda game: act(game, **MoveInput.checked(request.data)))

    @extend_schema("concede", summary="Give up", request=None, responses=GameSerializer)
    @action(detail=True, methods=["post"])
    def concede(self, request: Request, pk: str) -> Response:
        return self._changed(concede)

    @extend_schema(
        "get_game_replay",
        summary="A finished game",
        responses=inline_serializer("GameReplay", {"recording": RecordingSerializer()}),
    )
    @action(detail=True)
    def replay(self, request: Request, pk: str) -> Response:
        game = self.get_object()
        if not game.finished_at:
            raise Conflict("A game has a replay once it is over.", "game_not_over")
        return Response({"recording": as_replayed(game)})
