"""No card that the grammar can make, however odd, hangs or crashes a game."""

import random
import tracemalloc
from dataclasses import replace

import pytest

from decks.models import Deck
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally
from tests.ravebuilder.engine.designer_decks import with_entries
from tests.ravebuilder.engine.realm.wordings import odd_abilities

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def starters(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return {deck.pk: deck.contender() for deck in Deck.objects.starters()}


def with_texts(contender, texts, cost):
    """Every card but the Venues gets one of the texts, and that cost."""
    entries = [
        entry
        if entry.card.type == "Venue"
        else replace(
            entry, card=replace(entry.card, text=texts[n % len(texts)], cost=cost, icons=())
        )
        for n, entry in enumerate(contender.deck.entries)
    ]
    return with_entries(contender, entries)


def play(matchup):
    tally = sum(matchup.play(0, matchup.games), Tally())
    assert (tally.games, tally.errors) == (matchup.games, 0)
    return tally


@pytest.mark.parametrize("seed", range(40))
def test_a_game_ends_and_a_clone_plays_as_its_original(starters, seed):
    abilities = odd_abilities(24, seed)
    texts = ["\n".join(abilities[n : n + 2]) for n in range(0, len(abilities), 2)]
    deck = with_texts(starters["mosh-pit"], texts, seed % 3)
    matchup = Matchup.arrange([deck, deck], ["standard" if seed % 2 else "random"], 1, 1)
    play(matchup)
    # A clone remembers no earlier answers about Energy, so it must come to the same ones afresh.
    state, chooser = matchup.table.deal(1, 0), random.Random(1)
    for _ in range(150):
        if state.result is None:
            twin, action = state.clone(), chooser.choice(state.legal_actions())
            state.apply(action)
            twin.apply(action)
            assert (twin.legal_actions(), twin.view(0)) == (state.legal_actions(), state.view(0))


@pytest.mark.parametrize(
    "text",
    [
        "Return a card from your Camp to your hand.\nReturn this to its owner's hand.",
        "At your Recharge, create 9999 0/9999 Being tokens for each Being you control.",
        "Pay 0 Energy: Your Beings get +0/+9999 for each Kandi you have. Create 9999 Kandi.",
        "Whenever a Being enters, create two 0/0 Being tokens.",
        "Whenever you play a card, each player draws 9999 cards and discards 9999 cards.",
    ],
)
@pytest.mark.parametrize("bot", ["standard", "random"])
def test_free_loops_endless_tokens_and_huge_numbers_stay_small(starters, text, bot):
    deck = with_texts(starters["mosh-pit"], [text], 0)
    matchup = Matchup.arrange([deck, deck], [bot], 1, 1)
    assert len(matchup.not_simulated()) < 20
    tracemalloc.start()
    try:
        play(matchup)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
