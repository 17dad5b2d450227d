"""How much a guest or an account may store, and how much they have. `metering` enforces it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.apps import apps
from django.db import models
from django.db.models import Count, F, Q, Sum
from django.utils import timezone

from ravebuilder.accounts.models import StorageTally, User
from ravebuilder.database import Bytes
from ravebuilder.engine.refusal import RefusalError

MB = 1024 * 1024
BYTES_A_VALUE = 16  # besides its text, for the numbers, the row and its indexes
CLEARED_AT_ONCE = 10

is_unlimited = ContextVar("is_unlimited", default=False)


class Quota(NamedTuple):
    guest: int
    account: int

    def of(self, user: User) -> int:
        return self.guest if user.is_guest else self.account


STORAGE = Quota(50 * MB, 500 * MB)


@dataclass(frozen=True)
class Kind:
    """`tables` has each model, the main one first, and the way from it to its owner."""

    name: str
    tables: dict[str, str]
    most: Quota | None = None
    freeing: str = ""  # how to make room for one more
    clearable: Q | None = None  # those that the account page deletes, since no other page does

    @property
    def main(self) -> str:
        return next(iter(self.tables))

    def rows(self, user: User, label: str = "") -> models.QuerySet[Any]:
        model: type[models.Model] = apps.get_model(label or self.main)
        return model._base_manager.filter(**{self.tables[label or self.main]: user})

    def size(self, user: User) -> int:
        return sum(_size(self.rows(user, label)) for label in self.tables)

    def clear_older_half(self, user: User) -> int:
        rows = self.rows(user).filter(self.clearable).order_by("created_at")
        ids = list(rows.values_list("pk", flat=True))
        ids = ids[: (len(ids) + 1) // 2]
        for start in range(0, len(ids), CLEARED_AT_ONCE):
            rows.filter(pk__in=ids[start : start + CLEARED_AT_ONCE]).only("pk").delete()
        return len(ids)


_FINISHED = Q(finished_at__isnull=False)
KINDS = (
    Kind(
        "sets",
        {
            "cards.CardSet": "owner",
            "cards.Card": "card_set__owner",
            "cards.SearchEntry": "card_set__owner",
            "cards.SetRevision": "card_set__owner",
            "cards.CardChange": "revision__card_set__owner",
        },
        most=Quota(20, 200),
        freeing="Withdraw one in its settings, and then delete it for good.",
    ),
    Kind("pictures", {"cards.Picture": "card__card_set__owner"}),
    Kind("sheets not yet imported", {"cards.Upload": "card_set__owner"}, clearable=Q()),
    Kind(
        "photos not yet reviewed",
        {"scanning.Scan": "owner", "scanning.ScannedCard": "scan__owner"},
        clearable=Q(),
    ),
    Kind("cards in your collection", {"cards.Holding": "user"}),
    Kind(
        "decks",
        {
            "decks.Deck": "owner",
            "decks.DeckSet": "deck__owner",
            "decks.DeckEntry": "deck__owner",
            "decks.UndoStep": "deck__owner",
            "decks.TabletopSheet": "deck__owner",
            "decks.DeckVersion": "deck__owner",
            "decks.VersionCard": "version__deck__owner",
        },
        most=Quota(200, 5000),
        freeing="Deleted ones count until you delete them for good, at the foot of Decks.",
    ),
    Kind(
        "events",
        {
            "events.Event": "owner",
            "events.Bundle": "event__owner",
            "events.PlayerList": "event__owner",
        },
        most=Quota(20, 1000),
        freeing="Delete one.",
    ),
    Kind(
        "matchups and studies",
        {
            "matchups.Study": "owner",
            "matchups.Entrant": "study__owner",
            "matchups.Source": "study__owner",
            "matchups.Pairing": "study__owner",
            "matchups.Chunk": "pairing__study__owner",
            "games.Replay": "pairing__study__owner",
        },
        clearable=_FINISHED,
    ),
    Kind("games", {"games.Game": "owner"}, clearable=_FINISHED),
)
CLEARABLE = {kind.name: kind for kind in KINDS if kind.clearable is not None}


class QuotaError(RefusalError):
    def __init__(self, user: User, quota: Quota, unit: str, advice: str, scale: int = 1) -> None:
        who = "A guest" if user.is_guest else "An account"
        message = f"{who} may store {quota.of(user) // scale:,} {unit}, {advice}"
        if user.is_guest:
            more = f"{quota.account // scale:,} {unit}"
            message += f" Or sign up, which keeps your work and allows {more}."
        super().__init__(message, "quota")


@contextmanager
def unlimited(*, when: bool = True) -> Iterator[None]:
    """For writes that only take something away or hand it over. They count, but are not refused."""
    token = is_unlimited.set(when or is_unlimited.get())
    try:
        yield
    finally:
        is_unlimited.reset(token)


def check_count(user: User, kind: Kind) -> None:
    """Before one more is made."""
    if kind.most and kind.rows(user).count() >= kind.most.of(user):
        raise QuotaError(user, kind.most, kind.name, f"and you have that many. {kind.freeing}")


def check_bytes(user: User, total: int) -> None:
    if total > STORAGE.of(user):
        advice = "and this does not fit. Delete something: the account page shows what you have."
        raise QuotaError(user, STORAGE, "MB", advice, MB)


def usage_of(user: User) -> dict[str, Any]:
    kinds: list[dict[str, Any]] = [
        {
            "name": kind.name,
            "count": kind.rows(user).count(),
            "most": kind.most.of(user) if kind.most and not user.is_staff else None,
            "size": kind.size(user),
            "is_clearable": kind.name in CLEARABLE
            and kind.rows(user).filter(kind.clearable).exists(),
        }
        for kind in KINDS
    ]
    most = None if user.is_staff else STORAGE.of(user)
    return {"kinds": kinds, "size": sum(each["size"] for each in kinds), "most": most}


def measure_again(user: User) -> None:
    """Outside any transaction. What other requests add to the tally meanwhile stays in it."""
    before, _ = StorageTally.objects.get_or_create(user=user)
    error = sum(kind.size(user) for kind in KINDS) - before.stored
    unchanged = StorageTally.objects.filter(user=user, measured_at=before.measured_at)
    unchanged.update(stored=F("stored") + error, measured_at=timezone.now())


def _size(rows: models.QuerySet[Any]) -> int:
    fields = rows.model._meta.concrete_fields
    long = (models.CharField, models.TextField, models.JSONField, models.BinaryField)
    sums = (Sum(Bytes(each.name), default=0) for each in fields if isinstance(each, long))
    size: int = rows.aggregate(n=sum(sums, Count("pk") * BYTES_A_VALUE * len(fields)))["n"]
    return size
