"""A deck's published versions, and what differs between two."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.authentication import caller
from api.cards.serializers.sets import ChangedCardSerializer
from api.decks.serializers.decks import AtARevision
from api.decks.serializers.verdicts import EntrySerializer, VerdictSerializer
from api.fields import WholeNumber
from api.inputs import Strict
from decks.models import LONGEST_NOTES, DeckVersion


class NewVersion(AtARevision):
    notes = serializers.CharField(max_length=LONGEST_NOTES, default="", allow_blank=True)

    example = {"notes": "For Friday's event."}


class Sides(Strict):
    vars()["from"] = WholeNumber(default=None)  # a keyword
    to = WholeNumber(default=None)


class VersionSummarySerializer(serializers.ModelSerializer[DeckVersion]):
    url = serializers.SerializerMethodField()

    class Meta:
        model = DeckVersion
        fields = ["number", "url", "name", "notes", "created_at"]

    @extend_schema_field(OpenApiTypes.URI)
    def get_url(self, version: DeckVersion) -> str:
        return str(self.context["request"].build_absolute_uri(version.get_absolute_url()))


class VersionSerializer(VersionSummarySerializer):
    legality = serializers.SerializerMethodField()
    legality_today = serializers.SerializerMethodField()

    class Meta(VersionSummarySerializer.Meta):
        fields = [*VersionSummarySerializer.Meta.fields, "legality", "legality_today"]

    @extend_schema_field(VerdictSerializer)
    def get_legality(self, version: DeckVersion) -> dict[str, Any]:
        return version.verdict().to_json()

    @extend_schema_field(VerdictSerializer)
    def get_legality_today(self, version: DeckVersion) -> dict[str, Any]:
        return version.verdict_today(caller(self.context["request"])).to_json()


class ChangedSettingSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class DiffSerializer(serializers.Serializer[Any]):
    cards = EntrySerializer(many=True, help_text="A negative `count` went out.")
    errata = ChangedCardSerializer(many=True)
    settings = ChangedSettingSerializer(many=True)
