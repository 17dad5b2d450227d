import os
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connections

import ravebuilder
from ravebuilder import platforms
from ravebuilder.engine.build.loader import SETTING, build_name
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.launcher.address import Address, add_address_arguments
from ravebuilder.launcher.environment import ensure_scanning
from ravebuilder.launcher.services import SCAN_SETTING, Services
from ravebuilder.launcher.supervisor import stop_all, stop_requests
from ravebuilder.management import base

MOST_WORKERS = 256


class Command(base.Command):
    help = "Runs and supervises the site, the Celery workers and the sweeper."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument(
            "--workers", type=int, default=platforms.cores(), help="default: one a core"
        )
        parser.add_argument(
            "--scan", action="store_true", help="read cards from photos; installs what that needs"
        )

    def handle(self, host: str, port: int, workers: int, scan: bool, **options: Any) -> None:
        if not 0 <= workers <= MOST_WORKERS:
            raise RefusalError(f"--workers is 0 to {MOST_WORKERS}, not {workers}.")
        if scan or settings.SCANNING:
            ensure_scanning()
            os.environ[SCAN_SETTING] = "on"
        services = Services(Address.free(host, port), workers, _environment())
        connections.close_all()
        stopping = stop_requests()
        steps = self._steps(services)
        try:
            while not stopping.is_set():
                for child in services.children:
                    child.tend()
                next(steps, None)
                stopping.wait(0.1)
        finally:
            stop_all(services.children)

    def _steps(self, services: Services) -> Iterator[None]:
        yield from services.start(build_name())
        self._announce(services.address, services.worker_count)
        if build_name() == "interpreted" and not os.environ.get(SETTING):
            self.stderr.write(
                "The site is ready. Matchups are slow until the engine is compiled.", str
            )
            yield from services.compile()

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


def _environment() -> dict[str, str]:
    paths = [str(Path(ravebuilder.__file__).parent.parent), os.environ.get("PYTHONPATH")]
    return {
        **os.environ,
        "RAVEBUILDER_HOME": str(settings.HOME),
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "PYTHONSAFEPATH": "1",  # a folder named `cards` where the user stands is not ours
    }
