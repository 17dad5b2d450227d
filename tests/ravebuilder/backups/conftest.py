import os
import runpy
from contextlib import contextmanager
from unittest import mock

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connections
from django.db.utils import ConnectionHandler

from tests.processes import CHECKOUT


@pytest.fixture
def at(settings, django_db_blocker):
    """`with at(home)`, this process uses that data folder, and its SQLite or else the URL."""

    @contextmanager
    def using(home, url=None):
        with mock.patch.dict(os.environ, RAVEBUILDER_HOME=str(home), DATABASE_URL=url or ""):
            databases = runpy.run_path(CHECKOUT / "ravebuilder" / "settings.py")["DATABASES"]
        usual, settings.HOME = connections["default"], home
        connections["default"] = ConnectionHandler(databases)["default"]
        ContentType.objects.clear_cache()
        try:
            with django_db_blocker.unblock():
                yield home
        finally:
            connections["default"].close()
            connections["default"] = usual
            ContentType.objects.clear_cache()

    return using
