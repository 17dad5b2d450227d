from django.db import migrations

from ravebuilder.database import JSONTextField


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0003_versions"),
        ("ravebuilder", "0001_postgresql_columns"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("deck", "banned", JSONTextField(blank=True, default=list)),
                migrations.AlterField(
                    "deck", "house_rules", JSONTextField(blank=True, default=dict)
                ),
                migrations.AlterField("deck", "left_out", JSONTextField(blank=True, default=list)),
                migrations.AlterField(
                    "deck", "recent_edits", JSONTextField(blank=True, default=list)
                ),
                migrations.AlterField(
                    "deck", "unreadable", JSONTextField(blank=True, default=list)
                ),
                migrations.AlterField("deckset", "kept", JSONTextField(blank=True, default=list)),
                migrations.AlterField("deckversion", "stored", JSONTextField()),
                migrations.AlterField("undostep", "stored", JSONTextField()),
                migrations.AlterField("versioncard", "face", JSONTextField()),
            ]
        )
    ]
