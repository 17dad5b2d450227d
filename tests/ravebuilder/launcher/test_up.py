import json
import signal
import sys

import pytest

from decks.starters import STARTERS
from tests.examples import DECK, SHEET
from tests.processes import Site, is_running, manage, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")


def test_up_prepares_everything_from_an_empty_folder(site):
    assert site.request("/livez")[0] == 200
    wait_for(lambda: site.request("/healthz")[1]["workers"] == 2)
    assert site.request("/api/v1/decks/?starter=true")[1]["count"] == len(STARTERS)
    assert site.request("/static/ravebuilder/base.css")[0] == 200
    assert (site.home / "secret_key").stat().st_mode & 0o077 == 0


def test_it_listens_on_loopback_alone_with_debug_off(site):
    connections = [each for child in site.children() for each in child.net_connections("tcp")]
    assert {each.laddr.ip for each in connections if each.status == "LISTEN"} == {"127.0.0.1"}
    status, page = site.request("/nowhere")
    assert (status, b"URLconf" in page) == (404, False)


def test_a_port_in_use_gets_one_line(site):
    run = manage(site.home, "up", "--port", site.port)
    assert run.returncode == 2
    assert run.stderr.splitlines()[-1] == f"Port {site.port} is in use. Choose another with --port."
    assert "Traceback" not in run.stderr


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Only the first site to start in it has to prepare it."""
    return tmp_path_factory.mktemp("home")


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
@pytest.mark.slow
def test_a_signal_stops_everything(home, stop):
    with Site(home, workers=1) as site:
        children = site.children()
        assert len(children) >= 3
        site.process.send_signal(getattr(signal, stop))
        assert site.process.wait(30) == (-9 if stop == "SIGKILL" else 0)
        wait_for(lambda: not any(map(is_running, children)))
        assert site.request("/livez")[0] == 0
        assert "Traceback" not in site.log.read_text()


@pytest.mark.slow
def test_children_that_die_are_restarted(home):
    with Site(home, workers=1) as site:
        before = site.children()
        for word in ("serve", "worker", "sweep"):
            (child,) = site.children(word)
            child.kill()
        wait_for(lambda: not any(map(is_running, before)))
        wait_for(lambda: site.request("/livez")[0] == 200)
        assert site.result(site.queue(50))["games"] == 50
        assert len(site.children("sweep")) == 1


@pytest.mark.slow
def test_without_workers_it_is_alive_but_not_healthy(tmp_path):
    with Site(tmp_path, workers=0) as site:
        assert (site.request("/livez")[0], site.request("/healthz")[0]) == (200, 503)


def test_any_command_prepares_the_data_folder_and_keeps_its_output_clean(tmp_path):
    home = tmp_path / "new folder"
    run = manage(home, "export_cards", "--set=neon-meadow", "--as=json")
    assert (run.returncode, "Preparing" in run.stderr) == (0, True)
    [card] = [card for card in json.loads(run.stdout) if card["name"] == "Kilnmouth"]
    assert (card["type"], card["cost"], card["vibe"]) == ("Headliner", "2 Red Red", 4)
    assert manage(home, "check_deck", DECK).returncode == 1
    assert manage(home, "import_cards", SHEET, "--set", "box", "--default").returncode == 0
    assert manage(home, "check_deck", DECK).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["dance"], {}, "no command 'dance'"),
        (["up", "--port", "70000"], {}, "1 to 65535"),
        (["up", "--workers", "-1"], {}, "--workers"),
        (["check_deck", "x"], {"RAVEBUILDER_ENGINE": "fast"}, "'compiled' or 'interpreted'"),
        (["check_deck", "x"], {"RAVEBUILDER_HOME": str(DECK)}, "cannot be used"),
        (["check_deck", "x"], {"REDIS_URL": "localhost"}, "REDIS_URL"),
        (["check_deck", "x"], {"DATABASE_URL": "nonsense://"}, "DATABASE_URL"),
    ],
)
def test_bad_usage_names_its_cause(site, arguments, environment, cause):
    run = manage(site.home, *arguments, **environment)
    assert (run.returncode, cause in run.stderr, "Traceback" in run.stderr) == (2, True, False)
