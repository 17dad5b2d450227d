"""Django's PostgreSQL backend, made to give the answers that SQLite gives."""

import json
from typing import Any

from django.core.exceptions import ImproperlyConfigured

try:
    from psycopg.abc import Buffer
    from psycopg.types.string import StrDumperUnknown
except ImportError as error:
    raise ImproperlyConfigured(
        "PostgreSQL needs psycopg. Install it beside RaveBuilder: pip install 'psycopg[binary]' "
        "(in a checkout, with .venv/bin/pip)."
    ) from error

from django.db.backends.postgresql import base, operations


class _WithoutNul(StrDumperUnknown):
    """PostgreSQL's text cannot hold NUL. A search for one should find nothing, and not fail."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: type[json.JSONEncoder] | None) -> str:
        return json.dumps(value, cls=encoder)

    def lookup_cast(self, lookup_type: str, internal_type: str | None = None) -> str:
        """The columns' own collation, which `columns.py` sets, knows the case of ASCII alone."""
        cast = super().lookup_cast(lookup_type, internal_type)
        ignores_case = lookup_type.startswith("i")
        return cast.replace("::text", '::text COLLATE "default"') if ignores_case else cast

    def for_update_sql(
        self, nowait: bool = False, skip_locked: bool = False, of: Any = (), no_key: bool = False
    ) -> str:
        """A plain FOR UPDATE also blocks new rows that refer to this one, which can deadlock."""
        return super().for_update_sql(nowait, skip_locked, of, no_key=True)


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    # jsonb sorts keys, rewrites numbers and refuses NUL. No query looks inside a JSON value.
    data_types = base.DatabaseWrapper.data_types | {"JSONField": "text"}

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        connection.adapters.register_dumper(str, _WithoutNul)
        return connection
