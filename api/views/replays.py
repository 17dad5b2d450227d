from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse
from rest_framework import mixins, serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller
from api.errors import Conflict
from api.inputs import Paging, WholeNumber
from decks.games.models import Replay
from decks.games.replays import NotReplayableError, open_replay, pairing_of
from decks.matchups.models import Pairing, Study


class OfAPairing(Paging):
    pairing = WholeNumber(default=0)


class ReplaySerializer(serializers.ModelSerializer[Replay]):
    url = serializers.SerializerMethodField()

    class Meta:
        model = Replay
        fields = ["game", "why", "outcome", "url"]

    def get_url(self, replay: Replay) -> str:
        view: Replays = self.context["view"]
        return view.page_of(replay.game)


class Replays(mixins.ListModelMixin, GenericViewSet[Replay]):
    serializer_class = ReplaySerializer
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
