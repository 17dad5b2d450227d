"""Rebuilds the tables as a backup had them, fills them and migrates them, in one transaction."""

from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError

from ravebuilder.backups import schema
from ravebuilder.backups.archive import Manifest, checked_archive, damaged, rows_name
from ravebuilder.backups.databases import database
from ravebuilder.backups.rows import columns_of, insert_rows
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.runtime.data_folder import new_secret_key, preparation_lock


def restore(path: Path, *, overwrite: bool = False) -> Manifest:
    with checked_archive(path) as (archive, manifest):
        if unknown := schema.first_unknown(manifest.migrations):
            message = f"The backup is from a newer release, with the migration {unknown}."
            raise RefusalError(f"{message} Upgrade RaveBuilder, and restore it then.", "file")
        try:
            with (
                preparation_lock(settings.HOME),
                new_secret_key(settings.HOME, manifest.secret_key),
                database().exclusive_transaction(),
            ):
                _clear(overwrite)
                _fill(archive, manifest)
                schema.migrate_to_this_release()
        except (DatabaseError, OSError) as error:
            reason = str(error).strip().rstrip(".")
            raise RefusalError(f"The restore failed and changed nothing: {reason}.") from error
    return manifest


def _clear(overwrite: bool) -> None:
    migrations = schema.applied_migrations()
    if not overwrite and (schema.first_unknown(migrations) or _has_data(migrations)):
        raise RefusalError(
            "This site already has data of its own, and a restore would replace all of it. "
            "Restore into an empty data folder or database, or add --overwrite."
        )
    schema.drop_tables(migrations)


def _has_data(migrations: schema.Migrations) -> bool:
    """Whether there is a user or an imported set. All but the samples belongs to one of those."""
    for label, model in schema.models_after(migrations).items():
        rows = model._base_manager
        if label == settings.AUTH_USER_MODEL.lower() and rows.exists():
            return True
        if "is_sample" in columns_of(model) and rows.filter(is_sample=False).exists():
            return True
    return False


def _fill(archive: ZipFile, manifest: Manifest) -> None:
    models = schema.create_tables(manifest.migrations)
    expected = {label: {*columns_of(model)} for label, model in models.items()}
    if not expected or expected != {table.model: {*table.columns} for table in manifest.tables}:
        raise damaged("its tables are not those that its migrations make")
    for table in manifest.tables:
        meta = models[table.model]._meta
        try:
            with archive.open(rows_name(table.model)) as file:
                insert_rows(models[table.model], table.columns, file)
        except (LookupError, TypeError, ValueError, OverflowError, ValidationError) as error:
            raise damaged(f"a row of {table.model} cannot be read") from error
        except DatabaseError as error:
            raise DatabaseError(f"a row of {table.model} was refused: {error}") from error
        if table.last_id:
            database().set_last_id(meta.db_table, str(meta.pk.column), table.last_id)
    database().run_deferred_checks()
