"""The editor. Each tap is saved at once, and answered with the deck's new list and verdict."""

import re
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.search.filters import CardFilter
from decks import editing
from decks.forms import DetailsForm, TextForm
from decks.lists.reading import read_text
from decks.models import Deck, StaleRevisionError
from decks.rule_fields import HouseRulesForm
from decks.views.display import DeckDisplay, own_deck
from ravebuilder.engine.decklist import Zone
from ravebuilder.engine.refusal import RefusalError

CARDS_A_PAGE = 40


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    form = DetailsForm(
        request.POST or None,
        initial={"name": deck.name, "visibility": deck.visibility},
        game=deck.rules.game,
        user=deck.owner,
        chosen=deck.sets,
    )
    if form.is_valid():
        editing.revise(deck, **form.changes)
        messages.success(request, "Saved.")
        return redirect(deck)
    context = _context(deck, request.GET) | {"form": form}
    context["rules"] = HouseRulesForm(None, deck.rules, deck.house_rules, {})
    return render(request, "decks/editor.html", context, status=400 if form.errors else 200)


@require_safe
def search(request: HttpRequest, deck_id: str) -> HttpResponse:
    return render(request, "decks/_found.html", _context(own_deck(request, deck_id), request.GET))


def _context(deck: Deck, query: QueryDict) -> dict[str, Any]:
    shown = DeckDisplay(deck, deck.owner)
    card_filter = CardFilter(query, deck.rules.game, shown.catalogue.whole_sets, deck.owner)
    page = card_filter.page(query.get("page"), CARDS_A_PAGE, first_of_a_name=True)
    return {
        "deck": deck,
        "shown": shown,
        "filter": card_filter,
        "page": page,
        "found": [(card, shown.copies[card.name]) for card in page],
    }


@require_POST
def change(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = _changed(own_deck(request, deck_id), request.POST)
    if "HX-Request" not in request.headers:
        return redirect("deck-edit", deck.pk)
    context = {"deck": deck, "shown": DeckDisplay(deck, deck.owner)}
    return render(request, "decks/_changed.html", context)


def _changed(deck: Deck, sent: QueryDict) -> Deck:
    """A button sends one value: what to do, a zone and a name, with tabs between them."""
    match sent.get("edit", "").split("\t"):
        case ["add" | "remove" as verb, zone, name] if zone in list(Zone):
            return editing.change_count(deck, name, Zone(zone), 1 if verb == "add" else -1)
        case ["move", zone, name] if zone in list(Zone):
            return editing.move(deck, name, Zone(zone))
        case ["set", set_id]:
            return editing.add_set(deck, set_id)
        case ["rename", name]:
            return editing.revise(deck, name=name)
        case ["players", number] if re.fullmatch("[0-9]{1,9}", number):
            return editing.revise(deck, players=int(number))
        case ["players", _]:
            raise RefusalError("The number of players is a whole number.")
        case [field, value] if field.startswith("rule-"):
            return editing.change_house_rules(deck, {field.removeprefix("rule-"): value})
        case ["correct", name, right_name]:
            return editing.correct(deck, name, right_name)
    raise RefusalError("That is not an edit that the editor makes. Reload the page.")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit_text(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    current = DeckDisplay(deck, deck.owner).text
    form = TextForm(request.POST or None, initial={"text": current, "revision": deck.revision})
    status = 400 if form.errors else 200
    if form.is_valid():
        text = form.cleaned_data["text"]
        try:
            revision = form.cleaned_data["revision"]
            editing.revise(deck, revision=revision, read_list=partial(read_text, text))
            return redirect("deck-edit", deck.pk)
        except RefusalError as error:
            form.add_error("text", str(error))
            status = 400
        except StaleRevisionError:
            form = TextForm(initial={"text": text, "revision": deck.revision})
            status = 409
    context = {"deck": deck, "form": form, "is_stale": status == 409, "current": current}
    return render(request, "decks/text.html", context, status=status)
