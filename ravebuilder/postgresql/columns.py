"""Text sorts by code point, as on SQLite, whatever locale the database was created with."""

from collections import defaultdict
from typing import Any

from django.db import connections

# A column is jsonb if it was made before `base.py` chose text for JSON.
_UNLIKE_SQLITE = """
    SELECT attrelid::regclass::text, attname,
           replace(format_type(atttypid, atttypmod), 'jsonb', 'text')
    FROM pg_attribute
    WHERE attrelid IN (SELECT to_regclass(quote_ident(name)) FROM unnest(%s::text[]) AS name)
      AND atttypid IN ('text'::regtype, 'varchar'::regtype, 'jsonb'::regtype)
      AND attcollation <> '"C"'::regcollation
"""


def align_columns(using: str, **kwargs: Any) -> None:
    """Around every `migrate`, so that no model or migration has to know."""
    connection = connections[using]
    if connection.vendor != "postgresql":
        return
    changes = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(_UNLIKE_SQLITE, [connection.introspection.django_table_names()])
        for table, column, kind in cursor.fetchall():
            changes[table].append(f'ALTER "{column}" TYPE {kind} COLLATE "C"')
        for table, each in changes.items():
            cursor.execute(f"ALTER TABLE {table} {', '.join(each)}")
