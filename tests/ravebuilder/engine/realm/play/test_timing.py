import pytest

from ravebuilder.engine.realm.play.terms import Step

QUEST = "Quest: Turn 1: Create a Kandi. Turn 2: Create 2 Kandi. Turn 3: Create 3 Kandi."


def steps_offering(table, label):
    steps = set()

    def note():
        if table.game.turn == 3 and table.can(label):
            steps.add(table.game.step)
        return table.game.turn > 3

    table.until(note)
    return steps


def test_rt9_only_instants_in_the_dance_off_and_rt12_party_favors_in_main_phases(table):
    favor = table.in_hand("Party Favor: Draw a card.")
    theirs = table.in_their_hand("Party Favor: Draw a card.")
    table.attack(table.mine("1/1"))
    assert table.can("Play Pause")
    assert not table.can(f"Play {theirs.name}")
    assert steps_offering(table, f"Play {favor.name}") == {Step.RE_GROUP}


def test_rt10_the_last_response_resolves_first(table):
    being = table.theirs("1/2")
    boost = table.in_their_hand("Instant: Target Being gets +0/+2 until end of turn.")
    table.announce(table.in_hand("Party Favor: Deal 3 fatigue to target Being."), being)
    table.play(boost, being)
    assert (being.fatigue, list(table.opponent.beings)) == (3, [being])


def test_rt10_a_response_can_be_answered(table):
    their_cancel = table.in_their_hand("Instant: Cancel target Drop.")
    my_cancel = table.in_hand("Instant: Cancel target Drop.")
    table.announce(table.in_hand("Party Favor: Create 2 Kandi."))
    table.announce(their_cancel)
    table.announce(my_cancel)
    table.do(f"Cancel {their_cancel.name}")
    table.resolve()
    assert (table.me.kandi, table.opponent.camp) == (2, [their_cancel])


def test_a_cancelled_drop_does_nothing_and_a_being_cannot_be_cancelled(table):
    cancel = table.in_their_hand("Instant: Cancel target Drop.")
    being = table.play("1/1")
    assert table.in_play(being)
    favor = table.in_hand("Party Favor: Create 2 Kandi.")
    table.announce(favor)
    table.play(cancel)
    assert (table.me.kandi, table.me.camp) == (0, [favor])


def test_rt11_windows_follow_attacks_and_defences_and_end_each_step(table):
    instant = table.in_their_hand("Instant: Draw a card.")
    table.attack(table.mine("1/1"))
    steps = {Step.ATTACKED, Step.ABILITIES, Step.FATIGUE, Step.RE_GROUP, Step.COOL_DOWN}
    assert steps_offering(table, f"Play {instant.name}") == steps
    assert (table.game.step, table.can(f"Play {instant.name}")) == (Step.RECHARGE, True)


@pytest.mark.parametrize(("card", "actor"), [("Venue", 0), ("1/1", 1), ("Gear", 1), (QUEST, 1)])
def test_rt11_every_play_but_a_venue_opens_a_window(table, card, actor):
    table.in_their_hand("Instant: Draw a card.")
    table.announce(table.in_hand(card))
    assert table.game.actor == actor


def test_rt11_a_window_is_skipped_without_an_instant_to_pay_for(table):
    table.in_their_hand("Instant: Draw a card.", cost=1)
    table.announce(table.in_hand("1/1"))
    assert table.game.actor == 0


def test_rt12_a_party_favor_goes_to_camp(table):
    favor = table.play("Party Favor: Draw a card.")
    assert (table.me.camp, list(table.me.pieces)) == ([favor], [])


def test_rt13_equipment_needs_a_being_on_either_side_and_several_fit(table):
    weights = table.in_hand("Equipment: Equipped Being gets -1/+0.")
    assert not table.can(f"Play {weights.name}")
    rival = table.theirs("3/3")
    table.play(weights, rival)
    table.play("Equipment: Equipped Being gets -1/-1.", rival)
    assert (rival.vibe, rival.stamina) == (1, 2)


def test_rt14_equipment_follows_its_being_to_its_own_owners_camp(table):
    rival = table.theirs("1/1")
    mine, theirs = table.mine("Equipment", on=rival), table.theirs("Equipment", on=rival)
    favor = table.play("Party Favor: Deal 1 fatigue to target Being.", rival)
    assert set(table.me.camp) == {mine.card, favor}
    assert set(table.opponent.camp) == {theirs.card, rival.card}


