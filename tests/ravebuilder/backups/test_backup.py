import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import models

from ravebuilder.backups import saving
from ravebuilder.backups.archive import checked_archive
from ravebuilder.backups.saving import back_up
from ravebuilder.engine.refusal import RefusalError
from tests.released.folders import FIRST, unpack


@pytest.fixture
def home(at, tmp_path):
    with at(unpack(FIRST, tmp_path / "home")) as folder:
        yield folder


def write(home, statement):
    with closing(sqlite3.connect(home / "ravebuilder.sqlite3", timeout=0)) as other, other:
        return other.execute(statement).rowcount


def test_it_is_one_moments_data_and_holds_up_no_writer(home, tmp_path, monkeypatch):
    write_rows, deleted = saving.write_rows, []

    def write_rows_while_the_site_works(model, file):
        deleted.append(write(home, "DELETE FROM decks_deckentry"))
        return write_rows(model, file)

    monkeypatch.setattr(saving, "write_rows", write_rows_while_the_site_works)
    back_up(tmp_path / "b")
    entries = ZipFile(tmp_path / "b").read("tables/decks.deckentry.jsonl").splitlines()
    assert len([*map(json.loads, entries)]) == deleted[0] > 0


def test_it_is_private_and_replaces_only_a_backup(home, tmp_path):
    path = tmp_path / "b"
    back_up(path)
    path.chmod(0o644)
    back_up(path)
    assert path.stat().st_mode & 0o777 == 0o600
    for other in (home / "secret_key", home):
        with pytest.raises(RefusalError, match="exists and is not a backup"):
            back_up(other)
    with pytest.raises(RefusalError, match="cannot be written: No such file"):
        back_up(tmp_path / "nowhere" / "b")


def test_a_failure_keeps_the_last_backup(home, tmp_path, monkeypatch):
    def fill_the_disk(model, file):
        raise OSError(28, "No space left on device")

    last = back_up(tmp_path / "b")
    monkeypatch.setattr(saving, "write_rows", fill_the_disk)
    with pytest.raises(RefusalError, match="No space left"):
        back_up(tmp_path / "b")
    with checked_archive(tmp_path / "b") as (_, manifest):
        assert manifest == last
    assert {path.name for path in tmp_path.iterdir()} == {"b", "home"}


def test_a_newer_releases_data_is_not_saved_in_part(home, tmp_path):
    write(home, "INSERT INTO django_migrations VALUES (999, 'decks', '0999_new', '2030-01-01')")
    with pytest.raises(RefusalError, match=r"newer release, with the migration decks\.0999_new"):
        back_up(tmp_path / "b")


def test_no_model_keeps_files_outside_the_database():
    fields = [field for model in apps.get_models() for field in model._meta.fields]
    assert not [field for field in fields if isinstance(field, models.FileField)]
