"""Holds every request to its visitor's quotas, by watching the SQL that it sends.

So no route can be forgotten, and commands and workers are not limited. What a request writes is
added to the visitor's tally. That overstates what it replaced, so it is measured again at times.
"""

import logging
import re
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import cache
from typing import Any

from django.apps import apps
from django.db import DatabaseError, connection
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.functional import cached_property

from ravebuilder.accounts import quotas
from ravebuilder.accounts.guests import visitor
from ravebuilder.accounts.models import StorageTally, User

MEASURED_EVERY = timedelta(minutes=1)
# This much joins the tally at once, so that requests that run together cannot share the room.
LARGE = quotas.MB
# No other UPDATE is refused: it may be a deletion, and it cannot grow a row without bound.
_GROWN_BY_UPDATES = {"events.Event", "events.PlayerList"}
# Each edit of a deck deletes these only to write them again.
_REWRITTEN = {"decks.DeckSet", "decks.DeckEntry", "decks.UndoStep"}
_WRITE = re.compile(r'(INSERT|UPDATE|DELETE)[A-Z ]* "(\w+)"')

logger = logging.getLogger(__name__)


class QuotaMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD", "OPTIONS"):
            return self.get_response(request)
        meter = Meter(request)
        with connection.execute_wrapper(meter):
            response = self.get_response(request)
        try:
            meter.settle()
        except DatabaseError as error:  # the request's own work is saved, and must be answered so
            logger.warning("A visitor's tally of storage was not updated: %s", error)
        return response


class Meter:
    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.pending = 0  # bytes that are not in the tally yet
        self.has_written = self.must_measure = False

    @cached_property
    def user(self) -> User | None:
        """First asked at a write, when a token has been read or a new guest made."""
        return _limited_visitor(self.request)

    @cached_property
    def tally(self) -> StorageTally:
        return StorageTally.objects.filter(user=self.user).first() or StorageTally()

    def __call__(self, run: Callable[..., Any], sql: str, values: Any, *more: Any) -> Any:
        write = _WRITE.match(sql)
        if write and write[2] in _tables():
            self.has_written = True
            verb, (label, kind) = write[1], _tables()[write[2]]
            if verb == "DELETE":
                self.must_measure |= label not in _REWRITTEN
            elif self.user:
                self.pending += _size(values)
                may_grow = verb == "INSERT" or label in _GROWN_BY_UPDATES
                if may_grow and not quotas.is_unlimited.get():
                    if verb == "INSERT" and label == kind.main:
                        quotas.check_count(self.user, kind)
                    self._check_bytes(self.user)
        return run(sql, values, *more)

    def _check_bytes(self, user: User) -> None:
        try:
            if self.pending >= LARGE:
                self.must_measure = True
                self.tally, self.pending = _add(user, self.pending), 0
            quotas.check_bytes(user, self.tally.stored + self.pending)
        except quotas.QuotaError:
            self.pending = 0  # its transaction is rolled back
            raise

    def settle(self) -> None:
        """The visitor may have signed in or deleted their account by now."""
        if self.has_written and (user := _limited_visitor(self.request)):
            measured = _add(user, self.pending).measured_at
            if self.must_measure or not measured or timezone.now() - measured > MEASURED_EVERY:
                quotas.measure_again(user)


def _limited_visitor(request: HttpRequest) -> User | None:
    user = visitor(request)
    return None if user is None or user.is_staff else user


def _add(user: User, size: int) -> StorageTally:
    if size:
        StorageTally.objects.filter(user=user).update(stored=F("stored") + size)
    return StorageTally.objects.get_or_create(user=user, defaults={"stored": size})[0]


@cache
def _tables() -> dict[str, tuple[str, quotas.Kind]]:
    return {
        apps.get_model(label)._meta.db_table: (label, kind)
        for kind in quotas.KINDS
        for label in kind.tables
    }


def _size(values: Iterable[Any]) -> int:
    """Of one row or many."""
    size = 0
    for value in values:
        if type(value) in (list, tuple):
            size += _size(value)
            continue
        size += quotas.BYTES_A_VALUE
        if value is None or type(value) is int:
            continue
        if isinstance(value, str):
            size += len(value) if value.isascii() else len(value.encode(errors="replace"))
        elif isinstance(data := getattr(value, "obj", value), bytes):  # as each driver wraps it
            size += len(data)
    return size
