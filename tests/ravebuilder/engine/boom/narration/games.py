"""Seeded games to narrate: the starters, and tables that share out the written Specials."""

import random

import pytest

from decks.models import Deck
from ravebuilder.engine.boom.text.reader import read_text
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.simulation.matchup import Matchup
from tests.ravebuilder.engine.boom.deck.test_setup import arranged
from tests.ravebuilder.engine.boom.table import card
from tests.ravebuilder.engine.boom.wordings import HERE, rows, special
from tests.ravebuilder.engine.setups import SETUPS

WRITTEN = [row["Text"] for row in rows(HERE / "written_specials.csv")]
SHARES = 12
CATEGORIES = ("DJ", "MC", "Performer", "Raver Boom")
BATTLE_CARDS = [
    card(f"C{n} {n * 7 % 10}/{n * 3 % 11}/{n % 9} {CATEGORIES[n % 4]}") for n in range(40)
]
MODES = {
    "battle-table": {"first_boom_turn": 5},
    "top-raver-table": {"specials": True, "defend": True, "boom_score": "both"},
}
FAILED_BOOM_SCORES = ("to_top_scorer", "to_boom_pile", "full_win")

STARTERS = [pytest.param(setup, id=setup.id) for setup in SETUPS[3:9]]
WRITTEN_TABLES = [(slug, share) for slug in MODES for share in range(SHARES)]


def of_starters(setup):
    decks = setup.contenders(lambda pk: Deck.objects.get(pk=pk).contender())
    return Matchup.arrange(decks, ["standard"], 4, 1, setup.house_rules | {"round_limit": 20})


def of_written_specials(slug, share):
    """No two cards have the same name: a battle card is C and a number, and a Special is S."""
    specials = [special(text, f"S{n}") for n, text in enumerate(WRITTEN[share::SHARES])]
    cards = BATTLE_CARDS + [each for each in specials if not read_text(each).unread]
    deck = Decklist(tuple(Entry(c.name, 1, Zone.MAIN, c) for c in cards), players=2 + share % 3)
    rules = MODES[slug] | {"round_limit": 25, "failed_boom_score": FAILED_BOOM_SCORES[share // 4]}
    return arranged(slug, deck, seed=1, house_rules=rules)


def random_actions(state, seed):
    """It plays any Special that it can, since most are otherwise left in the row."""
    chooser = random.Random(seed)
    while state.result is None:
        actions = state.legal_actions()
        specials = [each for each in actions if state.label(each).startswith("Play S")]
        yield chooser.choice(specials or actions)
