"""A game against bots, and its player's moves."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, HouseRulesField, JsonOf, SeedField, StringList, WholeNumber
from api.games.serializers.boards import BoomBoardSerializer, RealmBoardSerializer
from api.games.serializers.recordings import EndingSerializer, EventLog
from api.inputs import Strict
from decks.games.live_play import MOST_PLAYERS
from decks.games.models import Game
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.simulation.matchup import BOTS, DEFAULT_BOT


class NewGame(Strict):
    decks = StringList(max_length=MOST_PLAYERS)
    bot = EnumField(BOTS, default=DEFAULT_BOT)
    first = WholeNumber(default=None, allow_null=True)
    players = WholeNumber(default=None, allow_null=True)
    house_rules = HouseRulesField(default=dict)

    example = {"decks": ["mosh-pit", "bead-bazaar"]}


class Since(Strict):
    since = WholeNumber(default=0)


class MoveInput(Strict):
    move = WholeNumber()
    action = serializers.IntegerField()
    every_chance = serializers.BooleanField(default=False)

    example = {"move": 0, "action": 9}


class GameSummarySerializer(serializers.ModelSerializer[Game]):
    url = serializers.HyperlinkedIdentityField("game", lookup_url_kwarg="game_id")
    format = EnumField(FORMATS)
    result = JsonOf(EndingSerializer(), required=False, allow_null=True)

    class Meta:
        model = Game
        fields = [
            *("id", "url", "title", "format", "bot", "status", "move", "result"),
            *("created_at", "played_at", "finished_at"),
        ]


class ActionSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    label = serializers.CharField()  # type: ignore[assignment]
    kind = serializers.CharField()
    short = serializers.CharField()
    card = serializers.CharField(allow_null=True)
    seat = serializers.IntegerField(allow_null=True)
    zone = serializers.CharField(allow_null=True)
    piece = serializers.IntegerField(allow_null=True)


class GameSerializer(GameSummarySerializer, EventLog):
    """Describes a game with what its player has seen, which the view adds as it was recorded."""

    seed = SeedField(allow_null=True, help_text="Once it is over.")
    prompt = serializers.CharField()
    actions = ActionSerializer(many=True)
    board = JsonOf(RealmBoardSerializer(), BoomBoardSerializer())
    event_count = serializers.IntegerField()

    class Meta(GameSummarySerializer.Meta):
        fields = [
            *GameSummarySerializer.Meta.fields,
            *("seats", "seed", "prompt", "actions", "cards", "not_simulated", "board"),
            *("events", "event_count"),
        ]
