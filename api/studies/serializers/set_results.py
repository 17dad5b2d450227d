"""Describes what the studies of a set find. `docs/balance.md` and `docs/building.md` explain it."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, JsonOf, StringList
from api.studies.serializers.matchup_results import IntervalField, WinRecordSerializer
from api.studies.serializers.study_results import StudyResultSerializer, WinRateSerializer
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.studies.balance_flags import DEAD, STRONG, WEAK


class StudiedSetSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    revision = serializers.IntegerField()


class SetResultSerializer(StudyResultSerializer):
    sets = StudiedSetSerializer(many=True)


class EffectSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField()
    effect = serializers.FloatField(help_text="A change in win rate, as a fraction.")
    interval = IntervalField()


class ExampleGameSerializer(serializers.Serializer[Any]):
    pairing = serializers.IntegerField()
    game = serializers.IntegerField()
    seat = serializers.IntegerField(help_text="Of the deck that holds the card, from 0.")


class BalancedCardSerializer(EffectSerializer):
    name = serializers.CharField()
    type = serializers.CharField()
    slot = serializers.CharField(help_text="What it is compared with.")
    colours = StringList()
    measure = serializers.IntegerField(allow_null=True, help_text="Its cost, or Pink + Blue.")
    drawn = serializers.IntegerField()
    played_rate = serializers.FloatField(help_text="Of the games in which it was drawn.")
    flag = EnumField([STRONG, WEAK, DEAD], allow_null=True)
    replay = JsonOf(ExampleGameSerializer(), allow_null=True)


class UntestedCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    reason = serializers.CharField()


class CardPairSerializer(EffectSerializer):
    cards = StringList()
    replay = ExampleGameSerializer()


class ColourRateSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    colours = StringList()
    games = serializers.IntegerField()
    win_rate = serializers.FloatField()
    interval = IntervalField()


class LengthCountSerializer(serializers.Serializer[Any]):
    length = serializers.IntegerField()
    games = serializers.IntegerField()


class BalanceResultSerializer(SetResultSerializer):
    findings = StringList(help_text="Sentences, the most useful first.")
    cards = BalancedCardSerializer(many=True)
    untested = UntestedCardSerializer(many=True)
    measure = serializers.CharField(help_text="What each card's `measure` is.")
    pairs = CardPairSerializer(many=True)
    pairs_tried = serializers.IntegerField()
    colours = ColourRateSerializer(many=True)
    wins_by = serializers.DictField(child=serializers.IntegerField())
    going_first = WinRecordSerializer()
    mean_length = serializers.FloatField()
    lengths = LengthCountSerializer(many=True)
    remarks = StringList()


class VariantSerializer(EffectSerializer):
    changes = serializers.DictField()
    vars()["label"] = serializers.CharField()  # a serializer has a label of its own
    is_current = serializers.BooleanField()


class WhatIfResultSerializer(SetResultSerializer):
    card = serializers.CharField()
    slot = serializers.CharField()
    variants = VariantSerializer(many=True)
    suggested = serializers.IntegerField(help_text="The place of the one nearest to average.")


class BuiltCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    count = serializers.IntegerField()
    zone = EnumField([zone.value for zone in Zone])


class BuiltDeckSerializer(WinRateSerializer):
    name = serializers.CharField()
    cards = BuiltCardSerializer(many=True)
    warnings = StringList(help_text="Such as a card that its Venues cannot pay for.")
    against = WinRateSerializer(many=True, help_text="Each of the `field`.")


class BuildResultSerializer(SetResultSerializer):
    field = StringList()
    owned = serializers.BooleanField()
    locked = StringList()
    decks = BuiltDeckSerializer(many=True)
