"""A study's pairings are added a stage at a time, and read when the last is played."""

from collections.abc import Sequence

from django.db import transaction

from decks.matchups.models import Chunk, Pairing, Status, Study
from decks.matchups.queue.wakeups import wake_workers
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.studies.design import Plan, Played, Single

# Even a small stage is split, to show progress and to use several workers.
FEWEST_CHUNKS = 8
SMALLEST_CHUNK = 100


def add_stage(study: Study, plans: Sequence[Plan]) -> None:
    design = study.design
    decks = tuple(design.contenders[place] for place in plans[0].decks)
    pace = Matchup(decks, design.bots, 1, 0).games_a_second
    size = min(max(sum(plan.games for plan in plans) // FEWEST_CHUNKS, SMALLEST_CHUNK), pace)
    pairings = Pairing.objects.bulk_create(
        Pairing(
            study=study,
            entrant_positions=plan.decks,
            bots=design.bots,
            games=plan.games,
            seed=plan.seed,
            stage=plan.stage,
            swap=plan.swap,
            pace=pace,
        )
        for plan in plans
    )
    Chunk.objects.bulk_create(
        Chunk(pairing=pairing, first_game=first, games=min(size, pairing.games - first))
        for pairing in pairings
        for first in range(0, pairing.games, size)
    )
    transaction.on_commit(wake_workers, robust=True)


def go_on(study: Study) -> None:
    """Under the study's lock, once a pairing has its result."""
    if study.pairings.filter(result__isnull=True).exists():
        return
    if study.kind == Single.kind:
        pairing = study.pairings.get()
        Chunk.objects.create(pairing=pairing, first_game=pairing.games, games=0)
        return
    played = [Played(each.plan, each.result or {}, each.winners) for each in study.pairings.all()]
    if plans := study.design.next_stage(played):
        add_stage(study, plans)
    else:
        Study.objects.active().filter(pk=study.pk).update(reading=study.design.result(played))
        study.end(Status.DONE)
