"""What a deck's pages show besides its list: cards, charts, sample hands and deals, and odds."""

from typing import Any

from rest_framework import serializers

from api.cards.serializers.cards import AbilitySerializer, CardColumns
from api.decks.serializers.decks import OfAVersion
from api.fields import EnumField, SeedField, StringList, WholeNumber
from ravebuilder.engine.legality.decklist import Zone


class HandOptions(OfAVersion):
    seed = serializers.IntegerField(default=None)
    mulligans = WholeNumber(default=0)
    draws = WholeNumber(default=0)


class OddsOptions(OfAVersion):
    of = serializers.CharField()
    least = WholeNumber(default=1)
    most = WholeNumber(default=None)

    example = {"of": "Venues", "least": 2}


class DealOptions(OfAVersion):
    seed = serializers.IntegerField(default=None)
    players = WholeNumber(default=None)


class DeckCardSerializer(CardColumns):
    count = serializers.IntegerField()
    zone = EnumField(Zone)
    face = serializers.URLField(
        allow_null=True, help_text="Null in a version, or if the set is closed."
    )
    abilities = AbilitySerializer(many=True)


class BarSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    values = serializers.ListField(child=serializers.FloatField())
    text = serializers.CharField()


class ChartSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    series = StringList()
    bars = BarSerializer(many=True)
    note = serializers.CharField()


class HandSerializer(serializers.Serializer[Any]):
    seed = SeedField()
    opening = StringList()
    drawn = StringList()
    queue = serializers.IntegerField()
    may_mulligan = serializers.BooleanField()


class TurnOddsSerializer(serializers.Serializer[Any]):
    turn = serializers.IntegerField()
    going_first = serializers.FloatField()
    going_second = serializers.FloatField()


class OddsSerializer(serializers.Serializer[Any]):
    turns = TurnOddsSerializer(many=True)


class DealtCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    zone = EnumField(Zone)


class DealtPlaceSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    cards = DealtCardSerializer(many=True)


class DealSerializer(serializers.Serializer[Any]):
    seed = SeedField()
    places = DealtPlaceSerializer(many=True)
