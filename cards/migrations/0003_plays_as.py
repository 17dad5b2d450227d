import re

from django.apps.registry import Apps
from django.db import migrations, models

PLAYS_AS = {
    *("playsas", "playas", "playedas", "playslike", "playsastext"),
    *("simulatedas", "simulatedtext", "enginetext"),
}


def set_extra_columns_apart(apps: Apps, schema_editor: object) -> None:
    """Under a heading that now means Plays As, an extra column would be exported as that one."""
    cards = apps.get_model("cards", "Card").objects
    for pk, extra in cards.values_list("pk", "extra"):
        kept = [
            [f"{title} (kept)" if re.sub(r"[\W_]", "", title.lower()) in PLAYS_AS else title, cell]
            for title, cell in extra
        ]
        if kept != extra:
            cards.filter(pk=pk).update(extra=kept)


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0002_owned_sets"),
    ]

    operations = [
        migrations.AddField(
            model_name="card",
            name="plays_as",
            field=models.TextField(blank=True, max_length=2000),
        ),
        migrations.AddField(
            model_name="card",
            name="x_cost",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="cardset",
            name="vocabulary_digest",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="searchentry",
            name="is_unsimulated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="searchentry",
            name="read_by",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.RunPython(set_extra_columns_apart, migrations.RunPython.noop),
    ]
