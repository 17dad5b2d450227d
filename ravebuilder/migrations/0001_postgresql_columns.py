"""On PostgreSQL, makes JSON columns text, and gives text the database's own collation.

The earlier migrations make jsonb columns. Release 0.2 changed those to text and gave all text the
collation "C", in which a search ignores the case of ASCII letters alone.

Each app's `json_as_text` migration then changes only the models. On SQLite the columns are text
already, and `AlterField` would copy a table once for each field.
"""

from typing import Any

from django.db import migrations

COLUMNS = """
    SELECT attname, replace(format_type(atttypid, atttypmod), 'jsonb', 'text')
    FROM pg_attribute
    WHERE attrelid = to_regclass(quote_ident(%s))
      AND (atttypid = 'jsonb'::regtype OR attcollation = '"C"'::regcollation)
"""


def alter_columns(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor != "postgresql":
        return
    with schema_editor.connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            table = model._meta.db_table
            cursor.execute(COLUMNS, [table])
            changes = [f'ALTER "{column}" TYPE {kind}' for column, kind in cursor.fetchall()]
            if changes:
                cursor.execute(f'ALTER TABLE "{table}" {", ".join(changes)}')


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0003_plays_as"),
        ("decks", "0003_versions"),
        ("events", "0001_initial"),
        ("games", "0001_initial"),
        ("matchups", "0002_studies"),
    ]

    operations = [migrations.RunPython(alter_columns, migrations.RunPython.noop)]
