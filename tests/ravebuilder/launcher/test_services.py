"""The order of `up`'s steps, with no real processes."""

import json
from unittest.mock import Mock

import pytest

from ravebuilder import platforms
from ravebuilder.engine.build.loader import SETTING
from ravebuilder.launcher.address import Address
from ravebuilder.launcher.services import Services


class Machine(Services):
    def __init__(self):
        super().__init__(Address("127.0.0.1", 8000), 2, {})
        self.answers = {}

    def _get(self, path):
        return self.answers.get(path)

    def have_ready(self, workers):
        self.answers = {"/livez": b"ok", "/healthz": json.dumps({"workers": workers})}

    def advance(self, steps):
        """Whether the steps have ended."""
        for _ in range(5):
            for child in self.children:
                child.tend()
            has_ended = next(steps, True)
        return bool(has_ended)

    def running(self):
        return [f"{c.name} {c.environment[SETTING]}".strip() for c in self.children if c.process]

    def end(self, name, status):
        child = next(each for each in self.children if each.name == name)
        child.process.returncode = status


@pytest.fixture
def machine(monkeypatch):
    def start(*arguments):
        process = Mock(returncode=None)
        process.poll = lambda: process.returncode
        return process

    monkeypatch.setattr(platforms, "start_apart", start)
    monkeypatch.setattr(platforms, "kill_tree", Mock())
    monkeypatch.setattr(platforms, "ask_to_stop", lambda each: setattr(each, "returncode", 0))
    return Machine()


@pytest.fixture
def compiling(machine):
    machine.have_ready(2)
    assert machine.advance(machine.start("interpreted"))
    steps = machine.compile()
    assert not machine.advance(steps)
    return steps


def test_the_site_starts_alone_and_the_start_ends_when_a_worker_is_ready(machine):
    steps = machine.start("compiled")
    assert not machine.advance(steps)
    assert machine.running() == ["site compiled"]
    machine.have_ready(0)
    assert not machine.advance(steps)
    assert machine.running()[1:] == ["worker 1 compiled", "worker 2 compiled", "sweeper compiled"]
    machine.have_ready(1)
    assert machine.advance(steps)


def test_the_old_workers_stop_only_once_a_compiled_one_is_ready(machine, compiling, capsys):
    site = machine.children[0].process
    machine.end("compiler", 0)
    assert not machine.advance(compiling)
    assert sum(name.startswith("worker") for name in machine.running()) == 4
    assert len({tuple(child.command) for child in machine.children}) == len(machine.children)
    machine.have_ready(3)
    assert machine.advance(compiling)
    assert machine.running()[2:] == ["worker 1 compiled", "worker 2 compiled"]
    assert machine.children[0].process is site
    assert "Restarting" not in capsys.readouterr().err


@pytest.mark.parametrize(("status", "is_said_here"), [(1, False), (-9, True)])
def test_a_failed_compile_is_not_tried_again(machine, compiling, capsys, status, is_said_here):
    before = machine.running()
    machine.end("compiler", status)
    assert machine.advance(compiling)
    machine.children[-1].due_at = 0
    machine.advance(compiling)
    assert [*machine.running(), "compiler"] == before
    assert ("runs interpreted" in capsys.readouterr().err) == is_said_here
