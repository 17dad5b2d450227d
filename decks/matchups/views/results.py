"""A study's page while it runs and when it is done, and what its buttons do."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from decks.matchups.forms.prefill import link_to_another
from decks.matchups.models import Status, Study
from decks.matchups.queue import second_opinions, submission
from decks.matchups.queue.health import ready_workers, slowest_build
from decks.matchups.reports.agreement import agreement_of
from decks.matchups.reports.exports import export_study, headline_of
from decks.matchups.reports.summary import Report
from decks.matchups.views import balance, what_if
from decks.matchups.views.building import build_context
from decks.matchups.views.tuning import swaps_context
from decks.models import Deck
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.balance import Balance
from ravebuilder.engine.studies.builder import Building
from ravebuilder.engine.studies.comparison import Comparison
from ravebuilder.engine.studies.design import Single
from ravebuilder.engine.studies.tuner import Tuning
from ravebuilder.engine.studies.what_if import WhatIf
from ravebuilder.sharing import Visibility
from ravebuilder.web.downloads import download
from ravebuilder.web.links import absolute_url

_WITHOUT_DECKS = {Balance.kind: balance.report_context, WhatIf.kind: what_if.report_context}


def _visible_study(request: HttpRequest, study_id: str) -> Study:
    return get_object_or_404(
        Study.objects.visible_to(visitor(request)).with_progress(), pk=study_id
    )


def _own_study(request: HttpRequest, study_id: str) -> Study:
    return get_object_or_404(Study.objects.owned_by(visitor(request)), pk=study_id)


def _study_context(request: HttpRequest, study: Study) -> dict[str, Any]:
    user = visitor(request)
    decks = Deck.objects.visible_to(user).in_bulk([each.deck_id for each in study.entrants.all()])
    return {
        "study": study,
        "decks": decks,
        "entrants": [(each, decks.get(each.deck_id)) for each in study.entrants.all()],
        "is_mine": study.is_owned_by(user),
    }


@never_cache
@require_safe
def detail(request: HttpRequest, study_id: str) -> HttpResponse:
    study = _visible_study(request, study_id)
    context = _study_context(request, study)
    if study.is_active:
        context |= _workers_context()
    else:
        context |= _result_context(request, study, context["decks"])
    polled = "HX-Request" in request.headers
    return render(request, "matchups/_state.html" if polled else "matchups/detail.html", context)


def _workers_context() -> dict[str, Any]:
    workers = ready_workers()
    return {"no_worker": not workers, "is_interpreted": slowest_build(workers) == "interpreted"}


def _opinion_context(request: HttpRequest, study: Study) -> dict[str, Any]:
    second = Study.objects.with_progress().filter(second_opinion_of=study).first()
    is_mine = study.is_owned_by(visitor(request))
    return {
        "second": second,
        "agreement": agreement_of(study),
        "may_ask": is_mine and not second_opinions.refusal_for(study),
        **(_workers_context() if second and second.is_active else {}),
    }


def _result_context(
    request: HttpRequest, study: Study, decks: dict[str | None, Deck]
) -> dict[str, Any]:
    context: dict[str, Any] = {
        "result": study.result,
        "headline": headline_of(study),
        "link": absolute_url(request, study.get_absolute_url()),
        "visibilities": () if study.is_always_private else Visibility.choices,
        "is_held_back": not Study.objects.visible_to(None).filter(pk=study.pk).exists(),
    }
    if study.kind in _WITHOUT_DECKS:
        context |= _WITHOUT_DECKS[study.kind](study, visitor(request))
    else:
        context["another"] = link_to_another(study, decks)
    if study.kind == Single.kind:
        context |= {
            "pairing_number": 0,
            "report": study.result and Report(study.result),
            "pairing": study.pairings.get(),
            **_opinion_context(request, study),
        }
    else:
        once = {(e.deck_id or e.pk, e.deck_version): e for e in study.entrants.all()}
        context["distinct"] = [(each, decks.get(each.deck_id)) for each in once.values()]
        context["bots"] = list(dict.fromkeys(study.options["bots"]))
    if study.kind == Tuning.kind and study.result:
        context |= swaps_context(study, study.result, decks.get(study.entrants.all()[0].deck_id))
    if study.kind == Building.kind:
        context |= build_context(study, visitor(request), decks)
    return context


@never_cache
@require_safe
def pairing(request: HttpRequest, study_id: str, number: int) -> HttpResponse:
    """The report on one pairing of a larger study."""
    study = _visible_study(request, study_id)
    shown = study.pairings.all()[min(number, 2**31) :].first()
    if shown is None or shown.report is None or study.kind == Tuning.kind:
        raise Http404
    context = _study_context(request, study)
    context["entrants"] = [context["entrants"][place] for place in shown.entrant_positions]
    context |= {"report": Report(shown.report), "pairing": shown, "pairing_number": number}
    if study.kind == Comparison.kind:
        context["side"] = "After" if shown.entrant_positions[0] else "Before"
    return render(request, "matchups/pairing.html", context)


@require_safe
def export(request: HttpRequest, study_id: str) -> HttpResponse:
    study, kind = _visible_study(request, study_id), request.GET.get("as", "csv")
    return download(export_study(study, kind), str(study), kind)


@require_POST
def cancel(request: HttpRequest, study_id: str) -> HttpResponse:
    study = _own_study(request, study_id)
    study.end(Status.CANCELLED)
    return redirect(study.second_opinion_of or study)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def second_opinion(request: HttpRequest, study_id: str) -> HttpResponse:
    """A POST asks for one. The matchup's page then polls this for its progress."""
    if request.method == "POST":
        study = _own_study(request, study_id)
        try:
            second_opinions.ask(_visible_study(request, study.pk))
        except RefusalError as error:
            messages.error(request, str(error))
        return redirect(study)
    study = _visible_study(request, study_id)
    if "HX-Request" not in request.headers:
        return redirect(study)
    context = _study_context(request, study) | _opinion_context(request, study)
    return render(request, "matchups/_second_opinion.html", context)


@require_POST
def share(request: HttpRequest, study_id: str) -> HttpResponse:
    study = _own_study(request, study_id)
    if request.POST.get("visibility") not in Visibility.values:
        raise RefusalError("Choose private, unlisted or public.")
    submission.share(study, request.POST["visibility"])
    return redirect(f"{study.get_absolute_url()}#sharing")
