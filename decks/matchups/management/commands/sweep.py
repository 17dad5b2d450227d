import logging
import time
from typing import Any

from django import db
from django.contrib.sessions.backends.db import SessionStore

from cards.scanning.queue import remove_expired_scans, wake_scanner
from cards.uploads import remove_expired_uploads
from decks.matchups import leases
from decks.matchups.models import Worker
from decks.matchups.queue.wakeups import wake_workers
from ravebuilder.accounts.guests import remove_absent_guests
from ravebuilder.launcher.supervisor import stop_requests, stop_with_supervisor
from ravebuilder.management import base

SWEEP_SECONDS = 1
SCANS_SECONDS = 5
TIDY_SECONDS = 3600

logger = logging.getLogger(__name__)


class Command(base.Command):
    help = "Runs the sweeper alone: it frees lost work and wakes workers while any is waiting."

    def handle(self, **options: Any) -> None:
        stopping = stop_requests()
        stop_with_supervisor()
        tidy_at = scans_at = time.monotonic()
        while not stopping.is_set():
            try:
                db.close_old_connections()
                leases.restart_outdated_studies()
                leases.expire_leases()
                wake_workers()
                if time.monotonic() >= scans_at:
                    scans_at = time.monotonic() + SCANS_SECONDS
                    wake_scanner()
                if time.monotonic() >= tidy_at:
                    tidy_at = time.monotonic() + TIDY_SECONDS
                    _tidy()
            except db.Error as error:
                logger.warning("The sweep failed and will be tried again: %s", error)
            stopping.wait(SWEEP_SECONDS)


def _tidy() -> None:
    remove_absent_guests()
    remove_expired_uploads()
    remove_expired_scans()
    SessionStore.clear_expired()
    Worker.objects.exclude(pk__in=Worker.objects.alive()).delete()
