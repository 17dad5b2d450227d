"""Making, copying, deleting and restoring a deck."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.forms import NewDeckForm
from decks.lists.details import details_in
from decks.lists.likely_format import likely_format
from decks.lists.reader import read_file, with_bans
from decks.models import LONGEST_NAME, Deck, usual_sets
from decks.views.access import own_deck, visible_deck
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.formats import FORMATS, find_format
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.verdict import possible_sideboard
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.queries import number_in

USUAL_NAME = "My deck"


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    named = CardSet.objects.for_lookup([request.GET["set"]], user) if "set" in request.GET else []
    formats = [each for each in FORMATS.values() if not named or each.game is named[0].rules]
    deck_format = find_format(request.GET.get("format", formats[0].slug))
    form = NewDeckForm(
        None if "switch" in request.POST else request.POST or None,  # to another format
        request.FILES or None,
        initial={"name": request.POST.get("name", USUAL_NAME), "text": request.POST.get("text")},
        deck_format=deck_format,
        user=user,
        chosen=named
        or [s for s in usual_sets(user) if s.rules is deck_format.game or s.is_default],
    )
    if form.is_valid():
        try:
            return redirect("deck-edit", _new_deck(request, form, deck_format).pk)
        except RefusalError as error:
            form.add_error(error.field if error.field in form.fields else None, str(error))
    context = {"form": form, "format": deck_format, "formats": formats}
    return render(request, "decks/new.html", context, status=400 if form.errors else 200)


def _new_deck(request: HttpRequest, form: NewDeckForm, deck_format: Format) -> Deck:
    """What a file says of itself counts before the form, but for a name that was typed."""
    asked, data, user = form.cleaned_data, form.read(), visitor(request)
    said = details_in(data)
    sets = asked["sets"]
    meant = find_format(said.format) if said.format else deck_format
    if not (said.format or request.GET.keys() & {"format", "set"}):
        meant = likely_format(partial(read_file, data), [*sets, *usual_sets(user)], said.players)
    if meant.game is not deck_format.game:
        sets = [each for each in usual_sets(user) if each.rules is meant.game]
    if meant is not deck_format:
        advice = "For another format, use “Copy as” below its cards."
        messages.info(request, f"The list was read as {meant.name}. {advice}")
        deck_format = meant
    own = CardSet.objects.visible_to(user).in_bulk(said.sets or ())
    if len(own) < len({*(said.sets or ())}):
        messages.warning(request, "The file names a set that is not here, or not open to you.")
        own |= {each.pk: each for each in sets}
    sets = [own[pk] for pk in dict.fromkeys([*(said.sets or ()), *own]) if pk in own] or sets
    catalogue = Catalogue(sets or CardSet.objects.for_lookup((), user), game=deck_format.game)
    decklist = with_bans(read_file(data, catalogue), said.banned or (), catalogue)
    players = asked.get("players") if deck_format.is_dealt_out else None
    decklist = deck_format.under(decklist, said.players or players, said.house_rules or {})
    for warning in possible_sideboard(decklist):
        messages.warning(request, warning.message)
    title = said.name or decklist.title
    name = title[:LONGEST_NAME] if title and asked["name"] == USUAL_NAME else asked["name"]
    deck = Deck(name=name, description=said.description or "", format=deck_format.slug)
    deck.owner = owner_for(request)
    return deck.store(decklist, catalogue)


@require_POST
def fork(request: HttpRequest, deck_id: str) -> HttpResponse:
    original = visible_deck(request, deck_id)
    version = original.version(number_in(request, "version"))
    deck_format = find_format(request.POST.get("format", original.format))
    copy = original.fork(owner_for(request), version=version, deck_format=deck_format)
    return redirect("deck-edit", copy.pk)


@require_POST
def delete(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = own_deck(request, deck_id)
    deck.discard()
    messages.info(request, f"{deck.name} was deleted. You can restore it at the foot of this page.")
    return redirect("decks")


@require_POST
def purge(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = get_object_or_404(Deck.objects.deleted(visitor(request)), pk=deck_id)
    deck.delete()
    messages.info(request, f"{deck.name} is gone for good.")
    return redirect("decks")


@require_POST
def restore(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = get_object_or_404(Deck.objects.owned_by(visitor(request)), pk=deck_id)
    deck.restore()
    return redirect(deck)
