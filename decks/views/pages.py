from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.catalogue import Catalogue
from cards.views.browser import show_card
from decks.forms import FindForm
from decks.models import Deck
from decks.search import find_decks
from decks.views.access import displayed, visible_deck
from decks.views.sharing import link_preview
from decks.views.tiles import tiles_of
from ravebuilder.accounts.guests import visitor

DECKS_A_PAGE = 24
RECENT = 6


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    decks = Deck.objects.visible_to(user, listed=True).with_sets()
    context = {
        "starters": tiles_of(decks.starters(), user),
        "mine": tiles_of(decks.owned_by(user)[:RECENT], user),
    }
    return render(request, "decks/home.html", context)


@never_cache
@require_safe
def deck_list(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    decks = Deck.objects.visible_to(user, listed=True).with_sets()
    page = Paginator(decks.owned_by(user), DECKS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "mine": tiles_of(page, user),
        "starters": tiles_of(decks.starters(), user),
        "deleted": Deck.objects.deleted(user),
    }
    return render(request, "decks/list.html", context)


@never_cache
@require_safe
def public(request: HttpRequest) -> HttpResponse:
    form = FindForm(request.GET)
    decks = Deck.objects.visible_to(None, listed=True).with_sets()
    decks = find_decks(decks, **form.cleaned_data) if form.is_valid() else decks.none()
    page = Paginator(decks, DECKS_A_PAGE).get_page(request.GET.get("page"))
    user = visitor(request)
    context = {"form": form, "page": page, "decks": tiles_of(page, user)}
    return render(request, "decks/public.html", context, status=400 if form.errors else 200)


@never_cache
@require_safe
def detail(request: HttpRequest, deck_id: str) -> HttpResponse:
    shown = displayed(request, deck_id)
    context = {
        "shown": shown,
        "deck": shown.deck,
        "latest": shown.deck.versions.defer("stored").first(),
        "preview": link_preview(request, shown),
    }
    return render(request, "decks/detail.html", context)


@never_cache
@require_safe
def card(request: HttpRequest, deck_id: str, card_id: int) -> HttpResponse:
    """One of the deck's cards whose set is closed."""
    return card_in(request, visible_deck(request, deck_id).catalogue(visitor(request)), card_id)


def card_in(request: HttpRequest, catalogue: Catalogue, card_id: int) -> HttpResponse:
    for shelf in catalogue.shelves.values():
        if card_id in shelf.by_id:
            return show_card(request, shelf.by_id[card_id].row, shelf.printed)
    raise Http404
