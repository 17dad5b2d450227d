"""A table's rows as lines of JSON that are the same for every database, a batch at a time."""

import json
from base64 import b64encode
from collections.abc import Callable
from typing import IO, Any

from django.db import connection, connections, models
from django.db.models.functions import Cast

from ravebuilder.backups.databases import database

BATCH_BYTES = 1 << 20
# The database takes these as they were written. A JSON column travels as its text, which keeps
# JSON's null apart from SQL's.
_PLAIN = (models.CharField, models.TextField, models.IntegerField, models.JSONField)


def columns_of(model: type[models.Model]) -> dict[str, Any]:
    fields: Any = model._meta.local_concrete_fields
    return {field.attname: field for field in fields if not field.generated}


def write_rows(model: type[models.Model], file: IO[bytes]) -> int:
    columns = columns_of(model)
    selected = [
        Cast(name, models.TextField()) if isinstance(field, models.JSONField) else models.F(name)
        for name, field in columns.items()
    ]
    has_files = any(isinstance(field, models.BinaryField) for field in columns.values())
    rows = model._base_manager.order_by().values_list(*selected)
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    count, batch = 0, bytearray()
    for row in rows.iterator(chunk_size=4 if has_files else 500):
        count += 1
        batch += f"{encode(row)}\n".encode()
        if len(batch) > BATCH_BYTES:
            file.write(batch)
            batch.clear()
    file.write(batch)
    return count


def _as_text(value: object) -> str:
    """As a field's `to_python` reads it. Django's own encoder would drop microseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def insert_rows(model: type[models.Model], names: list[str], file: IO[bytes]) -> None:
    """In plain SQL, since the ORM would stamp `auto_now` columns with today."""
    fields = [columns_of(model)[name] for name in names]
    readers = [(n, read) for n, field in enumerate(fields) if (read := _reader(field))]
    quote = connection.ops.quote_name
    into = f"{quote(model._meta.db_table)} ({', '.join(quote(f.column) for f in fields)})"
    while lines := file.readlines(BATCH_BYTES):
        rows = json.loads(b"[" + b",".join(lines) + b"]")
        for n, read in readers:
            for row in rows:
                row[n] = read(row[n])
        database().insert(into, rows)


def _reader(field: Any) -> Callable[[Any], Any] | None:
    if field.is_relation:
        return _reader(field.target_field)
    if isinstance(field, _PLAIN):
        return None
    target = connections[connection.alias]
    return lambda value: field.get_db_prep_save(field.to_python(value), target)
