from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matchups", "0004_turns_by_time")]

    operations = [
        migrations.AddField(
            "study",
            "second_opinion_of",
            models.OneToOneField(
                "matchups.study",
                models.SET_NULL,
                null=True,
                blank=True,
                related_name="second_opinion",
            ),
        ),
    ]
