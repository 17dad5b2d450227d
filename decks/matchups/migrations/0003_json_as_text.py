from django.db import migrations

from ravebuilder.database import JSONTextField


class Migration(migrations.Migration):
    dependencies = [
        ("matchups", "0002_studies"),
        ("ravebuilder", "0001_postgresql_columns"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("chunk", "tally", JSONTextField(blank=True, null=True)),
                migrations.AlterField("entrant", "contender", JSONTextField()),
                migrations.AlterField("pairing", "bots", JSONTextField()),
                migrations.AlterField("pairing", "entrant_positions", JSONTextField()),
                migrations.AlterField("pairing", "result", JSONTextField(blank=True, null=True)),
                migrations.AlterField("pairing", "swap", JSONTextField(blank=True, null=True)),
                migrations.AlterField("study", "options", JSONTextField(blank=True, default=dict)),
                migrations.AlterField("study", "reading", JSONTextField(blank=True, null=True)),
            ]
        )
    ]
