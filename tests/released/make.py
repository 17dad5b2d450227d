"""`python -m tests.released.make NAME` records this release's stored data for later ones."""

import gzip
import json
import os
import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from tests.released.folders import SECRET_KEY

CENTURY = 100 * 365 * 24 * 3600


def main(name):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a temporary data folder
    settings.PASSWORD_HASHERS = django.conf.global_settings.PASSWORD_HASHERS
    settings.SECRET_KEY, settings.SESSION_COOKIE_AGE = SECRET_KEY, CENTURY
    django.setup()
    from ravebuilder.backups.saving import back_up
    from ravebuilder.launcher.preparation import prepare_data
    from tests.released.asking import answers
    from tests.released.story import Story

    prepare_data()
    call_command("createsuperuser", username="admin", email="", interactive=False, verbosity=0)
    questions = Story().tell()
    answered = answers(questions)
    folder = Path(__file__).with_name(name)
    folder.mkdir(exist_ok=True)
    (folder / "questions.json").write_text(json.dumps(questions, indent=1) + "\n")
    (folder / "answers.json.gz").write_bytes(gzip.compress(json.dumps(answered).encode()))
    dump = "\n".join(connection.connection.iterdump())
    (folder / "data.sql.gz").write_bytes(gzip.compress(dump.encode()))
    empty = [table.model for table in back_up(folder / "backup.zip").tables if not table.rows]
    print(f"Wrote {folder}. The story leaves these tables empty: {', '.join(empty)}.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
