"""Brings the data folder up to date before a command runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from ravebuilder.runtime.data_folder import preparation_lock

_LOCK_NUMBER = int.from_bytes(b"ravebldr")


def prepare_data() -> None:
    try:
        with preparation_lock(settings.HOME), _database_lock():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                print(f"Preparing the data folder, {settings.HOME}.", file=sys.stderr)
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            call_command("createcachetable", verbosity=0)
            call_command("load_samples")
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise ImproperlyConfigured(f"The database {name} cannot be used: {error}.") from error


@contextmanager
def _database_lock() -> Iterator[None]:
    """Machines that start together share a database, but not the data folder and its lock."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK_NUMBER])
    try:
        yield
    finally:
        connection.close()  # which lets go of the lock
