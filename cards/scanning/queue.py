"""Photos wait in the database, as matchups do, but for a worker of their own."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Now

from cards.models import CardSet
from cards.pictures import as_photo
from cards.scanning.models import ACTIVE, Scan, Status
from ravebuilder.accounts.models import User
from ravebuilder.accounts.quotas import measure_again
from ravebuilder.celery import SCAN_QUEUE, wake
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.refusal import RefusalError

TASK = "ravebuilder.read_photos"
LEASE = timedelta(seconds=45)
MOST_ATTEMPTS = 3
MOST_WAITING = 30


class ScanningOffError(RefusalError):
    def __init__(self) -> None:
        message = "Scanning is off on this site. To turn it on, start the site with 'up --scan'."
        super().__init__(message, "scan_unavailable")


def require_scanning() -> None:
    if not settings.SCANNING:
        raise ScanningOffError


def submit(owner: User, data: bytes, game: str, card_set: CardSet | None, *, is_deck: bool) -> Scan:
    require_scanning()
    if card_set and card_set.game != game:
        message = f"{card_set.name} is a set of {card_set.rules.name}, not of {GAMES[game].name}."
        raise RefusalError(message, "wrong_game", "set")
    if Scan.objects.visible_to(owner).filter(status__in=ACTIVE).count() >= MOST_WAITING:
        message = f"{MOST_WAITING} of your photos are waiting. Send more when they have been read."
        raise RefusalError(message, "queue_full")
    photo, thumbnail = as_photo(data)
    scan = Scan.objects.create(
        owner=owner, game=game, card_set=card_set, is_deck=is_deck, photo=photo, thumbnail=thumbnail
    )
    transaction.on_commit(lambda: wake(TASK, queue=SCAN_QUEUE))
    return scan


def _claimable() -> QuerySet[Scan]:
    is_lost = Q(status=Status.RUNNING, worked_at__lt=Now() - LEASE)
    return Scan.objects.current().filter(Q(status=Status.QUEUED) | is_lost)


def wake_scanner() -> None:
    """For a message that was lost, or a worker that was."""
    if _claimable().exists():
        wake(TASK, queue=SCAN_QUEUE)


def claim() -> Scan | None:
    """The oldest photo of whoever has waited longest for a turn."""
    theirs = Scan.objects.filter(owner=OuterRef("owner"), worked_at__isnull=False)
    served = Subquery(theirs.order_by("-worked_at").values("worked_at")[:1])
    waiting = _claimable().order_by(served.asc(nulls_first=True), "created_at")
    for pk in waiting.values_list("pk", flat=True)[:10]:
        free = _claimable().filter(pk=pk)
        if free.update(status=Status.RUNNING, attempts=F("attempts") + 1, worked_at=Now()):
            return Scan.objects.filter(pk=pk).first() or claim()
    return None


def report(scan: Scan, **fields: Any) -> bool:
    """Renews its lease. False if it has been deleted, or given to another worker."""
    held = Scan.objects.filter(pk=scan.pk, status=Status.RUNNING, attempts=scan.attempts)
    return bool(held.update(worked_at=Now(), **fields))


def remove_expired_scans() -> None:
    """A transaction for each, so that none is long."""
    expired = Scan.objects.exclude(pk__in=Scan.objects.current()).only("owner")
    for owner in User.objects.filter(pk__in=expired.values("owner")):
        for scan in expired.filter(owner=owner):
            scan.delete()
        measure_again(owner)


def adopt_scans(guest: User, user: User, **kwargs: Any) -> None:
    Scan.objects.filter(owner=guest).update(owner=user)
