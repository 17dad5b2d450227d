from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from decks.exports import DEFAULT_PAPER, EXTENSIONS, archive_of, export_deck
from decks.views.access import number_in, visible_deck
from ravebuilder.accounts.guests import visitor
from ravebuilder.web.downloads import download


@require_safe
def export(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = visible_deck(request, deck_id)
    version = deck.version(number_in(request, "version"))
    kind, paper = request.GET.get("as", "text"), request.GET.get("paper", DEFAULT_PAPER)
    data = export_deck(deck, visitor(request), kind, version, paper)
    return download(data, str(version or deck), EXTENSIONS[kind])


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    return download(archive_of(visitor(request)), "RaveBuilder decks", "zip")
