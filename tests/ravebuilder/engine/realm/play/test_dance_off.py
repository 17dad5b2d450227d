import pytest

from ravebuilder.engine.realm.play.terms import Step


def attacks_on(table, victim):
    return {label for label in table.offered() if label.startswith(f"Attack {victim.name} with")}


def defences(table):
    return {label for label in table.offered() if label.startswith("Defend")}


def test_rc1_a_headliner_on_the_grounds_can_be_attacked_even_tapped(table):
    table.mine("1/1")
    assert attacks_on(table, table.theirs("1/1", headliner=True, tapped=True).card)


def test_rc1_neither_the_booth_nor_other_beings_can_be_attacked(table):
    mine = table.mine("1/1")
    table.theirs("1/1")
    attacks = {label for label in table.offered() if label.startswith("Attack")}
    assert attacks == {f"Attack with {mine.card.name}"}


def test_rc1_card_text_allows_attacks_on_beings(table):
    rival = table.theirs("1/2", tapped=True)
    table.battle(table.mine("2/2 This can battle Beings directly."), at=rival)
    assert (table.opponent.camp, table.opponent.stamina_points) == ([rival.card], 20)


def test_rc2_an_attack_on_the_headliner_can_be_intercepted(table):
    star, guard = table.theirs("4/1", headliner=True), table.theirs("0/1")
    attacker = table.mine("2/2")
    table.battle(attacker, at=star, defended_by=guard)
    assert (list(table.opponent.beings), attacker.fatigue) == ([star], 0)


def test_rc3_an_attacked_headliner_hits_back_even_tapped(table):
    star, attacker = table.theirs("2/5", headliner=True, tapped=True), table.mine("3/2")
    table.battle(attacker, at=star)
    assert (star.fatigue, table.me.camp, table.opponent.stamina_points) == (3, [attacker.card], 20)


def test_rc4_one_defender_each_and_each_defender_once(table):
    first, second = table.mine("1/5"), table.mine("2/5")
    guard, other = table.theirs("0/5 Guard."), table.theirs("0/5")
    table.attack(first)
    table.attack(second)
    table.defend(first, guard)
    assert defences(table) == {f"Defend against {second.card.name} with {other.card.name}"}


def test_rc4_one_attacker_on_the_headliner_who_cannot_then_defend(table):
    first, second, star = table.mine("1/5"), table.mine("1/5"), table.theirs("0/5", headliner=True)
    table.attack(first, at=star)
    assert not table.can(f"Attack {star.card.name}")
    table.attack(second)
    assert defences(table) == set()


def test_rc5_the_defending_player_may_defend_and_play_a_drop(table):
    attacker, defender = table.mine("2/2"), table.theirs("1/1")
    trick = table.in_their_hand("Instant: Target Being gets +2/+2 until end of turn.")
    table.attack(attacker)
    table.defend(attacker, defender)
    table.play(trick, defender)
    table.until_step(Step.FATIGUE)
    assert (list(table.me.beings), list(table.opponent.beings)) == ([], [defender])


def test_rc6_a_defender_taps_and_deals_its_full_vibe(table):
    attacker, defender = table.mine("1/5"), table.theirs("3/5")
    table.battle(attacker, defended_by=defender)
    assert (defender.tapped, attacker.fatigue, table.opponent.stamina_points) == (True, 3, 20)


def test_rc6_last_turns_attacker_cannot_defend(table):
    raider = table.theirs("1/5")
    table.battle(table.mine("1/5"))
    table.until_step(Step.MAIN, turn=4)
    table.attack(raider)
    assert defences(table) == set()


def test_rc7_an_undefended_attacker_takes_its_vibe_off_stamina_points(table):
    table.theirs("9/9")
    table.battle(table.mine("3/1"))
    assert table.opponent.stamina_points == 17


@pytest.mark.parametrize(("vibe", "out"), [(2, False), (3, True)])
def test_rc8_a_being_is_out_when_fatigue_reaches_its_stamina(table, vibe, out):
    wall = table.theirs("0/3")
    table.battle(table.mine(f"{vibe}/1"), defended_by=wall)
    assert (wall.card in table.opponent.camp) == out


def test_rc8_negative_vibe_is_zero_and_zero_stamina_is_out(table):
    weak, frail = table.mine("1/2"), table.mine("1/1")
    table.play("Party Favor: Your Beings get -3/-1 until end of turn.")
    table.battle(weak)
    assert (table.opponent.stamina_points, frail.card in table.me.camp) == (20, True)


def test_rc9_fatigue_adds_up_within_a_turn(table):
    wall = table.theirs("0/3")
    table.battle(table.mine("2/1"), defended_by=wall)
    table.play("Party Favor: Deal 1 fatigue to target Being.", wall)
    assert list(table.opponent.beings) == []


def test_rc9_fatigue_heals_at_cool_down_together_with_expiring_boosts(table):
    being = table.theirs("1/1")
    table.play(
        "Party Favor: Target Being gets +0/+3 until end of turn. Deal 3 fatigue to it.", being
    )
    table.play("Party Favor: Deal 2 fatigue to your opponent.")
    table.offered()
    assert (list(table.opponent.beings), being.fatigue, being.stamina) == ([being], 0, 1)
    assert table.opponent.stamina_points == 18


@pytest.mark.parametrize(("keyword", "left"), [("", 20), ("Stomp.", 16)])
def test_rc10_a_removed_defender_still_stops_all_but_stomp(table, keyword, left):
    attacker, defender = table.mine(f"4/4 {keyword}"), table.theirs("1/3")
    table.attack(attacker)
    table.defend(attacker, defender)
    table.play("Instant: Return target Being to its owner's hand.", defender)
    table.until_step(Step.FATIGUE)
    assert table.opponent.stamina_points == left


