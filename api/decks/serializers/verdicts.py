"""Describes `Verdict.to_json`, which is sent as it is: a serializer would slow `validate/` down."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, HouseRulesField, StringList
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.verdict import ILLEGAL, LEGAL, UNVERIFIED


class EntrySerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    count = serializers.IntegerField()
    zone = EnumField(Zone)


class ProblemSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    message = serializers.CharField()
    cards = StringList()
    type = serializers.CharField(required=False)
    colour = serializers.CharField(required=False)
    found = serializers.IntegerField(required=False)
    min = serializers.IntegerField(required=False)
    max = serializers.IntegerField(required=False, allow_null=True)
    line = serializers.IntegerField(required=False)
    text = serializers.CharField(required=False)
    suggestions = StringList(required=False)
    sets = StringList(required=False)
    deck = serializers.IntegerField(required=False, help_text="Its deck's place, in an error.")


class SeatingSerializer(serializers.Serializer[Any]):
    players = serializers.IntegerField()
    seats = serializers.IntegerField()
    dealt = serializers.IntegerField()
    left_over = serializers.IntegerField()
    left_over_to = serializers.CharField()
    next_player_needs = serializers.IntegerField(allow_null=True)


class VerdictSerializer(serializers.Serializer[Any]):
    verdict = EnumField([LEGAL, ILLEGAL, UNVERIFIED])
    total = serializers.IntegerField()
    counts = serializers.DictField(child=serializers.IntegerField())
    cards = EntrySerializer(many=True, help_text="The list as it was understood.")
    problems = ProblemSerializer(many=True)
    warnings = ProblemSerializer(many=True, help_text="Advice, which never changes the verdict.")
    house_rules = HouseRulesField()
    table = SeatingSerializer(required=False)
    free_slots = serializers.IntegerField(required=False)

    example = {
        "verdict": "illegal",
        "total": 12,
        "counts": {"headliner": 0, "venue": 12, "being": 0},
        "cards": [{"name": "Fern Hollow", "count": 12, "zone": "main"}],
        "problems": [
            {"code": "deck_size", "found": 12, "min": 40, "max": 40, "cards": []}
            | {"message": "12 cards: a deck needs exactly 40. Add 28."}
        ],
        "warnings": [],
        "house_rules": {},
    }
