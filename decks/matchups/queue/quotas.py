"""How much one person may ask of the workers."""

from dataclasses import replace

from django.db.models import Count, Sum

from decks.matchups.models import Study
from ravebuilder.accounts.models import User
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import EXPERT, MOST_EXPERT_GAMES, MOST_GAMES
from ravebuilder.engine.studies.design import Design

MOST_GAMES_FOR_A_GUEST = 20_000
MOST_EXPERT_GAMES_FOR_A_GUEST = 200
EXPERT_WEIGHT = MOST_GAMES // MOST_EXPERT_GAMES
# Queued or running at once: games, and studies.
CAP = (5_000_000, 100)
GUESTS_CAP = (400_000, 5)


def most_games_for(user: User | None) -> int:
    return MOST_GAMES_FOR_A_GUEST if user is None or user.is_guest else MOST_GAMES


def work_of(design: Design) -> int:
    return design.planned * (EXPERT_WEIGHT if EXPERT in design.bots else 1)


def _cap_of(owner: User) -> tuple[int, int]:
    return GUESTS_CAP if owner.is_guest else CAP


def within_cap(owner: User, design: Design) -> Design:
    """With fewer games, if the study would pass the cap by itself."""
    while work_of(design) > _cap_of(owner)[0] and design.games > 1:
        design = replace(design, games=design.games * 9 // 10)
    return design


def check_room(owner: User, design: Design) -> None:
    """Inside the transaction that queues it, so that two requests cannot share the room."""
    is_expert = EXPERT in design.bots
    most = MOST_EXPERT_GAMES_FOR_A_GUEST if is_expert else MOST_GAMES_FOR_A_GUEST
    if owner.is_guest and design.games_a_matchup > most:
        raise RefusalError(
            f"A guest's matchup is at most {MOST_GAMES_FOR_A_GUEST:,} games, or "
            f"{MOST_EXPERT_GAMES_FOR_A_GUEST} with an expert bot. Sign up to play more.",
            "limit",
            "games",
        )
    User.objects.select_for_update(no_key=True).filter(pk=owner.pk).values("pk").first()
    games, studies = _cap_of(owner)
    cap = (
        f"{'A guest' if owner.is_guest else 'One person'} may have {games:,} games queued, in up "
        f"to {studies} studies. A game with an expert counts as {EXPERT_WEIGHT}."
    )
    work = work_of(design)
    if work > games:
        raise RefusalError(f"This comes to {work:,} games. {cap} Ask for fewer.", "limit", "games")
    queued = Study.objects.active().owned_by(owner).aggregate(n=Count("pk"), work=Sum("work"))
    if queued["n"] >= studies or (queued["work"] or 0) + work > games:
        yours = f"You have {queued['work']:,} in {queued['n']}. Wait for one, or cancel one."
        raise RefusalError(f"{cap} {yours}", "queue_full")
