"""Each folder holds the stored data of one release, and what the site answered from it."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

SECRET_KEY = "the-key-of-the-recorded-data"
FIRST = Path(__file__).with_name("6fd7d3b")  # which had no `backup`
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.zip"))


def unpack(release, home):
    """Makes `home` the data folder as that release left it."""
    home.mkdir(exist_ok=True)
    (home / "secret_key").write_text(SECRET_KEY)
    with closing(sqlite3.connect(home / "ravebuilder.sqlite3")) as database:
        database.executescript(gzip.decompress((release / "data.sql.gz").read_bytes()).decode())
    return home
