import tomllib

from tests.processes import CHECKOUT


def test_a_wheel_is_compiled_against_the_librt_that_it_runs_on():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
    pins = (CHECKOUT / "requirements.txt").read_text().split()
    (pin,) = (each for each in pins if each.startswith("librt=="))
    assert pin in hook["dependencies"]
    assert pin in project["project"]["dependencies"]
