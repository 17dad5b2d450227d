from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.cards.serializers.cards import (
    CardChangeSerializer,
    CardFlags,
    CardSearch,
    CardSerializer,
    CardSummarySerializer,
    CountInput,
    NamedCardSerializer,
    NameLookUp,
    NewCardSerializer,
    PictureOptions,
    SearchOfSets,
    card_cells,
    card_json,
    explained_json,
)
from api.cards.views.sets import own_set, visible_set
from api.errors import Conflict, NoSuchCard
from api.inputs import Removal
from api.parsers import FILE_FORM, file_in
from cards import collection, edits
from cards.deletion import delete_card
from cards.models import Card, CardSet, Picture
from cards.pictures import as_webp
from cards.printing.images import face_png
from cards.search.named import look_up
from cards.search.results import Results
from cards.search.terms import Search, of_game
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.web.downloads import image_response


class _Searching(GenericViewSet[Any]):
    def found(self, asked: dict[str, Any], sets: Sequence[CardSet] | None) -> Response:
        also = of_game(asked["game"]) if "game" in asked else None
        found: Any = Results(
            Search(asked["q"], caller(self.request)), sets, asked.get("order", ""), also
        )
        page = self.paginate_queryset(found) or ()
        return self.get_paginated_response([card_json(card, self.request) for card in page])


class Cards(_Searching):
    @extend_schema(
        "search_cards",
        summary="Search your sets and the public ones",
        parameters=[SearchOfSets],
        responses=CardSummarySerializer,
    )
    def list(self, request: Request) -> Response:
        asked = SearchOfSets.checked(request.query_params)
        sets = CardSet.objects.for_lookup(asked["set"], caller(request)) if asked["set"] else None
        return self.found(asked, sets)

    @extend_schema(
        "get_named_card",
        summary="The one card that a name means",
        description="Otherwise 404: `unknown_card`, or `ambiguous_name` with `suggestions`.",
        parameters=[NameLookUp],
        responses=NamedCardSerializer,
    )
    @action(detail=False)
    def named(self, request: Request) -> Response:
        asked = NameLookUp.checked(request.query_params)
        sets = CardSet.objects.for_lookup(asked["set"], caller(request))
        match = look_up(asked["name"], [s for s in sets if asked.get("game", s.game) == s.game])
        names = [each.card.name for each in match.cards]
        if not names:
            raise NoSuchCard(
                f"No card is named like {quoted(asked['name'])}.", "unknown_card", suggestions=[]
            )
        if len(names) > 1:
            message = f"{quoted(asked['name'])} could be {listed(names, 'or')}."
            raise NoSuchCard(message, "ambiguous_name", suggestions=names)
        card = Card.objects.with_owned(caller(request)).get(pk=match.cards[0].row.pk)
        return Response(explained_json(card, request) | {"exact": match.is_exact})


class SetCards(_Searching):
    """Below their set, since a card's own id can be guessed."""

    lookup_value_regex = "[0-9]{1,18}"

    def _card(self, card_set: CardSet, pk: str) -> Card:
        return get_object_or_404(card_set.cards.with_owned(caller(self.request)), pk=pk)

    @extend_schema(
        "list_cards",
        summary="A set's cards",
        parameters=[CardSearch],
        responses=CardSummarySerializer,
    )
    def list(self, request: Request, set_id: str) -> Response:
        return self.found(CardSearch.checked(request.query_params), [visible_set(request, set_id)])

    @extend_schema("get_card", summary="A card, and how its text is read", responses=CardSerializer)
    def retrieve(self, request: Request, set_id: str, pk: str) -> Response:
        return Response(explained_json(self._card(visible_set(request, set_id), pk), request))

    @extend_schema(
        "create_card",
        summary="Add a card",
        description="Send only the columns of the set's game.",
        request=NewCardSerializer,
        responses={201: CardSerializer},
    )
    def create(self, request: Request, set_id: str) -> Response:
        card_set = own_set(request, set_id)
        card = edits.save_card(Card(card_set=card_set), *card_cells(request.data, card_set.game))
        headers = {"Location": self.reverse_action("detail", args=[set_id, card.pk])}
        return Response(explained_json(card, request), status.HTTP_201_CREATED, headers=headers)

    @extend_schema(
        "change_card",
        summary="Change a card",
        request=CardChangeSerializer,
        responses=CardSerializer,
    )
    def partial_update(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(own_set(request, set_id), pk)
        cells, extra = card_cells(request.data, card.card_set.game)
        sent = dict(request.data)
        flags = CardFlags.checked({key: sent.get(key) for key in ("retired", "picture_is_whole")})
        whole = flags["picture_is_whole"]
        if "picture_is_outdated" in sent and whole == card.picture_is_whole:
            whole = None  # a card that was fetched, changed and sent back says nothing of it
        edits.save_card(card, cells, extra, whole=whole, retired=flags["retired"])
        return self.retrieve(request, set_id, pk)

    @extend_schema(
        "retire_card",
        summary="Retire a card",
        description="`forever` deletes it instead, unless a deck or an event uses it.",
        parameters=[Removal],
        responses={204: None},
    )
    def destroy(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(own_set(request, set_id), pk)
        if not Removal.checked({"forever": request.query_params.get("forever", False)})["forever"]:
            edits.save_card(card, {}, retired=True)
        elif uses := delete_card(card):
            users = listed(description for description, _ in uses)
            raise Conflict(f"{card} is used by {users}. You can retire it instead.", "card_in_use")
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema("get_face", summary="Its whole face", responses={(200, "image/png"): bytes})
    @action(detail=True)
    def face(self, request: Request, set_id: str, pk: str) -> HttpResponse:
        card = self._card(visible_set(request, set_id), pk)
        return image_response(request, face_png(card), "png")

    @extend_schema("get_picture", summary="Its picture", responses={(200, "image/webp"): bytes})
    @action(detail=True)
    def picture(self, request: Request, set_id: str, pk: str) -> HttpResponse:
        picture = get_object_or_404(Picture, card=self._card(visible_set(request, set_id), pk))
        return image_response(request, bytes(picture.webp), "webp")

    @extend_schema(
        "put_picture",
        summary="Give it a picture",
        parameters=[PictureOptions],
        request={"application/octet-stream": bytes, **FILE_FORM},
        responses=CardSerializer,
    )
    @picture.mapping.put
    def put_picture(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(own_set(request, set_id), pk)
        whole = PictureOptions.checked(request.query_params.dict())["whole"]
        edits.save_card(card, {}, webp=as_webp(file_in(request)), whole=whole)
        return self.retrieve(request, set_id, pk)

    @extend_schema("delete_picture", summary="Remove its picture", responses={204: None})
    @picture.mapping.delete
    def delete_picture(self, request: Request, set_id: str, pk: str) -> Response:
        edits.save_card(self._card(own_set(request, set_id), pk), {}, webp=b"")
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(
        "set_owned", summary="Say how many you own", request=CountInput, responses=CardSerializer
    )
    @action(detail=True, methods=["put"])
    def owned(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(visible_set(request, set_id), pk)
        collection.set_counts(
            token_holder(request), {card.pk: CountInput.checked(request.data)["count"]}
        )
        return self.retrieve(request, set_id, pk)
