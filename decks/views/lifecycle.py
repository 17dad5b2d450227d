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
from ravebuilder.engine.formats import FORMATS, find_format
from ravebuilder.engine.refusal import RefusalError


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    named = CardSet.objects.for_lookup([request.GET["set"]], user) if "set" in request.GET else []
    formats = [each for each in FORMATS.values() if not named or each.game is named[0].rules]
    deck_format = find_format(request.GET.get("format", formats[0].slug))
    own = list(CardSet.objects.at_hand(user).owned_by(user).filter(game=deck_format.game.slug))
    form = NewDeckForm(
        None if "switch" in request.POST else request.POST or None,  # to another format
        initial={"name": request.POST.get("name", "My deck"), "text": request.POST.get("text")},
        deck_format=deck_format,
        user=user,
        chosen=named or [*dict.fromkeys(own + CardSet.objects.for_lookup((), user))],
    )
    if form.is_valid():
        asked = form.cleaned_data
        catalogue = Catalogue(asked["sets"], game=deck_format.game)
        try:
            decklist = read_text(asked["text"], catalogue)
            decklist = deck_format.under(decklist, asked.get("players"), {})
        except RefusalError as error:
            form.add_error(error.field or "text", str(error))
        else:
            deck = Deck(owner=owner_for(request), name=asked["name"], format=deck_format.slug)
            return redirect("deck-edit", deck.store(decklist, catalogue).pk)
    context = {"form": form, "format": deck_format, "formats": formats}
    return render(request, "decks/new.html", context, status=400 if form.errors else 200)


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
