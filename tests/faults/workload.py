"""The work that a fault interrupts: matchups, and a tuning in several stages."""

import time

from tests.processes import wait_for
from tests.ravebuilder.engine.setups import SETUPS

MATCHUP = {"kind": "matchup", "decks": ["mosh-pit", "bead-bazaar"], "games": 800, "seed": 3}
TUNING = {"kind": "tune", "deck": "all-style", "field": ["all-skill"], "games": 10, "seed": 4}
TUNING["house_rules"] = {"round_limit": 10}
EACH_FORMAT = [
    MATCHUP | {"decks": setup.decks, "house_rules": setup.house_rules, "games": 120}
    for setup in SETUPS
]
WORKLOAD = [MATCHUP, TUNING, *EACH_FORMAT]


def submit(site, *bodies):
    replies = [site.request("/api/v1/studies/", body) for body in bodies]
    assert [status for status, _ in replies] == [202] * len(replies), replies
    return [reply["id"] for _, reply in replies]


def look_at(site, study):
    status, reply = site.request(f"/api/v1/studies/{study}/")
    return reply if status == 200 else {"status": "unknown"}


def ending(site, study):
    def ended():
        reply = look_at(site, study)
        return reply["status"] in ("done", "failed") and reply

    return wait_for(ended, 180, every=0.5)


def results(site, studies):
    """`-rP` shows how long they took, which is no test on a busy machine."""
    began = time.monotonic()
    endings = [ending(site, study) for study in studies]
    print(f"Finished after {time.monotonic() - began:.1f} s.")
    assert [each["status"] for each in endings] == ["done"] * len(studies), endings
    return [each["result"] for each in endings]


def keep_busy(site, traps, *bodies):
    """The studies, and two workers that are each in the middle of one."""
    traps.forget("held")
    traps.hold.touch()
    return submit(site, *bodies), traps.caught("held", 2)
