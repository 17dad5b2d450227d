"""Claiming a chunk, and every way that a claim can end.

Each write is conditional on the attempt still owning the chunk, so a worker that was frozen or
presumed dead can never count its games twice. Leases run by the database's clock, which is the only
one that all machines share.
"""

import time
from collections.abc import Sequence
from typing import Any

from django.db import connection, transaction
from django.db.models import Count, Exists, F, OuterRef, Q
from django.db.models.functions import Now

from decks.matchups.models import (
    ACTIVE,
    LEASE,
    MOST_FAILURES,
    Chunk,
    ChunkQuerySet,
    Status,
    Study,
    Worker,
)
from decks.matchups.queue import stages
from decks.matchups.queue.time_shares import TURN_SECONDS, Standing, Turn, next_turn
from ravebuilder.accounts.models import User
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.simulation.tally import Tally

_FREE: dict[str, Any] = {"leased_until": None, "paused_by": ""}


def claim(shift: str) -> Chunk | None:
    """A chunk of the study whose turn it is. Its `paused_by` is set if this shift had paused it."""
    while (turn := _next_turn(available := _available_chunks(shift))) is not None:
        with transaction.atomic():
            _lock_study(turn.study_id)
            ours = available.filter(pairing__study=turn.study_id).select_related("pairing__study")
            paused_first = F("leased_until").asc(nulls_last=True)
            chunk = ours.order_by(paused_first, "pairing_id", "first_game").first()
            if chunk is not None:
                chunk.attempt += not chunk.paused_by
                chunk.paid_until = time.monotonic() + TURN_SECONDS
                this = Chunk.objects.filter(pk=chunk.pk)
                this.update(attempt=chunk.attempt, leased_until=Now() + LEASE, paused_by="")
                _charge(turn, status=Status.RUNNING)
                return chunk
    return None


def _available_chunks(shift: str) -> ChunkQuerySet:
    """What may be claimed now. A study that kills its workers must not be given all of them.

    Until their leases run out, such deaths show only as more leases than there are workers. After
    that, a chunk that has failed is played before any other of its study.
    """
    free = Q(leased_until=None)
    if slots := Worker.objects.alive().slots():
        leases = Chunk.objects.in_play().order_by().values("pairing__study")
        crowded = leases.annotate(n=Count("pk")).filter(n__gte=2 * slots)
        free &= ~Q(pairing__study__in=crowded.values("pairing__study"))
    chunks = Chunk.objects.unplayed().filter(
        pairing__study__status__in=ACTIVE, pairing__study__engine_version=engine_version()
    )
    failed = chunks.filter(failures__gt=0)
    # The first of each study's, since the last entry for a key is the one that stays.
    first_failed = dict(failed.order_by("-pk").values_list("pairing__study", "pk"))
    free &= ~Q(pairing__study__in=first_failed) | Q(pk__in=first_failed.values())
    return chunks.filter(free | Q(paused_by=shift))


def _next_turn(available: ChunkQuerySet) -> Turn | None:
    is_ready = Exists(available.filter(pairing__study=OuterRef("pk")))
    studies = Study.objects.active().annotate(is_ready=is_ready).order_by("created_at")
    return next_turn([Standing(*row) for row in studies.values_list(*Standing._fields)])


def _charge(turn: Turn, **changes: Any) -> bool:
    """False if the study has ended."""
    study = Study.objects.active().filter(pk=turn.study_id)
    changes["seconds"] = F("seconds") + turn.seconds
    return bool(study.update(owner_seconds=F("owner_seconds") + turn.owner_seconds, **changes))


def _settle(chunk: Chunk) -> bool:
    """Corrects the charge to the time that was really used. False if the study has ended."""
    extra = time.monotonic() - chunk.paid_until
    chunk.paid_until += extra
    return _charge(Turn(chunk.pairing.study_id, extra, extra))


def _lock_study(study_id: str) -> None:
    """Makes a study's writers take turns. On SQLite, immediate transactions already do that."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # a worker that freezes now must not keep the lock
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '20s'")
    Study.objects.select_for_update(no_key=True).filter(pk=study_id).values("pk").first()


def _owned(chunk: Chunk) -> ChunkQuerySet:
    return Chunk.objects.leased().filter(pk=chunk.pk, attempt=chunk.attempt)


@transaction.atomic
def pause(chunk: Chunk, shift: str) -> None:
    _lock_study(chunk.pairing.study_id)
    _settle(chunk)
    _owned(chunk).update(paused_by=shift, leased_until=Now() + LEASE)


def renew(shift: str) -> list[int]:
    """The chunks that it has paused and should go on with. Those of ended studies are let go."""
    paused = Chunk.objects.leased().filter(paused_by=shift)
    paused.exclude(pairing__study__status__in=ACTIVE).update(**_FREE)
    paused.update(leased_until=Now() + LEASE)
    return list(paused.values_list("pk", flat=True))


def hand_back(shift: str) -> None:
    Chunk.objects.leased().filter(paused_by=shift).update(**_FREE)


@transaction.atomic
def fail(chunk: Chunk, reason: str) -> bool:
    """False if the chunk has been deleted, or has gone to another attempt."""
    study = chunk.pairing.study
    _lock_study(study.pk)
    failures = chunk.failures + 1
    is_owned = bool(_owned(chunk).update(**_FREE, failures=failures))
    if is_owned and failures >= MOST_FAILURES:
        study.end(Status.FAILED, f"{MOST_FAILURES} attempts at {chunk} failed: {reason}")
    return is_owned


@transaction.atomic
def complete(chunk: Chunk, tally: Tally, conclusion: stages.Conclusion) -> bool:
    """Count the tally and store what follows from it. False if that has to be worked out again."""
    _lock_study(chunk.pairing.study_id)
    if not _settle(chunk):
        _owned(chunk).update(**_FREE)
        return True
    if stages.what_it_ends(chunk, tally) is not conclusion.ends:
        return False
    if _owned(chunk).update(**_FREE, games=tally.games, played=tally.games, tally=tally.to_json()):
        if tally.games < chunk.games:
            stages.queue_the_rest(chunk, tally.games)
        stages.store(chunk.pairing, conclusion)
    return True


@transaction.atomic
def complete_replays(chunk: Chunk, replays: Sequence[dict[str, Any]]) -> None:
    _lock_study(chunk.pairing.study_id)
    if _owned(chunk).update(**_FREE, tally={}) and _settle(chunk):
        for fields in replays:
            chunk.pairing.replays.create(**fields)
        chunk.pairing.study.end(Status.DONE)


def expire_leases() -> None:
    """A chunk that was only waiting for its turn is not to blame for its worker's death."""
    expired = Chunk.objects.filter(leased_until__lt=Now())
    for chunk in expired.select_related("pairing__study"):
        if chunk.paused_by:
            with transaction.atomic():
                _lock_study(chunk.pairing.study_id)
                expired.filter(pk=chunk.pk).update(**_FREE)
        else:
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
                    **_FREE, attempt=F("attempt") + 1, failures=0, played=0, tally=None
                )


def cancel_studies_of(user: User, **kwargs: Any) -> None:
    """Before they are deleted, so that no worker adds rows to them or locks them meanwhile."""
    for study in Study.objects.active().owned_by(user).only("pk"):
        study.end(Status.CANCELLED)
