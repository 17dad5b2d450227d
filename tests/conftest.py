import gc
import io
import os
from dataclasses import dataclass
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from hypothesis import settings
from rest_framework.test import APIClient

from cards.catalogue import Catalogue
from cards.models import CardSet, SearchEntry
from cards.search.unsimulated import read_outdated
from cards.sheets.importer import Sheet
from decks.lists.reader import read_text
from decks.models import Deck
from ravebuilder.accounts import counters
from ravebuilder.accounts.models import Token, User
from tests import examples
from tests.processes import CHECKOUT, Site
from tests.servers import PostgreSQL
from tests.settings import ON_POSTGRESQL

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # at Python's 700, collecting takes 7% of the run

# These go first, so that no core is left to finish one of them alone.
LONGEST = {"browser", "launcher", "backups", "released", "test_builds.py"}
# The run on PostgreSQL leaves these out, since they would be the same on any database.
ON_ANY_DATABASE = {"browser", "engine", "lists", "printing", "tables"}
ON_ANY_DATABASE |= {"test_intake.py", "test_one_verdict.py", "test_schema.py"}


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: not _is_under(LONGEST, item))
    for item in items:
        if "site" in item.fixturenames and not item.get_closest_marker("faults"):
            item.add_marker("slow")
    if ON_POSTGRESQL:
        kept = [item for item in items if _uses_this_database(item)]
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = kept


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Many tests wait for a process or a browser, so one more keeps every core busy."""
    return os.cpu_count() + 1


def _uses_this_database(item):
    uses = item.get_closest_marker("django_db") or {"db", "transactional_db"} & {*item.fixturenames}
    return uses and not _is_under(ON_ANY_DATABASE, item)


def _is_under(names, item):
    return not names.isdisjoint(item.path.relative_to(CHECKOUT).parts)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    if not ON_POSTGRESQL:
        yield
        return
    with PostgreSQL() as server:
        connection.settings_dict["PORT"] = server.port
        yield


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Every test starts with the samples, and the example sheets as default sets."""
    with django_db_blocker.unblock():
        call_command("load_samples")
        read_outdated(SearchEntry.objects.all())  # once, and not in each test that asks
        call_command("import_cards", examples.SHEET, "--set=examples", "--default")
        call_command("import_cards", examples.BOOM_SHEET, "--set=boom-examples", "--default")


@pytest.fixture(autouse=True)
def fresh_counts(monkeypatch, tmp_path_factory):
    """No test spends another's allowances, or waits for another's Redis."""
    monkeypatch.setattr("ravebuilder.runtime.cache._retry_at", 0.0)
    counts = counters.FileCounts(tmp_path_factory.getbasetemp() / f"counts-{uuid4()}")
    monkeypatch.setattr(counters, "_file", lambda path, process: counts)


@pytest.fixture(autouse=True)
def endless_shift(monkeypatch):
    """One call of `work` finishes everything, however slow the machine is."""
    monkeypatch.setattr("decks.matchups.working.SHIFT_SECONDS", float("inf"))


@pytest.fixture
def catalogue(db):
    return Catalogue([CardSet.objects.get(pk="examples")])


@pytest.fixture
def owner(db):
    return User.objects.create_user("owner", password="glow-sticks-4")


@pytest.fixture
def stranger(db):
    return User.objects.create_user("stranger")


@pytest.fixture(params=["owner", "stranger", "guest"])
def viewer(request, client, db):
    """Whom `client` is signed in as."""
    if request.param == "guest":
        return None
    user = request.getfixturevalue(request.param)
    client.force_login(user)
    return user


@pytest.fixture
def browser(client, owner):
    client.force_login(owner)
    return client


@pytest.fixture
def make_set(owner):
    def make(sheet=examples.SHEET_TEXT, **fields):
        card_set = CardSet.objects.create(
            **{"owner": owner, "name": "Shoebox", "game": "rave-realm"} | fields
        )
        if sheet:
            Sheet(sheet.encode(), card_set).plan().save()
        return card_set

    return make


@pytest.fixture
def make_deck(owner, catalogue):
    def make(text=examples.DECK_TEXT, sets=None, **fields):
        deck = Deck(**{"owner": owner, "name": "Sunrise"} | fields)
        cards = Catalogue(sets) if sets else catalogue
        return deck.store(read_text(text, cards), cards)

    return make


@pytest.fixture
def api_as(db):
    def client_of(user):
        headers = {"Authorization": f"Bearer {Token.issue(user)}"} if user else {}
        client = APIClient(headers=headers)
        client.default_format = "json"
        return client

    return client_of


@pytest.fixture
def api(api_as, owner):
    return api_as(owner)


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def run(db):
    """Runs a command in this process."""

    def run_command(*arguments):
        out, err, status = io.StringIO(), io.StringIO(), 0
        try:
            call_command(*map(str, arguments), stdout=out, stderr=err)
        except SystemExit as stop:
            status = stop.code
        except CommandError as error:
            status = error.returncode
            err.write(str(error))
        return Outcome(status, out.getvalue(), err.getvalue())

    return run_command


@pytest.fixture
def file_of(tmp_path):
    def write(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`up`, for real, from an empty data folder."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running
