from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.text import Truncator
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.catalogue import shelf_of
from cards.models import Card, CardSet, Picture
from cards.printing.faces import face_of
from cards.printing.images import FACE_SIZE, face_digest, face_png
from cards.search.filters import CardFilter
from cards.views.access import card_in, visible_set
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.formats import GAMES, RAVE_REALM
from ravebuilder.engine.legality.decklist import PrintedCard
from ravebuilder.web.downloads import image_response
from ravebuilder.web.links import absolute_url

CARDS_A_PAGE = 48
SETS_IN_A_MENU = 100


def search_context(request: HttpRequest, card_set: CardSet | None = None) -> dict[str, Any]:
    context = filter_context(request, card_set)
    return context | {"page": context["filter"].page(request.GET.get("page"), CARDS_A_PAGE)}


def filter_context(request: HttpRequest, card_set: CardSet | None = None) -> dict[str, Any]:
    """A search of one set, or of all that the visitor's lists show of a game."""
    user = visitor(request)
    if card_set is None and request.GET.get("set"):
        card_set = visible_set(request, request.GET["set"])
    game = card_set.rules if card_set else GAMES.get(request.GET.get("game", ""), RAVE_REALM)
    offered = CardSet.objects.at_hand(user) | CardSet.objects.collected_by(user)
    sets = list(offered.filter(game=game.slug)[:SETS_IN_A_MENU])
    searched = [card_set] if card_set else sets
    card_filter = CardFilter(request.GET, game, searched, user, everywhere=card_set is None)
    return {
        "game": game,
        "games": GAMES.values(),
        "sets": list(dict.fromkeys([*sets, *searched])),
        "filter": card_filter,
        "searched_set": card_set,
    }


@never_cache
@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    return render(request, "cards/browse.html", search_context(request))


def show_card(
    request: HttpRequest, card: Card, among: Sequence[PrintedCard], **context: Any
) -> HttpResponse:
    """In the card dialog, or on a page of its own."""
    context |= {"card": card, "abilities": card.card_set.rules.explain(card.printed, among)}
    in_dialog = "HX-Request" in request.headers
    response = render(request, "cards/_reading.html" if in_dialog else "cards/detail.html", context)
    response["Vary"] = "HX-Request"
    return response


@never_cache
@require_safe
def detail(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    card_set = visible_set(request, set_id)
    card = card_in(request, card_set, card_id)
    return show_card(
        request,
        card,
        shelf_of(card_set).printed,
        card_set=card_set,
        is_mine=card_set.is_owned_by(visitor(request)),
        preview=_link_preview(request, card) if card_set.is_shared else {},
    )


def _link_preview(request: HttpRequest, card: Card) -> dict[str, object]:
    """Open Graph properties. A chat keeps an image by its address, which therefore changes."""
    image = f"{reverse('card-face', args=[card.card_set_id, card.pk])}?v={face_digest(card)[:12]}"
    return {
        "type": "website",
        "site_name": "RaveBuilder",
        "title": card.name,
        "description": Truncator(" · ".join(face_of(card).lines)).chars(300),
        "url": absolute_url(request, card.get_absolute_url()),
        "image": absolute_url(request, image),
        "image:width": FACE_SIZE[0],
        "image:height": FACE_SIZE[1],
        "image:alt": card.name,
    }


@require_safe
def face(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    cards = Card.objects.visible_to(visitor(request)).select_related("card_set")
    card = get_object_or_404(cards, card_set=set_id, pk=card_id)
    return image_response(request, face_png(card), "png")


@require_safe
def picture(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    """A browser asks each time, so a set that is made private takes its pictures with it."""
    cards = Card.objects.visible_to(visitor(request)).filter(card_set=set_id).exclude(picture="")
    tag = f'"{get_object_or_404(cards, pk=card_id).picture}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache"}
    if request.headers.get("If-None-Match") == tag:
        return HttpResponse(status=304, headers=headers)
    webp = bytes(get_object_or_404(Picture, pk=card_id).webp)
    return HttpResponse(webp, content_type="image/webp", headers=headers)
