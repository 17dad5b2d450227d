"""A deck's history: publishing, reading, comparing and restoring its versions."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from decks.forms import PublishForm
from decks.models import StaleRevisionError
from decks.views.access import displayed, own_deck, visible_deck
from decks.views.context import DeckDisplay
from decks.views.pages import card_in
from decks.views.sharing import link_preview
from decks.writes import versions
from decks.writes.versions import CheckedList
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.queries import number_in

VERSIONS_A_PAGE = 20


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def history(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = (own_deck if request.method == "POST" else visible_deck)(request, deck_id)
    user = visitor(request)
    form = PublishForm(request.POST or None, initial={"revision": deck.revision})
    is_stale = False
    if form.is_valid():
        # The page never heard the answer, and has been sent again.
        same = {"number": number_in(request, "number"), "notes": form.cleaned_data["notes"]}
        made = deck.versions.filter(**same).first()
        if made and form.cleaned_data["revision"] == deck.revision:
            return redirect(made)
        try:
            return redirect(versions.publish(deck, **form.cleaned_data))
        except RefusalError as error:
            form.add_error(None, str(error))
        except StaleRevisionError:
            form = PublishForm(initial=form.cleaned_data | {"revision": deck.revision})
            is_stale = True
    latest = deck.versions.first()
    sides = (CheckedList.of(deck, each, user) for each in (latest, None))
    context = {
        "deck": deck,
        "shown": DeckDisplay(deck, user),
        "form": form,
        "is_stale": is_stale,
        "page": Paginator(deck.versions.all(), VERSIONS_A_PAGE).get_page(request.GET.get("page")),
        "latest": latest,
        "diff": latest and versions.diff(deck, *sides),
    }
    status = 409 if is_stale else 400 if form.errors else 200
    return render(request, "decks/history.html", context, status=status)


@never_cache
@require_safe
def detail(request: HttpRequest, deck_id: str, number: int) -> HttpResponse:
    shown = displayed(request, deck_id, number)
    assert shown.version is not None
    today = CheckedList.today(shown.version, shown.viewer)
    then = CheckedList(shown.verdict, shown.catalogue)
    context = {
        "shown": shown,
        "deck": shown.deck,
        "today": shown.deck.rules.check(today.decklist),
        "errata": versions.diff(shown.deck, then, today).errata,
        "preview": link_preview(request, shown),
    }
    return render(request, "decks/detail.html", context)


@never_cache
@require_safe
def card(request: HttpRequest, deck_id: str, number: int, card_id: int) -> HttpResponse:
    version = get_object_or_404(visible_deck(request, deck_id).versions, number=number)
    return card_in(request, version.catalogue, card_id)


@never_cache
@require_safe
def compare(request: HttpRequest, deck_id: str) -> HttpResponse:
    """A side that names no version is the draft."""
    deck, user = visible_deck(request, deck_id), visitor(request)
    chosen = {side: number_in(request, side) for side in ("from", "to")}
    sides = [CheckedList.of(deck, deck.version(number), user) for number in chosen.values()]
    context = {
        "deck": deck,
        "shown": DeckDisplay(deck, user),
        "chosen": chosen,
        "numbers": deck.versions.values_list("number", flat=True),
        "diff": versions.diff(deck, *sides),
    }
    return render(request, "decks/compare.html", context)


@require_POST
def restore(request: HttpRequest, deck_id: str, number: int) -> HttpResponse:
    versions.restore(get_object_or_404(own_deck(request, deck_id).versions, number=number))
    messages.success(
        request, f"The draft is version {number} again. Undo brings back what it held."
    )
    return redirect("deck-edit", deck_id)
