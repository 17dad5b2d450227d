"""Writes all stored data to a file, as it was at one moment, and holds up no writer."""

from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.db import DatabaseError, models
from django.utils import timezone

from ravebuilder.backups import schema
from ravebuilder.backups.archive import Manifest, Table, new_archive, rows_name, write_manifest
from ravebuilder.backups.databases import database
from ravebuilder.backups.rows import columns_of, write_rows
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.launcher.preparation import prepare_data


def back_up(path: Path) -> Manifest:
    """An older release's data is saved as it is, so a backup can come before an upgrade."""
    try:
        if not schema.applied_migrations():
            prepare_data()
        with new_archive(path) as archive, database().snapshot():
            created_at = timezone.now().isoformat(timespec="seconds")
            migrations = schema.applied_migrations()
            if unknown := schema.first_unknown(migrations):
                message = f"The data is from a newer release, with the migration {unknown}."
                raise RefusalError(f"{message} Back it up with that release.")
            tables = [_save(model, archive) for model in schema.models_after(migrations).values()]
            manifest = Manifest(created_at, settings.SECRET_KEY, migrations, tables)
            write_manifest(archive, manifest)
    except OSError as error:
        raise RefusalError(f"{path} cannot be written: {error.strerror}.", "file") from error
    except DatabaseError as error:
        raise RefusalError(f"The database cannot be read: {error}.") from error
    return manifest


def _save(model: type[models.Model], archive: ZipFile) -> Table:
    meta = model._meta
    with archive.open(rows_name(meta.label_lower), "w", force_zip64=True) as file:
        rows = write_rows(model, file)
    last_id = database().last_id(meta.db_table, str(meta.pk.column)) if meta.auto_field else None
    return Table(meta.label_lower, [*columns_of(model)], rows, last_id)
