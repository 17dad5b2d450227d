"""`validate/` beside a view that does nothing: `python -m tests.benchmarks.validate`. Needs wrk.

Both get the same bodies from one `up`, in turns. The bodies are 500 different 40-card lists: the
starter decks with their lines shuffled.

With `--beside CHECKOUT`, the turns are with that checkout's `validate/` instead. Its dependencies
must be installed too.
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.faults.machines import Machines
from tests.processes import CHECKOUT, Site, program, wait_for

ROUNDS = 5
SECONDS = 2
DECKS = ("mosh-pit", "bead-bazaar", "forest-family")
SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.validate_settings"}
SCRIPT = """
local bodies, turn = {}, 0
for line in io.lines(os.getenv("BODIES")) do bodies[#bodies + 1] = line end
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
function request()
  turn = turn % #bodies + 1
  return wrk.format(nil, nil, nil, bodies[turn])
end
function done(summary, latency)
  local e = summary.errors
  local failed = e.connect + e.read + e.write + e.status + e.timeout
  print(summary.requests, summary.duration, latency:percentile(99), failed)
end
"""


def lists():
    dice = random.Random(1)
    for number in range(500):
        text = (CHECKOUT / "decks" / "starters" / f"{DECKS[number % len(DECKS)]}.txt").read_text()
        lines = [line for line in text.splitlines() if line[:1].isdigit()]
        yield {"format": "rave-realm", "text": "\n".join(dice.sample(lines, len(lines)))}


def cpu_seconds(server):
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


def load(site, server, route, token):
    """Requests a second, their 99th percentile in ms, and the server's CPU for each in ms."""
    command = [program("wrk"), "-t1", "-c8", f"-d{SECONDS}s", "-s", site.home / "load.lua"]
    command += [f"--header=Authorization: Bearer {site.token.strip()}"] if token else []
    before = cpu_seconds(server)
    output = subprocess.check_output(
        [*command, f"{site.url}api/v1/{route}/"], env={"BODIES": site.home / "bodies"}, text=True
    )
    requests, microseconds, slow, failed = map(float, output.splitlines()[-1].split())
    assert not failed, output
    return (
        requests / microseconds * 1e6,
        slow / 1000,
        (cpu_seconds(server) - before) / requests * 1000,
    )


def compare(title, targets, token=False):
    """`targets` names two sites, each with its server's process and a route."""
    rounds = [[load(*target, token) for target in targets.values()] for _ in range(ROUNDS)]
    print(title)
    for name, runs in zip(targets, zip(*rounds, strict=True), strict=True):
        rate, slow, cpu = map(statistics.median, zip(*runs, strict=True))
        print(f"  {name:10}{rate:6.0f} a second, 99% in {slow:5.1f} ms, {cpu:.2f} ms of CPU each")
    ratios = sorted(second[0] / first[0] for first, second in rounds)
    print(f"  ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def prepare(site):
    bodies = list(lists())
    (site.home / "load.lua").write_text(SCRIPT)
    (site.home / "bodies").write_text("".join(f"{json.dumps(each)}\n" for each in bodies))
    for body in bodies[: len(DECKS)]:
        verdict = site.request("/api/v1/validate/", body)[1]
        assert (verdict["verdict"], verdict["total"]) == ("legal", 40), verdict


def routes_of(site):
    prepare(site)
    [server] = site.children("serve")
    return {f"{route}/": (site, server, route) for route in ("nothing", "validate")}


def beside_nothing(home):
    own = SETTINGS | {"PYTHONPATH": str(CHECKOUT)}
    with Site(home, **own, RAVEBUILDER_RATE_LIMITS="on") as site:
        routes = routes_of(site)
        compare("Limits on, no token", routes)
        compare("Limits on, a token", routes, token=True)
        matchups = [site.queue(1_000_000, seed) for seed in (1, 2)]
        wait_for(lambda: any(site.matchup(each)["played"] for each in matchups))
        compare("Limits on, no token, both workers busy", routes)
        assert any(site.matchup(each)["status"] == "running" for each in matchups)
        for each in matchups:
            site.request(f"/api/v1/matchups/{each}/cancel/", {"": ""})
    with Site(home, **own, RAVEBUILDER_RATE_LIMITS="off") as site:
        compare("Limits off, no token", routes_of(site))


@contextmanager
def served(checkout, folder):
    """Its `serve` alone, on the interpreted engine, since checking a list plays no game."""
    folder.mkdir()
    own = SETTINGS | {"RAVEBUILDER_HOME": str(folder / "admin")}
    with Machines(folder, **own, RAVEBUILDER_ENGINE="interpreted") as site:
        issuing = ["ravebuilder", "issue_token", "t", "--create-user"]
        site.start("token", *issuing, code=checkout).wait()
        site.token = site.log_of("token").split()[-1]
        server = psutil.Process(site.site(code=checkout).pid)
        wait_for(lambda: site.request("/livez")[0] == 200)
        prepare(site)
        yield site, server, "validate"


def beside_checkout(folder, other):
    with served(other, folder / "other") as theirs, served(CHECKOUT, folder / "this") as ours:
        compare("Limits on, no token", {"other": theirs, "this": ours})
        compare("Limits on, a token", {"other": theirs, "this": ours}, token=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    other = parser.parse_args().beside
    with tempfile.TemporaryDirectory() as folder:
        if other:
            beside_checkout(Path(folder), other.resolve())
        else:
            beside_nothing(Path(folder))


if __name__ == "__main__":
    main()
