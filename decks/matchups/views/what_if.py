"""Starting a what-if, its result, and applying one of its variants."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.errata import Erratum
from cards.models import Card
from cards.views.access import card_in, visible_set
from decks.matchups.adopting import apply_variant
from decks.matchups.forms.set_studies import WhatIfForm, link_to_what_if
from decks.matchups.models import Study
from decks.matchups.reports.curve import Curve
from decks.matchups.set_cards import Changes, changed
from decks.matchups.views.studied_sets import StudiedSet, queue_or_show, typed_in
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.accounts.models import User
from ravebuilder.engine.refusal import RefusalError


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, set_id: str, card_id: int) -> HttpResponse:
    card = card_in(request, visible_set(request, set_id), card_id)
    form = WhatIfForm(card, typed_in(request), is_sent=request.method == "POST")
    return queue_or_show(request, form, "matchups/sets/what_if.html", card=card)


def report_context(study: Study, user: User | None) -> dict[str, Any]:
    studied, options = StudiedSet(study, user), study.options["options"]
    card = studied.card(options["cards"][options["card"]]["name"])
    context = {"studied": studied, "card": card, "another": card and link_to_what_if(study, card)}
    if (result := study.result) is None:
        return context
    variants = [
        each
        | {"is_suggested": n == result["suggested"]}
        | {"is_applied": _has(card, each["changes"]) if card else False}
        for n, each in enumerate(result["variants"])
    ]
    may_apply = card and studied.now and studied.now.is_owned_by(user)
    return context | {"curve": Curve(variants), "may_apply": may_apply}


def _has(card: Card, changes: Changes) -> bool:
    try:
        return not Erratum(card, changed(card, changes)).is_a_change
    except RefusalError:
        return False


@require_POST
def apply(request: HttpRequest, study_id: str, number: int) -> HttpResponse:
    study = get_object_or_404(Study.objects.visible_to(visitor(request)), pk=study_id)
    try:
        card = apply_variant(study, number, owner_for(request))
    except (RefusalError, PermissionDenied) as error:
        messages.error(request, str(error))
    else:
        label = (study.result or {})["variants"][number]["label"]
        messages.success(request, f"{card.name} now has {label}. It is in the set’s history.")
    return redirect(study)
