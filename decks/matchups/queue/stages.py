"""A study's pairings are added a stage at a time, and read when the last is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from django.db import transaction
from django.db.models import Count, Q

from decks.matchups.models import Chunk, Pairing, Status, Study
from decks.matchups.queue.wakeups import wake_workers
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.design import Plan, Playable, Played, Single

# Even a small stage is split, to show progress and to use several workers. A chunk that turns out
# to be slow is split again.
FEWEST_CHUNKS = 8
SMALLEST_CHUNK = 100
_TALLIES_AT_ONCE = 100


class Ends(Enum):
    """What a chunk is the last unplayed part of."""

    NOTHING = auto()
    PAIRING = auto()
    STAGE = auto()


@dataclass(frozen=True)
class Conclusion:
    """All that follows from a chunk's tally. It is slow to work out, and quick to store."""

    ends: Ends = Ends.NOTHING
    pairing: Played | None = None
    next_stage: Sequence[Plan] = ()
    reading: dict[str, Any] | None = None


def add_stage(study: Study, plans: Sequence[Plan], bots: Sequence[str]) -> None:
    size = max(sum(plan.games for plan in plans) // FEWEST_CHUNKS, SMALLEST_CHUNK)
    pairings = Pairing.objects.bulk_create(
        Pairing(
            study=study,
            entrant_positions=plan.decks,
            bots=bots,
            games=plan.games,
            seed=plan.seed,
            stage=plan.stage,
            swap=plan.swap,
            setup=plan.setup,
        )
        for plan in plans
    )
    Chunk.objects.bulk_create(
        chunk for pairing in pairings for chunk in _chunks(pairing, 0, pairing.games, size)
    )
    transaction.on_commit(wake_workers, robust=True)


def _chunks(pairing: Pairing, first: int, end: int, size: int) -> list[Chunk]:
    starts = range(first, end, size)
    return [Chunk(pairing=pairing, first_game=n, games=min(size, end - n)) for n in starts]


def queue_the_rest(chunk: Chunk, played: int) -> None:
    """In two halves, so that slow games spread over all the workers."""
    first, end = chunk.first_game + played, chunk.first_game + chunk.games
    Chunk.objects.bulk_create(_chunks(chunk.pairing, first, end, (end - first + 1) // 2))


def what_it_ends(chunk: Chunk, tally: Tally) -> Ends:
    if tally.games < chunk.games:
        return Ends.NOTHING
    others = Chunk.objects.unplayed().filter(pairing__study=chunk.pairing.study_id)
    left = others.exclude(pk=chunk.pk).aggregate(
        stage=Count("pk"), pairing=Count("pk", filter=Q(pairing=chunk.pairing_id))
    )
    return Ends.NOTHING if left["pairing"] else Ends.PAIRING if left["stage"] else Ends.STAGE


def conclude(chunk: Chunk, tally: Tally, matchup: Playable, ends: Ends) -> Steps[Conclusion]:
    """Outside any transaction, and before the chunk's own tally is stored."""
    if ends is Ends.NOTHING:
        return Conclusion()
    pairing, study = chunk.pairing, chunk.pairing.study
    total = tally if tally.games == pairing.games else (yield from _total(chunk, tally))
    this = Played(pairing.plan, matchup.result(total), total.winners)
    if ends is Ends.PAIRING or study.kind == Single.kind:
        return Conclusion(ends, this)
    played = []
    for each in study.pairings.all():
        stored = Played(each.plan, each.result or {}, each.winners)
        played.append(this if each == pairing else stored)
    return Conclusion(ends, this, *(yield from study.design.going_on(played)))


def _total(last: Chunk, tally: Tally) -> Steps[Tally]:
    """In the order of the games. Slow ones leave a great many tallies."""
    total, chunks = Tally(), last.pairing.chunks.order_by("first_game")
    for first in chunks.values_list("first_game", flat=True)[::_TALLIES_AT_ONCE]:
        some = chunks.filter(first_game__gte=first)[:_TALLIES_AT_ONCE]
        for pk, stored in some.values_list("pk", "tally"):
            total += tally if pk == last.pk else Tally.from_json(stored or {})
        yield
    return total


def store(pairing: Pairing, conclusion: Conclusion) -> None:
    """Under the study's lock."""
    if (played := conclusion.pairing) is not None:
        Pairing.objects.filter(pk=pairing.pk).update(result=played.result, winners=played.winners)
        pairing.chunks.update(tally={})
    if conclusion.ends is Ends.STAGE:
        go_on(pairing, conclusion)


def go_on(last: Pairing, conclusion: Conclusion) -> None:
    if last.study.kind == Single.kind:
        Chunk.objects.create(pairing=last, first_game=last.games, games=0)
    elif conclusion.next_stage:
        add_stage(last.study, conclusion.next_stage, last.bots)
    else:
        Study.objects.filter(pk=last.study_id).update(reading=conclusion.reading)
        last.study.end(Status.DONE)
