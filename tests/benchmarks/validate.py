"""`validate/` beside a view that does nothing: `python -m tests.benchmarks.validate`. Needs wrk.

Both get the same bodies from one `up`, in turns. The bodies are 500 different 40-card lists: the
starter decks with their lines shuffled.
"""

import json
import random
import statistics
import subprocess
import tempfile
from pathlib import Path

from tests.processes import CHECKOUT, Site, program, wait_for

ROUNDS = 5
SECONDS = 2
DECKS = ("mosh-pit", "bead-bazaar", "forest-family")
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


def cpu_seconds(site):
    [server] = site.children("serve")
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


def load(site, route, *headers):
    """Requests a second, their 99th percentile in ms, and the server's CPU for each in ms."""
    command = [program("wrk"), "-t1", "-c8", f"-d{SECONDS}s", "-s", site.home / "load.lua"]
    command += [f"--header={each}" for each in headers]
    before = cpu_seconds(site)
    output = subprocess.check_output(
        [*command, f"{site.url}api/v1/{route}/"], env={"BODIES": site.home / "bodies"}, text=True
    )
    requests, microseconds, slow, failed = map(float, output.splitlines()[-1].split())
    assert not failed, output
    return (
        requests / microseconds * 1e6,
        slow / 1000,
        (cpu_seconds(site) - before) / requests * 1000,
    )


def compare(title, site, *headers):
    rounds = [
        (load(site, "nothing", *headers), load(site, "validate", *headers)) for _ in range(ROUNDS)
    ]
    print(title)
    for route, runs in zip(("nothing/", "validate/"), zip(*rounds, strict=True), strict=True):
        rate, slow, cpu = map(statistics.median, zip(*runs, strict=True))
        print(f"  {route:10}{rate:6.0f} a second, 99% in {slow:5.1f} ms, {cpu:.2f} ms of CPU each")
    ratios = sorted(real[0] / idle[0] for idle, real in rounds)
    print(f"  ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def main():
    own = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.validate_settings"}
    own["PYTHONPATH"] = str(CHECKOUT)
    with tempfile.TemporaryDirectory() as folder:
        home, bodies = Path(folder), list(lists())
        (home / "load.lua").write_text(SCRIPT)
        (home / "bodies").write_text("".join(f"{json.dumps(each)}\n" for each in bodies))
        with Site(home, **own, RAVEBUILDER_RATE_LIMITS="on") as site:
            for body in bodies[: len(DECKS)]:
                verdict = site.request("/api/v1/validate/", body)[1]
                assert (verdict["verdict"], verdict["total"]) == ("legal", 40), verdict
            compare("Limits on, no token", site)
            compare("Limits on, a token", site, f"Authorization: Bearer {site.token.strip()}")
            matchups = [site.queue(1_000_000, seed) for seed in (1, 2)]
            wait_for(lambda: any(site.matchup(each)["played"] for each in matchups))
            compare("Limits on, no token, both workers busy", site)
            assert any(site.matchup(each)["status"] == "running" for each in matchups)
            for each in matchups:
                site.request(f"/api/v1/matchups/{each}/cancel/", {"": ""})
        with Site(home, **own, RAVEBUILDER_RATE_LIMITS="off") as site:
            compare("Limits off, no token", site)


if __name__ == "__main__":
    main()
