"""The real server on a loopback port, in a thread of this process."""

import json
import socket
import threading
import time
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
from django.core.handlers.wsgi import WSGIHandler
from waitress import wasyncore

from ravebuilder.runtime import server
from tests.processes import wait_for

HALF_SENT = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nhalf"
TOO_MUCH = 13 * 1024 * 1024


def echo(environ, start_response):
    body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH", 0))).decode()
    headers = {name: value for name, value in environ.items() if name.startswith("HTTP_X")}
    reply = json.dumps({"body": body, **headers}).encode()
    reply += b" " * int(environ["QUERY_STRING"] or 0)
    start_response("200 OK", [("Content-Length", str(len(reply)))])
    return [reply]


class Running:
    def __init__(self, application, stack):
        self.stack = stack
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = listener.getsockname()
        self.server = server.web_server(application, listener)
        self.thread = threading.Thread(target=self.server.run)
        self.thread.start()
        stack.callback(self.stop)

    def stop(self):
        self.server.task_dispatcher.set_thread_count(0)
        wait_for(lambda: not self.server.task_dispatcher.threads, 10)
        self.server.trigger.pull_trigger(lambda: wasyncore.close_all(self.server._map))
        self.thread.join()

    def send(self, data):
        client = self.stack.enter_context(socket.create_connection(self.address, timeout=20))
        client.sendall(data)
        return client

    def ask(self, method="GET", path="/", body=None, **headers):
        connection = HTTPConnection(*self.address, timeout=20)
        self.stack.callback(connection.close)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda application=echo: Running(application, stack)


def test_stalled_uploads_past_the_limit_lock_nobody_out(serve, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 20)
    site = serve()
    stalled = [site.send(HALF_SENT) for _ in range(100)]
    assert site.ask()[0] == 200
    assert len(site.server.active_channels) == 20
    stalled[-1].sendall(b"." * 96)
    assert stalled[-1].recv(12) == b"HTTP/1.1 200"


def test_a_client_that_reads_nothing_holds_no_thread(serve, monkeypatch):
    monkeypatch.setattr(server, "THREADS", dict.fromkeys(server.THREADS, 1))
    site = serve()
    site.send(b"GET /?20000000 HTTP/1.1\r\n\r\n" * 3).recv(1)
    assert site.ask()[0] == 200
    assert max(each.total_outbufs_len for each in site.server.active_channels.values()) < 21e6


def test_a_chunked_body_arrives(serve):
    _, reply = serve().ask("PATCH", body=iter([b"pri", b"vate"]))
    assert json.loads(reply) == {"body": "private"}


def test_a_proxys_headers_arrive_but_not_their_lookalikes(serve):
    sent = {"X-Forwarded-For": "192.0.2.1", "X_Forwarded_For": "192.0.2.2"}
    sent |= {"X_Forwarded_Proto": "http", "X-Forwarded-Proto": "https"}
    seen = json.loads(serve().ask(**sent)[1])
    assert (seen["HTTP_X_FORWARDED_FOR"], seen["HTTP_X_FORWARDED_PROTO"]) == ("192.0.2.1", "https")


def test_head_gets_the_length_and_no_body(serve):
    reply = serve().send(b"HEAD / HTTP/1.0\r\n\r\n").makefile("rb").read()
    assert (b"Content-Length: 12" in reply, reply[-4:]) == (True, b"\r\n\r\n")


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "words"), [("/api/v1/validate/", b'"too_large"'), ("/decks/", b"<h1>Too large</h1>")]
)
def test_a_client_that_sends_too_much_hears_why(serve, db, path, words, chunked):
    body = b"x" * TOO_MUCH
    status, reply = serve(WSGIHandler()).ask("POST", path, iter([body]) if chunked else body)
    assert (status, words in reply) == (413, True)


@pytest.mark.parametrize("more", ["", "Expect: 100-continue\r\n"])
def test_too_much_is_refused_before_it_is_sent(serve, db, more):
    head = f"POST /api/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: {TOO_MUCH}\r\n{more}\r\n"
    assert serve(WSGIHandler()).send(head.encode()).recv(12) == b"HTTP/1.1 413"


def test_a_long_body_with_nowhere_to_wait_gets_507(serve, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    status, reply = serve().ask("POST", body=b"x" * 1_000_000)
    assert (status, b"disk is full" in reply) == (507, True)


@pytest.mark.parametrize("sent", [HALF_SENT, b"GET /?20000000 HTTP/1.1\r\n\r\n"])
def test_a_silent_connection_is_closed(serve, sent):
    site = serve()
    site.send(sent)
    [channel] = wait_for(lambda: list(site.server.active_channels.values()))
    wait_for(lambda: channel.request or channel.total_outbufs_len)

    def is_closed_later():
        site.server.maintenance(time.time() + server.IDLE_SECONDS + 1)
        site.server.pull_trigger()
        return not channel.connected

    wait_for(is_closed_later, 10)
