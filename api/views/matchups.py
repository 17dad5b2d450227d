import hashlib
import json
from typing import Any

from django.db import IntegrityError
from django.db.models import QuerySet
from rest_framework import mixins, serializers, status
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound, PermissionDenied, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.errors import Conflict
from api.inputs import DeckReference, MatchupInput, NamedListInput, Paging, read_list
from decks.matchups.accepting import queue_matchup
from decks.matchups.models import Status, Study
from decks.models import Deck, DeckVersion
from ravebuilder.accounts.models import User
from ravebuilder.engine.matchup import Contender
from ravebuilder.engine.phrases import quoted

LONGEST_KEY = 255


class MatchupSerializer(serializers.ModelSerializer[Study]):
    url = serializers.HyperlinkedIdentityField("matchup", lookup_url_kwarg="study_id")
    played = serializers.IntegerField()
    decks = serializers.SerializerMethodField()

    class Meta:
        model = Study
        fields = [
            *("id", "url", "status", "visibility", "decks", "seed", "games", "played", "result"),
            *("error", "created_at", "finished_at"),
        ]

    def get_decks(self, study: Study) -> list[dict[str, Any]]:
        return [
            {
                "id": entrant.deck_id,
                "name": entrant.name,
                "revision": entrant.deck_revision,
                "version": entrant.deck_version,
            }
            for entrant in study.entrants.all()
        ]


class Matchups(mixins.ListModelMixin, mixins.RetrieveModelMixin, GenericViewSet[Study]):
    serializer_class = MatchupSerializer
    lookup_value_regex = r"[\w-]+"

    def get_queryset(self) -> QuerySet[Study]:
        if self.action == "list":
            Paging.checked(self.request.query_params.dict())
        user = caller(self.request)
        return Study.objects.visible_to(user, listed=self.action == "list").with_progress()

    def create(self, request: Request) -> Response:
        owner = token_holder(request)
        key = request.headers.get("Idempotency-Key", "")
        if len(key) > LONGEST_KEY:
            raise ValidationError(f"An Idempotency-Key is at most {LONGEST_KEY} characters.")
        fields = MatchupInput.checked(request.data)
        digest = hashlib.sha256(json.dumps(request.data, sort_keys=True).encode()).hexdigest()
        earlier = Study.objects.filter(owner=owner, idempotency_key=key)
        study = earlier.first() if key else None
        if study is None:
            decks = [
                _deck(place, each, owner, fields["house_rules"])
                for place, each in enumerate(fields.pop("decks"))
            ]
            try:
                study = queue_matchup(
                    owner, decks, idempotency_key=key, request_digest=digest, **fields
                )
            except IntegrityError:  # the same key arrived twice at once
                study = earlier.get()
        if study.request_digest != digest:
            raise Conflict("This Idempotency-Key was used for another request.", "key_reused")
        headers = {"Location": self.reverse_action("detail", args=[study.pk])}
        data = self.get_serializer(self.get_queryset().get(pk=study.pk)).data
        return Response(data, status.HTTP_202_ACCEPTED, headers=headers)

    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        study = self.get_object()
        if not study.is_owned_by(caller(request)):
            raise PermissionDenied("Only its owner may cancel this matchup.")
        study.end(Status.CANCELLED)
        return Response(self.get_serializer(self.get_object()).data)


def _deck(
    place: int, entry: Any, user: User, house_rules: dict[str, Any]
) -> Deck | DeckVersion | Contender:
    try:
        if isinstance(entry, dict) and "id" not in entry:
            fields = NamedListInput.checked({"name": f"Deck {place + 1}"} | entry)
            deck_format, _, decklist = read_list(fields, user)
            shared = deck_format.under(decklist, None, house_rules).house_rules
            if fields["house_rules"] and decklist.house_rules != shared:
                message = "All decks play by one set of house rules: send them with the matchup."
                raise ValidationError({"house_rules": [message]})
            return Contender(fields["name"], deck_format, decklist)
        named = DeckReference.checked(entry if isinstance(entry, dict) else {"id": entry})
    except ValidationError as error:
        raise ValidationError({f"decks.{place}": error.detail}) from error
    deck = Deck.objects.visible_to(user).with_lists().filter(pk=named["id"]).first()
    if deck is None:
        raise NotFound(f"There is no deck {quoted(named['id'])}.")
    return deck.version(named["version"]) or deck
