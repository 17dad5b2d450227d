"""Tables as a set of migrations leaves them, whatever today's models say."""

from collections.abc import Collection

from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection, models
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from ravebuilder.backups.databases import database

Migrations = Collection[tuple[str, str]]
Models = dict[str, type[models.Model]]


def applied_migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def first_unknown(migrations: Migrations) -> str | None:
    """The name of a migration that this release lacks, so a newer release must have added it."""
    unknown = set(migrations) - set(MigrationLoader(None).graph.nodes)
    return ".".join(min(unknown)) if unknown else None


def models_after(migrations: Migrations) -> Models:
    """By label, each model that has a table, of every app."""
    graph = MigrationLoader(None).graph
    state = graph.make_state([key for key in migrations if key in graph.nodes])
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def drop_tables(migrations: Migrations) -> None:
    """Drops the migrated apps' tables, including any that a newer release added."""
    known = {model._meta.db_table for model in models_after(migrations).values()}
    known.add(MigrationRecorder.Migration._meta.db_table)
    prefixes = tuple(f"{app}_" for app, _ in migrations)
    for table in connection.introspection.table_names():
        if table in known or table.startswith(prefixes):
            database().drop(table)


def create_tables(migrations: Migrations) -> Models:
    executor = MigrationExecutor(connection)
    whole_plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in whole_plan if (step[0].app_label, step[0].name) in migrations]
    executor.migrate([], plan)
    created = models_after(migrations)
    for model in created.values():  # a migration may have added rows, which the backup has too
        database().empty(model._meta.db_table)
    database().run_deferred_checks()
    # Migrations from before `JSONTextField` make jsonb columns, which would sort the rows' keys.
    for model in created.values():
        for field in model._meta.fields:
            if type(field) is models.JSONField:
                database().store_as_text(model._meta.db_table, str(field.column))
    return created


class _MigrateInOneTransaction(migrate.Command):
    def migration_progress_callback(self, *args: object, **kwargs: object) -> None:
        database().run_deferred_checks()


def migrate_to_this_release() -> None:
    call_command(_MigrateInOneTransaction(), verbosity=0, interactive=False, skip_checks=True)
