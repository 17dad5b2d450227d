"""Each house rule, beside the default reading on the same table."""

from dataclasses import replace

import pytest

from decks.lists.reader import read_text
from decks.models import Deck
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.realm.play.terms import Step
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally
from tests.examples import DECK_TEXT
from tests.ravebuilder.engine.realm.table import Table

REALM = FORMATS["rave-realm"]


def paused(**house_rules):
    table = Table(**house_rules)
    table.pause()
    return table


def dealt(**house_rules):
    deck = Deck.objects.get(pk="mosh-pit").contender()
    return Matchup.arrange([deck, deck], house_rules=house_rules).table.deal(1, 0)


@pytest.mark.parametrize(
    ("house_rules", "more", "verdict"),
    [
        ({"headliner_in_deck": False}, "", "illegal"),
        ({"headliner_in_deck": False}, "Forest Stage", "legal"),
        ({}, "Forest Stage", "illegal"),
        ({"token_cards": "set_aside"}, "", "legal"),
        ({"token_cards": "outside_deck"}, "Pin\nSticker", "legal"),
        ({"token_cards": "outside_deck"}, "1 Mystery", "unverified"),
        ({"token_cards": "set_aside"}, "1 Mystery", "illegal"),
    ],
)
def test_rd1_rd7_what_counts_among_the_forty(catalogue, house_rules, more, verdict):
    deck = REALM.under(read_text(f"{DECK_TEXT}\n{more}", catalogue), None, house_rules)
    assert REALM.check(deck).verdict == verdict


def test_rd7_token_cards_that_are_set_aside_thin_the_queue(db):
    players = [dealt(token_cards=value).first for value in ("shuffled", "set_aside")]
    assert [len(player.queue) + len(player.hand) for player in players] == [39, 38]


@pytest.mark.parametrize(
    "text", ["Create 10 Kandi. Give 1 Kandi.", "Your Beings get +9 Crew until end of turn."]
)
def test_rw1_an_immediate_win_need_not_last_until_cool_down(text):
    winners = []
    for value in ("cool_down", "immediate"):
        table = paused(win_timing=value)
        table.mine("1/1")
        table.play(f"Party Favor: {text}")
        table.until_step(Step.MAIN, 4)
        winners.append(table.outcome and table.outcome[0])
    assert winners == [None, 0]


@pytest.mark.parametrize(
    ("value", "hands"), [("first_free", [7, 6, 5]), ("none_free", [6, 5, 4]), ("one_only", [7])]
)
def test_rs2_mulligans(db, value, hands):
    state, sizes = dealt(mulligans=value), []
    while state.actor == 0 and len(sizes) < 3:
        state.apply(next(a for a in state.legal_actions() if state.label(a) == "Mulligan"))
        sizes.append(len(state.first.hand))
    assert sizes == hands


@pytest.mark.parametrize(
    ("value", "drawn", "outcome"),
    [("play_on", 1, None), ("lose", 1, (1, "empty_queue")), ("reshuffle", 3, None)],
)
def test_rs6_an_empty_queue(value, drawn, outcome):
    table = paused(empty_queue=value)
    del table.me.queue[1:]
    table.me.camp.extend(table.me.queue * 4)
    table.play("Party Favor: Draw 3 cards.")
    assert (len(table.me.hand) - 2, table.outcome) == (drawn, outcome)


def test_rs6_wins_by_an_empty_queue_are_counted_under_their_own_name(db):
    deck = Deck.objects.get(pk="mosh-pit").contender()
    texts = [replace(e, card=replace(e.card, text="Draw 40 cards.")) for e in deck.deck.entries]
    greedy = replace(deck, deck=replace(deck.deck, entries=tuple(texts)))
    matchup = Matchup.arrange([deck, greedy], ["random"], 5, 1, {"empty_queue": "lose"})
    wins_by = matchup.result(sum(matchup.play(0, 5), Tally()))["decks"][0]["wins_by"]
    assert wins_by == {"crew": 0, "kandi": 0, "stamina": 0, "empty_queue": 5}


@pytest.mark.parametrize(("value", "hand"), [("plus_draw", 6), ("replaces_draw", 5)])
def test_rs7_the_refill(value, hand):
    table = paused(refill=value)
    table.opponent.release(0)
    table.opponent.refill_due = True
    table.until_step(Step.MAIN, 4)
    assert len(table.opponent.hand) == hand


@pytest.mark.parametrize(("value", "offered"), [("instants", False), ("any", True)])
def test_rt9_drops_in_the_dance_off(value, offered):
    table = paused(battle_drops=value)
    table.in_their_hand("Party Favor: Draw a card.", name="Favor")
    table.in_their_hand("1/1", name="Latecomer")
    choices = table.offered()
    assert ("Play Favor" in choices, "Play Latecomer" in choices) == (offered, False)


@pytest.mark.parametrize(
    ("value", "where"),
    [("on_grounds", [True, False]), ("anywhere", [True] * 2), ("never", [False] * 2)],
)
def test_rc1_where_a_headliner_can_be_attacked(value, where):
    offered = []
    for on_grounds in (True, False):
        table = paused(attack_headliner=value)
        table.mine("1/1", name="Fan")
        if on_grounds:
            table.theirs("4/4", headliner=True)
        offered.append(f"Attack {table.opponent.headliner.name} with Fan" in table.offered())
    assert offered == where


@pytest.mark.parametrize(
    ("spec", "rider", "survives"), [("3/5", 0, True), ("4/4", 1, False), ("4/1 Opener.", 1, True)]
)
def test_rc1_a_headliner_in_the_booth_hits_back_and_tiring_it_raises_the_rider(
    spec, rider, survives
):
    table = paused(attack_headliner="anywhere")
    attacker = table.mine(spec)
    table.battle(attacker, at=table.opponent.booth)
    assert (table.opponent.rider, attacker in table.me.beings) == (rider, survives)
    assert (table.opponent.in_booth, table.opponent.stamina_points) == (True, 20)


@pytest.mark.parametrize(
    ("value", "fatigue"), [("cool_down", [0, 0]), ("recharge", [2, 0]), ("never", [2, 2])]
)
def test_rc9_when_fatigue_heals(value, fatigue):
    table = paused(fatigue_heals=value)
    mine, seen = table.mine("1/5"), []
    table.play("Party Favor: Deal 2 fatigue to target Being.")
    for turn in (4, 5):
        table.until_step(Step.MAIN, turn)
        seen.append(mine.fatigue)
    assert seen == fatigue


@pytest.mark.parametrize("is_attacked", [False, True])
@pytest.mark.parametrize(("value", "mine"), [(True, 17), (False, 20)])
def test_rc16_stomp_when_defending(value, mine, is_attacked):
    table = paused(stomp_defends=value)
    attacker, rival = table.mine("6/1 Stomp."), table.theirs("4/4 Stomp.", headliner=is_attacked)
    table.battle(attacker, **{"at" if is_attacked else "defended_by": rival})
    assert (table.me.stamina_points, table.opponent.stamina_points) == (mine, 18)
    assert table.me.camp == [attacker.card]


@pytest.mark.parametrize(("value", "offered"), [(False, True), (True, False)])
def test_rc17_shielding_and_instants(value, offered):
    table = paused(shielding_stops_instants=value)
    table.theirs("1/1 Shielding.")
    table.in_hand("Instant: Stun target Being.", name="Strobe")
    assert ("Play Strobe" in table.offered()) == offered
