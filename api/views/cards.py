from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from api.authentication import caller, token_holder
from api.card_inputs import CardSearch, Count, NameLookUp, Retirement, SearchOfSets
from api.cards import card_cells, card_json, explained_json
from api.errors import NoSuchCard
from api.parsers import file_in
from api.views.sets import own_set, visible_set
from cards import collection, edits
from cards.models import Card, CardSet, Picture
from cards.pictures import as_webp
from cards.search.named import look_up
from cards.search.results import Results
from cards.search.terms import Search, of_game
from ravebuilder.engine.phrases import listed, quoted


class _Searching(GenericViewSet[Any]):
    def found(self, asked: dict[str, Any], sets: Sequence[CardSet] | None) -> Response:
        also = of_game(asked["game"]) if "game" in asked else None
        found: Any = Results(Search(asked["q"], caller(self.request)), sets, asked["order"], also)
        page = self.paginate_queryset(found) or ()
        return self.get_paginated_response([card_json(card, self.request) for card in page])


class Cards(_Searching):
    def list(self, request: Request) -> Response:
        asked = SearchOfSets.checked(request.query_params)
        sets = CardSet.objects.for_lookup(asked["set"], caller(request)) if asked["set"] else None
        return self.found(asked, sets)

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

    def list(self, request: Request, set_id: str) -> Response:
        return self.found(CardSearch.checked(request.query_params), [visible_set(request, set_id)])

    def retrieve(self, request: Request, set_id: str, pk: str) -> Response:
        return Response(explained_json(self._card(visible_set(request, set_id), pk), request))

    def create(self, request: Request, set_id: str) -> Response:
        card_set = own_set(request, set_id)
        card = edits.save_card(Card(card_set=card_set), *card_cells(request.data, card_set.game))
        headers = {"Location": self.reverse_action("detail", args=[set_id, card.pk])}
        return Response(explained_json(card, request), status.HTTP_201_CREATED, headers=headers)

    def partial_update(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(own_set(request, set_id), pk)
        cells, extra = card_cells(request.data, card.card_set.game)
        retired = Retirement.checked({"retired": dict(request.data).get("retired")})["retired"]
        edits.save_card(card, cells, extra, retired=retired)
        return self.retrieve(request, set_id, pk)

    def destroy(self, request: Request, set_id: str, pk: str) -> Response:
        edits.save_card(self._card(own_set(request, set_id), pk), {}, retired=True)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @action(detail=True)
    def picture(self, request: Request, set_id: str, pk: str) -> HttpResponse:
        picture = get_object_or_404(Picture, card=self._card(visible_set(request, set_id), pk))
        headers = {"Cache-Control": "private, no-cache"}
        return HttpResponse(bytes(picture.webp), content_type="image/webp", headers=headers)

    @picture.mapping.put
    def put_picture(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(own_set(request, set_id), pk)
        edits.save_card(card, {}, webp=as_webp(file_in(request)))
        return self.retrieve(request, set_id, pk)

    @picture.mapping.delete
    def delete_picture(self, request: Request, set_id: str, pk: str) -> Response:
        edits.save_card(self._card(own_set(request, set_id), pk), {}, webp=b"")
        return Response(status=status.HTTP_204_NO_CONTENT)

    @action(detail=True, methods=["put"])
    def owned(self, request: Request, set_id: str, pk: str) -> Response:
        card = self._card(visible_set(request, set_id), pk)
        collection.set_counts(
            token_holder(request), {card.pk: Count.checked(request.data)["count"]}
        )
        return self.retrieve(request, set_id, pk)
