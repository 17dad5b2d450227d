"""A second opinion is a finished matchup, played again by experts."""

from django.db import transaction

from decks.matchups.models import Entrant, Status, Study
from decks.matchups.queue.quotas import MOST_EXPERT_GAMES_FOR_A_GUEST
from decks.matchups.queue.submission import store_study
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import EXPERT
from ravebuilder.engine.studies.design import Single
from ravebuilder.sharing import Visibility

# Shared between the seats, since each has an expert to think for. Two get 400 games.
GAMES_FOR_ALL_SEATS = 800


def refusal_for(first: Study) -> RefusalError | None:
    if first.kind != Single.kind:
        return RefusalError("Only a matchup can have a second opinion.", "not_a_matchup")
    if set(first.options["bots"]) == {EXPERT}:
        return RefusalError("Experts played every seat of this matchup already.", "already_expert")
    if first.status != Status.DONE:
        return RefusalError(f"This matchup is {first.status}, and has no result.", "no_result")
    return None


def ask(first: Study) -> Study:
    """The one that it has already, unless that failed or was cancelled."""
    if refusal := refusal_for(first):
        raise refusal
    assert first.owner is not None
    played = first.design
    seats = len(played.bots)
    games = _games(played.games, seats, is_guest=first.owner.is_guest)
    design = Single(played.contenders, (EXPERT,) * seats, games, first.seed)
    entrants = list(Entrant.objects.filter(study=first))
    with transaction.atomic():
        locked = Study.objects.select_for_update(no_key=True).filter(pk=first.pk)
        visibility = locked.values_list("visibility", flat=True).get()
        earlier = Study.objects.filter(second_opinion_of=first)
        stopped = earlier.filter(status__in=(Status.FAILED, Status.CANCELLED))
        stopped.update(second_opinion_of=None, visibility=Visibility.PRIVATE)
        return earlier.first() or store_study(
            first.owner, design, entrants, visibility=visibility, second_opinion_of_id=first.pk
        )


def _games(first: int, seats: int, *, is_guest: bool) -> int:
    """Each seat starts as often as the others. More games than the first had would add little."""
    most = GAMES_FOR_ALL_SEATS // seats
    if is_guest:
        most = min(most, MOST_EXPERT_GAMES_FOR_A_GUEST)
    return min(first, max(most - most % seats, seats))
