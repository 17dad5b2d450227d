from contextlib import contextmanager

import dj_database_url
import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connections
from django.db.utils import ConnectionHandler


@pytest.fixture
def at(settings, django_db_blocker):
    """`with at(home)`, this process uses that data folder, and its SQLite or else the URL."""
    options = {"transaction_mode": "IMMEDIATE", "init_command": "PRAGMA journal_mode=WAL"}

    @contextmanager
    def using(home, url=None):
        home.mkdir(exist_ok=True)
        database = dj_database_url.parse(url or f"sqlite:///{home}/ravebuilder.sqlite3")
        database["OPTIONS"] = {} if url else options
        usual, settings.HOME = connections["default"], home
        connections["default"] = ConnectionHandler({"default": database})["default"]
        ContentType.objects.clear_cache()
        try:
            with django_db_blocker.unblock():
                yield home
        finally:
            connections["default"].close()
            connections["default"] = usual
            ContentType.objects.clear_cache()

    return using
