from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins, serializers, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import token_holder
from api.errors import Conflict
from api.inputs import Paging, Strict, WholeNumber
from decks.games.live_play import MOST_PLAYERS, OutOfStepError, act, concede, start_game
from decks.games.models import Game
from decks.games.payloads import as_replayed, as_seen
from decks.models import Deck
from ravebuilder.engine.narration.events import board_after
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.simulation.matchup import DEFAULT_BOT


class GameInput(Strict):
    decks = serializers.ListField(child=serializers.CharField(), max_length=MOST_PLAYERS)
    bot = serializers.CharField(default=DEFAULT_BOT)
    first = WholeNumber(default=None, allow_null=True)
    players = WholeNumber(default=None, allow_null=True)
    house_rules = serializers.DictField(default=dict)


class Since(Strict):
    since = WholeNumber(default=0)


class ActionInput(Strict):
    move = WholeNumber()
    action = serializers.IntegerField()
    every_chance = serializers.BooleanField(default=False)


class GameSerializer(serializers.ModelSerializer[Game]):
    url = serializers.HyperlinkedIdentityField("game", lookup_url_kwarg="game_id")

    class Meta:
        model = Game
        fields = [
            *("id", "url", "title", "format", "bot", "status", "move", "result"),
            *("created_at", "played_at", "finished_at"),
        ]


class Games(mixins.ListModelMixin, GenericViewSet[Game]):
    serializer_class = GameSerializer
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

    def create(self, request: Request) -> Response:
        owner, fields = token_holder(request), GameInput.checked(request.data)
        found = Deck.objects.visible_to(owner).with_lists().in_bulk(fields["decks"])
        for missing in (each for each in fields["decks"] if each not in found):
            raise NotFound(f"There is no deck {quoted(missing)}.")
        decks = [found[each] for each in fields.pop("decks")]
        game = start_game(owner, decks, **fields)
        headers = {"Location": self.reverse_action("detail", args=[game.pk])}
        return Response(self._shown(game), status.HTTP_201_CREATED, headers=headers)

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

    @action(detail=True, methods=["post"])
    def actions(self, request: Request, pk: str) -> Response:
        return self._changed(lambda game: act(game, **ActionInput.checked(request.data)))

    @action(detail=True, methods=["post"])
    def concede(self, request: Request, pk: str) -> Response:
        return self._changed(concede)

    @action(detail=True)
    def replay(self, request: Request, pk: str) -> Response:
        game = self.get_object()
        if not game.finished_at:
            raise Conflict("A game has a replay once it is over.", "game_not_over")
        return Response({"recording": as_replayed(game)})
