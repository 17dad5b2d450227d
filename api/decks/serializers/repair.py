"""Asking for a repair, and the one that is proposed."""

from typing import Any

from rest_framework import serializers

from api.decks.serializers.lists import EXAMPLE_LIST, ListInput
from api.decks.serializers.verdicts import EntrySerializer, VerdictSerializer
from api.fields import StringList, WholeNumber
from api.inputs import Strict


class RepairOptions(Strict):
    owned = serializers.BooleanField(default=False)


class ListToRepair(RepairOptions, ListInput):
    example = {"text": EXAMPLE_LIST}


class RepairToApply(RepairOptions):
    revision = WholeNumber()
    digest = serializers.CharField(
        required=False, help_text="The proposal's. Any other changes are then refused."
    )

    example = {"revision": 1}


class RepairChangeSerializer(EntrySerializer):
    reason = serializers.CharField()


class RepairSerializer(serializers.Serializer[Any]):
    changes = RepairChangeSerializer(many=True)
    size = serializers.IntegerField()
    missing = StringList()
    notes = StringList()
    drops_unreadable = serializers.BooleanField()
    digest = serializers.CharField(help_text="Names these changes.")
    text = serializers.CharField(help_text="The repaired list.")
    legality = VerdictSerializer()


class DeckRepairSerializer(RepairSerializer):
    revision = serializers.IntegerField()
