import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

import psycopg
import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from ravebuilder.accounts.models import User


def sqlites_error():
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as caught:
        database.executescript("PRAGMA max_page_count=1; CREATE TABLE big (x)")
    return caught.value


@contextmanager
def writes_failing(cause):
    def execute(run, sql, *more):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError(*cause.args) from cause
        return run(sql, *more)

    with connection.execute_wrapper(execute):
        yield


@pytest.fixture(params=[sqlites_error, psycopg.errors.DiskFull])
def full_disk(request, monkeypatch):
    # Outside a test, a failed write has no enclosing transaction to spoil.
    monkeypatch.setattr(connection, "validate_no_broken_transaction", lambda: None)
    return writes_failing(request.param())


@pytest.fixture
def api(api):
    api.raise_request_exception = False
    return api


def test_a_token_reads_and_is_told_why_it_cannot_write(api, full_disk):
    with full_disk:
        assert api.get("/api/v1/decks/").status_code == 200
        reply = api.post("/api/v1/sets/", {"name": "Box", "game": "rave-realm"})
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (507, "disk_full")


def test_a_guest_reads_and_is_told_why_they_cannot_write(client, db, full_disk):
    deck = client.post("/decks/mosh-pit/fork/").url
    User.objects.update(last_seen=timezone.now() - timedelta(days=1))
    with full_disk:
        assert client.get(deck).status_code == 200
        reply = client.post("/decks/mosh-pit/fork/")
    assert (reply.status_code, "disk is full" in reply.text) == (507, True)


def test_no_other_fault_passes_for_a_full_disk(api):
    with writes_failing(sqlite3.OperationalError("no such table")):
        assert api.get("/api/v1/decks/").status_code == 500
