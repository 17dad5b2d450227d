"""Claiming a chunk, and every way that a claim can end.

Each write is conditional on the attempt still owning the chunk, so a worker that was frozen or
presumed dead can never count its games twice.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, Max, OuterRef, Subquery
from django.utils import timezone

from decks.matchups.games.models import Replay
from decks.matchups.models import (
    LEASE,
    MOST_FAILURES,
    Chunk,
    ChunkQuerySet,
    Pairing,
    Status,
    Study,
)
from decks.matchups.stages import go_on
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.matchup import Matchup
from ravebuilder.engine.tally import Tally


def claim() -> Chunk | None:
    """The next chunk of the user, and then of the study, that has waited longest.

    A wait starts when the last chunk should end, so turns share out time rather than chunks.
    """
    while (study := _next_study()) is not None:
        with transaction.atomic():
            _lock(study.pk)
            now = timezone.now()
            ours = {"pairing__study": study, "pairing__study__engine_version": engine_version()}
            chunk = (
                Chunk.objects.claimable().filter(**ours).select_related("pairing__study").first()
            )
            if chunk is not None:
                chunk.attempt += 1
                chunk.leased_until = now + LEASE
                chunk.save(update_fields=["attempt", "leased_until"])
                ends = now + timedelta(seconds=chunk.games / chunk.pairing.pace)
                Study.objects.active().filter(pk=study.pk).update(
                    status=Status.RUNNING, served_at=ends
                )
                return chunk
    return None


def _next_study() -> Study | None:
    owners = Study.objects.active().filter(owner=OuterRef("owner")).order_by().values("owner")
    return (
        Study.objects.active()
        .filter(engine_version=engine_version())
        .filter(Exists(Chunk.objects.claimable().filter(pairing__study=OuterRef("pk"))))
        .annotate(owner_served_at=Subquery(owners.annotate(at=Max("served_at")).values("at")))
        .order_by(
            F("owner_served_at").asc(nulls_first=True),
            F("served_at").asc(nulls_first=True),
            "created_at",
        )
        .only("pk")
        .first()
    )


def _lock(study_id: str) -> None:
    """Writers of one study take turns. SQLite's immediate transactions already do."""
    Study.objects.select_for_update().filter(pk=study_id).values("pk").first()


def _owned(chunk: Chunk) -> ChunkQuerySet:
    return Chunk.objects.filter(pk=chunk.pk, attempt=chunk.attempt).exclude(leased_until=None)


def renew(chunk: Chunk) -> bool:
    """False when the chunk has gone to another attempt."""
    chunk.leased_until = timezone.now() + LEASE
    return bool(_owned(chunk).update(leased_until=chunk.leased_until))


def hand_back(chunk: Chunk) -> None:
    _owned(chunk).update(leased_until=None)


@transaction.atomic
def fail(chunk: Chunk, reason: str) -> None:
    study = chunk.pairing.study
    _lock(study.pk)
    failures = chunk.failures + 1
    if _owned(chunk).update(leased_until=None, failures=failures) and failures >= MOST_FAILURES:
        study.end(Status.FAILED, f"{MOST_FAILURES} attempts at {chunk} failed: {reason}")


def complete(chunk: Chunk, tally: Tally, matchup: Matchup | None = None) -> None:
    """Count the tally and, in the same transaction, finish whatever it was the last part of."""
    pairing = chunk.pairing
    with transaction.atomic():
        _lock(pairing.study_id)
        counted = _owned(chunk).update(leased_until=None, played=chunk.games, tally=tally.to_json())
        if not counted or Chunk.objects.filter(pairing=pairing).unplayed().exists():
            return
        tallies = pairing.chunks.values_list("tally", flat=True)
        total = sum((Tally.from_json(each) for each in tallies if each), Tally())
        result = (matchup or pairing.matchup()).result(total)
        Pairing.objects.filter(pk=pairing.pk).update(result=result, winners=total.winners)
        pairing.chunks.update(tally={})
        if Study.objects.active().filter(pk=pairing.study_id).exists():
            go_on(pairing.study)


@transaction.atomic
def complete_replays(chunk: Chunk, replays: Sequence[Replay]) -> None:
    _lock(chunk.pairing.study_id)
    if _owned(chunk).update(leased_until=None, tally={}):
        Replay.objects.bulk_create(replays)
        chunk.pairing.study.end(Status.DONE)


def expire_leases() -> None:
    expired = Chunk.objects.filter(leased_until__lt=timezone.now())
    for chunk in expired.select_related("pairing__study"):
        fail(chunk, "the worker stopped answering.")


def restart_outdated_studies() -> None:
    """Games of two engine versions never share a result: a half-done study starts again."""
    for study in Study.objects.active().exclude(engine_version=engine_version()):
        with transaction.atomic():
            if Study.objects.active().filter(pk=study.pk).update(engine_version=engine_version()):
                study.pairings.exclude(stage=0).delete()
                study.pairings.update(result=None, winners="")
                Chunk.objects.filter(pairing__study=study, games=0).delete()
                Chunk.objects.filter(pairing__study=study).update(
                    attempt=F("attempt") + 1, failures=0, leased_until=None, played=0, tally=None
                )
