"""Real processes for the tests and benchmarks, all on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest

CHECKOUT = Path(__file__).parent.parent


def require(problem):
    """What this machine lacks skips a test for a user, and fails it in CI."""
    if problem:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(problem)


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    require(None if path else f"{names[0]} is not installed")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for(condition, seconds=90, every=0.02):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {seconds} s."
        time.sleep(every)
    return value


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def environment_for(home, changes):
    own = {"RAVEBUILDER_HOME": str(home), "DJANGO_SETTINGS_MODULE": "ravebuilder.settings"}
    return os.environ | own | changes


def manage(home, *arguments, **environment):
    return subprocess.run(
        [sys.executable, CHECKOUT / "manage.py", *map(str, arguments)],
        env=environment_for(home, environment),
        capture_output=True,
        text=True,
        timeout=280,
        check=False,
    )


class Site:
    def __init__(self, home, workers=2, flags=(), **environment):
        self.home = home
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.workers = workers
        self.flags = flags
        self.environment = environment
        self.log = home / f"up-{self.port}.log"
        self.token = ""

    def __enter__(self):
        command = [sys.executable, CHECKOUT / "manage.py", "up", f"--port={self.port}"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, f"--workers={self.workers}", *self.flags],
                env=environment_for(self.home, self.environment),
                stdout=log,
                stderr=log,
            )
        try:
            wait_for(lambda: self.url in self.log.read_text() or self.process.poll(), 240)
            assert self.process.poll() is None, self.log.read_text()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(30)

    def children(self, word=""):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=not word):
            with suppress(psutil.Error):
                found += [child] if not word or word in child.cmdline() else []
        return found

    def issue_token(self, name):
        return manage(self.home, "issue_token", name, "--create-user", **self.environment).stdout

    def request(self, path, body=None, method=None):
        """The status, or 0 if nothing answers, and the body."""
        headers = {"Content-Type": "application/json"}
        if path.startswith("/api/"):
            self.token = self.token or self.issue_token("t")
            headers["Authorization"] = f"Bearer {self.token.strip()}"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            method = method or ("GET" if body is None else "POST")
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            reply = connection.getresponse()
            data = reply.read()
            is_json = reply.headers["Content-Type"] == "application/json"
            return reply.status, json.loads(data) if is_json else data
        except ConnectionError:
            return 0, None
        finally:
            connection.close()

    def queue(self, games, seed=1, decks=("mosh-pit", "bead-bazaar"), **more):
        status, reply = self.request(
            "/api/v1/matchups/", {"decks": decks, "games": games, "seed": seed, **more}
        )
        assert status == 202, reply
        return reply["id"]

    def matchup(self, matchup_id):
        return self.request(f"/api/v1/matchups/{matchup_id}/")[1]

    def result(self, matchup_id):
        wait_for(lambda: self.matchup(matchup_id)["status"] not in ("queued", "running"), 120)
        return self.matchup(matchup_id)["result"]

    def simulated(self, games, seed=1, decks=("mosh-pit", "bead-bazaar"), **environment):
        arguments = ["simulate", *decks, "--games", games, "--seed", seed, "--json"]
        return json.loads(manage(self.home, *arguments, **environment).stdout)
