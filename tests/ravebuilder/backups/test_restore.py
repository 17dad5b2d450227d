import random
import sqlite3
from contextlib import closing, suppress
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from cards.models import CardSet
from ravebuilder.accounts.models import User
from ravebuilder.backups import schema
from ravebuilder.backups.archive import checked_archive
from ravebuilder.backups.restore import restore
from ravebuilder.backups.saving import back_up
from ravebuilder.engine.refusal import RefusalError
from tests.ravebuilder.backups.reading import edited, everything
from tests.released.folders import FIRST, RELEASES, SECRET_KEY, unpack

BACKUP = RELEASES[-1] / "backup.zip"


@pytest.fixture
def used(at, tmp_path):
    """A data folder with an account, a set and a deck."""
    with at(unpack(FIRST, tmp_path / "used")) as home:
        (home / "secret_key").write_text("its own key")
        yield home


def state(home):
    connection.close()
    with closing(sqlite3.connect(home / "ravebuilder.sqlite3")) as database:
        return [*database.iterdump()], [path.read_text() for path in home.glob("secret_key*")]


def refusal(home, *arguments):
    before = state(home)
    with pytest.raises(CommandError) as caught:
        call_command("restore", *arguments)
    assert caught.value.returncode == 2
    assert state(home) == before
    return str(caught.value)


def test_an_older_backup_replaces_newer_data_as_an_upgrade_would(used, tmp_path, settings):
    settings.SECRET_KEY = "the key in use"
    connection.cursor().execute("UPDATE sqlite_sequence SET seq = 70 WHERE name = 'accounts_user'")
    back_up(tmp_path / "old")
    call_command("migrate", verbosity=0, skip_checks=True)
    upgraded = everything()
    User.objects.create_user("late")
    connection.cursor().execute("CREATE TABLE decks_of_a_newer_release (id integer)")
    restore(tmp_path / "old", overwrite=True)
    assert everything() == upgraded
    assert "decks_of_a_newer_release" not in connection.introspection.table_names()
    assert User.objects.create_user("next").pk == 71  # a deleted row's id is never given again
    assert (used / "secret_key").read_text() == "the key in use"
    assert (used / "secret_key").stat().st_mode & 0o777 == 0o600


def test_accounts_and_imported_sets_are_data_but_the_samples_are_not(used):
    def make_samples(are_samples):
        connection.cursor().execute("UPDATE cards_cardset SET is_sample = %s", [are_samples])

    make_samples(True)
    assert "add --overwrite" in refusal(used, BACKUP)
    with connection.constraint_checks_disabled():
        connection.cursor().execute("DELETE FROM accounts_user")
    make_samples(False)
    assert "add --overwrite" in refusal(used, BACKUP)
    make_samples(True)
    restore(BACKUP)
    assert CardSet.objects.filter(name="Shoebox", owner__username="robin").exists()
    assert (used / "secret_key").read_text() == SECRET_KEY


def test_a_running_site_is_left_alone(used):
    connection.ensure_connection()
    with closing(sqlite3.connect(used / "ravebuilder.sqlite3")) as site:
        site.execute("SELECT 1 FROM accounts_user").fetchall()
        assert "Stop the site" in refusal(used, BACKUP, "--overwrite")


def test_a_failure_at_the_last_step_changes_nothing(used, monkeypatch):
    def fill_the_disk():
        assert connection.cursor().execute("SELECT 1 FROM games_replay").fetchall()
        raise OSError("No space left on device")

    monkeypatch.setattr(schema, "migrate_to_this_release", fill_the_disk)
    assert "changed nothing: No space left" in refusal(used, BACKUP, "--overwrite")


def test_a_bad_file_is_refused_by_its_fault(used, tmp_path):
    whole, users = BACKUP.read_bytes(), "tables/accounts.user.jsonl"
    (tmp_path / "short").write_bytes(whole[:-100])
    (tmp_path / "holed").write_bytes(whole[:20_000] + bytes(200) + whole[20_200:])
    with ZipFile(tmp_path / "other", "w") as other:
        other.writestr("deck.txt", "1 Kilnmouth")
    edited(BACKUP, tmp_path / "format", format=2)
    edited(BACKUP, tmp_path / "newer", migrations=[["decks", "0999_new"]])
    edited(BACKUP, tmp_path / "hollow", migrations=[], tables=[])
    edited(BACKUP, tmp_path / "emptied", users, lambda rows: b"")
    for name, reason in {
        "missing": "cannot be read: No such file",
        "used/secret_key": "not a RaveBuilder backup",
        "other": "not a RaveBuilder backup",
        "short": "cut short",
        "holed": "damaged",
        "format": "format 2, from a newer release",
        "newer": "newer release, with the migration decks.0999_new",
        "hollow": "damaged: its tables are not",
        "emptied": "damaged: accounts.user does not have its",
    }.items():
        assert reason in refusal(used, tmp_path / name, "--overwrite"), name


def test_no_changed_byte_gets_wrong_data_past_the_check(tmp_path):
    def contents(path):
        with checked_archive(path) as (archive, manifest):
            return manifest, [archive.read(name) for name in archive.namelist()]

    right, whole, chance = contents(BACKUP), BACKUP.read_bytes(), random.Random(1)
    index = range(len(whole) - 3000, len(whole))  # zip keeps it at the end
    for place in [*chance.sample(range(len(whole)), 15), *chance.sample(index, 30)]:
        (tmp_path / "b").write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        with suppress(RefusalError):
            assert contents(tmp_path / "b") == right
