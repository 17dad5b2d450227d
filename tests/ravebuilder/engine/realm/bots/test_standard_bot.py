import pytest

from ravebuilder.engine.realm.play.terms import Step

BOLT = "Deal 3 fatigue to target Being."


def test_it_takes_a_stamina_win_through_a_defender(bare_table):
    table = bare_table
    table.opponent.stamina_points = 4
    table.theirs("9/9")
    for spec in ("2/1", "2/1", "3/1"):
        table.mine(spec)
    table.let_bot_play()
    assert table.outcome == (0, "stamina")


def test_it_spends_its_energy_on_the_win_that_is_there(bare_table):
    table = bare_table
    table.venues("Red")
    table.me.kandi = 8
    table.in_hand("6/6", cost=1)
    table.in_hand("Party Favor: Create 2 Kandi.", cost=1)
    table.let_bot_play()
    assert table.outcome == (0, "kandi")


def test_it_completes_the_crew_and_does_not_risk_it(bare_table):
    table = bare_table
    table.venues("Red")
    table.mine("3/3", crew=8)
    table.theirs("3/3")
    table.in_hand("6/6", cost=1)
    table.in_hand("0/1", cost=1, crew=2)
    chosen = table.let_bot_play()
    assert table.outcome == (0, "crew")
    assert not any(label.startswith("Attack") for label in chosen)


def test_it_answers_a_crew_win_with_an_instant(table):
    table.mine("0/1", crew=1)
    key = table.mine("0/3", crew=9)
    table.in_their_hand(f"Instant: {BOLT}")
    table.let_bot_play(seat=1)
    assert (table.outcome, table.me.camp) == (None, [key.card])


def test_it_gives_up_a_defender_only_to_stay_alive(table):
    giant, small = table.mine("5/5"), table.theirs("1/1")
    table.attack(giant)
    table.let_bot_play(seat=1)
    assert (table.opponent.stamina_points, list(table.opponent.beings)) == (15, [small])
    table.opponent.stamina_points = 5
    table.until_step(Step.MAIN, turn=5)
    table.attack(giant)
    table.let_bot_play(seat=1)
    assert (table.opponent.stamina_points, list(table.opponent.beings)) == (5, [])


def test_it_saves_its_one_defender_for_the_lethal_attacker(table):
    table.opponent.stamina_points = 4
    small, giant = table.mine("1/1"), table.mine("5/5")
    table.theirs("2/2")
    table.attack(small)
    table.attack(giant)
    table.let_bot_play(seat=1)
    assert table.opponent.stamina_points == 3


def test_it_does_not_attack_into_a_stronger_defender(bare_table):
    bare_table.mine("2/2")
    bare_table.theirs("3/3")
    assert [label.split()[0] for label in bare_table.let_bot_play()] == ["Hold"]


def test_it_stays_home_when_attacking_would_lose_the_game(bare_table):
    bare_table.me.stamina_points = 3
    bare_table.mine("2/2")
    bare_table.theirs("3/3", tapped=True)
    assert [label.split()[0] for label in bare_table.let_bot_play()] == ["Hold"]


def test_it_wins_a_battle_with_a_boost(table):
    attacker, defender = table.mine("3/3"), table.theirs("2/2")
    table.in_their_hand("Instant: Target Being gets +2/+2 until end of turn.")
    table.attack(attacker)
    table.defend(attacker, defender)
    table.let_bot_play(seat=1)
    assert (list(table.me.beings), list(table.opponent.beings)) == ([], [defender])


def test_it_cancels_a_drop_that_would_win_the_game(table):
    table.in_their_hand("Instant: Cancel target Drop.")
    table.announce(table.in_hand("Party Favor: Create 10 Kandi."))
    table.let_bot_play(seat=1)
    assert (table.me.kandi, table.outcome) == (0, None)


def test_it_uses_abilities_on_the_best_target(bare_table):
    table = bare_table
    table.mine(f"0/1 Tap: {BOLT}")
    table.theirs("1/1")
    best = table.theirs("4/3", crew=3)
    table.theirs("5/5")
    table.let_bot_play()
    assert table.opponent.camp == [best.card]


def test_it_never_harms_its_own_side_for_want_of_a_target(bare_table):
    table = bare_table
    being = table.mine("2/2")
    table.in_hand(f"Party Favor: {BOLT}")
    table.in_hand("Equipment: Equipped Being gets -2/+0.")
    table.let_bot_play()
    assert (list(table.me.pieces), table.me.camp) == ([being], [])


def test_it_plays_the_venue_that_its_hand_needs(bare_table):
    table = bare_table
    table.in_hand("Venue", colours=("Red",))
    table.in_hand("Venue", colours=("Green",))
    being = table.in_hand("1/1", icons=("Green",))
    table.let_bot_play()
    assert table.in_play(being)


def test_it_finds_a_win_that_takes_two_cards(bare_table):
    table = bare_table
    table.venues(*["Red"] * 4)
    table.opponent.stamina_points = 4
    table.in_hand("6/6", cost=4, crew=3)
    for _ in range(2):
        table.in_hand("Party Favor: Deal 2 fatigue to your opponent.", cost=2)
    table.let_bot_play()
    assert table.outcome == (0, "stamina")


def test_it_does_not_pay_its_win_away(bare_table):
    table = bare_table
    table.me.kandi = 10
    table.mine("Gear: Pay 1 Kandi: add 1 Energy.")
    table.in_hand("2/2", cost=3)
    table.let_bot_play()
    assert table.outcome == (0, "kandi")


@pytest.mark.parametrize(
    "card",
    [
        f"3/2 When this enters, {BOLT}",
        "1/1 When this enters, return target Being to its owner's hand.",
        "3/3 At your Cool Down, lose 20 Stamina Points.",
    ],
)
def test_it_holds_a_card_that_would_only_hurt_it(bare_table, card):
    bare_table.in_hand(card)
    assert set(bare_table.let_bot_play()) == {"Pass"}


def test_it_does_not_loop_two_free_cards(bare_table):
    for _ in range(2):
        bare_table.in_hand("Party Favor: Return a Drop from your Camp to your hand.")
    bare_table.me.camp.append(bare_table.card("Party Favor"))
    assert len(bare_table.let_bot_play()) < 5


def test_with_its_crew_complete_it_stays_out_of_battles(bare_table):
    bare_table.mine("5/5", crew=10)
    bare_table.theirs("0/1")
    assert not any(choice.startswith("Attack") for choice in bare_table.let_bot_play())


@pytest.mark.parametrize(("cost", "venue"), [(1, "Quick"), (3, "Slow")])
def test_it_plays_a_slow_venue_on_a_turn_that_needs_no_energy(bare_table, cost, venue):
    bare_table.in_hand("Venue", name="Quick")
    bare_table.in_hand("Venue: This enters tapped.", name="Slow")
    bare_table.in_hand("2/2", cost=cost)
    assert bare_table.let_bot_play()[0] == f"Play {venue}"
