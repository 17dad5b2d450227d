import django.db.models.deletion
from django.db import migrations, models

import ravebuilder.database
import ravebuilder.sharing


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0007_moderation"),
    ]

    operations = [
        migrations.CreateModel(
            name="TabletopSheet",
            fields=[
                (
                    "id",
                    models.SlugField(
                        default=ravebuilder.sharing.new_id,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("is_owners", models.BooleanField()),
                ("cards", ravebuilder.database.JSONTextField()),
                ("revisions", ravebuilder.database.JSONTextField()),
                ("digest", models.CharField(max_length=32)),
                ("exported_at", models.DateTimeField(auto_now=True)),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tabletop_sheets",
                        to="decks.deck",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="decks.deckversion",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("deck", "digest"), name="a_sheet_once")
                ],
            },
        ),
    ]
