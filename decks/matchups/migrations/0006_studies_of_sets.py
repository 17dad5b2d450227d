import django.db.models.deletion
from django.db import migrations, models

import ravebuilder.database


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0006_moderation"),
        ("matchups", "0005_second_opinions"),
    ]

    operations = [
        migrations.AddField(
            model_name="pairing",
            name="setup",
            field=ravebuilder.database.JSONTextField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="Source",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "card_set",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="cards.cardset",
                    ),
                ),
                (
                    "study",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sources",
                        to="matchups.study",
                    ),
                ),
            ],
        ),
    ]
