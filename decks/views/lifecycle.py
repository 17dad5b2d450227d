"""Making, copying, deleting and restoring a deck."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.forms import NewDeckForm
from decks.lists.reading import read_text
from decks.models import Deck
from decks.views.display import own_deck, visible_deck
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.refusal import RefusalError


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    game = FORMATS[DEFAULT_FORMAT].game
    form = NewDeckForm(
        request.POST or None,
        initial={"name": "My deck"},
        game=game,
        user=user,
        chosen=CardSet.objects.for_lookup(game, (), user),
    )
    if form.is_valid():
        sets = form.cleaned_data["sets"]
        try:
            decklist = read_text(form.cleaned_data["text"], Catalogue(sets))
        except RefusalError as error:
            form.add_error("text", str(error))
        else:
            deck = Deck(owner=owner_for(request), name=form.cleaned_data["name"])
            return redirect("deck-edit", deck.store(decklist, sets).pk)
    return render(request, "decks/new.html", {"form": form}, status=400 if form.errors else 200)


@require_POST
def fork(request: HttpRequest, deck_id: str) -> HttpResponse:
    original = visible_deck(request, deck_id)
    return redirect("deck-edit", original.fork(owner_for(request)).pk)


@require_POST
def delete(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    deck.discard()
    messages.info(request, f"{deck.name} was deleted. You can restore it at the foot of this page.")
    return redirect("decks")


@require_POST
def restore(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = get_object_or_404(Deck.objects.owned_by(visitor(request)), pk=deck_id)
    deck.restore()
    return redirect(deck)
