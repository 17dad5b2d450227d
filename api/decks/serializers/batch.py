"""Many lists in one request, and the result for each."""

import re
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from api.decks.serializers.lists import ListInput
from api.decks.serializers.verdicts import VerdictSerializer
from api.errors import BareErrorSerializer
from api.fields import HouseRulesField, JsonOf, StringList
from api.inputs import MOST_SETS, Strict
from decks.events import limits
from decks.events.intake.cuts import SPLITS
from decks.lists.limits import MOST_LINES
from decks.lists.lines import LONGEST_LINE


@extend_schema_field(ListInput(many=True))
class EntriesField(serializers.ListField):
    """Each entry is checked later, so that a bad one gets an error in its own place."""


class BatchInputRequest(Strict):
    decks = EntriesField(
        required=False,
        help_text=f"Up to {limits.MOST_LISTS} lists, each as `validate/` takes it.",
    )
    text = serializers.CharField(
        required=False, trim_whitespace=False, help_text="A paste of several lists."
    )
    format = serializers.CharField(required=False)
    sets = StringList(max_length=MOST_SETS, required=False)
    players = serializers.IntegerField(required=False, allow_null=True)
    house_rules = HouseRulesField(required=False)
    banned = serializers.ListField(
        child=serializers.CharField(max_length=LONGEST_LINE), max_length=MOST_LINES, required=False
    )
    corrections = serializers.DictField(
        child=serializers.CharField(max_length=LONGEST_LINE),
        required=False,
        help_text="Each misspelt name, and the card that it means or `not a card`.",
    )
    split = serializers.ChoiceField(list(SPLITS), required=False)
    player_column = serializers.CharField(required=False)
    list_column = serializers.CharField(required=False)
    messages = serializers.BooleanField(
        required=False, help_text="Adds to each result a `message` for its player."
    )

    example = {
        "format": "top-raver-hand",
        "banned": ["Wax Poetic"],
        "corrections": {"Nedle Nora": "Needle Nora"},
        "decks": [{"name": "Ann", "text": "7 Nedle Nora"}, {"name": "Bo", "text": "7 Wax Poetic"}],
    }

    def to_internal_value(self, data: Any) -> Any:
        """An error names its correction, which must therefore be fit to send back."""
        given = data.get("corrections") if isinstance(data, dict) else None
        if isinstance(given, dict) and any(re.search(r"[\ud800-\udfff]", old) for old in given):
            raise ValidationError({"corrections": ["A name holds half a character."]})
        return super().to_internal_value(data)


class BatchEntry(ListInput):
    """Only what was sent: no defaults, and nothing that the list's own text says."""

    def to_internal_value(self, data: Any) -> Any:
        given = Strict.to_internal_value(self, data)
        return {name: value for name, value in given.items() if name in data}


class BatchLabels(serializers.Serializer[Any]):
    name = serializers.CharField(required=False, help_text="Its player.")
    source = serializers.CharField(required=False, help_text="Where in the files it was found.")  # type: ignore[assignment]
    message = serializers.CharField(
        required=False, help_text="For its player, if `messages` was sent."
    )


class BatchVerdictSerializer(BatchLabels, VerdictSerializer):
    pass


class BatchErrorSerializer(BatchLabels, BareErrorSerializer):
    pass


class BatchUnknownNameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    suggestions = StringList()
    other_sets = StringList()
    lists = serializers.IntegerField()


class BatchSplitSerializer(serializers.Serializer[Any]):
    file = serializers.CharField()
    how = serializers.CharField()
    doubts = StringList()


class BatchReplySerializer(serializers.Serializer[Any]):
    results = serializers.ListField(
        child=JsonOf(BatchVerdictSerializer(), BatchErrorSerializer()),
        help_text="In the order sent: a verdict, or an error with `type` and `errors`.",
    )
    totals = serializers.DictField(child=serializers.IntegerField())
    unknown_names = BatchUnknownNameSerializer(many=True)
    splits = BatchSplitSerializer(many=True)
