"""Describes a matchup's result, which the engine writes. `docs/matchups.md` explains the figures.

A key is optional if only one game has it, or if a stored result may lack it.
"""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, HouseRulesField, SeedField
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.simulation.card_effects import STRONG, WEAK


class IntervalField(serializers.ListField):
    child = serializers.FloatField()

    def __init__(self, **options: Any) -> None:
        super().__init__(help_text="The ends of a 95% interval.", **options)


class WinCountSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField()
    wins = serializers.IntegerField()


class WinRecordSerializer(WinCountSerializer):
    win_rate = serializers.FloatField(allow_null=True, help_text="Null without games.")
    interval = IntervalField(allow_null=True)


class MulliganRecordSerializer(WinRecordSerializer):
    taken = serializers.IntegerField()


class CardRoundsSerializer(serializers.Serializer[Any]):
    played = serializers.IntegerField()
    won = serializers.IntegerField()


class CardReportSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    copies = serializers.IntegerField()
    drawn = serializers.IntegerField(help_text="The games in which it was drawn.")
    played = serializers.IntegerField(help_text="The games in which it was played.")
    when_drawn = WinRecordSerializer()
    when_not_drawn = WinRecordSerializer()
    when_early = WinRecordSerializer()
    when_not_early = WinRecordSerializer()
    when_played = WinRecordSerializer()
    when_not_played = WinRecordSerializer()
    effect = serializers.FloatField(
        required=False,
        allow_null=True,
        help_text="Its gain in win rate over the deck's typical card. The `when_` records are "
        "confounded, and this is not.",
    )
    interval = IntervalField(required=False, allow_null=True)
    flag = EnumField([STRONG, WEAK], required=False, allow_null=True)
    rounds = CardRoundsSerializer(required=False, help_text="Boom Ravers only.")


class SeatResultSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    bot = serializers.CharField()
    wins = serializers.IntegerField()
    win_rate = serializers.FloatField()
    interval = IntervalField()
    wins_by = serializers.DictField(child=serializers.IntegerField())
    going_first = WinCountSerializer()
    mulligans = MulliganRecordSerializer(many=True, required=False)
    cards = CardReportSerializer(many=True, required=False)


class GameLengthSerializer(serializers.Serializer[Any]):
    length = serializers.IntegerField()
    games = serializers.IntegerField()
    wins = serializers.ListField(child=serializers.IntegerField(), help_text="For each of `decks`.")


class NotableGameSerializer(serializers.Serializer[Any]):
    game = serializers.IntegerField()
    why = serializers.CharField()


class StrippedSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField(
        help_text="Those in which a Boom Score left somebody one card."
    )
    median_round = serializers.IntegerField(allow_null=True)
    by_round = serializers.DictField(child=serializers.IntegerField())
    comebacks = serializers.IntegerField()


class CardTextSerializer(serializers.Serializer[Any]):
    card = serializers.CharField()
    text = serializers.CharField()


class UnreadTextSerializer(CardTextSerializer):
    hint = serializers.CharField(required=False)


class NoEffectSerializer(CardTextSerializer):
    why = serializers.CharField()


class ResultSerializer(serializers.Serializer[Any]):
    """What every kind of study reports."""

    games = serializers.IntegerField()
    draws = serializers.IntegerField()
    unfinished = serializers.IntegerField()
    errors = serializers.IntegerField()  # type: ignore[assignment]
    seed = SeedField()
    engine_version = serializers.CharField()
    format = EnumField(FORMATS)
    variant = serializers.CharField(allow_null=True)
    house_rules = HouseRulesField()
    not_simulated = UnreadTextSerializer(many=True)
    no_effect = NoEffectSerializer(many=True, required=False)
    plays_as = CardTextSerializer(many=True, required=False)


class MatchupResultSerializer(ResultSerializer):
    decks = SeatResultSerializer(many=True)
    wins_by_turn_order = serializers.ListField(child=serializers.IntegerField())
    error_games = serializers.ListField(child=serializers.IntegerField())
    mean_length = serializers.FloatField()
    choices = serializers.IntegerField()
    lengths = GameLengthSerializer(many=True, required=False)
    telling_games = NotableGameSerializer(many=True, required=False)
    at_round_limit = serializers.IntegerField(required=False, help_text="Boom Ravers only.")
    won_by_boom_scores = serializers.IntegerField(required=False, help_text="Boom Ravers only.")
    remarks = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="What decided it, in sentences."
    )
    stripped = StrippedSerializer(required=False, help_text="Boom Ravers only.")
