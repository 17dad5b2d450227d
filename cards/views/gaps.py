"""What bots cannot play in a set, and editing each card's Plays As there."""

from bisect import bisect_left
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards import edits
from cards.catalogue import shelf_of
from cards.models import LONGEST_TEXT, Card, CardSet
from cards.search.gaps import gaps_in
from cards.sheets.cells import lines
from cards.views.access import card_in, own_set, visible_set
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.refusal import RefusalError

GAPS_A_PAGE = 30


def _number(request: HttpRequest, name: str) -> int:
    value = request.GET.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 19 else 0


def _gap(card_set: CardSet, card: Card, **more: Any) -> dict[str, Any]:
    printed = card.printed
    return {
        "card": card,
        "blanks": printed.blanks,
        "abilities": card_set.rules.explain(printed, shelf_of(card_set).printed),
        "typed": printed.rules_text,
        "longest": LONGEST_TEXT,
    } | more


@never_cache
@require_safe
def gaps(request: HttpRequest, set_id: str) -> HttpResponse:
    """A page starts at a position in the set. By number, mending one page would skip the next."""
    card_set = visible_set(request, set_id)
    cards = [each.row for each in gaps_in(card_set)]
    start = _number(request, "start")
    first = bisect_left(cards, start, key=lambda card: card.position)
    shown, later = cards[first : first + GAPS_A_PAGE], cards[first + GAPS_A_PAGE :]
    saved = shelf_of(card_set).by_id.get(_number(request, "saved"))
    if saved:  # it stays in view, even if it is a gap no longer
        shown = sorted({*shown, saved.row}, key=lambda card: (card.position, card.pk))
    context = {
        "card_set": card_set,
        "is_mine": card_set.is_owned_by(visitor(request)),
        "count": len(cards),
        "gaps": [_gap(card_set, c, is_saved=saved and c == saved.row) for c in shown],
        "start": start,
        "previous": cards[max(first - GAPS_A_PAGE, 0)] if first else None,
        "next": later[0] if later else None,
    }
    return render(request, "sets/gaps.html", context)


@require_POST
def plays_as(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    """Saves it, or with `preview` only shows how it would read."""
    card_set = own_set(request, set_id)
    card = card_in(request, card_set, card_id)
    typed, start = request.POST.get("plays_as", ""), _number(request, "start")
    # The box starts with the card's Text, which needs no Plays As to say it again.
    cells = {"Plays As": "" if lines(typed) == card.text else typed}
    context = {"card_set": card_set, "is_mine": True, "start": start}
    if "preview" in request.POST:
        draft, faults = edits.draft(card, cells)
        gap = _gap(card_set, draft, error=" ".join(fault.message for fault in faults))
        return render(request, "sets/_gap_reading.html", {"gap": gap})
    try:
        gap = _gap(card_set, edits.save_card(card, cells), is_saved=True)
    except RefusalError as error:
        gap = _gap(card_set, card, typed=typed, error=str(error))
    if "HX-Request" in request.headers:
        card_set.refresh_from_db()
        context |= {"gap": gap, "count": len(gaps_in(card_set))}
        return render(request, "sets/_gap_saved.html", context)
    if "error" in gap:
        return render(request, "sets/gaps.html", context | {"gaps": [gap]}, status=400)
    page = reverse("set-gaps", args=[card_set.pk])
    return redirect(f"{page}?start={start}&saved={card.pk}#gap-{card.pk}")
