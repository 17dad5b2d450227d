"""An event's table of verdicts, and what is done from it."""

from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from decks.events import edits, summaries
from decks.events.checks import STATUSES, Checker
from decks.events.corrections import NOT_A_CARD
from decks.events.forms import CorrectionForm, ListsForm
from decks.events.intake.cuts import SPLITS
from decks.events.intake.files import take_in
from decks.events.models import Event
from decks.events.views.access import own_event
from ravebuilder.engine.legality.house_rules import describe
from ravebuilder.engine.names import name_key, tidy
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.web.downloads import download

MOST_NAMES_SHOWN = 100


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def detail(request: HttpRequest, event_id: str) -> HttpResponse:
    event = own_event(request, event_id)
    if request.method == "HEAD":  # a form asks this before it is sent
        return HttpResponse()
    lists = ListsForm(request.POST or None, request.FILES or None)
    if lists.is_valid():
        try:
            added = edits.add_lists(event, take_in(lists.parcels, event.checker()))
            messages.success(request, f"Added {counted(added, 'list')}.")
            return redirect(event)
        except RefusalError as error:
            lists.add_error(None, str(error))
    return _page(request, event, lists, status=400 if lists.errors else 200)


@require_POST
def correct(request: HttpRequest, event_id: str) -> HttpResponse:
    event = own_event(request, event_id)
    form = CorrectionForm(request.POST)
    if not form.is_valid():
        raise RefusalError("A correction is the name that was written, and a card's name.")
    old, new = tidy(form.cleaned_data["old"]), form.cleaned_data["new"]
    try:
        edits.correct(event, old, new)
    except RefusalError as error:
        typed = {"old": old, "new": new, "error": str(error)}
        return _page(request, event, ListsForm(), status=400, typed=typed)
    return redirect(f"{event.get_absolute_url()}#names")


@require_safe
def export(request: HttpRequest, event_id: str) -> HttpResponse:
    event = own_event(request, event_id)
    results = event.checker().check_all(each.submission for each in event.lists.all())
    return download(summaries.as_csv(results, event.name), event.name or "event", "csv")


def _page(
    request: HttpRequest, event: Event, lists: ListsForm, status: int, **more: Any
) -> HttpResponse:
    context = {"event": event, "lists": lists, **more}
    try:
        context |= _findings(event, event.checker(), request.GET.get("show", ""))
    except RefusalError as error:  # its conditions can no longer be used
        context["refusal"] = str(error)
    return render(request, "events/detail.html", context, status=status)


def _findings(event: Event, checker: Checker, show: str) -> dict[str, Any]:
    stored = list(event.lists.all())
    results = checker.check_all(each.submission for each in stored)
    repeated = summaries.repeated_players(results)
    show = show if show in STATUSES else ""
    checked = list(zip(stored, results, strict=True))
    doubtful = [e for e, result in checked if summaries.needs_a_look(result, checker.catalogue)]
    checked.sort(key=lambda each: each[0] not in doubtful)
    rows = [
        (each, result, summaries.message_for(result, event.name), each.player in repeated)
        for status in ([show] if show else STATUSES)
        for each, result in checked
        if result.status == status
    ]
    bans = [
        summaries.UnknownName(name, checker.catalogue.suggestions(name))
        for name in checker.blank.unknown_bans
    ]
    unknown = summaries.names_to_fix(results)
    uses = summaries.times_corrected(results)
    bundles = event.bundles.defer("content").annotate(size=Count("lists")).order_by("pk")
    return {
        "rows": rows,
        "doubtful": doubtful,
        "show": show,
        "size": len(results),
        "totals": summaries.totals(results),
        "sets": checker.catalogue.whole_sets,
        "banned": [each for each in checker.blank.banned if each not in checker.blank.unknown_bans],
        "unknown_bans": checker.blank.unknown_bans,
        "not_a_card": NOT_A_CARD,
        "house_rules": describe(checker.format.house_rules, checker.blank.house_rules),
        "unknown": [*bans, *unknown][:MOST_NAMES_SHOWN],
        "more_unknown": max(len(bans) + len(unknown) - MOST_NAMES_SHOWN, 0),
        "corrections": [
            (old, new, uses[name_key(old)], checker.corrections.idle.get(old))
            for old, new in event.corrections.items()
        ],
        "bundles": bundles,
        "splits": SPLITS,
    }
