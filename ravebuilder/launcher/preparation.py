"""Brings the data folder up to date before a command runs."""

import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from ravebuilder.home import preparation_lock


def prepare_data() -> None:
    try:
        with preparation_lock(settings.HOME):
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                print(f"Preparing the data folder, {settings.HOME}.", file=sys.stderr)
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            call_command("createcachetable", verbosity=0)
            call_command("load_samples")
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise ImproperlyConfigured(f"The database {name} cannot be used: {error}.") from error
