"""Costs beyond Energy and Kandi, limits on uses, changed costs, and paying to equip."""

import pytest

from ravebuilder.engine.realm.play.terms import Step


def uses(table):
    return any(label.startswith("Use") for label in table.offered())


def test_a_discard_is_paid_before_the_draw(table):
    junk = table.in_hand("Gear", cost=9)
    table.use(table.mine("1/2 {T}, Discard a card: Draw a card."))
    assert len(table.me.queue) == 20
    table.do(f"Discard {junk.name}")
    assert (table.me.camp, len(table.me.queue)) == ([junk], 19)


@pytest.mark.parametrize(
    ("cost", "can"),
    [
        ("Discard 2 cards", True),
        ("Discard 3 cards", False),
        ("Pay 19 SP", True),
        ("Pay 20 SP", False),  # RX7
        ("Sacrifice a Being", False),
    ],
)
def test_a_cost_is_paid_in_full_or_not_at_all(table, cost, can):
    table.theirs("1/1")
    table.mine(f"Gear: {cost}: Create a Kandi.")
    assert uses(table) == can


def test_sacrificing_another_being(table):
    fodder, eater = table.mine("1/1"), table.mine("1/1 Sacrifice another Being: This gets +2/+2.")
    table.use(eater)
    assert (table.me.camp, eater.vibe, uses(table)) == ([fodder.card], 3, False)


def test_one_card_cannot_pay_twice(table):
    table.mine("Token: Sacrifice this: add 1 Energy.")
    table.use(table.mine("Gear: Pay 1 Energy, sacrifice a Token: Create a Kandi."))
    assert table.me.kandi == 0


def test_once_each_turn(table):
    table.me.kandi = 3
    swapper = table.mine("2/2 Pay 1 Kandi: Draw 2 cards. Activate only once each turn.")
    table.use(swapper)
    assert not uses(table)
    table.until_step(Step.MAIN, turn=5)
    table.use(swapper)
    assert table.me.kandi == 1


def test_a_discount_is_for_your_own_drops_while_its_card_stays(table):
    venues = table.venues("Red", "Red")
    table.venues("Red", player=table.opponent)
    theirs = table.in_their_hand("Instant", cost=2)
    tech = table.mine("2/2 Drops you play cost 1 less.")
    being, drop, later = (table.in_hand(s, cost=c) for s, c in (("1/1", 3), *[("Instant", 2)] * 2))
    assert not table.can(f"Play {being.name}")
    table.announce(drop)
    assert not table.can(f"Play {theirs.name}")
    table.resolve()
    assert [venue.tapped for venue in venues].count(True) == 1
    assert table.can(f"Play {later.name}")
    table.play("Party Favor: Destroy target Being.", tech)
    assert not table.can(f"Play {later.name}")


@pytest.mark.parametrize(
    ("number", "venue", "can"), [(1, "Red", False), (1, "Green", True), (0, "Red", True)]
)
def test_rx5_a_discount_takes_the_number_before_colours(table, number, venue, can):
    table.venues(venue)
    table.mine("Gear: Beings you play cost 1 less.")
    card = table.in_hand("1/1", cost=number, icons=("Green",))
    assert table.can(f"Play {card.name}") == can


def test_a_surcharge_spares_venues(table):
    table.theirs("Gear: Cards your opponent plays cost 1 more.")
    gear, venue = table.in_hand("Gear"), table.in_hand("Venue")
    table.in_hand("Venue")
    assert not table.can(f"Play {gear.name}")
    table.play(venue)
    assert table.can(f"Play {gear.name}")


def test_rx4_equipment_with_an_equip_cost_waits_for_it_and_can_move(table):
    venues = table.venues("Red", "Red")
    first, second = table.mine("1/1"), table.mine("1/1")
    hoop = table.in_play(table.play("Equipment: Equipped Being gets +2/+1. Equip {1}"))
    assert (first.vibe, second.vibe) == (1, 1)
    table.use(hoop, first)
    assert (first.vibe, second.vibe) == (3, 1)
    table.use(hoop, second)
    assert (first.vibe, second.vibe, all(venue.tapped for venue in venues)) == (1, 3, True)
    table.play("Party Favor: Destroy target Being.", second)
    assert hoop.card in table.me.camp
