"""The starter decks, for a benchmark or a script. Importing this sets a data folder up."""

import atexit
import os
import shutil
import tempfile

import django
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "ravebuilder.settings"
os.environ["RAVEBUILDER_HOME"] = _home = tempfile.mkdtemp()
os.environ.pop("DATABASE_URL", None)
atexit.register(shutil.rmtree, _home, ignore_errors=True)
django.setup()
call_command("migrate", verbosity=0)
call_command("load_samples")

from decks.models import Deck  # noqa: E402 (Django has to be set up first)
from decks.starters import STARTERS  # noqa: E402, F401
from ravebuilder.engine.simulation.matchup import Matchup  # noqa: E402
from ravebuilder.engine.simulation.tally import Tally  # noqa: E402


def starter(name):
    return Deck.objects.get(pk=name).contender()


def starters(slug):
    return [deck.contender() for deck in Deck.objects.starters().filter(format=slug)]


def arranged(decks, bots=(), **more):
    return Matchup.arrange(decks, bots, seed=1, **more)


def played(matchups, first, games):
    return sum((tally for each in matchups for tally in each.play(first, games)), Tally())


def result(matchup, games):
    return matchup.result(played([matchup], 0, games))
