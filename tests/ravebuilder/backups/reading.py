"""Data and files, read without the code under test."""

import json
from datetime import UTC, datetime
from zipfile import ZipFile

from django.apps import apps

from ravebuilder.backups.archive import MANIFEST

STARTED = datetime.now(UTC)


def everything():
    """Every row, but for the time at which a migration happened to fill a new column."""

    def lasting(row):
        return {k: v for k, v in row.items() if not (isinstance(v, datetime) and v > STARTED)}

    return {
        model._meta.label: {row["pk"]: lasting(row) for row in _rows(model)}
        for model in apps.get_models(include_auto_created=True)
    }


def _rows(model):
    return model._base_manager.values("pk", *(field.attname for field in model._meta.fields))


def edited(backup, path, member=MANIFEST, change=None, **manifest):
    """A copy with sound checksums."""
    with ZipFile(backup) as original, ZipFile(path, "w") as copy:
        for name in original.namelist():
            data = original.read(name)
            if name == member:
                data = change(data) if change else json.dumps(json.loads(data) | manifest)
            copy.writestr(name, data)
    return path
