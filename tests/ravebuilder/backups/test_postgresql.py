import psycopg
import pytest
from django.core.management import call_command

from ravebuilder.accounts.models import User
from ravebuilder.backups import saving
from ravebuilder.backups.restore import restore
from ravebuilder.backups.saving import back_up
from ravebuilder.engine.refusal import RefusalError
from tests.ravebuilder.backups.reading import edited, everything
from tests.released.folders import FIRST, RELEASES, unpack
from tests.servers import PostgreSQL


@pytest.fixture(scope="module")
def url():
    with PostgreSQL() as server:
        yield server.url


def test_a_site_moves_to_postgresql_and_back(at, url, tmp_path, monkeypatch):
    write_rows = saving.write_rows

    def write_rows_while_the_site_works(model, file):
        site.execute("DELETE FROM decks_deckentry")
        return write_rows(model, file)

    with at(unpack(RELEASES[-1], tmp_path / "here")):
        call_command("migrate", verbosity=0, skip_checks=True)
        original = everything()
    with at(tmp_path / "there", url):
        restore(RELEASES[-1] / "backup.zip", overwrite=True)
        assert everything() == original
        highest = User.objects.latest("pk").pk
        User.objects.create_user("gone").delete()
        with psycopg.connect(url, autocommit=True) as site:
            monkeypatch.setattr(saving, "write_rows", write_rows_while_the_site_works)
            back_up(tmp_path / "b")
            with pytest.raises(RefusalError, match="Stop the site"):
                restore(tmp_path / "b", overwrite=True)
    with at(tmp_path / "back"):
        restore(tmp_path / "b")
        assert everything() == original
        assert User.objects.create_user("next").pk == highest + 2


def test_an_old_backup_is_migrated_and_a_failure_changes_nothing(at, url, tmp_path):
    with at(unpack(FIRST, tmp_path / "old")):
        back_up(tmp_path / "b")
    orphans = edited(
        tmp_path / "b",
        tmp_path / "orphans",
        "tables/cards.cardset.jsonl",
        lambda rows: rows.replace(b'"box"', b'"lost"'),
    )
    with at(tmp_path / "there", url):
        restore(tmp_path / "b", overwrite=True)
        restored = everything()
        (study,), (pairing,) = (restored[f"matchups.{m}"].values() for m in ("Study", "Pairing"))
        assert study["planned"] == pairing["games"] > 0  # which a migration works out
        with pytest.raises(RefusalError, match=r"changed nothing.*foreign key"):
            restore(orphans, overwrite=True)
        assert everything() == restored
