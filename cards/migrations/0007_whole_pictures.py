from django.db import migrations, models

import ravebuilder.database


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0006_moderation"),
    ]

    operations = [
        migrations.AddField(
            model_name="card",
            name="picture_is_whole",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="card",
            name="pictured_as",
            field=ravebuilder.database.JSONTextField(blank=True, default=dict),
        ),
    ]
