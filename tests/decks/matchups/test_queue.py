from datetime import timedelta
from itertools import chain, repeat

import pytest
from django.utils import timezone

from cards.edits import save_card
from cards.models import Card
from decks.matchups import leases, working
from decks.matchups.models import Chunk, Entrant, Status, Study, Worker
from decks.matchups.queue.submission import queue_matchup
from decks.matchups.working import work
from decks.models import Deck
from decks.writes import edits
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.steps import run
from ravebuilder.engine.simulation.tally import Tally


@pytest.fixture
def queue(owner):
    def queue_one(games=250, user=owner, decks=None):
        decks = decks or Deck.objects.starters()[:2]
        return queue_matchup(user, list(decks), games=games, seed=8)

    return queue_one


def now(study):
    return Study.objects.with_progress().get(pk=study.pk)


def undisturbed(games=250, decks=None):
    decks = [deck.contender() for deck in decks or Deck.objects.starters()[:2]]
    matchup = Matchup.arrange(decks, (), games, 8)
    return matchup.result(sum(matchup.play(0, games), Tally()))


def play(chunk):
    return sum(chunk.pairing.matchup().play(chunk.first_game, chunk.games), Tally())


def claim():
    return leases.claim("a shift")


def complete(chunk, tally=None):
    run(working.count(chunk, tally or play(chunk), chunk.pairing.matchup()))


def hand_back(chunk):
    leases.pause(chunk, "leaving")
    leases.hand_back("leaving")


def is_owned(chunk):
    return leases._owned(chunk).exists()


def start_worker(version=None, build="compiled"):
    version = version or engine_version()
    return Worker.objects.create(
        pk=version, slots=1, engine_version=version, build=build, seen_at=timezone.now()
    )


def let_leases_run_out():
    Chunk.objects.exclude(leased_until=None).update(leased_until=timezone.now() - timedelta(1))
    leases.expire_leases()


def test_progress_rises_and_the_result_is_that_of_one_run(queue):
    study = queue()
    seen = [(now(study).status, now(study).played)]
    for _ in range(3):
        chunk = claim()
        complete(chunk)
        seen.append((now(study).status, now(study).played))
    assert seen == [("queued", 0), ("running", 100), ("running", 200), ("running", 250)]
    work()  # the replays
    assert now(study).result == undisturbed()


def test_a_live_lease_is_left_alone(queue):
    queue(50)
    chunk = claim()
    leases.expire_leases()
    assert (claim(), is_owned(chunk)) == (None, True)


def test_a_worker_that_outlives_its_lease_counts_for_nothing(queue):
    study = queue()
    late = claim()
    let_leases_run_out()
    second = claim()
    assert (second.pk, is_owned(late)) == (late.pk, False)
    complete(late, Tally(games=100, draws=100))
    hand_back(second)
    work()
    assert now(study).result == undisturbed()


def test_a_graceful_stop_hands_the_chunk_back_and_spends_no_attempt(queue, monkeypatch):
    monkeypatch.setattr(working, "TURN_SECONDS", 0)
    study = queue(20_000)
    for _ in range(6):
        work(should_stop=chain([False], repeat(True)).__next__)
    first = Chunk.objects.first()
    assert (now(study).status, first.failures, first.leased_until) == ("running", 0, None)
    assert (first.attempt, first.tally) == (6, None)


def test_five_lost_leases_fail_the_matchup_visibly(queue, client, owner):
    study = queue(50)
    for _ in range(5):
        assert now(study).is_active
        claim()
        let_leases_run_out()
    client.force_login(owner)
    assert now(study).status == "failed"
    assert "5 attempts at games 0 to 49 failed" in client.get(study.get_absolute_url()).text


def test_a_chunk_that_always_crashes_holds_up_no_other_matchup(queue):
    broken, sound = queue(), queue()
    Entrant.objects.filter(study=broken).update(contender={"name": "Damaged"})
    work()
    assert (now(broken).status, now(sound).status) == ("failed", "done")
    assert "KeyError" in now(broken).error


def test_claims_take_turns_between_users_and_then_matchups(queue, stranger):
    a, b, theirs = queue(800), queue(800), queue(800, stranger)
    order = [claim().pairing.study for _ in range(8)]
    assert order == [a, theirs, b, theirs, a, theirs, b, theirs]


def test_small_chunks_do_not_each_wait_for_a_slow_one(queue, stranger):
    slow, small = queue(10_000, stranger), queue(800)
    order = []
    for seconds in (5, *[0] * 3):
        order.append(chunk := claim())
        chunk.paid_until -= seconds
        hand_back(chunk)
    assert [each.pairing.study for each in order] == [slow, small, small, small]


def test_a_cancelled_matchup_is_played_no_further_and_never_finishes(queue):
    study = queue(200)
    first, last = claim(), claim()
    hand_back(last)
    study.end(Status.CANCELLED)
    complete(first)
    assert (claim(), now(study).status, now(study).result) == (None, "cancelled", None)


def test_a_half_done_study_starts_again_on_a_new_engine(queue):
    study = queue()
    complete(claim(), Tally(games=100, draws=100))
    in_flight = claim()
    Study.objects.update(engine_version="older")
    assert claim() is None
    start_worker()
    leases.restart_outdated_studies()
    complete(in_flight, Tally(games=100, draws=100))
    assert now(study).played == 0
    work()
    assert now(study).result == undisturbed()


@pytest.mark.parametrize("versions", [[], ["older"], ["older", None]])
def test_a_study_changes_engine_only_when_that_is_the_way_to_finish_it(queue, versions):
    study = queue()
    Study.objects.update(engine_version="older")
    for version in versions:
        start_worker(version)
    leases.restart_outdated_studies()
    assert now(study).engine_version == "older"


def test_a_study_that_kills_its_workers_is_given_few_of_them(queue):
    start_worker()
    queue(800)
    lost = [claim() for _ in range(3)]
    assert [chunk and chunk.first_game for chunk in lost] == [0, 100, None]
    let_leases_run_out()
    retried = claim()
    assert (retried, claim()) == (lost[0], None)
    complete(retried)
    sound = queue(50)
    assert (claim().pairing.study, claim()) == (sound, lost[1])


def test_a_machine_whose_clock_is_ahead_frees_no_live_lease(queue, monkeypatch):
    queue(50)
    chunk, later = claim(), timezone.now() + timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    leases.expire_leases()
    assert is_owned(chunk)


def test_changing_a_deck_or_its_cards_does_not_reach_a_queued_matchup(queue, make_deck):
    decks = [make_deck(), Deck.objects.get(pk="mosh-pit")]
    study, expected = queue(decks=decks), undisturbed(decks=decks)
    edits.change_count(decks[0], "Forest Stage", Zone.MAIN, -8)
    for card in Card.objects.filter(name="Headbanger"):
        save_card(card, {"Vibe": "99"})
    Deck.objects.filter(pk=decks[0].pk).delete()
    work()
    assert now(study).result == expected
