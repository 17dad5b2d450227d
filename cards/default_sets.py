"""The site's default sets, which nearly every check of a list starts with.

Building a query costs Django more than the whole check. So each call asks only for the bare rows,
and the models are loaded again once a row has changed, in whichever process.
"""

from typing import Any

from django.db import connection

from cards.models import CardSet

# As one value a row: SQLite's driver gives way to other threads at every column that it reads.
_WHOLE_ROW = " || '|' || ".join(
    f"""COALESCE(CAST("{each.column}" AS TEXT), '')""" for each in CardSet._meta.fields
)
_ROWS = f"SELECT {_WHOLE_ROW} FROM {CardSet._meta.db_table} WHERE is_default ORDER BY id"

_kept: tuple[list[Any], list[CardSet]] = ([], [])


def default_sets() -> list[CardSet]:
    """They are shared between requests: read them, never change them."""
    global _kept
    rows, (kept_rows, sets) = _rows(), _kept
    if rows != kept_rows:
        sets = CardSet.objects.for_lookup([], None)
        if _rows() == rows:  # or else they may have been loaded from other rows
            _kept = (rows, sets)
    return sets


def _rows() -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(_ROWS)
        return list(cursor.fetchall())
