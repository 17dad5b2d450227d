"""Recorded games. `docs/playing.md` explains a recording and its events."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.fields import EnumField, StringList, WholeNumber
from api.inputs import Paging
from decks.games.models import Replay
from ravebuilder.engine.formats import GAMES


class OfAPairing(Paging):
    pairing = WholeNumber(default=0)


class EndingSerializer(serializers.Serializer[Any]):
    winner = serializers.IntegerField(allow_null=True)
    ending = serializers.CharField(allow_null=True)
    length = serializers.IntegerField(allow_null=True)
    says = serializers.CharField()


class EventSerializer(serializers.Serializer[Any]):
    says = StringList()
    changes = serializers.DictField(help_text="To merge into the board.")
    title = serializers.CharField(required=False, help_text="Where a turn or a round begins.")
    seat = serializers.IntegerField(required=False, help_text="The seat that it is about.")


class EventLog(serializers.Serializer[Any]):
    seats = StringList()
    cards = serializers.DictField(
        child=serializers.DictField(), help_text="The face of each card seen so far, by its name."
    )
    not_simulated = serializers.DictField(child=StringList())
    events = EventSerializer(many=True)


class RecordingSerializer(EventLog):
    format = serializers.IntegerField()
    game = EnumField(GAMES)
    viewer = serializers.IntegerField(allow_null=True)
    result = EndingSerializer()


class ReplaySummarySerializer(serializers.ModelSerializer[Replay]):
    url = serializers.SerializerMethodField()

    class Meta:
        model = Replay
        fields = ["game", "why", "outcome", "url"]

    @extend_schema_field(OpenApiTypes.URI)
    def get_url(self, replay: Replay) -> str:
        return str(self.context["view"].page_of(replay.game))


class ReplaySerializer(serializers.Serializer[Any]):
    game = serializers.IntegerField()
    why = serializers.CharField(allow_null=True)
    outcome = serializers.CharField()
    url = serializers.URLField()
    recording = RecordingSerializer()
