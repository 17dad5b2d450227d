"""`python -m tests.installs.main_job VENV BUILD`: uses an installed RaveBuilder as a user would."""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from pypdf import PdfReader

from tests.processes import free_port, wait_for

PAGES = ["", "decks/mosh-pit/", "decks/house-party/", "decks/mosh-pit/play/", "cards/", "rules/"]
PAGES += ["accounts/login/"]
GAMES = 40


def check_files(venv, build):
    (packages,) = venv.glob("lib/*/site-packages")
    (info,) = packages.glob("ravebuilder-*.dist-info")
    files = [line.split(",")[0] for line in (info / "RECORD").read_text().splitlines()]
    tops = {name.split("/")[0] for name in files} - {"..", info.name}
    assert tops == {"api", "cards", "decks", "ravebuilder"}, tops
    is_pure = "Tag: py3-none-any" in (info / "WHEEL").read_text()
    has_modules = any(name.endswith(".so") for name in files)
    assert is_pure == (not has_modules) == (build == "interpreted"), (is_pure, has_modules)


@contextmanager
def up(command, folder):
    port, log = free_port(), folder / "up.log"
    with log.open("w") as file:
        arguments = [command, "up", f"--port={port}", "--workers=1"]
        process = subprocess.Popen(arguments, cwd=folder, stdout=file, stderr=file)
    try:
        wait_for(lambda: "Ctrl-C" in log.read_text() or process.poll() is not None, 240, 0.2)
        assert process.poll() is None, "`up` stopped."
        yield f"http://127.0.0.1:{port}/", log
    finally:
        process.terminate()
        process.wait(120)  # the fault tests may be using every core
        print(log.read_text())


def use(url, token, build):
    def fetch(path, body=None):
        print(path)
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        request = Request(url + path, body and json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return reply.read()

    def finished():
        matchup = json.loads(fetch(f"api/v1/matchups/{queued['id']}/"))
        return matchup["status"] not in ("queued", "running") and matchup

    order = {"decks": ["mosh-pit", "bead-bazaar"], "games": GAMES, "visibility": "public"}
    queued = json.loads(fetch("api/v1/matchups/", order))
    matchup = wait_for(finished, every=0.5)
    assert matchup["status"] == "done", matchup
    assert (matchup["result"]["games"], matchup["result"]["errors"]) == (GAMES, 0), matchup
    assert json.loads(fetch("healthz"))["engine"] == build

    report = f"matchups/{queued['id']}/"
    html = b"".join(map(fetch, [*PAGES, report, f"{report}replays/0/"])).decode()
    assert "Mosh Pit" in html
    static = set(re.findall(r'(?:src|href)="/(static/[^"]+)"', html))
    assert {".css", ".js", ".svg"} <= {Path(path).suffix for path in static}, static
    assert all(map(fetch, static))

    pdf = PdfReader(io.BytesIO(fetch("api/v1/decks/mosh-pit/export/?as=pdf")))
    fonts = pdf.pages[0]["/Resources"]["/Font"].values()
    assert any("DejaVu" in font["/BaseFont"] for font in fonts)


def main(venv, build):
    check_files(venv, build)
    command = venv / "bin" / "ravebuilder"
    with tempfile.TemporaryDirectory(dir=venv.parent) as folder:
        os.environ["RAVEBUILDER_HOME"] = f"{folder}/home"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        with up(command, Path(folder)) as (url, log):
            issue = [command, "issue_token", "newcomer", "--create-user"]
            use(url, subprocess.check_output(issue, cwd=folder, text=True).strip(), build)
            if build == "interpreted":  # `up` tries the compiler once the site is running
                wait_for(lambda: "there is no C compiler" in log.read_text(), 240, 0.2)
            said = log.read_text()
    assert f"{build} engine" in said
    assert said.count("there is no C compiler") == (build == "interpreted")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
