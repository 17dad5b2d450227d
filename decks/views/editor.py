"""The editor. Each tap is saved at once, and answered with the deck's new list and verdict."""

import json
import re
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.search.filters import CardFilter
from decks.forms import DetailsForm
from decks.models import LONGEST_EDIT_ID, Deck, StaleRevisionError, format_choices
from decks.private_cards import private_cards
from decks.rule_fields import HouseRulesForm
from decks.views.access import own_deck
from decks.views.context import DeckDisplay
from decks.writes import edits, repairs, undo_steps
from decks.writes.saving import apply_once
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Visibility
from ravebuilder.web.queries import number_in

CARDS_A_PAGE = 40
MOST_AT_ONCE = 500


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    form = _form(deck, request.POST or None)
    if form.is_valid():  # without JavaScript
        edits.revise(deck, **form.changes)
        return redirect(deck)
    rules = HouseRulesForm(None, deck.rules, deck.house_rules, {})
    context = _state(deck)
    context |= {"form": form, "rules": rules, "formats": format_choices()}
    context |= _found(context["shown"], request.GET)
    return render(request, "decks/editor.html", context, status=400 if form.errors else 200)


@never_cache
@require_safe
def search(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    return render(request, "decks/_found.html", _found(DeckDisplay(deck, deck.owner), request.GET))


@never_cache
@require_safe
@ensure_csrf_cookie
def state(request: HttpRequest, deck_id: str) -> HttpResponse:
    """For a tab that is returned to, or whose CSRF cookie has expired."""
    deck = own_deck(request, deck_id)
    if number_in(request, "revision") == deck.revision:
        return HttpResponse(status=204)
    return render(request, "decks/_changed.html", _state(deck) | {"form": _form(deck)})


@never_cache
@require_safe
def repair(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck, owned = own_deck(request, deck_id), "owned" in request.GET
    shown = DeckDisplay(deck, deck.owner)
    decklist = deck.list_in(shown.catalogue)
    proposal = repairs.repair_of(deck.rules, decklist, shown.catalogue, owned=owned)
    changes = [(change, shown.card_named(change.name)) for change in proposal.changes]
    context = {"deck": deck, "repair": proposal, "changes": changes, "owned": owned}
    context["digest"] = repairs.digest_of(proposal, decklist)
    in_editor = "HX-Request" in request.headers
    return render(request, "decks/_repair.html" if in_editor else "decks/repair.html", context)


@require_POST
def change(request: HttpRequest, deck_id: str) -> HttpResponse:
    """The answer names its edit, and has the deck as it is now. A stale tab gets 409."""
    deck = own_deck(request, deck_id)
    words = request.POST.get("edit", "").split("\t")
    edit_id, revision = request.POST.get("id", "")[:LONGEST_EDIT_ID], number_in(request, "revision")
    in_editor = "HX-Request" in request.headers
    status, refusal = 200, ""
    try:
        deck = apply_once(deck, partial(_changed, words=words), edit_id, revision)
    except StaleRevisionError:
        deck, status = own_deck(request, deck_id), 409
    except RefusalError as error:
        if in_editor:
            deck, status, refusal = own_deck(request, deck_id), 400, str(error)
        elif words[0] == "repair":
            messages.warning(request, f"Nothing was changed. {error}")
            return redirect(reverse("deck-repair", args=[deck.pk]) + "?owned" * ("owned" in words))
        else:
            raise
    if not in_editor:  # so it sent no revision
        search = f"?{request.GET.urlencode()}#found" if request.GET else ""
        return redirect(reverse("deck-edit", args=[deck.pk]) + search)
    context = _state(deck, edit=edit_id, refusal=refusal)
    may_have_new_sets = revision != deck.revision - 1 or words[0] in ("undo", "redo", "set")
    if may_have_new_sets:
        context["form"] = _form(deck)
    return render(request, "decks/_changed.html", context, status=status)


def _state(deck: Deck, **answer: str) -> dict[str, Any]:
    steps = undo_steps.piles(deck)
    fields = {
        "name": deck.name,
        "description": deck.description,
        "players": "2" if deck.players is None else str(deck.players),
    } | {f"rule-{rule.name}": spelled(rule.of(deck.house_rules)) for rule in deck.rules.house_rules}
    sets = [each.pk for each in deck.sets]
    saved = {"fields": fields, "sets": sets, "steps": steps}
    is_exposing = deck.visibility != Visibility.PRIVATE and not all(s.is_shared for s in deck.sets)
    return {
        "deck": deck,
        "shown": DeckDisplay(deck, deck.owner),
        "saved": json.dumps(saved | answer),
        **{verb: pile[-1] if pile else None for verb, pile in steps.items()},
        "is_exposing": is_exposing,
        "exposed": private_cards(deck) if is_exposing else {},
    }


def _form(deck: Deck, data: QueryDict | None = None) -> DetailsForm:
    initial = {"name": deck.name, "description": deck.description}
    return DetailsForm(
        data, initial=initial, game=deck.rules.game, user=deck.owner, chosen=deck.sets
    )


def _found(shown: DeckDisplay, query: QueryDict, most: int = CARDS_A_PAGE) -> dict[str, Any]:
    deck = shown.deck
    card_filter = CardFilter(query, deck.rules.game, shown.catalogue.whole_sets, deck.owner)
    page = card_filter.page(query.get("page"), most, first_of_a_name=True)
    found = [(card, shown.copies[card.name]) for card in page]
    # A table is usually a whole box.
    may_add_each = deck.rules.is_dealt_out and 1 < page.paginator.count <= MOST_AT_ONCE
    return {
        "deck": deck,
        "filter": card_filter,
        "page": page,
        "found": found,
        "may_add_each": may_add_each,
    }


def _with_each_found(deck: Deck, query: QueryDict) -> Deck:
    """One of each card that the search finds and the deck lacks."""
    found = _found(DeckDisplay(deck, deck.owner), query, MOST_AT_ONCE)["found"]
    return edits.add_each(deck, [card.name for card, copies in found if not copies])


def _changed(deck: Deck, words: list[str]) -> Deck:
    """A button sends one value: what to do and to what, with tabs between them."""
    match words:
        case ["add", zone, name] if zone in list(Zone):
            return edits.change_count(deck, name, Zone(zone), 1)
        case ["each", query]:
            return _with_each_found(deck, QueryDict(query))
        case ["remove", zone, name] if zone in list(Zone):
            return edits.change_count(deck, name, Zone(zone), -1)
        case ["remove", name]:
            return edits.remove_one(deck, name)
        case ["move", zone, name] if zone in list(Zone):
            return edits.move(deck, name, Zone(zone))
        case ["correct", name, right_name]:
            return edits.correct(deck, name, right_name)
        case ["repair", "any" | "owned" as cards, digest]:
            owned = cards == "owned"
            return repairs.apply(deck, owned=owned, revision=deck.revision, digest=digest)
        case ["undo", *key]:
            return undo_steps.undo(deck, key="".join(key))
        case ["redo", *key]:
            return undo_steps.redo(deck, key="".join(key))
        case ["set", set_id]:
            return edits.add_set(deck, set_id)
        case ["unset", set_id]:
            return edits.remove_set(deck, set_id)
        case ["name", name]:
            return edits.revise(deck, name=name)
        case ["description", description]:
            return edits.revise(deck, description=description)
        case ["players", number] if re.fullmatch("[0-9]{1,9}", number):
            return edits.revise(deck, players=int(number))
        case ["players", _]:
            raise RefusalError("The number of players is a whole number.")
        case [field, value] if field.startswith("rule-"):
            return edits.change_house_rules(deck, {field.removeprefix("rule-"): value})
    raise RefusalError("That is not an edit that the editor makes. Reload the page.")
