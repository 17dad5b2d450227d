"""A deck's whole list at once: edited as text, or imported."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.catalogue import Catalogue
from decks.forms import ImportForm, TextForm
from decks.lists.details import Details, details_in
from decks.lists.reader import read_file
from decks.models import Deck, StaleRevisionError
from decks.views.access import own_deck
from decks.views.context import DeckDisplay
from decks.writes import imports
from decks.writes.saving import apply_once
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.verdict import possible_sideboard
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.queries import number_in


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
            _bring_in(request, deck, imports.replace, text.encode(), revision)
            return redirect("deck-edit", deck.pk)
        except RefusalError as error:
            form.add_error("text", str(error))
            status = 400
        except StaleRevisionError:
            form = TextForm(initial={"text": text, "revision": deck.revision})
            status = 409
    context = {"deck": deck, "form": form, "is_stale": status == 409, "current": current}
    return render(request, "decks/text.html", context, status=status)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def import_list(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        write = imports.replace if form.cleaned_data["mode"] == "replace" else imports.add
        try:
            _bring_in(request, deck, write, form.read(), None)
            messages.success(request, "Imported. Undo takes it back.")
            return redirect("deck-edit", deck.pk)
        except RefusalError as error:
            form.add_error(None, str(error))
    context = {"deck": deck, "form": form}
    return render(request, "decks/import.html", context, status=400 if form.errors else 200)


def _bring_in(
    request: HttpRequest,
    deck: Deck,
    write: Callable[[Deck, Details, imports.ListReader], Deck],
    data: bytes,
    revision: int | None,
) -> None:
    """Once, even if its page never hears the answer and is sent again."""
    page = number_in(request, "revision")
    edit_id = sha256(f"{page} {write.__name__} ".encode() + data).hexdigest()[:16] if page else ""
    said = details_in(data)
    warnings: list[str] = []

    def read(catalogue: Catalogue) -> Decklist[Any]:
        decklist = read_file(data, catalogue)
        warnings.extend(each.message for each in possible_sideboard(decklist))
        return decklist

    new = imports.differences(deck, said)
    deck = apply_once(deck, lambda now: write(now, said, read), edit_id, revision)
    left = imports.differences(deck, said)
    for warning in warnings:
        messages.warning(request, warning)
    if taken := [imports.WORDS[key] for key in new if key not in left]:
        messages.info(request, f"The deck now has the list’s {listed(taken)}.")
    if left:
        ignored = listed([imports.WORDS[key] for key in left], "or")
        messages.warning(request, f"The deck did not take the list’s {ignored}.")