@pytest.mark.parametrize(
    ("card", "steps"),
    [
        ("0/1 ", {Step.ABILITIES}),
        *((f"{kind}: ", {Step.MAIN, Step.RE_GROUP}) for kind in ("Gear", "Venue", "Token")),
    ],
)
def test_rt15_when_abilities_may_be_used(table, card, steps):
    piece = table.mine(f"{card}Tap: Draw a card.")
    assert steps_offering(table, f"Use {piece.card.name}") == steps
    assert f"Use {piece.card.name}: Tap: Draw a card." not in table.offered()


def test_rt16_a_battling_being_cannot_activate_even_with_guard(table):
    being = table.mine("1/1 Guard. Pay 0 Energy: Draw a card. When this battles, create a Kandi.")
    table.attack(being)
    assert steps_offering(table, "Use ") == set()
    assert table.me.kandi == 1


def test_rt16_energy_only_abilities_repeat(table):
    table.venues("Red", "Red")
    being = table.mine("0/1 Pay 1 Energy: Create a Kandi.")
    table.use(being)
    table.use(being)
    assert (table.me.kandi, table.can("Use ")) == (2, False)


def test_rt16_a_free_loop_is_cut_off(table):
    table.mine("Gear: Tap: Gain 1 Stamina Point and untap this.")
    while table.can("Use "):
        table.do("Use ")
    assert (table.me.stamina_points, table.outcome) == (50, None)


@pytest.mark.parametrize(("keyword", "ready"), [("", False), ("Rush.", True)])
def test_rt17_a_new_being_neither_attacks_nor_taps_without_rush(table, keyword, ready):
    card = table.play(f"1/1 {keyword} Tap: Draw a card. Pay 0 Energy: Create a Kandi.")
    offered = table.offered()
    assert (f"Attack with {card.name}" in offered) == ready
    assert (f"Use {card.name}: Tap: Draw a card." in offered) == ready
    assert f"Use {card.name}: Pay 0 Energy: Create a Kandi." in offered


def test_rt17_a_new_being_defends_on_the_next_turn(table):
    raider = table.theirs("1/1")
    wall = table.in_play(table.play("0/3"))
    table.until_step(Step.MAIN, turn=4)
    table.battle(raider, defended_by=wall)
    assert table.me.stamina_points == 20


def test_rt18_a_quest_spans_three_of_its_players_turns(table):
    quest = table.play(QUEST)
    kandi = [table.me.kandi]
    for turn, step in [(4, Step.MAIN), (5, Step.DRAW), (5, Step.MAIN), (7, Step.MAIN)]:
        assert table.in_play(quest)
        table.until_step(step, turn)
        kandi.append(table.me.kandi)
    assert (kandi, table.me.camp) == ([1, 1, 1, 3, 6], [quest])


def test_rt19_one_quest_for_each_player_and_rt20_a_second_waits(table):
    table.theirs(QUEST)
    second = table.in_hand(QUEST)
    table.play("Quest")
    assert not table.can(f"Play {second.name}")
    table.until_step(Step.MAIN, turn=7)
    assert table.can(f"Play {second.name}")


def test_rt21_the_active_players_triggers_resolve_first(table):
    table.until_step(Step.MAIN, turn=4)
    table.mine("0/1 When this is fatigued, deal 20 fatigue to your opponent.")
    table.theirs("0/1 When this is fatigued, deal 20 fatigue to your opponent.")
    table.play("Instant: Deal 1 fatigue to each Being.")
    assert table.outcome == (1, "stamina")


def test_rt21_an_effect_whose_target_is_gone_does_nothing_and_the_rest_happens(table):
    being, bystander = table.theirs("1/1"), table.theirs("1/1")
    escape = table.in_their_hand("Instant: Return target Being to its owner's hand.")
    table.announce(table.in_hand("Party Favor: Stun target Being. Create a Kandi."), being)
    table.play(escape, being)
    assert (bystander.tapped, table.me.kandi) == (False, 1)


def test_rt21_equipment_whose_being_is_gone_goes_to_camp(table):
    being = table.mine("1/1")
    answer = table.in_their_hand("Instant: Send target Being to Camp.")
    gloves = table.in_hand("Equipment")
    table.announce(gloves, being)
    table.play(answer, being)
    assert table.me.camp == [being.card, gloves]


def test_rt21_a_card_that_changes_zone_forgets_its_state(table):
    being = table.mine("2/2")
    table.play("Party Favor: Stun target Being. It gets +3/+3. Deal 1 fatigue to it.", being)
    assert (being.vibe, being.fatigue, being.tapped) == (5, 1, True)
    table.play("Party Favor: Return target Being to its owner's hand.", being)
    again = table.in_play(table.play(being.card))
    assert (again.vibe, again.fatigue, again.tapped) == (2, 0, False)
