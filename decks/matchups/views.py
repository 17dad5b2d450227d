from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from decks.matchups.accepting import queue_matchup
from decks.matchups.forms import MatchupForm, settings_of
from decks.matchups.models import Status, Study, Worker
from decks.matchups.report import Report
from decks.models import Deck
from decks.views.access import number_in
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.house_rules import spelled
from ravebuilder.engine.refusal import RefusalError

MATCHUPS_A_PAGE = 20
RECENT = 5


def _rows(studies: list[Study]) -> list[tuple[Study, Report | None]]:
    return [(study, Report(study.result) if study.result else None) for study in studies]


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def matchups(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    form = MatchupForm(request.POST or None, initial=request.GET.dict(), user=user)
    if form.is_valid():
        try:
            return redirect(queue_matchup(owner_for(request), **form.arguments()))
        except RefusalError as error:
            form.add_error(None, str(error).splitlines())
    studies = Study.objects.owned_by(user).with_progress()
    page = Paginator(studies, MATCHUPS_A_PAGE).get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "rows": _rows(list(page))}
    return render(request, "matchups/list.html", context, status=400 if form.errors else 200)


@never_cache
@require_safe
def panel(request: HttpRequest, deck_id: str) -> HttpResponse:
    """The part of a deck's page that starts and lists its matchups."""
    user = visitor(request)
    deck = get_object_or_404(Deck.objects.visible_to(user), pk=deck_id)
    studies = Study.objects.owned_by(user).filter(pk__in=deck.entrants.values("study"))
    initial = {"deck": deck.pk}
    if version := deck.version(number_in(request, "version")):
        rules = {
            rule.name: rule.of(version.contents.house_rules) for rule in deck.rules.house_rules
        }
        initial |= {"version": str(version.number), "seats": str(version.contents.players or "")}
        initial |= {f"rule-{name}": spelled(value) for name, value in rules.items()}
    context = {
        "form": MatchupForm(initial=initial, user=user),
        "deck": deck,
        "rows": _rows(list(studies.with_progress()[:RECENT])),
    }
    return render(request, "matchups/_panel.html", context)


@never_cache
@require_safe
def detail(request: HttpRequest, study_id: str) -> HttpResponse:
    user = visitor(request)
    study = get_object_or_404(Study.objects.visible_to(user).with_progress(), pk=study_id)
    decks = Deck.objects.visible_to(user).in_bulk([each.deck_id for each in study.entrants.all()])
    context = {
        "study": study,
        "report": Report(study.result) if study.result else None,
        "entrants": [(each, decks.get(each.deck_id)) for each in study.entrants.all()],
        "again": urlencode(settings_of(study, decks)),
        "is_mine": study.is_owned_by(user),
        "no_worker": study.is_active and not _ready_workers(),
        "is_interpreted": build_name() == "interpreted",
    }
    polled = "HX-Request" in request.headers
    return render(request, "matchups/_state.html" if polled else "matchups/detail.html", context)


@require_POST
def cancel(request: HttpRequest, study_id: str) -> HttpResponse:
    study = get_object_or_404(Study.objects.owned_by(visitor(request)), pk=study_id)
    study.end(Status.CANCELLED)
    return redirect(study)


def _ready_workers() -> int:
    return Worker.objects.alive().filter(engine_version=engine_version()).count()


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        database, workers = True, _ready_workers()
    except DatabaseError:
        database, workers = False, 0
    health = {"database": database, "workers": workers, "engine": build_name()}
    response = JsonResponse(health, status=200 if workers else 503)
    response._has_been_logged = True  # type: ignore[attr-defined]  # an answer, not a fault
    return response
