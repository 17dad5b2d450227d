"""The Celery task, and the heartbeat by which the site knows that a worker is ready."""

import ctypes
import logging
import multiprocessing
import os
import threading
from contextlib import suppress
from typing import Any

from celery import signals
from django import db
from django.db.models.functions import Now

from decks.matchups.models import LEASE, Worker
from decks.matchups.queue.wakeups import TASK, wake_workers
from decks.matchups.working import work
from ravebuilder.celery import GAME_QUEUE, app
from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.launcher.supervisor import SUPERVISED, stop_with_supervisor

logger = logging.getLogger(__name__)
# Shared memory, because Celery's own flag does not reach the processes of a prefork pool.
_stopping = multiprocessing.RawValue(ctypes.c_bool, False)


@app.task(name=TASK)
def play_chunks() -> None:
    try:
        work(should_stop=lambda: _stopping.value)
    except (db.OperationalError, db.InterfaceError) as error:
        logger.warning("The database does not answer. The work is kept: %s", error)


class Heartbeat(threading.Thread):
    def __init__(self, name: str, slots: int) -> None:
        super().__init__(name=name, daemon=True)
        self.slots = slots
        self.stopping = threading.Event()

    def run(self) -> None:
        first = True
        while not self.stopping.is_set():
            try:
                self._beat()
                if first:
                    wake_workers()
                first = False
            except db.Error as error:
                logger.warning("The heartbeat was not recorded: %s", error)
            db.connection.close()  # or a process that the pool forks would inherit it
            self.stopping.wait(LEASE.total_seconds() / 3)

    def _beat(self) -> None:
        """Use no transaction, because a frozen worker would keep holding its lock."""
        fields = {
            "slots": self.slots,
            "engine_version": engine_version(),
            "build": build_name(),
            "seen_at": Now(),
        }
        if not Worker.objects.filter(pk=self.name).update(**fields):
            Worker.objects.create(pk=self.name, **fields)

    def stop(self, **kwargs: Any) -> None:
        self.stopping.set()
        self.join()
        with suppress(db.Error):  # if this fails, the heartbeat expires within one lease
            Worker.objects.filter(pk=self.name).delete()


@signals.worker_init.connect
def prepare_worker(**kwargs: Any) -> None:
    stop_with_supervisor()
    engine_version()  # read now, since an upgrade may replace the files under a running worker


@signals.worker_shutting_down.connect
def hand_back_chunks(**kwargs: Any) -> None:
    _stopping.value = True


@signals.worker_ready.connect
def start_heartbeat(sender: Any, **kwargs: Any) -> None:
    if GAME_QUEUE not in app.amqp.queues.consume_from:  # it only reads photos
        return
    # Workers on one machine share a default name, so add the process id unless `up` named this one.
    name = sender.hostname if SUPERVISED in os.environ else f"{sender.hostname}:{os.getpid()}"
    heartbeat = Heartbeat(name, sender.controller.concurrency)
    signals.worker_shutdown.connect(heartbeat.stop, weak=False)
    heartbeat.start()
