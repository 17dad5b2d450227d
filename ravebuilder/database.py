"""Fields, functions and writes that give the same answer on SQLite and PostgreSQL."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import lookups
from django.db.models.functions import Cast


class JSONTextField(models.JSONField):
    """JSON stored as text, since PostgreSQL's jsonb sorts keys, rewrites numbers and refuses NUL.

    A query cannot look inside the value.
    """

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value, cls=self.encoder)


def mentioning(field: str, value: str | int) -> lookups.Contains:
    """Narrows rows down to those whose `JSONTextField` may hold the value. Check each in Python."""
    return lookups.Contains(Cast(field, models.TextField()), json.dumps(value))


class ByCodePoint(models.Func):
    """Text to order by. SQLite sorts by code point, and PostgreSQL by the database's locale."""

    template = "%(expressions)s"

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template='%(expressions)s COLLATE "C"')


class Bytes(models.Func):
    """The stored size of some text. `Length` counts characters, and on SQLite stops at a NUL."""

    function = "OCTET_LENGTH"
    output_field = models.BigIntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, template="LENGTH(CAST(%(expressions)s AS BLOB))")


class PreparedRows:
    """Rows made ready before their transaction. `bulk_create` would spend most of it on that.

    Either all have their primary key or none has. One that exists is overwritten.
    """

    def __init__(self, model: type[models.Model], rows: Iterable[models.Model]) -> None:
        self.connection, self.meta, rows = connections[DEFAULT_DB_ALIAS], model._meta, list(rows)
        is_new = all(row.pk is None for row in rows)
        fields: Any = self.meta.concrete_fields
        self.fields = [f for f in fields if not (is_new and f is self.meta.auto_field)]
        self.columns = {
            f.attname: [
                f.get_db_prep_save(getattr(row, f.attname), self.connection) for row in rows
            ]
            for f in self.fields
        }

    def write(self, **ids: list[int]) -> None:
        """`ids` are the columns that could not be known earlier."""
        quote = self.connection.ops.quote_name
        names = [quote(field.column) for field in self.fields]
        sql = (
            f"INSERT INTO {quote(self.meta.db_table)} ({', '.join(names)}) "
            f"VALUES ({', '.join(['%s'] * len(names))}) "
            f"ON CONFLICT ({quote(str(self.meta.pk.column))}) "
            f"DO UPDATE SET {', '.join(f'{name} = EXCLUDED.{name}' for name in names)}"
        )
        if rows := list(zip(*(self.columns | ids).values(), strict=True)):
            with self.connection.cursor() as cursor:
                cursor.executemany(sql, rows)


class IContains(lookups.IContains):
    """Ignores case in any alphabet. SQLite's LIKE, unlike PostgreSQL's, tells É from é."""

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        if isinstance(self.rhs, str) and not (self.rhs.isascii() and "\0" not in self.rhs):
            return lookups.IRegex(self.lhs, re.escape(self.rhs)).as_sql(compiler, connection)
        return self.as_sql(compiler, connection)


def replace_nul_in_queries(connection: Any, **kwargs: Any) -> None:
    """PostgreSQL's text cannot hold NUL. A search for one should find nothing, and not fail."""
    if connection.vendor == "postgresql":
        connection.connection.adapters.register_dumper(str, _dumper_without_nul())


@cache
def _dumper_without_nul() -> type:
    from psycopg.types.string import StrDumperUnknown  # an optional dependency

    class Dumper(StrDumperUnknown):
        def dump(self, obj: str) -> Any:
            return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))

    return Dumper
