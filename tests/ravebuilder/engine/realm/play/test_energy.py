from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravebuilder.engine.realm.play.terms import Step
from tests.ravebuilder.engine.realm.table import Table

COLOURS = ["Green", "Red", "Blue"]


def tapped(pieces):
    return [piece.tapped for piece in pieces]


def test_rt1_one_tapped_state_refreshes_at_recharge(table):
    pieces = [*table.venues("Green"), table.mine("1/1")]
    table.play("Gear", cost=1)
    table.battle(pieces[1])
    assert tapped(pieces) == [True, True]
    table.until_step(Step.RECHARGE, turn=5)
    assert tapped(pieces) == [False, False]


def test_rt2_one_venue_a_turn(table):
    second = table.in_hand("Venue")
    table.play("Venue")
    assert f"Play {second.name}" not in table.offered()
    table.until_step(Step.MAIN, turn=5)
    assert table.can(f"Play {second.name}")


def test_rt2_a_venue_is_optional_and_rt3_may_wait_for_re_group(table):
    venue = table.in_hand("Venue")
    table.until_step(Step.RE_GROUP)
    assert table.can(f"Play {venue.name}")


def test_rt4_a_venue_makes_its_colour_at_once(table):
    green, red = (table.in_hand("1/1", icons=(colour,)) for colour in ("Green", "Red"))
    table.play("Venue", colours=("Green",))
    assert (table.can(f"Play {green.name}"), table.can(f"Play {red.name}")) == (True, False)


def test_rt4_unless_its_card_differs(table):
    slow = table.play("Venue: This enters tapped. Tap: add 2 Energy.", colours=("Green",))
    card = table.in_hand("1/1", icons=("Green", "Green"))
    assert table.in_play(slow).tapped
    assert f"Play {card.name}" not in table.offered()
    table.until_step(Step.MAIN, turn=5)
    assert table.can(f"Play {card.name}")


def test_rt5_a_number_is_paid_with_any_colour(table):
    venues = table.venues("Green", "Red")
    table.play("1/1", cost=2)
    assert tapped(venues) == [True, True]


def test_rt6_a_number_and_icons_add_up(table):
    table.venues("Green", "Red")
    card = table.in_hand("1/1", cost=2, icons=("Green",))
    assert not table.can(f"Play {card.name}")
    table.venues("Red")
    assert table.can(f"Play {card.name}")


@given(
    st.lists(st.sets(st.sampled_from(COLOURS), min_size=1), max_size=5),
    st.lists(st.sampled_from(COLOURS), max_size=4),
    st.integers(0, 2),
)
def test_payment_agrees_with_trying_every_assignment(makes, icons, number):
    def pays(sources):
        return len(sources) >= number + len(icons) and any(
            all(icon in source for icon, source in zip(icons, order, strict=True))
            for order in permutations(sources, len(icons))
        )

    table = Table()
    table.pause()
    venues = table.venues(*("/".join(sorted(colours)) for colours in makes))
    card = table.in_hand("Gear", cost=number, icons=(*icons,))
    assert table.can(f"Play {card.name}") == pays(makes)
    if pays(makes):
        table.play(card)
        used = [colours for colours, venue in zip(makes, venues, strict=True) if venue.tapped]
        assert (len(used), pays(used)) == (number + len(icons), True)


@pytest.mark.parametrize("needed", ["Green", "Red"])
def test_payment_spares_the_colour_that_the_hand_needs(table, needed):
    table.venues("Green", "Red")
    later = table.in_hand("1/1", icons=(needed,))
    table.play("Gear", cost=1)
    assert table.can(f"Play {later.name}")


def test_rt7_nothing_is_stored(table):
    table.mine("Gear: Tap: add 2 Energy.")
    second = table.in_hand("Gear", cost=1)
    table.play("Gear", cost=1)
    assert not table.can(f"Play {second.name}")


def test_rt7_sources_refresh_only_on_their_own_recharge(table):
    table.venues("Green")
    instant = table.in_hand("Instant: Draw a card.", cost=1)
    table.play("Gear", cost=1)
    table.until_step(Step.RECHARGE, turn=4)
    assert f"Play {instant.name}" not in table.offered()


def test_rt8_gear_works_at_once_and_can_be_removed(table):
    gear = table.play("Gear: Tap: add 1 Energy.")
    table.play("Party Favor: Send target Gear to Camp.", table.in_play(gear), cost=1)
    assert gear in table.me.camp


def test_colourless_energy_pays_no_icon_and_any_colour_does(table):
    table.mine("Gear: Tap: add 1 Energy.")
    card = table.in_hand("1/1", icons=("Red",))
    assert not table.can(f"Play {card.name}")
    table.mine("Gear: Tap: add 1 Energy of any colour.")
    assert table.can(f"Play {card.name}")


def test_a_source_that_costs_something_is_used_last(table):
    voucher = table.mine("Token: Sacrifice this: add 1 Energy.")
    table.venues("Green")
    table.play("Gear", cost=1)
    assert table.me.camp == []
    table.play("Gear", cost=1)
    assert table.me.camp == [voucher.card]


def test_sources_cannot_spend_the_same_kandi_twice(table):
    table.me.kandi = 3
    table.mine("Gear: Pay 1 Kandi: add 1 Energy.")
    table.mine("Gear: Pay 1 Kandi: add 1 Energy.")
    too_dear = table.in_hand("Gear", cost=4)
    assert not table.can(f"Play {too_dear.name}")
    table.play("Gear", cost=2)
    assert table.me.kandi == 1


def test_a_card_cannot_tap_for_its_own_tap_ability(table):
    gear = table.mine("Gear: Tap: add 1 Energy. Tap, pay 1 Energy: Draw a card.")
    assert not table.can(f"Use {gear.card.name}")
    venues = table.venues("Green")
    table.use(gear)
    assert tapped([gear, *venues]) == [True, True]


def test_rt15_a_being_makes_energy_whenever_a_cost_is_paid(table):
    sprite = table.theirs("1/1 Tap: add 1 Energy.")
    table.play(table.in_their_hand("Instant: Gain 2 Stamina Points.", cost=1))
    assert (sprite.tapped, table.opponent.stamina_points) == (True, 22)


def test_a_source_that_counts_the_hand_counts_the_card_being_paid_for(bare_table):
    bare_table.me.release(0)
    sources = [bare_table.mine("Gear: Tap: add 1 Energy for each card in your hand.") for _ in "ab"]
    bare_table.in_hand("1/1", cost=1, name="Fan")
    bare_table.mine("Gear: Pay 0 Energy: Gain 0 Stamina Points.")  # keeps the turn from ending
    bare_table.do("Play Fan")
    assert sorted(source.tapped for source in sources) == [False, True]
