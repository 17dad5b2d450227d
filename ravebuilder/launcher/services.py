"""The processes of `up`: the order in which they start, and the change to the compiled engine."""

import json
import math
import sys
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection, HTTPException

from ravebuilder.celery import SCAN_QUEUE
from ravebuilder.engine.build.loader import SETTING
from ravebuilder.launcher.address import Address
from ravebuilder.launcher.supervisor import Child

# How long a step waits for the processes of the one before to be ready.
PATIENCE_SECONDS = 20
# Nobody waits for the change of workers, and to hurry it on a busy machine would leave none.
CHANGE_SECONDS = 120
SCAN_SETTING = "RAVEBUILDER_SCAN"
_CELERY = ["celery", "--quiet", "--app", "ravebuilder", "worker", "--pool", "solo"]
_CELERY += ["--concurrency", "1", "--without-mingle", "--without-gossip"]
_CELERY += ["--without-heartbeat", "--hostname"]


class Services:
    def __init__(self, address: Address, workers: int, environment: dict[str, str]) -> None:
        self.address = address
        self.worker_count = workers
        self.environment = environment
        self.children: list[Child] = []
        self._workers: list[Child] = []

    def start(self, build: str) -> Iterator[None]:
        """Yields while it waits, as `compile` does, so that the caller can tend the children."""
        where = ["--host", self.address.ip, "--port", str(self.address.port)]
        self._add("site", ["ravebuilder", "serve", *where], build)
        yield from _until(self._site_answers, PATIENCE_SECONDS)
        self._add_workers(build)
        self._add("sweeper", ["ravebuilder", "sweep"], build)
        if self.environment.get(SCAN_SETTING) == "on":
            scanner = [*_CELERY, f"{self.address.port}-scanner@%h", "--queues", SCAN_QUEUE]
            self._add("scanner", scanner, build, quiet=True)
        if self.worker_count:
            yield from _until(lambda: self._ready_workers() > 0, PATIENCE_SECONDS)
        yield from _until(self._site_answers, math.inf)

    def compile(self) -> Iterator[None]:
        """The site is left running, since restarting it would fail requests."""
        compiler = self._add("compiler", ["ravebuilder.launcher.compiling"], "")
        compiler.restarts = False
        while compiler.status is None:
            yield
        if compiler.status < 0:  # otherwise it has said why itself
            print("The compiler was killed, so the engine runs interpreted.", file=sys.stderr)
        if compiler.status != 0:
            return
        for child in self.children:
            child.environment[SETTING] = "compiled"  # for whenever it is next started
        # The new workers start first, so that the site is never without one.
        old, before = self._workers, max(self._ready_workers(), self.worker_count)
        self._add_workers("compiled")
        yield from _until(lambda: not old or self._ready_workers() > before, CHANGE_SECONDS)
        for worker in old:
            worker.ask_to_stop()
        yield from _until(lambda: not any(worker.process for worker in old), CHANGE_SECONDS)
        for worker in old:
            worker.kill()
        print("The engine is compiled, and matchups now run at full speed.", file=sys.stderr)

    def _add(self, name: str, arguments: list[str], build: str, *, quiet: bool = False) -> Child:
        child = Child(name, arguments, self.environment | {SETTING: build}, quiet=quiet)
        self.children.append(child)
        child.start()
        return child

    def _add_workers(self, build: str) -> None:
        port = self.address.port
        self._workers = [
            self._add(f"worker {n}", [*_CELERY, f"{port}-{n}-{build}@%h"], build, quiet=True)
            for n in range(1, self.worker_count + 1)
        ]

    def _site_answers(self) -> bool:
        return self._get("/livez") is not None

    def _ready_workers(self) -> int:
        health = self._get("/healthz")
        return json.loads(health)["workers"] if health else 0

    def _get(self, path: str) -> bytes | None:
        host = self.address.hosts[0].strip("[]")
        connection = HTTPConnection(host, self.address.port, timeout=2)
        try:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.read() if response.status == 200 else None
        except (OSError, HTTPException):
            return None
        finally:
            connection.close()


def _until(condition: Callable[[], bool], most_seconds: float) -> Iterator[None]:
    deadline = time.monotonic() + most_seconds
    while not condition() and time.monotonic() < deadline:
        yield
