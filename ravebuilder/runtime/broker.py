"""The embedded broker: a kombu transport over one SQLite file.

kombu's filesystem transport can read a message while it is half written, and its SQLAlchemy
transport cannot poll more than once a second.
"""

import sqlite3
from queue import Empty
from typing import Any

from django.utils.functional import cached_property
from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    do_restore = False

    @cached_property
    def _db(self) -> sqlite3.Connection:
        client: Any = self.connection.client
        path = client.transport_options["path"]
        db = sqlite3.connect(path, timeout=0.5, isolation_level=None, check_same_thread=False)
        # A lost wake-up is sent again by the sweeper, so none is worth waiting for the disk.
        db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; CREATE TABLE IF NOT EXISTS "
            "message (id INTEGER PRIMARY KEY AUTOINCREMENT, queue TEXT, body TEXT)"
        )
        return db

    def _put(self, queue: str, message: dict[str, Any], **kwargs: Any) -> None:
        self._db.execute("INSERT INTO message (queue, body) VALUES (?, ?)", (queue, dumps(message)))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        try:
            oldest = "SELECT id, body FROM message WHERE queue = ? ORDER BY id LIMIT 1"
            for key, body in self._db.execute(oldest, (queue,)).fetchall():
                if self._db.execute("DELETE FROM message WHERE id = ?", (key,)).rowcount:
                    return loads(body)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        raise Empty

    def _purge(self, queue: str) -> int:
        return self._db.execute("DELETE FROM message WHERE queue = ?", (queue,)).rowcount

    def close(self) -> None:
        super().close()
        if "_db" in self.__dict__:
            self.__dict__.pop("_db").close()


class Transport(virtual.Transport):
    Channel = Channel
    polling_interval = 0.05
    driver_type = driver_name = "sqlite"
    connection_errors = (*virtual.Transport.connection_errors, sqlite3.OperationalError)
