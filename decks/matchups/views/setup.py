"""The pages that start studies, and list them."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from decks.matchups.forms.deck_menus import Option, with_version_in_deck
from decks.matchups.forms.matchups import MatchupForm
from decks.matchups.forms.studies import FORMS
from decks.matchups.models import Study
from decks.matchups.queue.submission import queue_matchup
from decks.matchups.reports.exports import headline_of
from decks.models import Deck
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.queries import number_in

MATCHUPS_A_PAGE = 20
RECENT = 5


def _with_headlines(studies: list[Study]) -> list[tuple[Study, str]]:
    return [(study, headline_of(study)) for study in studies]


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def matchups(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    data, asked = map(with_version_in_deck, (request.POST, request.GET))
    form = MatchupForm(data or None, asked=asked, user=user)
    if form.is_valid():
        try:
            return redirect(queue_matchup(owner_for(request), **form.arguments()))
        except RefusalError as error:
            form.add_error(None, str(error).splitlines())
    studies = Study.objects.visible_to(user).owned_by(user).with_progress()
    page = Paginator(studies, MATCHUPS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "rows": _with_headlines(list(page))}
    return render(request, "matchups/list.html", context, status=400 if form.errors else 200)


@never_cache
@require_safe
def panel(request: HttpRequest, deck_id: str) -> HttpResponse:
    """The part of a deck's page that starts and lists its matchups."""
    user = visitor(request)
    deck = get_object_or_404(Deck.objects.visible_to(user), pk=deck_id)
    own = Study.objects.visible_to(user).owned_by(user)
    studies = own.filter(pk__in=deck.entrants.values("study"))
    shown = Option(deck, deck.version(number_in(request, "version")))
    context = {
        "form": MatchupForm(None, asked=QueryDict(f"deck={shown.key}"), user=user),
        "shown": shown,
        "deck": deck,
        "rows": _with_headlines(list(studies.with_progress()[:RECENT])),
    }
    return render(request, "matchups/_panel.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def new_study(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in FORMS:
        raise Http404
    data, asked = map(with_version_in_deck, (request.POST, request.GET))
    form = FORMS[kind](data or None, asked=asked, user=visitor(request))
    if form.is_valid():
        try:
            return redirect(form.queue(owner_for(request)))
        except RefusalError as error:
            form.add_error(None, str(error).splitlines())
    context = {"form": form, "kind": kind}
    return render(request, "matchups/new.html", context, status=400 if form.is_bound else 200)
