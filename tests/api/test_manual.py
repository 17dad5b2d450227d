import os
import re
import shlex
import subprocess
import sys

from tests.processes import CHECKOUT, program

# The first page sets the shell variables that the others' examples use.
PAGES = ("api", "api-decks", "api-cards", "api-matchups")
MANUAL = "".join((CHECKOUT / "docs" / f"{page}.md").read_text() for page in PAGES)
SCANNING = (CHECKOUT / "docs" / "scanning.md").read_text()  # whose routes are off by default


def test_every_curl_example_succeeds(site, tmp_path):
    script = "\n".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    curl, failures = shlex.quote(program("curl")), shlex.quote(str(tmp_path / "failures"))
    preamble = f"""
        curl() {{ {curl} -q -sS --noproxy '*' --fail-with-body "$@" || echo "$@" >> {failures}; }}
        python() {{ {shlex.quote(sys.executable)} "$@"; }}
    """
    environment = os.environ | {"RAVEBUILDER_HOME": str(site.home)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    done = subprocess.run(
        ["bash", "-euc", preamble + script.replace("http://127.0.0.1:8000/", site.url)],
        cwd=CHECKOUT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert (done.returncode, [each.read_text() for each in tmp_path.iterdir()]) == (0, []), done
    for said in ('"verdict":"legal"', '"status":"done"', '"saved":false', '"name":"Kilnmouth"'):
        assert said in done.stdout


def test_the_manuals_name_every_route(document):
    ends = {re.findall("[a-z]+/", route)[-1] for route in document["paths"]}
    assert [end for end in ends if end not in MANUAL + SCANNING] == []
