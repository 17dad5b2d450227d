"""The formats, their house rules, and our rulings."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, RuleValueField, StringList
from api.inputs import Paging
from ravebuilder.engine.formats import FORMATS, GAMES


class RulingFilter(Paging):
    game = EnumField(GAMES, required=False)
    q = serializers.CharField(
        default="", allow_blank=True, help_text="Words or a question. The best answer comes first."
    )
    printed = serializers.BooleanField(
        default=False, help_text="Include the printed rules, in our own words."
    )

    example = {"q": "mulligan"}


class HouseRuleSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    ruling = serializers.CharField()
    default = RuleValueField()
    values = serializers.ListField(child=RuleValueField(), required=False)
    meanings = StringList(required=False)
    min = serializers.IntegerField(required=False)
    max = serializers.IntegerField(required=False)
    meaning = serializers.CharField(required=False)


class FormatSerializer(serializers.Serializer[Any]):
    id = EnumField(FORMATS)
    name = serializers.CharField()
    game = EnumField(GAMES)
    summary = serializers.CharField()
    variant = serializers.CharField(allow_null=True)
    house_rules = HouseRuleSerializer(many=True)


class RulingSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    game = EnumField(GAMES)
    section = serializers.CharField()
    question = serializers.CharField()
    answer = serializers.CharField()
    printed = serializers.BooleanField(help_text="A printed rule, whose `question` is a heading.")
    doubtful = serializers.BooleanField()
    house_rules = StringList()
    source = serializers.CharField()  # type: ignore[assignment]
