"""The Celery task, and the heartbeat by which the site knows that a worker is ready."""

import logging
import threading
from typing import Any

from celery import signals
from celery.worker import state
from django.db import DatabaseError, close_old_connections
from django.utils import timezone

from decks.matchups.models import LEASE, Worker
from decks.matchups.waking import TASK, wake_workers
from decks.matchups.working import work
from ravebuilder.celery import app
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.launcher.supervisor import stop_with_supervisor

logger = logging.getLogger(__name__)


@app.task(name=TASK)
def play_chunks() -> None:
    work(should_stop=lambda: state.should_stop is not None)


class Heartbeat(threading.Thread):
    def __init__(self, name: str, slots: int) -> None:
        super().__init__(name=name, daemon=True)
        self.slots = slots
        self.stopping = threading.Event()

    def run(self) -> None:
        first = True
        while not self.stopping.is_set():
            try:
                close_old_connections()
                fields = {"slots": self.slots, "engine_version": engine_version()}
                Worker.objects.update_or_create(fields | {"seen_at": timezone.now()}, pk=self.name)
                if first:
                    wake_workers()
                first = False
            except DatabaseError as error:
                logger.warning("The heartbeat was not recorded: %s", error)
            self.stopping.wait(LEASE.total_seconds() / 3)

    def stop(self, **kwargs: Any) -> None:
        self.stopping.set()
        self.join()
        Worker.objects.filter(pk=self.name).delete()


@signals.worker_ready.connect
def start_heartbeat(sender: Any, **kwargs: Any) -> None:
    stop_with_supervisor()
    heartbeat = Heartbeat(sender.hostname, sender.controller.concurrency)
    signals.worker_shutdown.connect(heartbeat.stop, weak=False)
    heartbeat.start()
