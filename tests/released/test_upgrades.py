"""Each folder holds the database of one release, and what its API answered from it."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.processes import manage

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/data.sql.gz"))
ASK = """
import json
from django.test import Client
client = Client(headers={"Authorization": "Bearer rb_released-data", "Host": "localhost"})
print(json.dumps({route: client.get(f"/api/v1/{route}").json() for route in %r}))
"""


def without_additions(now, then):
    """A later release may add keys to a reply, and reword its messages."""
    if isinstance(then, dict):
        return {k: then[k] if k == "message" else without_additions(now[k], then[k]) for k in then}
    if isinstance(then, list):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_releases_data_opens_whole(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "ravebuilder.sqlite3")) as database:
        database.executescript(gzip.decompress((release / "data.sql.gz").read_bytes()).decode())
    then = json.loads((release / "replies.json").read_text(encoding="utf-8"))
    search = "cards/?q=set:box n:glow cost=3"
    outcome = manage(tmp_path, "shell", "-v0", "-c", ASK % [*then, search])
    now = json.loads(outcome.stdout)
    assert without_additions(now, then) == then
    assert [card["extra"] for card in now[search]["results"]] == [{"Artist": "Sam"}]
