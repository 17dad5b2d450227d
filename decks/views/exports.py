from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cards.printing.proxies import DEFAULT_PAPER
from decks.exports import EXTENSIONS, archive_of, export_deck
from decks.views.access import visible_deck
from ravebuilder.accounts.guests import visitor
from ravebuilder.web.downloads import download
from ravebuilder.web.links import absolute_url
from ravebuilder.web.queries import is_ticked, number_in


@require_safe
def export(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = visible_deck(request, deck_id)
    version = deck.version(number_in(request, "version"))
    kind, paper = request.GET.get("as", "text"), request.GET.get("paper", DEFAULT_PAPER)
    backs, url_of = is_ticked(request, "backs"), partial(absolute_url, request)
    data = export_deck(deck, visitor(request), kind, version, paper, backs=backs, url_of=url_of)
    return download(data, str(version or deck), EXTENSIONS[kind])


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    return download(archive_of(visitor(request)), "RaveBuilder decks", "zip")
