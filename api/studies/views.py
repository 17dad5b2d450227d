import hashlib
import json
from typing import Any

from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    OpenApiRequest,
    PolymorphicProxySerializer,
    extend_schema,
    extend_schema_view,
)
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied, ValidationError
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.cards.serializers.cards import CardSerializer, explained_json
from api.decks.access import visible_deck
from api.decks.serializers.decks import DeckSerializer, deck_json
from api.errors import Conflict
from api.inputs import Paging, Strict, export_kind
from api.studies.serializers.changes import BalanceChangesSerializer, Since
from api.studies.serializers.inputs import NewMatchup, StudyInput
from api.studies.serializers.kinds import INPUTS
from api.studies.serializers.studies import (
    MatchupSerializer,
    PairingSerializer,
    StudyChange,
    StudyFilter,
    StudySerializer,
)
from decks.matchups.adopting import apply_variant, save_built_deck
from decks.matchups.models import Status, Study
from decks.matchups.queue import second_opinions
from decks.matchups.queue.submission import share
from decks.matchups.reports.balance import changes_since
from decks.matchups.reports.exports import export_study
from decks.matchups.swaps import apply_steps, apply_swap
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.studies.design import Single
from ravebuilder.web.downloads import download

LONGEST_KEY = 255
_POLL = "Poll it until its `status` is `done`, `failed` or `cancelled`. `played` rises to `games`."
_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="The same key and body again give the same reply, and queue nothing.",
)
_NEW_STUDY = OpenApiRequest(
    PolymorphicProxySerializer("NewStudy", list(INPUTS.values()), None),
    examples=[
        OpenApiExample(
            "Gauntlet", {"kind": "gauntlet", "deck": "mosh-pit", "games": 1000, "seed": 1}
        )
    ],
)


def _extend_schemas(one: str, many: str, body: Any, reply: type[StudySerializer]) -> Any:
    """`matchups/` and `studies/` have the same routes, under different names."""
    return extend_schema_view(
        list=extend_schema(
            f"list_{many}", summary=f"Your {many} and the public ones", parameters=[StudyFilter]
        ),
        create=extend_schema(
            f"queue_{one}",
            summary=f"Queue a {one}",
            description=f"{_POLL} An illegal or unverified deck gets 400 with its `problems`.",
            parameters=[_KEY],
            request=body,
            responses={202: reply},
        ),
        retrieve=extend_schema(f"get_{one}", summary=f"A {one}, and its result", description=_POLL),
        partial_update=extend_schema(
            f"share_{one}", summary="Say who may see it", request=StudyChange
        ),
        cancel=extend_schema(f"cancel_{one}", summary="Stop it", request=None),
        second_opinion=extend_schema(
            f"second_opinion_on_{one}",
            summary="Have experts play a finished matchup again",
            description="Asking again gives the same one, unless it failed or was cancelled.",
            request=None,
            responses={202: reply},
        ),
        export=extend_schema(
            f"export_{one}",
            summary="Its result as a file",
            parameters=[OpenApiParameter("as", enum=["csv", "json"])],
            responses={(200, "text/csv"): bytes, 200: dict},
        ),
    )


@_extend_schemas("matchup", "matchups", NewMatchup, MatchupSerializer)
class Matchups(mixins.ListModelMixin, mixins.RetrieveModelMixin, GenericViewSet[Study]):
    serializer_class: type[StudySerializer] = MatchupSerializer
    lookup_value_regex = r"[\w-]+"

    def visible(self) -> QuerySet[Study]:
        user, is_a_list = caller(self.request), self.action == "list"
        studies = Study.objects.visible_to(user, listed=is_a_list)
        wanted = StudyFilter.checked(self.request.query_params.dict()) if is_a_list else {}
        if "deck" in wanted:
            entered = visible_deck(self.request, wanted["deck"]).entrants.values("study")
            studies = studies.owned_by(token_holder(self.request)).filter(pk__in=entered)
        return studies.with_progress()

    def get_queryset(self) -> QuerySet[Study]:
        return self.visible().filter(kind=Single.kind)

    def create(self, request: Request) -> Response:
        return self.queue(request, Single.kind, NewMatchup)

    def queue(self, request: Request, kind: str, serializer: type[StudyInput]) -> Response:
        owner = token_holder(request)
        key = request.headers.get("Idempotency-Key", "")
        if len(key) > LONGEST_KEY:
            raise ValidationError(f"An Idempotency-Key is at most {LONGEST_KEY} characters.")
        digest = hashlib.sha256(json.dumps(request.data, sort_keys=True).encode()).hexdigest()
        earlier = Study.objects.filter(owner=owner, idempotency_key=key)
        study = earlier.first() if key else None
        if study is None:
            try:
                study = serializer.queue(
                    request.data, owner, idempotency_key=key, request_digest=digest
                )
            except IntegrityError:  # the same key arrived twice at once
                study = earlier.get()
        if study.request_digest != digest or study.kind != kind:
            raise Conflict("This Idempotency-Key was used for another request.", "key_reused")
        return self.accepted(study)

    def accepted(self, study: Study) -> Response:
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

    @action(detail=True, methods=["post"], url_path="second-opinion")
    def second_opinion(self, request: Request, pk: str) -> Response:
        Strict.checked(request.data)
        return self.accepted(second_opinions.ask(self.own_study()))

    @action(detail=True)
    def export(self, request: Request, pk: str) -> HttpResponse:
        study, kind = self.get_object(), export_kind(request, "csv")
        return download(export_study(study, kind), str(study), kind)

    def own_study(self) -> Study:
        study = self.get_object()
        if not study.is_owned_by(caller(self.request)):
            raise PermissionDenied("Only its owner may do that.")
        return study


