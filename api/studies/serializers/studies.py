"""A study that has been queued, and its pairings."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.fields import EnumField, JsonOf
from api.inputs import Paging, Strict
from api.studies.serializers.kinds import INPUTS
from api.studies.serializers.matchup_results import MatchupResultSerializer
from api.studies.serializers.set_results import (
    BalanceResultSerializer,
    BuildResultSerializer,
    WhatIfResultSerializer,
)
from api.studies.serializers.study_results import (
    CompareResultSerializer,
    GauntletResultSerializer,
    GridResultSerializer,
    TuneResultSerializer,
)
from decks.matchups.models import Pairing, Study
from decks.matchups.reports.agreement import agreement_of
from decks.matchups.reports.exports import headline_of
from ravebuilder.sharing import Visibility


class StudyFilter(Paging):
    deck = serializers.CharField(required=False, help_text="Only yours, with this deck.")


class StudyChange(Strict):
    visibility = serializers.ChoiceField(Visibility.values)

    example = {"visibility": "unlisted"}


class EntrantSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(source="deck_id", allow_null=True)
    name = serializers.CharField()
    revision = serializers.IntegerField(source="deck_revision", allow_null=True)
    version = serializers.IntegerField(source="deck_version", allow_null=True)


class AgreementSerializer(serializers.Serializer[Any]):
    agrees = serializers.BooleanField(
        allow_null=True,
        help_text="No win rate differs by more than chance. Null if the games cannot tell.",
    )
    says = serializers.CharField()


class StudySerializer(serializers.ModelSerializer[Study]):
    url = serializers.HyperlinkedIdentityField("matchup", lookup_url_kwarg="study_id")
    played = serializers.IntegerField()
    decks = EntrantSerializer(many=True, source="entrants", read_only=True)
    result = JsonOf(
        MatchupResultSerializer(),
        GauntletResultSerializer(),
        GridResultSerializer(),
        CompareResultSerializer(),
        TuneResultSerializer(),
        BalanceResultSerializer(),
        WhatIfResultSerializer(),
        BuildResultSerializer(),
        allow_null=True,
        read_only=True,
    )
    kind = EnumField(INPUTS, required=False)
    headline = serializers.SerializerMethodField()
    second_opinion = serializers.CharField(source="second_opinion.pk", allow_null=True)
    second_opinion_of = serializers.CharField(source="second_opinion_of_id", allow_null=True)
    agreement = serializers.SerializerMethodField()

    example = (
        {"id": "t8n2c5yq4rwe7ub3jxsd", "kind": "matchup", "status": "running", "seed": 1}
        | {"url": "http://127.0.0.1:8000/matchups/t8n2c5yq4rwe7ub3jxsd/", "visibility": "private"}
        | {"games": 1000, "played": 500, "result": None, "headline": None, "error": ""}
        | {"created_at": "2026-06-19T18:30:00Z", "finished_at": None}
        | {"second_opinion": None, "second_opinion_of": None, "agreement": None}
        | {
            "decks": [
                {"id": "mosh-pit", "name": "Mosh Pit", "revision": 1, "version": None},
                {"id": "bead-bazaar", "name": "Bead Bazaar", "revision": 1, "version": None},
            ]
        }
    )

    class Meta:
        model = Study
        fields = [
            *("id", "url", "status", "visibility", "decks", "seed", "games", "played", "result"),
            *("kind", "headline", "error", "created_at", "finished_at"),
            *("second_opinion", "second_opinion_of", "agreement"),
        ]

    def get_headline(self, study: Study) -> str | None:
        return headline_of(study) or None

    @extend_schema_field(AgreementSerializer(allow_null=True))
    def get_agreement(self, study: Study) -> dict[str, Any] | None:
        agreement = agreement_of(study)
        return agreement._asdict() if agreement else None


class MatchupSerializer(StudySerializer):
    result = JsonOf(MatchupResultSerializer(), allow_null=True, read_only=True)

    example = StudySerializer.example


class PairingSerializer(serializers.ModelSerializer[Pairing]):
    decks = serializers.ListField(source="entrant_positions", child=serializers.IntegerField())
    result = JsonOf(MatchupResultSerializer(), allow_null=True, source="report")

    class Meta:
        model = Pairing
        fields = ["decks", "stage", "seed", "games", "result"]
