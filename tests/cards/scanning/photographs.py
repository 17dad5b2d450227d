"""Photos of the sample cards, in frames that are not ours."""

import csv
import random
from importlib.util import find_spec

from tests.processes import CHECKOUT, require

SHEETS = {"rave-realm": "neon-meadow.csv", "boom-ravers": "bass-bunker.csv"}


def require_the_extra():
    if not find_spec("rapidocr"):
        require("the extra `scan` is not installed: `python manage.py up --scan` installs it")


def faces_of(names, game="rave-realm", layout="classic"):
    from tests.benchmarks.scanning.frames import face

    with (CHECKOUT / "cards" / "samples" / SHEETS[game]).open(encoding="utf-8") as sheet:
        rows = {row["Name"]: row for row in csv.DictReader(sheet)}
    return [face(rows[name], game, layout, random.Random(name)) for name in names]


def photo_of(*names, game="rave-realm", layout="classic", seed=1, **options):
    require_the_extra()
    from tests.benchmarks.scanning.photos import photo

    return photo(faces_of(names, game, layout), random.Random(seed), **options)
