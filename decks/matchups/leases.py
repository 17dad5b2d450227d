"""Claiming a chunk, and every way that a claim can end.

Each write is conditional on the attempt still owning the chunk, so a worker that was frozen or
presumed dead can never count its games twice. Leases run by the database's clock, which is the only
one that all machines share.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Count, Exists, F, Max, OuterRef, Q, Subquery
from django.db.models.functions import Now
from django.utils import timezone

from decks.matchups.models import (
    ACTIVE,
    LEASE,
    MOST_FAILURES,
    Chunk,
    ChunkQuerySet,
    Pairing,
    Status,
    Study,
    Worker,
)
from decks.matchups.queue.stages import go_on
from ravebuilder.accounts.models import User
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally


def claim() -> Chunk | None:
    """The next chunk of the user, and then of the study, that has waited longest.

    A wait starts when the last chunk should end, so turns share out time rather than chunks.
    """
    while (study := _next_study(available := _available_chunks())) is not None:
        with transaction.atomic():
            _lock_study(study.pk)
            now = timezone.now()
            ours = {"pairing__study": study, "pairing__study__engine_version": engine_version()}
            chunk = available.filter(**ours).select_related("pairing__study").first()
            if chunk is not None:
                chunk.attempt += 1
                chunk.leased_until = now + LEASE
                this = Chunk.objects.filter(pk=chunk.pk)
                this.update(attempt=chunk.attempt, leased_until=Now() + LEASE)
                ends = now + timedelta(seconds=chunk.games / chunk.pairing.pace)
                Study.objects.active().filter(pk=study.pk).update(
                    status=Status.RUNNING, served_at=ends
                )
                return chunk
    return None


def _available_chunks() -> ChunkQuerySet:
    """What may be claimed now. A study that kills its workers must not be given all of them.

    Until their leases run out, such deaths show only as more leases than there are workers. After
    that, a chunk that has failed is played before any other of its study.
    """
    chunks = Chunk.objects.claimable()
    if slots := Worker.objects.alive().slots():
        leases = Chunk.objects.exclude(leased_until=None).order_by().values("pairing__study")
        crowded = leases.annotate(n=Count("pk")).filter(n__gte=2 * slots)
        chunks = chunks.exclude(pairing__study__in=crowded.values("pairing__study"))
    failed = Chunk.objects.unplayed().filter(failures__gt=0, pairing__study__status__in=ACTIVE)
    # The first of each study's, since the last entry for a key is the one that stays.
    first_failed = dict(failed.order_by("-pk").values_list("pairing__study", "pk"))
    return chunks.filter(~Q(pairing__study__in=first_failed) | Q(pk__in=first_failed.values()))


def _next_study(available: ChunkQuerySet) -> Study | None:
    owners = Study.objects.active().filter(owner=OuterRef("owner")).order_by().values("owner")
    return (
        Study.objects.active()
        .filter(engine_version=engine_version())
        .filter(Exists(available.filter(pairing__study=OuterRef("pk"))))
        .annotate(owner_served_at=Subquery(owners.annotate(at=Max("served_at")).values("at")))
        .order_by(
            F("owner_served_at").asc(nulls_first=True),
            F("served_at").asc(nulls_first=True),
            "created_at",
        )
        .only("pk")
        .first()
    )


def _lock_study(study_id: str) -> None:
    """Makes a study's writers take turns. On SQLite, immediate transactions already do that."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # a worker that freezes now must not keep the lock
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '20s'")
    Study.objects.select_for_update(no_key=True).filter(pk=study_id).values("pk").first()


def _owned(chunk: Chunk) -> ChunkQuerySet:
    return Chunk.objects.filter(pk=chunk.pk, attempt=chunk.attempt).exclude(leased_until=None)


def renew(chunk: Chunk) -> bool:
    """False when the chunk has gone to another attempt."""
    chunk.leased_until = timezone.now() + LEASE
    return bool(_owned(chunk).update(leased_until=Now() + LEASE))


def hand_back(chunk: Chunk) -> None:
    _owned(chunk).update(leased_until=None)


@transaction.atomic
def fail(chunk: Chunk, reason: str) -> None:
    study = chunk.pairing.study
    _lock_study(study.pk)
    failures = chunk.failures + 1
    if _owned(chunk).update(leased_until=None, failures=failures) and failures >= MOST_FAILURES:
        study.end(Status.FAILED, f"{MOST_FAILURES} attempts at {chunk} failed: {reason}")


def complete(chunk: Chunk, tally: Tally, matchup: Matchup | None = None) -> None:
    """Count the tally and, in the same transaction, finish whatever it was the last part of."""
    pairing = chunk.pairing
    with transaction.atomic():
        _lock_study(pairing.study_id)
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
def complete_replays(chunk: Chunk, replays: Sequence[dict[str, Any]]) -> None:
    _lock_study(chunk.pairing.study_id)
    if _owned(chunk).update(leased_until=None, tally={}):
        for fields in replays:
            chunk.pairing.replays.create(**fields)
        chunk.pairing.study.end(Status.DONE)


def expire_leases() -> None:
    expired = Chunk.objects.filter(leased_until__lt=Now())
    for chunk in expired.select_related("pairing__study"):
        fail(chunk, "the worker stopped answering.")


def restart_outdated_studies() -> None:
    """Games of two engine versions never share a result: a half-done study starts again.

    That waits until it has no workers of its own and this version has some, or an old and a new
    sweeper would keep taking it from each other.
    """
    live_versions = set(Worker.objects.alive().values_list("engine_version", flat=True))
    if engine_version() not in live_versions:
        return
    outdated = Study.objects.active().exclude(engine_version__in=live_versions)
    for study in outdated.only("pk"):
        with transaction.atomic():
            _lock_study(study.pk)
            if outdated.filter(pk=study.pk).update(engine_version=engine_version()):
                study.pairings.exclude(stage=0).delete()
                study.pairings.update(result=None, winners="")
                Chunk.objects.filter(pairing__study=study, games=0).delete()
                Chunk.objects.filter(pairing__study=study).update(
                    attempt=F("attempt") + 1, failures=0, leased_until=None, played=0, tally=None
                )


def cancel_studies_of(user: User, **kwargs: Any) -> None:
    """Before they are deleted, so that no worker adds rows to them or locks them meanwhile."""
    for study in Study.objects.active().owned_by(user).only("pk"):
        study.end(Status.CANCELLED)
