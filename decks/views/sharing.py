"""Who can see a deck, its link and QR code, and what a chat shows of that link."""

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards.printing.poster import poster_png
from decks.forms import ShareForm
from decks.private_cards import private_cards
from decks.views.access import displayed, own_deck
from decks.views.context import DeckDisplay
from decks.writes import edits
from ravebuilder.engine.phrases import counted
from ravebuilder.sharing import Visibility
from ravebuilder.web.links import absolute_url

CARDS_IN_A_PICTURE = 3


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, deck_id: str) -> HttpResponse:
    if request.method == "POST":
        own_deck(request, deck_id)
    shown = displayed(request, deck_id)
    deck = shown.deck
    exposed = private_cards(deck) if shown.is_mine else {}
    form = ShareForm(request.POST or None, deck=deck, exposed=exposed)
    if form.is_valid():
        deck = edits.revise(deck, visibility=form.cleaned_data["visibility"])
        messages.success(request, f"{deck.name} is {deck.visibility}.")
        return redirect(request.get_full_path())
    link = absolute_url(request, shown.url)
    code = segno.make(link, error="m").svg_inline(omitsize=True, light="#fff", title="QR code")
    context = {"shown": shown, "deck": deck, "form": form, "exposed": exposed, "link": link}
    context["code"] = mark_safe(code)
    return render(request, "decks/share.html", context, status=400 if form.errors else 200)


def _summary(shown: DeckDisplay) -> list[str]:
    deck = shown.deck
    return [
        f"{deck.rules.name} · {counted(shown.verdict.deck.total, 'card')}",
        f"By {deck.owner}" if deck.owner else "A starter deck",
        f"Version {shown.version.number}" if shown.version else shown.verdict.verdict.capitalize(),
    ]


def link_preview(request: HttpRequest, shown: DeckDisplay) -> dict[str, str]:
    """Open Graph properties."""
    deck = shown.deck
    if deck.visibility == Visibility.PRIVATE:
        return {}
    picture = f"{reverse('deck-picture', args=[deck.pk])}?{shown.query or f'r={deck.revision}'}"
    return {
        "type": "website",
        "site_name": "RaveBuilder",
        "title": shown.name,
        "description": " ".join(
            [*(f"{each}." for each in _summary(shown)), deck.description[:200]]
        ),
        "url": absolute_url(request, shown.url),
        "image": absolute_url(request, picture),
    }


@never_cache
@require_safe
def picture(request: HttpRequest, deck_id: str) -> HttpResponse:
    return HttpResponse(poster_of(displayed(request, deck_id)), content_type="image/png")


def poster_of(shown: DeckDisplay) -> bytes:
    cards = [row.card for section in shown.sections for row in section.rows[-1:] if row.card]
    cards = list(dict.fromkeys(filter(None, [shown.cover, *cards])))[:CARDS_IN_A_PICTURE]
    return poster_png(title=shown.name, lines=_summary(shown), cards=cards)
