"""Work that outlasts its turn. Time is counted in steps here, so that any machine agrees."""

from itertools import count
from types import SimpleNamespace

import pytest
from django.db import connection

from decks.matchups import leases, working
from decks.matchups.models import Chunk, Status, Study
from decks.matchups.queue import stages
from decks.matchups.queue.submission import Order, Side, queue_matchup
from decks.matchups.queue.time_shares import TURN_SECONDS, Standing, next_turn
from decks.matchups.working import Shift, work
from decks.models import Deck
from ravebuilder.engine.simulation import matchup
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.studies.tuner import Tuning
from tests.benchmarks import slow_cards
from tests.decks.matchups.test_queue import complete, let_leases_run_out, now, play, start_worker

SHORT = {"seed": 8, "house_rules": {"round_limit": 4}}


def decks(*names):
    return [Deck.objects.get(pk=name) for name in names]


def hands():
    return decks("all-style", "all-skill")


@pytest.fixture
def slowly(monkeypatch):
    """From then on a turn is so many of the shortest steps, and a chunk plays one game."""

    def slow_down(steps):
        clock = SimpleNamespace(monotonic=count(0, TURN_SECONDS / steps).__next__)
        monkeypatch.setattr(working, "time", clock)
        monkeypatch.setattr(leases, "time", clock)
        monkeypatch.setattr(working, "PLAYING_SECONDS", 0)
        monkeypatch.setattr(matchup, "_BATCH_SECONDS", 0)

    return slow_down


@pytest.fixture
def endless(owner, slowly):
    """A study whose first decision outlasts many turns, and the shift that is making it."""
    study = queue_matchup(owner, [slow_cards.contender(2)] * 2, games=1, seed=1, bots=["expert"])
    slowly(40)
    shift = Shift()
    shift.take_turn()
    assert Chunk.objects.get().paused_by == shift.name
    return study, shift


@pytest.mark.parametrize(
    "queue",
    [
        lambda owner: Order(owner, games=3, bots=["expert"], **SHORT).matchup(hands()),
        lambda owner: Order(owner, games=5, **SHORT).grid(hands()),
    ],
    ids=["expert", "grid"],
)
def test_pauses_and_splits_change_no_result_or_replay(owner, slowly, queue):
    def outcome():
        study = queue(owner)
        work()
        replays = study.pairings.values_list("replays__outcome", flat=True)
        return now(study).result, list(replays), Chunk.objects.filter(pairing__study=study).count()

    *whole, few = outcome()
    slowly(30)
    *in_pieces, many = outcome()
    assert (in_pieces, many > few) == (whole, True)


def test_winners_stay_in_the_order_of_their_games_across_splits(owner, slowly, monkeypatch):
    def winners():
        first, second = hands()
        study = Order(owner, games=9, **SHORT).compare(Side(first), Side(first), [second])
        work()
        return list(study.pairings.values_list("winners", flat=True))

    whole = winners()
    slowly(1000)
    monkeypatch.setattr(stages, "_TALLIES_AT_ONCE", 4)
    assert winners() == whole


def test_a_small_matchup_is_done_in_the_middle_of_another_s_decision(endless, stranger):
    slow, shift = endless
    small = queue_matchup(stranger, hands(), games=2, **SHORT)
    for _ in range(12):
        shift.take_turn()
    assert (now(small).status, now(slow).status) == ("done", "running")
    assert Chunk.objects.get(pairing__study=slow).attempt == 1


@pytest.mark.parametrize("end", [lambda study: study.end(Status.CANCELLED), Study.delete])
def test_ending_a_study_frees_its_worker_at_the_next_turn(endless, end):
    study, shift = endless
    end(study)
    assert (shift.take_turn(), shift.paused, Chunk.objects.leased().count()) == (False, {}, 0)


def test_a_paused_chunk_is_kept_from_others_and_not_blamed_for_a_death(endless):
    _, shift = endless
    assert leases.claim("another") is None
    let_leases_run_out()
    assert leases.claim("another").failures == 0
    assert (shift.take_turn(), shift.paused) == (False, {})


def test_a_study_that_is_deleted_in_mid_turn_is_no_fault(owner, monkeypatch, caplog):
    study, play = queue_matchup(owner, hands(), games=101, **SHORT), Matchup.play
    monkeypatch.setattr(Matchup, "play", lambda *given: study.delete() and play(*given))
    work()
    assert not caplog.records


def test_turns_follow_the_time_that_was_used():
    studies = {name: Standing(name, ord(name[0]), 0, 0, True) for name in ("a1", "a2", "b", "c")}
    lengths = {"a1": 0.75, "a2": 0.05, "b": 0.75, "c": 0.01}
    used = dict.fromkeys(studies, 0)
    studies["b"] = studies["b"]._replace(owner_seconds=3600, seconds=3600)  # the rest are new
    while sum(used.values()) < 60:
        name, for_owner, for_study = next_turn(list(studies.values()))
        used[name] += lengths[name]
        study, refund = studies[name], TURN_SECONDS - lengths[name]
        studies[name] = study._replace(
            owner_seconds=study.owner_seconds + for_owner - refund,
            seconds=study.seconds + for_study - refund,
        )
    assert used == pytest.approx({"a1": 10, "a2": 10, "b": 20, "c": 20}, abs=1.5)


def test_nothing_is_worked_out_under_a_lock(owner, monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)

    def noted(real):
        return lambda *given: depths.append(len(connection.atomic_blocks)) or real(*given)

    for kind, name in ((Matchup, "result"), (Tuning, "next_stage"), (Tuning, "result")):
        monkeypatch.setattr(kind, name, noted(getattr(kind, name)))
    first, second = hands()
    study = Order(owner, games=1, **SHORT).tune(first, [second])
    work()
    assert (now(study).status, set(depths)) == ("done", {outside})


def test_a_chunk_that_becomes_the_last_meanwhile_is_not_counted_as_any_other(owner):
    queue_matchup(owner, hands(), games=101, **SHORT)
    first, second = leases.claim("one"), leases.claim("two")
    complete(first)
    assert leases.complete(second, play(second), stages.Conclusion()) is False


@pytest.mark.parametrize(
    ("own", "workers"), [("interpreted", "compiled"), ("compiled", "interpreted")]
)
def test_the_build_that_is_shown_is_the_workers(owner, browser, monkeypatch, own, workers):
    def shown():
        is_slow = "slower for now" in browser.get(study.get_absolute_url()).text
        return browser.get("/healthz").json()["engine"], is_slow

    monkeypatch.setattr("decks.matchups.queue.health.build_name", lambda: own)
    study = queue_matchup(owner, hands(), games=1)
    assert shown() == (own, own == "interpreted")
    start_worker(build=workers)
    assert shown() == (workers, workers == "interpreted")


def test_the_benchmarks_slow_cards_are_legal_and_simulated(owner, make_set, make_deck):
    deck = make_deck(slow_cards.decklist(), [make_set(slow_cards.sheet(2))])
    assert Matchup.arrange([deck.contender(owner)] * 2).not_simulated() == []
