import psycopg
import pytest
from django.core.management import call_command
from django.db import connection

from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.backups import saving, schema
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


def in_order(tables):
    """As text, in which the order of JSON keys counts."""
    return {label: repr(sorted(rows.items())) for label, rows in tables.items()}


def text_columns():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT table_name, column_name, udt_name, character_maximum_length, collation_name "
            "FROM information_schema.columns "
            "WHERE table_schema = 'public' AND udt_name IN ('text', 'varchar', 'jsonb')"
        )
        return set(cursor.fetchall())


def test_a_database_of_release_0_2_upgrades_in_place(at, url, tmp_path, monkeypatch):
    """That release left JSON as text, and all text with the collation "C"."""
    with at(tmp_path, url):
        with monkeypatch.context() as patch:
            patch.setattr(schema, "migrate_to_this_release", lambda: None)
            restore(RELEASES[0] / "backup.zip", overwrite=True)
        Deck.objects.update(name="Été", house_rules={"zebra": 1e20, "a": "\0"})
        columns = text_columns()
        assert {(kind, collation) for _, _, kind, _, collation in columns} == {
            ("text", None),
            ("varchar", None),
        }
        with connection.cursor() as cursor:
            for table, column, kind, length, _ in columns:
                if table != "django_migrations":
                    kind += f"({length})" if length else ""
                    cursor.execute(f'ALTER TABLE {table} ALTER "{column}" TYPE {kind} COLLATE "C"')
        call_command("migrate", verbosity=0, skip_checks=True)
        assert text_columns() >= columns
        deck = Deck.objects.filter(name__icontains="éTÉ").first()
        assert repr(deck.house_rules) == repr({"zebra": 1e20, "a": "\0"})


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
        assert in_order(everything()) == in_order(original)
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
