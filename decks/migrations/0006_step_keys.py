from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast


def give_keys(apps: Any, schema_editor: Any) -> None:
    steps = apps.get_model("decks", "UndoStep").objects.using(schema_editor.connection.alias)
    steps.update(key=Cast("pk", models.TextField()))


class Migration(migrations.Migration):
    dependencies = [("decks", "0005_set_aside")]

    operations = [
        migrations.AddField("undostep", "key", models.CharField(default="", max_length=40)),
        migrations.RunPython(give_keys, migrations.RunPython.noop),
    ]
