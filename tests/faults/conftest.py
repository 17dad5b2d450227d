import json
import shutil

import pytest
from filelock import FileLock

from tests.faults.traps import Traps
from tests.faults.workload import EACH_FORMAT, MATCHUP, TUNING, results, submit
from tests.processes import Site, manage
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
    """Gives the results of any of the workload, from one worker on SQLite with no traps."""

    workload = [MATCHUP, TUNING, *EACH_FORMAT]

    def run(path):
        home = tmp_path_factory.mktemp("calm")
        with up(home, workers=1, DJANGO_SETTINGS_MODULE="ravebuilder.settings") as site:
            path.write_text(json.dumps(results(site, submit(site, *workload))))

    def results_of(*bodies):
        every = json.loads(once("undisturbed.json", run).read_text())
        return [every[workload.index(body)] for body in bodies]

    return results_of


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def postgresql():
    with PostgreSQL() as server:
        yield server
