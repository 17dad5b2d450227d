import hashlib
import json
from typing import Any

from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework import mixins, serializers, status
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.decks import deck_json, visible_deck
from api.errors import Conflict
from api.inputs import Paging, Strict, export_kind
from api.studies import INPUTS, StudySerializer
from decks.matchups.models import Pairing, Status, Study
from decks.matchups.queue.submission import share
from decks.matchups.reports.exports import export_study
from decks.matchups.swaps import apply_swap
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.studies.design import Single
from ravebuilder.sharing import Visibility
from ravebuilder.web.downloads import download

LONGEST_KEY = 255


class StudyFilter(Paging):
    deck = serializers.CharField(default="")


class StudyChange(Strict):
    visibility = serializers.ChoiceField(Visibility.values)


class PairingSerializer(serializers.ModelSerializer[Pairing]):
    decks = serializers.ListField(source="entrant_positions", child=serializers.IntegerField())

    class Meta:
        model = Pairing
        fields = ["decks", "stage", "seed", "games", "result"]


class Matchups(mixins.ListModelMixin, mixins.RetrieveModelMixin, GenericViewSet[Study]):
    serializer_class = StudySerializer
    lookup_value_regex = r"[\w-]+"

    def visible(self) -> QuerySet[Study]:
        user, is_a_list = caller(self.request), self.action == "list"
        studies = Study.objects.visible_to(user, listed=is_a_list)
        if is_a_list and (deck := StudyFilter.checked(self.request.query_params.dict())["deck"]):
            entered = visible_deck(self.request, deck).entrants.values("study")
            studies = studies.owned_by(token_holder(self.request)).filter(pk__in=entered)
        return studies.with_progress()

    def get_queryset(self) -> QuerySet[Study]:
        return self.visible().filter(kind=Single.kind)

    def create(self, request: Request) -> Response:
        return self.queue(request, Single.kind, request.data)

    def queue(self, request: Request, kind: str, data: Any) -> Response:
        owner = token_holder(request)
        key = request.headers.get("Idempotency-Key", "")
        if len(key) > LONGEST_KEY:
            raise ValidationError(f"An Idempotency-Key is at most {LONGEST_KEY} characters.")
        digest = hashlib.sha256(json.dumps(request.data, sort_keys=True).encode()).hexdigest()
        earlier = Study.objects.filter(owner=owner, idempotency_key=key)
        study = earlier.first() if key else None
        if study is None:
            try:
                study = INPUTS[kind].queue(data, owner, idempotency_key=key, request_digest=digest)
            except IntegrityError:  # the same key arrived twice at once
                study = earlier.get()
        if study.request_digest != digest or study.kind != kind:
            raise Conflict("This Idempotency-Key was used for another request.", "key_reused")
        headers = {"Location": self.reverse_action("detail", args=[study.pk])}
        reply = self.get_serializer(self.get_queryset().get(pk=study.pk)).data
        return Response(reply, status.HTTP_202_ACCEPTED, headers=headers)

    def partial_update(self, request: Request, pk: str) -> Response:
        share(self.own_study(), **StudyChange.checked(request.data))
        return self.retrieve(request)

    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        self.own_study().end(Status.CANCELLED)
        return self.retrieve(request)

    @action(detail=True)
    def export(self, request: Request, pk: str) -> HttpResponse:
        study, kind = self.get_object(), export_kind(request, "csv")
        return download(export_study(study, kind), str(study), kind)

    def own_study(self) -> Study:
        study = self.get_object()
        if not study.is_owned_by(caller(self.request)):
            raise PermissionDenied("Only its owner may change or cancel this.")
        return study


class Studies(Matchups):
    """Matchups, and every other kind."""

    def get_queryset(self) -> QuerySet[Study]:
        return self.visible()

    def create(self, request: Request) -> Response:
        data = dict(request.data) if isinstance(request.data, dict) else {}
        kind = data.pop("kind", None)
        if not isinstance(kind, str) or kind not in INPUTS:
            raise ValidationError({"kind": [f"Choose {listed(INPUTS, 'or')}."]}, "unknown_kind")
        return self.queue(request, kind, data)

    @action(detail=True)
    def pairings(self, request: Request, pk: str) -> Response:
        Paging.checked(request.query_params.dict())
        pairings: Any = self.get_object().pairings.defer("winners")
        page = self.paginate_queryset(pairings)
        return self.get_paginated_response(PairingSerializer(page, many=True).data)

    @action(detail=True, methods=["post"], url_path=r"swaps/(?P<number>[0-9]{1,9})")
    def swap(self, request: Request, pk: str, number: str) -> Response:
        Strict.checked(request.data)
        deck = apply_swap(self.own_study(), int(number), token_holder(request))
        return Response(deck_json(request, deck))
