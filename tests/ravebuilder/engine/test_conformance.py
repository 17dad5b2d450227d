"""What every format owes the shared state machine, under its defaults and under house rules."""

import json
import random

import pytest

from decks.matchups.queue import stages, submission
from decks.matchups.working import work
from decks.models import Deck
from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.simulation.matchup import BOTS, Matchup
from ravebuilder.engine.simulation.tally import Tally
from tests.ravebuilder.engine.setups import SETUPS


@pytest.fixture(params=SETUPS, ids=lambda setup: setup.id)
def setup(request, db):
    return request.param


@pytest.fixture
def matchup(setup):
    decks = setup.contenders(lambda pk: Deck.objects.get(pk=pk).contender())
    return Matchup.arrange(decks, games=12, seed=11, house_rules=setup.house_rules)


def random_states(matchup, count):
    """That many states of games played at random, and the action that is then taken."""
    chooser = random.Random(5)
    for number in range(count):
        state = matchup.table.deal(11, number)
        while state.result is None and count:
            action = chooser.choice(state.legal_actions())
            yield state, action
            state.apply(action)
            count -= 1


def seen(state, matchup):
    views = [state.view(seat) for seat in range(len(matchup.bots))]
    return json.dumps([views, state.legal_actions(), state.result and state.result.winner])


def future(state, matchup):
    state = state.clone()
    for _ in range(20):
        if state.result is None:
            state.apply(state.legal_actions()[0])
    return seen(state, matchup)


def test_the_setups_cover_every_format_and_house_rule(db):
    assert {Deck.objects.get(pk=setup.decks[0]).format for setup in SETUPS} == set(FORMATS)
    names = {rule.name for each in FORMATS.values() for rule in each.house_rules}
    assert {name for setup in SETUPS for name in setup.house_rules} == names


def test_random_play_always_ends(matchup):
    at_random = Matchup(matchup.contenders, ("random",) * len(matchup.bots), 12, 3)
    tally = sum(at_random.play(0, 12), Tally())
    assert (tally.games, tally.errors, tally.unfinished) == (12, 0, 0)


def test_every_decision_has_two_or_more_named_actions(matchup):
    for state, _ in random_states(matchup, 200):
        actions = state.legal_actions()
        assert len(set(actions)) == len(actions) >= 2
        assert all(state.label(action) for action in actions)


def test_a_clone_is_independent_and_plays_alike(matchup):
    chooser = random.Random(5)
    for number in range(2):
        state = matchup.table.deal(11, number)
        for _ in range(120):
            if state.result is not None:
                break
            action, before = chooser.choice(state.legal_actions()), seen(state, matchup)
            twin = state.clone()
            twin.apply(action)
            assert seen(state, matchup) == before
            state.apply(action)
            assert seen(state, matchup) == seen(twin, matchup)


def test_an_illegal_action_is_refused_and_changes_nothing(matchup):
    for state, _ in random_states(matchup, 40):
        before = seen(state, matchup)
        for action in (-1, max(state.legal_actions()) + 1, 2**70):
            with pytest.raises(ValueError, match="not a legal action"):
                state.apply(action)
        assert seen(state, matchup) == before


def test_hidden_cards_change_neither_the_view_nor_a_bots_choice(matchup):
    seats, rng, changed = len(matchup.bots), stream(1, 2, 3), 0
    bots = {name: [BOTS[name](matchup.table, n, seats) for n in range(seats)] for name in BOTS}
    for number, (state, _) in enumerate(random_states(matchup, 150)):
        actor, before = state.actor, seen(state, matchup)
        other = state.determinize(actor, rng)
        assert other.view(actor) == state.view(actor)
        assert other.legal_actions() == state.legal_actions()
        for name in BOTS if number == 20 else ("standard", "random"):
            choices = {bots[name][actor].choose(each, rng.clone()) for each in (state, other)}
            assert len(choices) == 1
            assert choices <= set(state.legal_actions())
        assert seen(state, matchup) == before
        changed += number % 10 == 0 and future(other, matchup) != future(state, matchup)
    assert changed > 2


@pytest.mark.parametrize("chunk", [1, 5])
def test_the_result_does_not_depend_on_the_chunks(setup, matchup, owner, monkeypatch, chunk):
    monkeypatch.setattr(stages, "SMALLEST_CHUNK", chunk)
    monkeypatch.setattr(stages, "FEWEST_CHUNKS", 12)
    study = submission.queue_matchup(
        owner, matchup.contenders, games=12, seed=11, house_rules=setup.house_rules
    )
    work()
    [pairing] = study.pairings.all()
    assert pairing.chunks.count() >= 12 // chunk
    assert pairing.result == matchup.result(sum(matchup.play(0, 12), Tally()))
