"""What a scanning worker does when it is woken."""

import logging
import time

from django import db
from django.db import transaction

from cards.scanning import queue
from cards.scanning.models import Scan, ScannedCard, Status
from ravebuilder.accounts.quotas import measure_again
from ravebuilder.celery import app
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.platforms import return_freed_memory

REPORT_SECONDS = 2
_FAILED = "The photo could not be read, because of a fault on the site. Take it again."

logger = logging.getLogger(__name__)


@app.task(name=queue.TASK)
def read_photos() -> None:
    """One photo a message, so that Celery answers its broker, and can stop, between them."""
    try:
        if scan := queue.claim():
            _attempt(scan)
            return_freed_memory()
            queue.wake_scanner()
    except (db.OperationalError, db.InterfaceError) as error:
        logger.warning("The database does not answer. The photo is kept: %s", error)


def _attempt(scan: Scan) -> None:
    if scan.attempts > queue.MOST_ATTEMPTS:  # it has killed that many workers
        return _finish(scan, Status.FAILED, [], RefusalError(_FAILED, "fault"))
    try:
        if (cards := _read(scan)) is not None:
            _finish(scan, Status.DONE, cards)
    except RefusalError as error:
        _finish(scan, Status.DONE, [], error)
    except (db.OperationalError, db.InterfaceError):
        raise
    except Exception:
        logger.exception("Reading %s failed.", scan)
        _finish(scan, Status.FAILED, [], RefusalError(_FAILED, "fault"))
    return None


def _read(scan: Scan) -> list[ScannedCard] | None:
    """None if it is no longer wanted."""
    from cards.scanning.photos import Reader

    reader = Reader(bytes(scan.photo), scan.game, scan.known)
    cards: dict[object, ScannedCard] = {}
    reported = time.monotonic()
    for found in reader.deck() if scan.is_deck else reader.pile():
        if time.monotonic() > reported + REPORT_SECONDS:
            if not queue.report(scan):
                return None
            reported = time.monotonic()
        if found:
            cells, doubtful = found.draft.cells, sorted(found.draft.doubtful)
            card = ScannedCard(scan=scan, cells=cells, doubtful=doubtful, webp=found.webp, count=0)
            cards.setdefault(len(cards) if "name" in doubtful else cells["name"], card).count += 1
    if not cards:
        raise reader.why_empty()
    return list(cards.values())


def _finish(
    scan: Scan, status: Status, cards: list[ScannedCard], error: RefusalError | None = None
) -> None:
    why = {"error": str(error), "error_code": error.code} if error else {}
    with transaction.atomic():
        if not queue.report(scan, status=status, photo=b"", **why):
            return
        ScannedCard.objects.bulk_create(cards)
        scan.refresh_from_db(fields=["owner"])  # a guest may have signed up meanwhile
    measure_again(scan.owner)
