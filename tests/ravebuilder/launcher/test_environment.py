import os

import pytest

from ravebuilder.launcher import environment
from tests.processes import CHECKOUT


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What the launcher runs, with its `.venv` somewhere else and nothing really installed."""
    ran = []
    python = tmp_path / "bin" / "python"

    def record(command, failure):
        ran.append(command[2])
        python.parent.mkdir(exist_ok=True)
        python.touch()
        python.with_stem("pip").touch()

    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "VENV_PYTHON", python)
    monkeypatch.setattr(environment, "_run", record)
    monkeypatch.setattr(os, "execv", lambda path, _: ran.append("again"))
    return ran


def test_an_environment_with_the_dependencies_is_used_as_it_is(commands):
    environment.ensure_dependencies(for_tests=True)
    assert commands == []


@pytest.mark.parametrize("needed", ["no-such-package>=1", "django~=99.0"])
def test_otherwise_one_is_made_once_and_the_tests_add_to_it(commands, monkeypatch, needed):
    monkeypatch.setattr(environment, "_needed", lambda for_tests: [needed])
    for for_tests in (False, False, True, True):
        environment.ensure_dependencies(for_tests=for_tests)
    assert commands == ["venv", "pip", "again", "again", "pip", "again", "again"]


def test_scanning_is_installed_only_if_it_is_missing(monkeypatch, tmp_path):
    ran = []
    monkeypatch.setattr(environment, "_run", lambda command, failure: ran.append(command[-1]))
    for is_installed in (True, False):
        monkeypatch.setattr(environment, "_is_installed", lambda _, answer=is_installed: answer)
        environment.ensure_scanning()
    # Outside a checkout, by what the package declares.
    monkeypatch.setattr(environment, "CHECKOUT", tmp_path)
    declared = ["rapidocr~=3.10.0; extra == 'scan'", "django", "ruff; extra == 'dev'"]
    monkeypatch.setattr(environment.metadata, "requires", lambda name: declared)
    environment.ensure_scanning()
    assert ran == [str(CHECKOUT / "requirements-scan.txt"), "rapidocr~=3.10.0"]
