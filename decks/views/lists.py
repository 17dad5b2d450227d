"""A deck's whole list at once: edited as text, or imported."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.catalogue import Catalogue
from decks.forms import ImportForm, TextForm
from decks.lists.reader import read_file, read_text
from decks.models import Deck, StaleRevisionError
from decks.views.access import own_deck
from decks.views.context import DeckDisplay
from decks.writes import edits
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.verdict import possible_sideboard
from ravebuilder.engine.refusal import RefusalError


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
            edits.revise(deck, revision=revision, read_list=partial(read_text, text))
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

    def read_list(catalogue: Catalogue) -> Decklist[Any]:
        imported = read_file(form.read(), catalogue)
        for warning in possible_sideboard(imported):
            messages.warning(request, warning.message)
        if form.cleaned_data["mode"] == "replace":
            return imported
        return edits.with_list(Deck.objects.get(pk=deck.pk).list_in(catalogue), imported, catalogue)

    if form.is_valid():
        try:
            edits.revise(deck, read_list=read_list)
            messages.success(request, "Imported. Undo takes it back.")
            return redirect("deck-edit", deck.pk)
        except RefusalError as error:
            form.add_error(None, str(error))
    context = {"deck": deck, "form": form}
    return render(request, "decks/import.html", context, status=400 if form.errors else 200)
