"""Describes what the other kinds of study find. `docs/studies.md` explains the figures."""

from typing import Any

from rest_framework import serializers

from api.fields import HouseRulesField, JsonOf, StringList
from api.studies.serializers.matchup_results import (
    IntervalField,
    ResultSerializer,
    WinCountSerializer,
)


class StudyResultSerializer(ResultSerializer):
    bots = StringList()


class WinRateSerializer(WinCountSerializer):
    win_rate = serializers.FloatField()
    interval = IntervalField()


class PairingRateSerializer(WinRateSerializer):
    pairing = serializers.IntegerField()


class GauntletRivalSerializer(PairingRateSerializer):
    name = serializers.CharField()


class GauntletResultSerializer(StudyResultSerializer):
    deck = serializers.CharField()
    overall = WinRateSerializer()
    field = GauntletRivalSerializer(many=True)


class GridRowSerializer(WinRateSerializer):
    name = serializers.CharField()
    against = serializers.ListField(child=JsonOf(PairingRateSerializer(), allow_null=True))


class GridResultSerializer(StudyResultSerializer):
    decks = GridRowSerializer(many=True)


class RateChangeSerializer(serializers.Serializer[Any]):
    before = serializers.FloatField()
    after = serializers.FloatField()
    difference = serializers.FloatField()
    interval = IntervalField()
    games = serializers.IntegerField()
    gained = serializers.IntegerField()
    lost = serializers.IntegerField()


class CompareRivalSerializer(RateChangeSerializer):
    name = serializers.CharField()
    pairings = serializers.ListField(child=serializers.IntegerField())


class CompareSideSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    house_rules = HouseRulesField()
    set_revisions = serializers.ListField(child=serializers.IntegerField())
    mean_length = serializers.FloatField()


class CountChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    count = serializers.IntegerField(help_text="Negative for copies that went out.")


class ColumnChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    column = serializers.CharField()
    before = serializers.JSONField(allow_null=True)
    after = serializers.JSONField(allow_null=True)


class CompareResultSerializer(StudyResultSerializer):
    before = CompareSideSerializer()
    after = CompareSideSerializer()
    change = RateChangeSerializer(
        allow_null=True, help_text="Null for a table, which has no field."
    )
    going_first = RateChangeSerializer(required=False)
    cards = CountChangeSerializer(many=True)
    errata = ColumnChangeSerializer(many=True)
    field = CompareRivalSerializer(many=True)


class SwapSerializer(RateChangeSerializer):
    out = serializers.CharField()
    vars()["in"] = serializers.CharField()  # a keyword
    zone = serializers.CharField()


class TuneResultSerializer(StudyResultSerializer):
    deck = serializers.CharField()
    field = StringList()
    owned = serializers.BooleanField()
    unchanged = WinRateSerializer()
    candidates = serializers.IntegerField()
    tried = serializers.IntegerField()
    finalists = serializers.IntegerField()
    idlest = serializers.CharField(allow_null=True)
    swaps = SwapSerializer(many=True, help_text="Each is for the deck as it was.")
    # A tuning from an earlier release lacks the rest.
    locked = StringList(required=False)
    most_swaps = serializers.IntegerField(required=False)
    steps = SwapSerializer(many=True, required=False, help_text="The swaps made, in order.")
    change = RateChangeSerializer(required=False, allow_null=True, help_text="Of all the `steps`.")
