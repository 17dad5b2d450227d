"""Starting a balance, its report, and what changed since another."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards.views.access import visible_set
from decks.matchups.forms.set_studies import BalanceForm, conditions_of, link_to_balance
from decks.matchups.models import Status, Study
from decks.matchups.reports.balance import BalanceReport, changes_since
from decks.matchups.reports.exports import headline_of
from decks.matchups.views.studied_sets import StudiedSet, queue_or_show, typed_in
from ravebuilder.accounts.guests import visitor
from ravebuilder.accounts.models import User
from ravebuilder.engine.studies.balance import Balance

RECENT = 10


def _own_balances(user: User | None, set_id: str) -> QuerySet[Study]:
    own = Study.objects.visible_to(user).owned_by(user)
    return own.filter(kind=Balance.kind, sources__card_set=set_id)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, set_id: str) -> HttpResponse:
    """The set's own page has the button, and asks here for the options and earlier reports."""
    card_set = visible_set(request, set_id)
    form = BalanceForm(card_set, typed_in(request), is_sent=request.method == "POST")
    rows = [(each, headline_of(each)) for each in _own_balances(visitor(request), set_id)[:RECENT]]
    page = "_panel" if "HX-Request" in request.headers else "balance"
    return queue_or_show(request, form, f"matchups/sets/{page}.html", rows=rows)


def report_context(study: Study, user: User | None) -> dict[str, Any]:
    studied = StudiedSet(study, user)
    context = {"studied": studied, "another": studied.now and link_to_balance(study, studied.now)}
    if (result := study.result) is None:
        return context
    cards = [each | {"card": studied.card(each["name"])} for each in result["cards"]]
    others = _own_balances(user, studied.then["id"]).filter(status=Status.DONE)
    return context | {
        "balance": BalanceReport(result, cards),
        "untested": [each | {"card": studied.card(each["name"])} for each in result["untested"]],
        "conditions": urlencode(conditions_of(study)),
        "others": others.exclude(pk=study.pk).defer("options")[:RECENT],
    }


@never_cache
@require_safe
def changes(request: HttpRequest, study_id: str) -> HttpResponse:
    visible = Study.objects.visible_to(visitor(request))
    after = get_object_or_404(visible, pk=study_id)
    before = get_object_or_404(visible, pk=request.GET.get("since", ""))
    found = changes_since(before, after)
    notes = {"going_first": "win rate", "wins_by": "share of wins", "colours": "win rate"}
    context = {
        "study": after,
        "changes": found,
        "sides": [("Before", before), ("After", after)],
        "rates": [(note, found[key]) for key, note in notes.items()],
    }
    return render(request, "matchups/sets/changes.html", context)
