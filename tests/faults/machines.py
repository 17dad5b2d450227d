"""The site, sweepers and ordinary workers, as if on machines that share only their servers."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from tests.processes import CHECKOUT, Site, environment_for, wait_for


class Machines(Site):
    def __init__(self, folder, **environment):
        super().__init__(folder / "admin", **environment)
        self.folder = folder
        self.started = {}

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for name, process in self.started.items():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            print(f"--- {name}\n{self.log_of(name)}")

    def start(self, name, *arguments, code=CHECKOUT):
        changes = self.environment | {"PYTHONPATH": os.pathsep.join(map(str, (code, CHECKOUT)))}
        with (self.folder / f"{name}.log").open("w") as log:
            self.started[name] = subprocess.Popen(
                [sys.executable, "-m", *arguments],
                env=environment_for(self.folder / name, changes),
                cwd=code,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.started[name]

    def log_of(self, name):
        return (self.folder / f"{name}.log").read_text()

    def site(self, **options):
        return self.start("site", "ravebuilder", "serve", f"--port={self.port}", **options)

    def sweeper(self, name="sweeper", **options):
        return self.start(name, "ravebuilder", "sweep", **options)

    def worker(self, name="worker", processes=2, **options):
        command = ["celery", "--quiet", "--app", "ravebuilder", "worker"]
        return self.start(name, *command, f"--concurrency={processes}", **options)

    def wait_until_ready(self, workers=1):
        def is_ready():
            assert all(process.poll() is None for process in self.started.values())
            status, health = self.request("/healthz")
            return status == 200 and health["workers"] >= workers

        wait_for(is_ready, 240, every=0.3)
