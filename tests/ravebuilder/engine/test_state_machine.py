"""What every game owes the shared interface, tried on the starter decks."""

import json
import random

import pytest

from decks.models import Deck
from decks.starters import STARTERS
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.matchup import Matchup

PAIRS = [(STARTERS[n].id, STARTERS[(n + 1) % 6].id) for n in range(6)]


@pytest.fixture(params=PAIRS, ids="-vs-".join)
def table(request, db):
    return Matchup.arrange([Deck.objects.get(pk=pk).contender() for pk in request.param]).table


def random_states(table, games):
    """Each state of some games played at random, and the action that is then taken."""
    chooser = random.Random(5)
    for number in range(games):
        state = table.deal(11, number)
        while state.result is None:
            action = chooser.choice(state.legal_actions())
            yield state, action
            state.apply(action)


def seen(state):
    return json.dumps([state.view(0), state.view(1), state.legal_actions()])


def test_every_decision_has_two_or_more_named_actions(table):
    for state, _ in random_states(table, 4):
        actions = state.legal_actions()
        assert len(set(actions)) == len(actions) >= 2
        assert all(state.label(action) for action in actions)


def test_a_clone_is_independent_and_plays_alike(table):
    twin = None
    for state, action in random_states(table, 2):
        before = seen(state)
        assert twin is None or twin.result is not None or seen(twin) == before
        twin = state.clone()
        twin.apply(action)
        assert seen(state) == before


def test_an_illegal_action_is_refused_and_changes_nothing(table):
    for state, _ in random_states(table, 1):
        before = seen(state)
        for action in (-1, max(state.legal_actions()) + 1, 2**70):
            with pytest.raises(ValueError, match="not a legal action"):
                state.apply(action)
        assert seen(state) == before


def test_hidden_cards_change_neither_the_view_nor_the_bots_choice(table):
    bots, rng, changed = [table.standard_bot(0), table.standard_bot(1)], stream(1, 2, 3), 0
    for state, _ in random_states(table, 4):
        actor = state.actor
        other = state.determinize(actor, rng)
        assert other.view(actor) == state.view(actor)
        assert bots[actor].choose(other, rng) == bots[actor].choose(state, rng)
        changed += other.view(1 - actor) != state.view(1 - actor)
    assert changed > 50


def test_no_card_is_made_or_lost(table):
    for state, _ in random_states(table, 6):
        in_hand = [state.job] if state.job and state.job.ability is state.job.card.on_play else []
        for player in (state.first, state.second):
            played = [job.card for job in state.waiting + in_hand if job.owner == player.seat]
            in_play = [piece.card for piece in player.pieces if not piece.card.created]
            cards = player.hand + player.queue + player.camp + in_play + played
            assert len(cards) + player.in_booth == 40
