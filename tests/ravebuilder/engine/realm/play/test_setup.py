import json
from math import comb

import pytest

from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.realm.fitted_weights import WEIGHTS
from ravebuilder.engine.realm.play.definitions import Rules
from ravebuilder.engine.realm.play.table import RealmTable
from ravebuilder.engine.realm.play.terms import Step


@pytest.fixture
def dealer(bare_table):
    def deck():
        return [bare_table.card("Venue")] * 13 + [
            bare_table.card("1/1", cost=99) for _ in range(26)
        ]

    return RealmTable(
        Rules(), [bare_table.me.headliner, bare_table.opponent.headliner], [deck(), deck()], WEIGHTS
    )


def choose(game, label):
    game.apply(next(action for action in game.legal_actions() if game.label(action) == label))


def test_rs1_seats_alternate_and_rs3_the_starter_decides_first(dealer):
    assert [dealer.deal(1, game).actor for game in range(4)] == [0, 1, 0, 1]


def test_rs2_the_first_mulligan_is_free_and_rs3_they_stop_at_one_card(dealer):
    game, sizes = dealer.deal(1, 0), []
    while game.actor == 0:
        sizes.append(len(game.first.hand))
        assert len(game.first.hand) + len(game.first.queue) == 39
        choose(game, "Mulligan")
    assert (sizes, len(game.first.hand)) == ([7, 7, 6, 5, 4, 3, 2], 1)


def test_rs4_any_hand_may_be_kept_and_shuffles_are_fair(dealer):
    games = [dealer.deal(7, game) for game in range(2000)]
    assert all(len(game.legal_actions()) == 2 for game in games)
    hands = [list(player.hand) for game in games for player in (game.first, game.second)]
    good = sum(sum(not card.cost.total for card in hand) in (2, 3) for hand in hands)
    exact = sum(comb(13, n) * comb(26, 7 - n) for n in (2, 3)) / comb(39, 7)
    assert exact == pytest.approx(0.6116, abs=5e-5)
    assert good / len(hands) == pytest.approx(exact, abs=0.025)


def test_rs5_only_the_very_first_draw_is_skipped(dealer):
    game, queues = dealer.deal(3, 0), {}
    choose(game, "Keep this hand")
    choose(game, "Keep this hand")
    while game.turn <= 3:
        queues[game.turn] = (len(game.first.queue), len(game.second.queue))
        choose(game, "Pass")
    assert queues == {1: (32, 32), 2: (32, 31), 3: (31, 31)}


def test_rs6_an_empty_queue_draws_what_is_there_and_plays_on(table):
    del table.me.queue[1:]
    table.play("Party Favor: Draw 3 cards.")
    table.until_step(Step.MAIN, turn=7)
    assert (len(table.me.hand), table.outcome) == (3, None)


def test_rs7_the_refill_adds_to_the_draw_and_rh4_the_booth_does_not_block_it(table):
    table.opponent.release(0)
    table.until_step(Step.MAIN, turn=4)
    table.opponent.release(0)
    table.until_step(Step.RECHARGE, turn=6)
    assert (len(table.opponent.hand), table.opponent.in_booth) == (5, True)
    table.until_step(Step.MAIN)
    assert len(table.opponent.hand) == 6


def test_rs8_the_refill_is_kept_if_cards_are_gained_meanwhile(table):
    table.until_step(Step.MAIN, turn=4)
    while table.opponent.hand:
        table.opponent.release(0)
    table.until_step(Step.MAIN, turn=5)
    table.play("Party Favor: Your opponent draws a card.")
    table.until_step(Step.MAIN, turn=6)
    assert len(table.opponent.hand) == 1 + 5 + 1


def test_rs8_emptying_the_hand_on_the_other_turn_earns_nothing(table):
    table.play("Party Favor: Your opponent discards a card.")
    assert list(table.opponent.hand) == []
    table.until_step(Step.MAIN, turn=4)
    assert len(table.opponent.hand) == 1


def test_rs9_there_is_no_hand_limit(table):
    table.play("Party Favor: Draw 12 cards.")
    assert not any(label.startswith("Discard") for label in table.offered())
    assert len(table.me.hand) == 14


def test_rs10_a_view_hides_the_other_hand_and_both_queues(table):
    table.in_their_hand("1/1", name="Held", cost=9)
    table.me.queue.append(table.card("1/1", name="On top"))
    table.opponent.camp.append(table.card("1/1", name="Tired"))
    mine, theirs = (json.dumps(table.game.view(seat)) for seat in (0, 1))
    assert ["Held" in mine, "On top" in mine, "Tired" in mine] == [False, False, True]
    assert "Held" in theirs
    assert table.game.view(0)["players"][1]["hand"] == 2
    assert table.game.determinize(0, stream(1, 1, 1)).view(0) == table.game.view(0)


def test_rs11_cards_go_to_their_owners_camp_and_created_tokens_vanish(table):
    gear = table.theirs("Gear")
    table.play("Party Favor: Send target Gear to Camp.", gear)
    table.play("Party Favor: Your opponent creates a 1/1 Being token with Crew 1.")
    assert table.opponent.crew == 1
    table.play("Party Favor: Deal 1 fatigue to each opposing Being.")
    assert (table.opponent.camp, table.opponent.crew) == ([gear.card], 0)


def test_rs12_a_stall_is_unfinished_after_sixty_turns_each(bare_table):
    bare_table.me.stamina_points = 1
    bare_table.until(lambda: False)
    assert (bare_table.outcome, bare_table.game.result.length) == ((-1, "unfinished"), 120)
