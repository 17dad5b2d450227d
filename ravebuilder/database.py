"""What makes a query give the same answer on SQLite and PostgreSQL."""

import json
import re
from functools import cache
from typing import Any

from django.db import models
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
