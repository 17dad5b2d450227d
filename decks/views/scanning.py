"""Photos of a deck laid out: their list, its verdict, and saving it."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.catalogue import Catalogue
from cards.scanning.models import ACTIVE, Scan, ScannedCard, catalogue_for
from cards.scanning.views import page_context, take_photo
from cards.views.access import visible_set
from decks.lists.scanned import ScannedList
from decks.lists.writer import as_text
from decks.models import Deck
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.formats import FORMATS, GAMES, RAVE_REALM, find_format
from ravebuilder.engine.refusal import RefusalError


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def scan(request: HttpRequest) -> HttpResponse:
    user, asked = visitor(request), request.GET
    card_set = visible_set(request, asked["set"]) if asked.get("set") else None
    chosen = find_format(asked["format"]) if asked.get("format") else None
    game = card_set.rules if card_set else GAMES.get(asked.get("game", ""), RAVE_REALM)
    if request.method == "POST" and "save" not in request.POST:
        return take_photo(request, game.slug, card_set, is_deck=True)
    scans = Scan.objects.on_page(user, game.slug, card_set, is_deck=True)
    rows = ScannedCard.objects.filter(scan__in=scans).defer("webp")
    catalogue = catalogue_for(user, game.slug, card_set.pk if card_set else None)
    chosen = chosen if chosen and chosen.game is game else None
    is_reading = scans.filter(status__in=ACTIVE).exists()
    if request.method == "POST":
        if is_reading or not rows:
            raise RefusalError("Wait until every photo has been read, and has given its cards.")
        scanned = ScannedList.of(rows, catalogue, chosen)
        with transaction.atomic():
            deck = _save(request, scanned, catalogue)
            scans.delete()
        return redirect("deck-edit", deck.pk)
    context: dict[str, Any] = {
        "game": game,
        "games": GAMES.values(),
        "formats": [each for each in FORMATS.values() if each.game is game],
        "is_reading": is_reading,
        "unchecked": sum("name" in each.doubtful for each in rows if each.count),
    }
    try:
        if rows:
            context["shown"] = shown = ScannedList.of(rows, catalogue, chosen)
            context["text"] = as_text(shown.verdict.deck, shown.format, catalogue)
    except RefusalError as error:  # a list that is too long, which this page is needed to shorten
        context["refusal"] = str(error)
    if "HX-Request" in request.headers:
        return render(request, "decks/_scanned.html", context)
    context |= page_context(scans, card_set, catalogue)
    return render(request, "decks/scan.html", context)


def _save(request: HttpRequest, scanned: ScannedList, catalogue: Catalogue) -> Deck:
    """With only the sets that its cards are from."""
    decklist = scanned.verdict.deck
    used = {listed.row.card_set_id for e in decklist.entries if (listed := catalogue.find(e.name))}
    sets = [each for each in catalogue.sets if each.pk in used] or catalogue.sets[:1]
    deck = Deck(name="Scanned deck", format=scanned.format.slug, owner=owner_for(request))
    return deck.store(decklist, Catalogue(sets, game=catalogue.game))