@_extend_schemas("study", "studies", _NEW_STUDY, StudySerializer)
class Studies(Matchups):
    """Matchups, and every other kind."""

    serializer_class = StudySerializer

    def get_queryset(self) -> QuerySet[Study]:
        return self.visible()

    def create(self, request: Request) -> Response:
        kind = request.data.get("kind") if isinstance(request.data, dict) else None
        if not isinstance(kind, str) or kind not in INPUTS:
            raise ValidationError({"kind": [f"Choose {listed(INPUTS, 'or')}."]}, "unknown_kind")
        return self.queue(request, kind, INPUTS[kind])

    @extend_schema(
        "list_pairings",
        summary="The matchups that it is made of",
        responses=PairingSerializer(many=True),
    )
    @action(detail=True)
    def pairings(self, request: Request, pk: str) -> Response:
        Paging.checked(request.query_params.dict())
        pairings: Any = self.get_object().pairings.defer("winners", "setup")
        page = self.paginate_queryset(pairings)
        return self.get_paginated_response(PairingSerializer(page, many=True).data)

    @extend_schema(
        "compare_balances",
        summary="What changed in a balance since another of the same set",
        parameters=[Since],
        responses=BalanceChangesSerializer,
    )
    @action(detail=True)
    def changes(self, request: Request, pk: str) -> Response:
        after, since = self.get_object(), Since.checked(request.query_params.dict())["since"]
        return Response(changes_since(get_object_or_404(self.get_queryset(), pk=since), after))

    @extend_schema(
        "apply_swap",
        summary="Apply a tuning's swap, counted from 0, to your draft or a new copy",
        request=None,
        responses=DeckSerializer,
    )
    @action(detail=True, methods=["post"], url_path=r"swaps/(?P<number>[0-9]{1,9})")
    def swap(self, request: Request, pk: str, number: str) -> Response:
        Strict.checked(request.data)
        deck = apply_swap(self.own_study(), int(number), token_holder(request))
        return Response(deck_json(request, deck))

    @extend_schema(
        "apply_steps",
        summary="Apply all the swaps that a tuning made, to your draft or a new copy",
        request=None,
        responses=DeckSerializer,
    )
    @action(detail=True, methods=["post"])
    def steps(self, request: Request, pk: str) -> Response:
        Strict.checked(request.data)
        return Response(deck_json(request, apply_steps(self.own_study(), token_holder(request))))

    @extend_schema(
        "save_built_deck",
        summary="Save a deck that it built, counted from 0",
        request=None,
        responses={201: DeckSerializer},
    )
    @action(detail=True, methods=["post"], url_path=r"decks/(?P<number>[0-9]{1,9})")
    def deck(self, request: Request, pk: str, number: str) -> Response:
        Strict.checked(request.data)
        deck = save_built_deck(self.get_object(), int(number), token_holder(request))
        return Response(deck_json(request, deck), status.HTTP_201_CREATED)

    @extend_schema(
        "apply_variant",
        summary="Change your card to a variant that it tried, counted from 0",
        request=None,
        responses=CardSerializer,
    )
    @action(detail=True, methods=["post"], url_path=r"variants/(?P<number>[0-9]{1,9})")
    def variant(self, request: Request, pk: str, number: str) -> Response:
        Strict.checked(request.data)
        card = apply_variant(self.get_object(), int(number), token_holder(request))
        return Response(explained_json(card, request))
