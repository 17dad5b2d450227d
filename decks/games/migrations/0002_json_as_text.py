from django.db import migrations

from ravebuilder.database import JSONTextField


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("ravebuilder", "0001_postgresql_columns"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("game", "contenders", JSONTextField()),
                migrations.AlterField("game", "progress", JSONTextField()),
                migrations.AlterField("game", "result", JSONTextField(blank=True, null=True)),
                migrations.AlterField("game", "trimmings", JSONTextField()),
            ]
        )
    ]
