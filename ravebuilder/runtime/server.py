"""The web server: waitress, which gives a request a thread only once all of it has arrived.

The subclasses change what it has no option for.
"""

import socket
import sys
from typing import Any

from django.conf import settings
from django.db import connection
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.task import ErrorTask, WSGITask
from waitress.utilities import Error, RequestEntityTooLarge

from ravebuilder.runtime.full_disk import DISK_FULL

# A request that waits for its turn has a thread, and each thread has a connection to the database.
THREADS = {"sqlite": 32, "postgresql": 8}
MOST_CONNECTIONS = 400  # Windows can watch 512 sockets
IDLE_SECONDS = 60


class _DiskFullError(Error):
    code = 507
    reason = "Insufficient Storage"


class _Request(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        try:
            return super().received(data)
        except OSError:  # from the temporary file of a long body
            self.error, self.completed, self.body_rcv = _DiskFullError(DISK_FULL), True, None
            return len(data)


class _Task(WSGITask):
    request: Any

    def execute(self) -> None:
        # A client that asked for many answers at once and read none would hold the thread.
        if len(self.channel.requests) > 1:
            self.set_close_on_finish()
        super().execute()

    def write(self, data: bytes) -> None:
        """Django and waitress each leave it to the other to drop the body of a HEAD."""
        super().write(b"" if self.request.command == "HEAD" else data)


class _TooLargeTask(_Task):
    """The site refuses it in its own words, by its length and without reading it."""

    def execute(self) -> None:
        self.request.headers["CONTENT_LENGTH"] = str(self.channel.adj.max_request_body_size)
        self.set_close_on_finish()
        super().execute()


class _Connection(HTTPChannel):
    server: Any
    request: Any
    parser_class = _Request
    task_class = _Task
    is_refused = False

    def error_task_class(self, channel: HTTPChannel, request: Any) -> Any:  # type: ignore[override]
        self.is_refused = True
        is_too_large = isinstance(request.error, RequestEntityTooLarge)
        return (_TooLargeTask if is_too_large else ErrorTask)(channel, request)

    def add_channel(self, map: Any = None) -> None:
        """At the limit the quietest connection makes room, so stalled ones lock nobody out."""
        others = self.server.active_channels.values()
        if len(others) >= MOST_CONNECTIONS and (idle := [c for c in others if not c.requests]):
            min(idle, key=lambda each: each.last_activity).handle_close()
        super().add_channel(map)

    def send_continue(self) -> None:
        if not self.request.error:  # waitress would ask for a body that it has refused
            super().send_continue()

    def writable(self) -> bool:
        if self.requests:  # or the loop would spin on the lock of the thread that is answering
            return False
        if self.will_close:  # waitress would first wait for a stalled reader to make room
            self.handle_close()
            return False
        return super().writable()

    def handle_write(self) -> None:
        """Closing on a client that is still sending would lose it the refusal."""
        if self.is_refused:
            self.close_when_flushed = False
        super().handle_write()

    def handle_read(self) -> None:
        """What follows a refusal is dropped, until the client hangs up or its time runs out."""
        if self.is_refused:
            self.recv(self.adj.recv_bytes)
        else:
            super().handle_read()


def web_server(application: Any, listener: socket.socket) -> Any:
    server: Any = create_server(
        application,
        sockets=[listener],
        threads=THREADS[connection.vendor],
        connection_limit=MOST_CONNECTIONS + 50,  # reached only if all are waiting for a thread
        asyncore_use_poll=True,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=5,
        max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1,
        max_request_header_size=128 * 1024,
        inbuf_overflow=256 * 1024,  # a longer body waits in a temporary file
        recv_bytes=64 * 1024,
        outbuf_high_watermark=sys.maxsize,  # no thread waits for a slow reader
        clear_untrusted_proxy_headers=False,  # settings.PROXIES says which are believed
        log_socket_errors=False,
    )
    server.channel_class = _Connection
    return server
