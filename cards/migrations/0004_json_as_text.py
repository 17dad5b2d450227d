from django.db import migrations

from ravebuilder.database import ByCodePoint, JSONTextField


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0003_plays_as"),
        ("ravebuilder", "0001_postgresql_columns"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelOptions(
                    name="card",
                    options={"ordering": [ByCodePoint("card_set_id"), "position", "pk"]},
                ),
                migrations.AlterModelOptions(
                    name="cardset",
                    options={
                        "ordering": [ByCodePoint("name"), ByCodePoint("id")],
                        "verbose_name": "set",
                    },
                ),
                migrations.AlterField("card", "colours", JSONTextField(blank=True, default=list)),
                migrations.AlterField("card", "extra", JSONTextField(blank=True, default=list)),
                migrations.AlterField(
                    "card", "former_keys", JSONTextField(blank=True, default=list)
                ),
                migrations.AlterField("card", "icons", JSONTextField(blank=True, default=list)),
                migrations.AlterField("cardchange", "after", JSONTextField()),
                migrations.AlterField("cardchange", "before", JSONTextField()),
                migrations.AlterField(
                    "cardset", "colours", JSONTextField(blank=True, default=list)
                ),
                migrations.AlterField(
                    "cardset", "column_meanings", JSONTextField(blank=True, default=dict)
                ),
            ]
        )
    ]
