from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller
from api.errors import Conflict
from api.games.serializers.recordings import OfAPairing, ReplaySerializer, ReplaySummarySerializer
from decks.games.models import Replay
from decks.games.replays import NotReplayableError, open_replay, pairing_of
from decks.matchups.models import Pairing, Study


def _extend_schemas(kind: str) -> Any:
    return extend_schema_view(
        list=extend_schema(
            f"list_{kind}_replays",
            summary="The games that are worth watching",
            parameters=[OfAPairing],
        ),
        retrieve=extend_schema(
            f"get_{kind}_replay",
            summary="Any of its games",
            parameters=[OfAPairing],
            responses=ReplaySerializer,
        ),
    )


@_extend_schemas("matchup")
class Replays(mixins.ListModelMixin, GenericViewSet[Replay]):
    serializer_class = ReplaySummarySerializer
    lookup_url_kwarg = "game"
    lookup_value_regex = "[0-9]{1,18}"

    @property
    def place(self) -> int:
        return int(OfAPairing.checked(self.request.query_params.dict())["pairing"])

    def pairing(self) -> Pairing:
        studies = Study.objects.visible_to(caller(self.request))
        return pairing_of(get_object_or_404(studies, pk=self.kwargs["study_id"]), self.place)

    def page_of(self, game: int) -> str:
        query = {"pairing": self.place} if self.place else None
        page = reverse("replay", args=[self.kwargs["study_id"], game], query=query)
        return self.request.build_absolute_uri(page)

    def get_queryset(self) -> QuerySet[Replay]:
        return self.pairing().replays.defer("recording")

    def retrieve(self, request: Request, game: str, **kwargs: Any) -> Response:
        pairing, number = self.pairing(), int(game)
        try:
            recording, stored = open_replay(pairing, number)
        except Http404 as error:
            raise NotFound(str(error)) from error
        except NotReplayableError as error:
            raise Conflict(str(error), error.code) from error
        about = {"game": number, "why": stored.why if stored else None, "url": self.page_of(number)}
        return Response(about | {"outcome": recording["result"]["says"], "recording": recording})


@_extend_schemas("study")
class StudyReplays(Replays):
    pass
