from ravebuilder.engine.realm.play.terms import Step


def test_rw1_stamina_ends_the_game_at_once(table):
    table.play("Party Favor: Deal 20 fatigue to your opponent. Your opponent gains 5 Stamina.")
    assert table.outcome == (0, "stamina")
    assert table.game.step == Step.MAIN


def test_rw1_crew_waits_for_cool_down_and_can_be_answered(table):
    crowd = table.mine("0/1", crew=10)
    answer = table.in_their_hand("Instant: Deal 1 fatigue to target Being.")
    table.until_step(Step.COOL_DOWN)
    assert table.outcome is None
    table.play(answer, crowd)
    table.until_step(Step.MAIN, turn=4)
    assert table.outcome is None


def test_rw2_both_players_are_checked_active_player_first(table):
    table.me.kandi = 10
    table.theirs("0/1", crew=10)
    table.offered()
    assert table.outcome == (0, "kandi")


def test_rw2_the_other_player_can_win_on_my_cool_down(table):
    table.theirs("0/1", crew=10)
    table.offered()
    assert (table.outcome, table.game.result.length) == ((1, "crew"), 3)


def test_rw3_a_crew_boost_expires_before_the_check(table):
    table.play(
        "Party Favor: Target Being gets +1 Crew until end of turn.", table.mine("0/1", crew=9)
    )
    assert table.me.crew == 10
    table.offered()
    assert table.outcome is None


def test_rw4_tapped_stunned_and_new_beings_add_to_crew(table):
    table.mine("0/1", crew=3, tapped=True)
    table.play("Party Favor: Stun target Being.", table.mine("0/1", crew=3))
    table.mine("0/1", crew=3, headliner=True)
    table.play("0/1", crew=1)
    table.offered()
    assert table.outcome == (0, "crew")


def test_rw4_the_booth_does_not_add_to_crew(table):
    table.mine("0/1", crew=9)
    table.offered()
    assert (table.me.crew, table.outcome) == (9, None)


def test_rw5_kandi_must_be_held_now(table):
    table.play("Party Favor: Create 10 Kandi. Give 1 Kandi.")
    table.until_step(Step.MAIN, turn=5)
    assert table.outcome is None
    table.play("Party Favor: Create 2 Kandi.")
    table.offered()
    assert (table.outcome, table.me.kandi) == ((0, "kandi"), 11)


def test_rw6_a_player_loses_at_zero_whoever_caused_it(table):
    table.play("Party Favor: Deal 19 fatigue to you.")
    assert table.outcome is None
    table.play("Party Favor: Lose 1 Stamina Point.")
    assert table.outcome == (1, "stamina")


def test_rw7_stamina_points_can_exceed_twenty(table):
    table.play("Party Favor: Gain 3 Stamina Points.")
    assert table.me.stamina_points == 23


def test_rw8_reaching_zero_together_is_a_draw(table):
    table.play("Party Favor: Deal 20 fatigue to each player.")
    assert table.outcome == (-1, "draw")


def test_rw8_meeting_both_goals_wins_by_crew(table):
    table.me.kandi = 10
    table.mine("0/1", crew=10)
    table.offered()
    assert table.outcome == (0, "crew")
