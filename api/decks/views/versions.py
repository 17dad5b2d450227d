from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller
from api.decks.access import own_deck, unless_stale, visible_deck
from api.decks.serializers.decks import AtARevision, DeckSerializer, deck_json
from api.decks.serializers.versions import (
    DiffSerializer,
    NewVersion,
    Sides,
    VersionSerializer,
    VersionSummarySerializer,
)
from api.inputs import Paging
from decks.models import DeckVersion
from decks.writes import versions


class Versions(GenericViewSet[DeckVersion]):
    serializer_class = VersionSerializer
    lookup_field = "number"
    lookup_value_regex = "[0-9]{1,9}"

    @extend_schema(
        "list_versions", summary="Its published versions", responses=VersionSummarySerializer
    )
    def list(self, request: Request, deck_id: str) -> Response:
        Paging.checked(request.query_params.dict())
        page: Any = self.paginate_queryset(visible_deck(request, deck_id).versions.defer("stored"))
        summaries = VersionSummarySerializer(page, many=True, context={"request": request})
        return self.get_paginated_response(summaries.data)

    @extend_schema("get_version", summary="A version")
    def retrieve(self, request: Request, deck_id: str, number: str) -> Response:
        return Response(
            self.get_serializer(visible_deck(request, deck_id).version(int(number))).data
        )

    @extend_schema(
        "publish_version",
        summary="Publish a legal deck as a version",
        request=NewVersion,
        responses={201: VersionSerializer},
    )
    def create(self, request: Request, deck_id: str) -> Response:
        with unless_stale(request, deck_id):
            made = versions.publish(own_deck(request, deck_id), **NewVersion.checked(request.data))
        headers = {"Location": self.reverse_action("detail", args=[deck_id, made.number])}
        return Response(self.get_serializer(made).data, status.HTTP_201_CREATED, headers=headers)

    @extend_schema(
        "restore_version",
        summary="Make a version the draft",
        request=AtARevision,
        responses=DeckSerializer,
    )
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, deck_id: str, number: str) -> Response:
        version = get_object_or_404(own_deck(request, deck_id).versions, number=number)
        with unless_stale(request, deck_id):
            deck = versions.restore(version, **AtARevision.checked(request.data))
        return Response(deck_json(request, deck))


class Diff(APIView):
    @extend_schema(
        "diff_versions",
        summary="What differs between two versions",
        description="A side that is left out is the draft.",
        parameters=[Sides],
        responses=DiffSerializer,
    )
    def get(self, request: Request, deck_id: str) -> Response:
        deck, asked = visible_deck(request, deck_id), Sides.checked(request.query_params.dict())
        before, after = (
            versions.CheckedList.of(deck, deck.version(asked[side]), caller(request))
            for side in ("from", "to")
        )
        return Response(versions.diff(deck, before, after).to_json())
