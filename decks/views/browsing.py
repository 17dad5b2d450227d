import re

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.views.browsing import show_card
from decks.models import Deck
from decks.views.display import DeckDisplay, visible_deck
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.matchup import choose_seed
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

DECKS_A_PAGE = 24
RECENT = 6


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    decks = Deck.objects.visible_to(user, listed=True).with_lists()
    context = {
        "starters": [DeckDisplay(deck, user) for deck in decks.starters()],
        "mine": [DeckDisplay(deck, user) for deck in decks.owned_by(user)[:RECENT]],
    }
    return render(request, "decks/home.html", context)


@never_cache
@require_safe
def deck_list(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    decks = Deck.objects.visible_to(user, listed=True).with_lists()
    page = Paginator(decks.owned_by(user), DECKS_A_PAGE).get_page(request.GET.get("page"))
    others = decks.exclude(owner=None).exclude(owner=user)
    context = {
        "page": page,
        "mine": [DeckDisplay(deck, user) for deck in page],
        "starters": [DeckDisplay(deck, user) for deck in decks.starters()],
        "others": [DeckDisplay(deck, user) for deck in others[:RECENT]],
        "deleted": Deck.objects.owned_by(user).exclude(deleted_at=None).order_by("-deleted_at"),
    }
    return render(request, "decks/list.html", context)


@never_cache
@require_safe
def detail(request: HttpRequest, deck_id: str) -> HttpResponse:
    shown = DeckDisplay(visible_deck(request, deck_id), visitor(request))
    return render(request, "decks/detail.html", {"shown": shown, "deck": shown.deck})


@never_cache
@require_safe
def card(request: HttpRequest, deck_id: str, card_id: int) -> HttpResponse:
    """One of the deck's cards whose set is closed."""
    catalogue = visible_deck(request, deck_id).catalogue(visitor(request))
    for shelf in catalogue.shelves.values():
        if card_id in shelf.by_id:
            return show_card(request, shelf.by_id[card_id].row, shelf.printed)
    raise Http404


@never_cache
@require_safe
def deal(request: HttpRequest, deck_id: str) -> HttpResponse:
    shown = DeckDisplay(visible_deck(request, deck_id), visitor(request))
    rules, listed = shown.deck.rules, shown.verdict.deck
    if rules.sample_deal is None:
        raise Http404
    players = _number(request, "players") or listed.players
    verdict = rules.check(rules.under(listed, players, listed.house_rules))
    seed = choose_seed(_number(request, "seed"))
    dealt = rules.sample_deal(verdict.deck, seed) if verdict.is_legal else {}
    context = {
        "deck": shown.deck,
        "verdict": verdict,
        "players": players or 2,
        "seed": seed,
        "places": {
            title: [(shown.card_named(name), zone) for name, zone in cards]
            for title, cards in dealt.items()
        },
    }
    return render(request, "decks/deal.html", context, status=200 if dealt else 400)


def _number(request: HttpRequest, name: str) -> int | None:
    asked = request.GET.get(name, "")
    if asked and not re.fullmatch("[0-9]{1,20}", asked):
        raise RefusalError(f"{name.title()} is a whole number, not {quoted(asked)}.")
    return int(asked) if asked else None
