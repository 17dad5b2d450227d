"""Sends the messages that wake workers. One that is lost costs only a wait for the sweeper."""

from decks.matchups.models import Chunk, Worker
from ravebuilder.celery import wake

TASK = "ravebuilder.play_chunks"


def wake_workers() -> None:
    """One message for each idle worker that could claim a chunk, whatever its engine version."""
    workers = Worker.objects.alive()
    idle = workers.slots() - Chunk.objects.in_play().count()
    versions = workers.values("engine_version")
    playable = Chunk.objects.claimable().filter(pairing__study__engine_version__in=versions)
    # At least one, since a lease may belong to a worker that has died.
    if wanted := playable[: max(idle, 1)].count():
        wake(TASK, wanted)
