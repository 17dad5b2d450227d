"""The steps of a backup or a restore that differ between SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError, connection, transaction

from ravebuilder.engine.refusal import RefusalError

IN_USE = (
    "Another program has the database open. Stop the site, its workers and its sweeper first: "
    "they would go on with the old secret key and cards."
)


def _execute(statement: str, *values: str | int) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        row = cursor.fetchone() if cursor.description else None
        return row[0] if row else None


class _Database:
    def empty(self, table: str) -> None:
        _execute(f"DELETE FROM {connection.ops.quote_name(table)}")

    def drop(self, table: str) -> None:
        _execute(connection.SchemaEditorClass.sql_delete_table % {"table": f'"{table}"'})


class SQLite(_Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """The site's transactions begin by taking the write lock. This one must not."""
        _execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            _execute("ROLLBACK")

    @contextmanager
    def exclusive_transaction(self) -> Iterator[None]:
        try:
            _execute("PRAGMA busy_timeout=1000")
            _execute("SELECT count(*) FROM sqlite_master")
            _execute("PRAGMA locking_mode=EXCLUSIVE")
            try:
                _execute("BEGIN EXCLUSIVE")
                _execute("COMMIT")
            except OperationalError as error:
                raise RefusalError(IN_USE) from error
            # A migration needs foreign keys off, which cannot be done once inside.
            with connection.constraint_checks_disabled(), transaction.atomic():
                yield
                connection.check_constraints()
        finally:
            connection.close()

    def insert(self, into: str, rows: list[list[Any]]) -> None:
        with connection.cursor() as cursor:
            marks = ", ".join(["%s"] * len(rows[0]))
            cursor.executemany(f"INSERT INTO {into} VALUES ({marks})", rows)

    def store_as_text(self, table: str, column: str) -> None:
        """JSON is always text here."""

    def run_deferred_checks(self) -> None:
        """Foreign keys are checked at the end of `exclusive_transaction`."""

    def last_id(self, table: str, column: str) -> int | None:
        last: int | None = _execute("SELECT seq FROM sqlite_sequence WHERE name = %s", table)
        return last

    def set_last_id(self, table: str, column: str, last: int) -> None:
        _execute("DELETE FROM sqlite_sequence WHERE name = %s", table)
        _execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", table, last)


class PostgreSQL(_Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with transaction.atomic():
            _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            self._lift_timeouts()
            yield

    @contextmanager
    def exclusive_transaction(self) -> Iterator[None]:
        if _execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND "
            "usename = session_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        ):
            raise RefusalError(IN_USE)
        with transaction.atomic():
            self._lift_timeouts()
            yield

    def _lift_timeouts(self) -> None:
        _execute("SET LOCAL statement_timeout = 0")
        _execute("SET LOCAL idle_in_transaction_session_timeout = 0")

    def insert(self, into: str, rows: list[list[Any]]) -> None:
        with (
            connection.cursor() as cursor,
            connection.wrap_database_errors,
            cursor.copy(f"COPY {into} FROM STDIN") as copy,
        ):
            for row in rows:
                copy.write_row(row)

    def store_as_text(self, table: str, column: str) -> None:
        _execute(f'ALTER TABLE "{table}" ALTER "{column}" TYPE text')

    def run_deferred_checks(self) -> None:
        """A table cannot be altered while checks of its foreign keys are waiting."""
        connection.check_constraints()

    def last_id(self, table: str, column: str) -> int | None:
        statement = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
        last: int | None = _execute(statement, f'"{table}"', column)
        return last

    def set_last_id(self, table: str, column: str, last: int) -> None:
        _execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", f'"{table}"', column, last)


def database() -> SQLite | PostgreSQL:
    if connection.vendor not in ("sqlite", "postgresql"):
        raise RefusalError(f"Backups need SQLite or PostgreSQL, not {connection.display_name}.")
    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()
