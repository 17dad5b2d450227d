"""Describes what changed between two balances. `docs/balance.md` explains it."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, StringList
from api.inputs import Strict
from api.studies.serializers.matchup_results import IntervalField
from ravebuilder.engine.studies.balance_flags import DEAD, STRONG, WEAK


class Since(Strict):
    since = serializers.CharField(help_text="The id of another balance of the same set.")


class FigureChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    before = serializers.FloatField()
    after = serializers.FloatField()
    difference = serializers.FloatField()
    interval = IntervalField()
    is_clear = serializers.BooleanField(help_text="Whether the interval leaves out 0.")


class EffectChangeSerializer(FigureChangeSerializer):
    flag_before = EnumField([STRONG, WEAK, DEAD], allow_null=True)
    flag_after = EnumField([STRONG, WEAK, DEAD], allow_null=True)


class BalanceChangesSerializer(serializers.Serializer[Any]):
    findings = StringList(help_text="Sentences, the most useful first.")
    cards = EffectChangeSerializer(many=True, help_text="Those that were tested in both.")
    colours = FigureChangeSerializer(many=True)
    wins_by = FigureChangeSerializer(many=True)
    going_first = FigureChangeSerializer(many=True, help_text="One, unless no game was won.")
    length = FigureChangeSerializer(many=True, help_text="One, unless the games were very few.")
    added = StringList()
    removed = StringList()
    now_tested = StringList()
    now_untested = StringList()
