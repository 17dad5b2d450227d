"""Sends the messages that wake workers. One that is lost costs only a wait for the sweeper."""

import logging

from django.conf import settings

from decks.matchups.models import LEASE, Chunk, Worker
from ravebuilder.celery import app

TASK = "ravebuilder.play_chunks"

# A frozen broker must not hang the web request that publishes.
_IMPATIENT = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5, "max_retries": 0}

logger = logging.getLogger(__name__)


def wake_workers() -> None:
    """One message for each idle worker that could claim a chunk, whatever its engine version."""
    workers = Worker.objects.alive()
    idle = workers.slots() - Chunk.objects.in_play().count()
    versions = workers.values("engine_version")
    playable = Chunk.objects.claimable().filter(pairing__study__engine_version__in=versions)
    # At least one, since a lease may belong to a worker that has died.
    if wanted := playable[: max(idle, 1)].count():
        _publish(wanted)


def _publish(messages: int) -> None:
    with app.connection_for_write(transport_options=_IMPATIENT) as connection:
        try:
            for _ in range(messages):
                app.send_task(TASK, connection=connection, expires=LEASE.total_seconds() * 4)
        except Exception as error:  # each transport has its own, and none may lose the work
            broker = "Redis" if settings.REDIS_URL else "The embedded broker"
            logger.warning("%s did not take a wake-up (%s). The work is kept.", broker, error)
