"""Every release's stored data opens whole. Mend the product, and never what was recorded."""

import gzip
import json

import pytest

from tests.processes import manage
from tests.released.folders import FIRST, RELEASES, unpack

# Put into words or judged afresh on each request, and so not stored data.
MAY_CHANGE = {"message", "headline", "prompt", "abilities", "warnings", "suggestions"}
ASK = """
import json
from django.test import Client
client = Client(headers={"Authorization": "Bearer rb_released-data", "Host": "localhost"})
print(json.dumps({route: client.get(f"/api/v1/{route}").json() for route in %r}))
"""


def without_additions(now, then):
    """A later release may add keys to a reply, and reword its messages."""
    if isinstance(then, dict):
        return {k: then[k] if k in MAY_CHANGE else without_additions(now[k], then[k]) for k in then}
    if isinstance(then, list):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


def printed(home, code):
    outcome = manage(home, "shell", "-v0", "-c", code)
    assert outcome.returncode == 0, outcome.stderr
    return json.loads(outcome.stdout)


def test_the_first_releases_data_opens_whole(tmp_path):
    then = json.loads((FIRST / "replies.json").read_text(encoding="utf-8"))
    search = "cards/?q=set:box n:glow cost=3"
    now = printed(unpack(FIRST, tmp_path), ASK % [*then, search])
    assert without_additions(now, then) == then
    assert [card["extra"] for card in now[search]["results"]] == [{"Artist": "Sam"}]


@pytest.mark.parametrize("way", ["in place", "restored"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_releases_data_opens_whole(release, way, tmp_path):
    if way == "in place":
        unpack(release, tmp_path)
    else:
        restored = manage(tmp_path, "restore", release / "backup.zip")
        assert restored.returncode == 0, restored.stderr
    then = json.loads(gzip.decompress((release / "answers.json.gz").read_bytes()))
    questions = str(release / "questions.json")
    now = printed(tmp_path, f"from tests.released.asking import main; main({questions!r})")
    assert without_additions(now, then) == then
