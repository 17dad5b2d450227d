"""The page for Tabletop Simulator, and the images that the program fetches."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.printing.card_sheets import back_jpeg
from decks.exports import tabletop
from decks.models import TabletopSheet
from decks.views.access import displayed, own_deck
from ravebuilder.engine.formats import GAMES
from ravebuilder.web.downloads import image_response
from ravebuilder.web.links import absolute_url, reach_of


@never_cache
@require_safe
def page(request: HttpRequest, deck_id: str) -> HttpResponse:
    shown, site = displayed(request, deck_id), absolute_url(request, "/")
    context = {
        "shown": shown,
        "deck": shown.deck,
        "tabletop": tabletop.Tabletop(shown.deck, shown.version, shown.viewer),
        "addresses": shown.deck.tabletop_sheets.reachable().count() if shown.is_mine else 0,
        "host": urlsplit(site).netloc,
        "reach": reach_of(site),
    }
    return render(request, "decks/tabletop.html", context)


@require_POST
def revoke(request: HttpRequest, deck_id: str) -> HttpResponse:
    tabletop.revoke(own_deck(request, deck_id))
    messages.success(request, "The addresses are revoked. The next saved object gets new ones.")
    return redirect("deck-tabletop", deck_id)


@require_safe
def sheet(request: HttpRequest, sheet_id: str) -> HttpResponse:
    row = get_object_or_404(TabletopSheet.objects.reachable().select_related("deck"), pk=sheet_id)
    response = image_response(request, tabletop.jpeg_of(row), "jpg")
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def back(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return image_response(request, back_jpeg(GAMES[game]), "jpg")
