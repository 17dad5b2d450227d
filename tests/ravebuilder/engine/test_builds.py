import json
import os
import subprocess
import sys

import pytest

from ravebuilder.engine.build.cache import BuildError, compiled_build
from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.build.sources import ENGINE
from tests.processes import CHECKOUT, manage, require
from tests.ravebuilder.engine.setups import SETUPS


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("builds")


@pytest.fixture
def compiler():
    try:
        compiled_build()
    except BuildError as error:
        require(f"The engine cannot be compiled: {error}")


def simulate(home, *arguments, **environment):
    return manage(home, "simulate", *arguments, "--seed", 2**53 - 1, "--json", **environment)


@pytest.mark.slow
def test_both_builds_give_the_same_results_in_every_format(compiler):
    compiled, interpreted = (
        subprocess.check_output(
            [sys.executable, "-m", "tests.ravebuilder.engine.setups"],
            env=os.environ | {"RAVEBUILDER_ENGINE": build},
            cwd=CHECKOUT,
        ).splitlines()
        for build in ("compiled", "interpreted")
    )
    assert compiled == interpreted
    assert [json.loads(line)["errors"] for line in compiled] == [0] * (2 * len(SETUPS) + 2)


@pytest.mark.slow
def test_the_rules_tests_pass_on_the_other_build_too(compiler):
    other = "interpreted" if build_name() == "compiled" else "compiled"
    folder = CHECKOUT / "tests" / "ravebuilder" / "engine"
    command = [sys.executable, "-m", "pytest", "-q", "-n0"]
    run = subprocess.run(
        [*command, *folder.glob("*/play"), *folder.glob("*/bots")],
        env=os.environ | {"RAVEBUILDER_ENGINE": other},
        cwd=CHECKOUT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout


def test_nothing_compiled_lands_beside_the_source(compiler):
    assert list(compiled_build().rglob("dance_off.*"))
    assert not [path for path in ENGINE.rglob("*") if path.suffix in (".so", ".pyd", ".c")]


@pytest.mark.skipif(sys.platform != "linux", reason="moves the build cache with XDG_CACHE_HOME")
def test_without_a_compiler_it_runs_interpreted_and_says_so(home, tmp_path):
    machine = {"CC": "no-such-compiler", "XDG_CACHE_HOME": str(tmp_path)}
    decks = ("mosh-pit", "all-hands", "--games=5")
    run = simulate(home, *decks, **machine, RAVEBUILDER_ENGINE="")
    assert "interpreted, which is slower: there is no C compiler" in run.stderr
    assert json.loads(run.stdout)["games"] == 5
    demanded = simulate(home, *decks, **machine, RAVEBUILDER_ENGINE="compiled")
    assert (demanded.returncode, demanded.stdout) == (2, "")