def test_rc10_an_attack_on_a_vanished_headliner_does_nothing(table):
    star = table.theirs("1/1", headliner=True)
    table.attack(table.mine("4/4 Stomp."), at=star)
    table.play("Instant: Return target Being to its owner's hand.", star)
    table.until_step(Step.FATIGUE)
    assert table.opponent.stamina_points == 20


def test_rc11_attackers_are_declared_together_once_a_turn(table):
    first, second = table.mine("1/1 Guard."), table.mine("2/1")
    table.attack(first)
    assert (table.opponent.stamina_points, table.can("Play")) == (20, False)
    table.attack(second)
    assert not any(label.startswith("Attack") for label in table.offered())
    assert table.opponent.stamina_points == 17


@pytest.mark.parametrize(
    ("mine", "theirs", "survivors"),
    [
        ("2/2", "2/2", (0, 0)),
        ("2/2 Opener.", "2/2", (1, 0)),
        ("2/2", "2/2 Opener.", (0, 1)),
        ("2/2 Opener.", "2/2 Opener.", (0, 0)),
        ("2/2 Opener.", "2/3", (0, 1)),
    ],
)
def test_rc12_an_opener_strikes_first_and_once(table, mine, theirs, survivors):
    table.battle(table.mine(mine), defended_by=table.theirs(theirs))
    assert (len(table.me.beings), len(table.opponent.beings)) == survivors


@pytest.mark.parametrize(("keyword", "able"), [("", False), ("Evade.", False), ("Extend.", True)])
def test_rc13_only_extend_defends_against_evade(table, keyword, able):
    table.theirs(f"1/1 {keyword}")
    table.attack(table.mine("1/1 Evade."))
    assert bool(defences(table)) == able


@pytest.mark.parametrize(("keyword", "able"), [("", False), ("Extend.", True)])
def test_rc13_attacking_an_evade_headliner_needs_extend(table, keyword, able):
    table.mine(f"1/1 {keyword}")
    assert bool(attacks_on(table, table.theirs("1/1 Evade.", headliner=True).card)) == able


def test_rc14_evade_defends_against_anyone_and_takes_fatigue(table):
    ghost = table.theirs("1/3 Evade.")
    table.battle(table.mine("2/2"), defended_by=ghost)
    assert ghost.fatigue == 2


def test_rc15_guard_taps_neither_to_attack_nor_to_defend(table):
    attacker, defender = table.mine("1/5 Guard."), table.theirs("1/5 Guard.")
    table.battle(attacker, defended_by=defender)
    assert (attacker.tapped, defender.tapped) == (False, False)


def test_rc15_guard_must_be_untapped(table):
    table.theirs("1/5 Guard.", tapped=True)
    table.attack(table.mine("1/5"))
    assert defences(table) == set()


def test_rc16_stomp_passes_on_what_exceeds_the_remaining_stamina(table):
    giant, wall = table.mine("5/5 Stomp."), table.theirs("0/3")
    table.play("Party Favor: Deal 1 fatigue to target Being.", wall)
    table.battle(giant, defended_by=wall)
    assert (table.opponent.stamina_points, table.opponent.camp) == (17, [wall.card])


def test_rc16_stomp_works_when_defending(table):
    table.battle(table.mine("1/1"), defended_by=table.theirs("4/4 Stomp."))
    assert table.me.stamina_points == 17


def test_rc16_stomp_passes_through_a_headliner(table):
    table.battle(table.mine("5/5 Stomp."), at=table.theirs("0/4", headliner=True))
    assert table.opponent.stamina_points == 19


@pytest.mark.parametrize(
    ("card", "gets_through"),
    [
        ("Party Favor: Stun target Being.", False),
        ("0/1 When this enters, stun target opposing Being.", False),
        ("Instant: Stun target Being.", True),
        ("Quest: Turn 1: Stun target Being.", True),
        ("Gear: When this enters, stun target Being.", True),
        ("Party Favor: Stun each opposing Being.", True),
    ],
)
def test_rc17_what_shielding_stops(table, card, gets_through):
    shielded = table.theirs("1/1 Shielding.")
    held = table.in_hand(card)
    if table.can(f"Play {held.name}"):
        table.play(held)
    assert shielded.tapped == gets_through


def test_rc17_shielding_stops_opposing_equipment_but_not_its_own(table):
    table.theirs("1/1 Shielding.")
    gloves = table.in_hand("Equipment: Equipped Being gets +1/+1.")
    assert not table.can(f"Play {gloves.name}")
    mine = table.mine("1/1 Shielding.")
    table.play(gloves)
    assert mine.vibe == 2


def tapped_on_turns(table, being, turns):
    found = []
    for turn in turns:
        table.until_step(Step.MAIN, turn)
        found.append(being.tapped)
    return found


def test_rc18_a_stunned_being_untaps_at_its_second_recharge(table):
    being = table.theirs("1/1")
    table.play("Party Favor: Stun target Being.", being)
    assert tapped_on_turns(table, being, [3, 4, 5, 6]) == [True, True, True, False]


def test_rc19_a_new_stun_restarts_the_count_and_untapping_fails(table):
    being, mate = table.theirs("1/1 Your other Beings get +1/+0."), table.theirs("1/1")
    table.play("Party Favor: Stun target Being.", being)
    table.until_step(Step.MAIN, turn=5)
    table.play("Party Favor: Stun target Being. Untap it.", being)
    assert (mate.vibe, table.opponent.crew) == (2, 2)
    assert tapped_on_turns(table, being, [5, 6, 8]) == [True, True, False]
