"""The standard bot's weights. They are read here, since a compiled module has no folder."""

import tomllib
from pathlib import Path

from ravebuilder.engine.realm.bots.weights import Weights

FILE = Path(__file__).parent / "bots" / "weights.toml"
WEIGHTS = Weights(tomllib.loads(FILE.read_text("utf-8")))
