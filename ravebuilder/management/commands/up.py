import os
import time
from argparse import ArgumentParser
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connections

import ravebuilder
from ravebuilder.engine.build.loader import SETTING, build_name
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.launcher.address import Address, add_address_arguments
from ravebuilder.launcher.supervisor import Child, stop_all, stop_requests
from ravebuilder.management import base

MOST_WORKERS = 256
# How long the address is held back for a worker to be ready too.
PATIENCE_SECONDS = 20


class Command(base.Command):
    help = "Runs and supervises the site, the Celery workers and the sweeper."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument("--workers", type=int, default=_cores(), help="default: one a core")

    def handle(self, host: str, port: int, workers: int, **options: Any) -> None:
        if not 0 <= workers <= MOST_WORKERS:
            raise RefusalError(f"--workers is 0 to {MOST_WORKERS}, not {workers}.")
        address = Address.free(host, port)
        children = _children(address, workers)
        connections.close_all()
        stopping = stop_requests()
        announced = False
        patience_ends = time.monotonic() + PATIENCE_SECONDS
        try:
            while not stopping.is_set():
                for child in children:
                    child.tend()
                waits = workers and time.monotonic() < patience_ends
                if not announced and _answers(address, "/healthz" if waits else "/livez"):
                    self._announce(address, workers)
                    announced = True
                stopping.wait(0.1)
        finally:
            stop_all(children)

    def _announce(self, address: Address, workers: int) -> None:
        here, *elsewhere = address.urls
        self.stdout.write(f"RaveBuilder is at {here}")
        for url in elsewhere:
            self.stdout.write(f"A phone on the same network can open {url}")
        broker = "Redis" if settings.REDIS_URL else "the embedded broker"
        self.stdout.write(
            f"{counted(workers, 'worker')} on {broker}, {build_name()} engine, "
            f"data in {settings.HOME}. Ctrl-C stops everything."
        )
        self.stdout.flush()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _children(address: Address, workers: int) -> list[Child]:
    paths = [str(Path(ravebuilder.__file__).parent.parent), os.environ.get("PYTHONPATH")]
    environment = {
        **os.environ,
        "RAVEBUILDER_HOME": str(settings.HOME),
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "PYTHONSAFEPATH": "1",  # a folder named `cards` where the user stands is not ours
        SETTING: build_name(),
    }
    serve = ["ravebuilder", "serve", "--host", address.ip, "--port", str(address.port)]
    worker = ["celery", "--quiet", "--app", "ravebuilder", "worker", "--pool", "solo"]
    worker += ["--concurrency", "1", "--without-mingle", "--without-gossip", "--without-heartbeat"]
    return [
        Child("site", serve, environment),
        *(
            Child(
                f"worker {n}",
                [*worker, "--hostname", f"{address.port}-{n}@%h"],
                environment,
                quiet=True,
            )
            for n in range(1, workers + 1)
        ),
        Child("sweeper", ["ravebuilder", "sweep"], environment),
    ]


def _answers(address: Address, path: str) -> bool:
    connection = HTTPConnection(address.hosts[0].strip("[]"), address.port, timeout=0.5)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
