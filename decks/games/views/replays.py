from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from decks.games.forms import ReplayChoice
from decks.games.payloads import for_the_board
from decks.games.replays import NotReplayableError, open_replay, pairing_of
from decks.matchups.models import Study
from decks.matchups.reports.balance import examples_in
from ravebuilder.accounts.guests import visitor
from ravebuilder.engine.refusal import RefusalError


def _replay_context(request: HttpRequest, study_id: str) -> dict[str, Any]:
    study = get_object_or_404(Study.objects.visible_to(visitor(request)), pk=study_id)
    form = ReplayChoice(request.GET)
    if not form.is_valid():
        raise RefusalError("Games and pairings go by whole numbers, starting from 0.")
    number = form.cleaned_data["pairing"] or 0
    context = {"study": study, "pairing": pairing_of(study, number), "pairing_number": number}
    return context | {"game": form.cleaned_data["game"]}


@never_cache
@require_safe
def choose(request: HttpRequest, study_id: str) -> HttpResponse:
    context = _replay_context(request, study_id)
    if context["game"] is None:
        return render(request, "games/replays.html", context)
    query = {"pairing": context["pairing_number"]} if context["pairing_number"] else None
    return redirect(reverse("replay", args=[study_id, context["game"]], query=query))


@never_cache
@require_safe
def watch(request: HttpRequest, study_id: str, game: int) -> HttpResponse:
    context = _replay_context(request, study_id)
    context["game"] = game
    try:
        recording, stored = open_replay(context["pairing"], game)
    except (Http404, NotReplayableError) as error:
        status = 404 if isinstance(error, Http404) else 409
        return render(request, "games/replays.html", context | {"problem": error}, status=status)
    data = for_the_board(recording)
    examples = examples_in(context["study"], context["pairing_number"], game)
    to_watch = [(data["seats"][seat], held) for seat, held in examples]
    context |= {"stored": stored, "data": data, "to_watch": to_watch}
    return render(request, "games/replay.html", context)
