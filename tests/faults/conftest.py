import json
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.faults.traps import Traps
from tests.faults.workload import WORKLOAD
from tests.processes import CHECKOUT, Site, environment_for, manage
from tests.servers import PostgreSQL, Redis


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Makes a file once for all of pytest's processes."""
    base = tmp_path_factory.getbasetemp()

    def made(name, make):
        path = (base if worker_id == "master" else base.parent) / name
        with FileLock(f"{path}.lock"):
            if not path.exists():
                make(path)
        return path

    return made


@pytest.fixture
def traps(tmp_path_factory):
    return Traps(tmp_path_factory.mktemp("traps"))


@pytest.fixture
def up(once, tmp_path_factory, traps):
    """`up` on a prepared data folder: the test's own, unless another is given."""

    def prepare(home):
        home.mkdir()
        (home / "token").write_text(manage(home, "issue_token", "t", "--create-user").stdout)

    own = tmp_path_factory.mktemp("home")

    def site(home=own, **options):
        if not (home / "token").exists():
            shutil.copytree(once("prepared", prepare), home, dirs_exist_ok=True)
        site = Site(home, **traps.environment | options)
        site.token = (home / "token").read_text()
        return site

    return site


@pytest.fixture
def undisturbed(once, up, tmp_path_factory):
    """Gives the results of any of the workload, from one process on SQLite with no traps."""

    def run(path):
        site = up(tmp_path_factory.mktemp("calm"))
        command = [sys.executable, "-m", "tests.faults.undisturbed", site.token]
        environment = environment_for(site.home, {})
        path.write_bytes(subprocess.check_output(command, env=environment, cwd=CHECKOUT))

    def results_of(*bodies):
        every = json.loads(once("undisturbed.json", run).read_text())
        return [every[WORKLOAD.index(body)] for body in bodies]

    return results_of


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def postgresql():
    with PostgreSQL() as server:
        yield server
