import pytest

from ravebuilder.engine.realm.play.terms import Step

BOUNCE = "Party Favor: Return target Being to its owner's hand."


def book(table, spec="2/2", **fields):
    table.me.headliner = table.card(spec, headliner=True, **fields)
    table.in_hand("Gear", cost=99)
    return table.me.headliner


def test_rh1_the_headliner_can_return_the_same_turn_but_is_new_again(table):
    table.venues("Red")
    star = table.mine("2/2", headliner=True)
    table.play(BOUNCE, star)
    table.play(star.card)
    assert table.in_play(star.card)
    assert f"Attack with {star.card.name}" not in table.offered()


def test_rh1_the_headliner_can_be_played_in_re_group(table):
    star = book(table)
    table.until_step(Step.RE_GROUP)
    assert table.can(f"Play {star.name} from the Booth")


def test_rh2_the_rider_grows_by_one_of_any_colour_for_each_return(table):
    star, paid = book(table, icons=("Green",)), []
    venues = table.venues("Green", "Red", "Red", "Red")
    for _ in range(3):
        table.play(star)
        paid.append(sum(venue.tapped for venue in venues))
        table.play(f"{BOUNCE} Untap each Venue.", table.in_play(star))
    assert paid == [1, 2, 3]


@pytest.mark.parametrize(
    ("removal", "kandi"),
    [
        (BOUNCE, 0),
        ("Party Favor: Send target Being to Camp.", 0),
        ("Party Favor: Deal 2 fatigue to target Being.", 1),
    ],
)
def test_rh3_every_exit_leads_to_the_booth(table, removal, kandi):
    star = table.theirs("2/2 When this is fatigued, create a Kandi.", headliner=True)
    table.play(removal, star)
    them = table.opponent
    assert (them.in_booth, them.rider, them.kandi) == (True, 1, kandi)
    assert star.card not in [*them.hand, *them.camp]


def test_rh3_a_sacrificed_headliner_goes_to_the_booth(table):
    table.use(table.mine("0/2 Sacrifice this: Draw a card.", headliner=True))
    assert (table.me.in_booth, table.me.rider, table.me.camp) == (True, 1, [])


def test_rh4_the_booth_has_no_abilities_and_cannot_be_targeted(table):
    book(table, "2/2 At your Cool Down, create a Kandi.", cost=9)
    bounce = table.in_hand(BOUNCE)
    assert f"Play {bounce.name}" not in table.offered()
    assert table.me.kandi == 0


def test_rh5_both_players_may_field_the_same_headliner(table):
    rival = table.theirs("2/2", headliner=True, name="Twin")
    star = table.play(book(table, name="Twin"))
    assert (table.me.beings[0].card, list(table.opponent.beings)) == (star, [rival])


def test_rd7_a_token_card_is_played_for_its_cost_and_stays(table):
    venues = table.venues("Red")
    token = table.play("Token: Sacrifice this: draw a card.", cost=1)
    assert venues[0].tapped
    table.use(table.in_play(token))
    assert (table.me.camp, len(table.me.hand)) == ([token], 3)


def test_rd8_tokens_made_in_play_are_unlimited(table):
    table.play("Party Favor: Create five 1/1 Being tokens with Crew 1.")
    assert (len(table.me.beings), table.me.crew) == (5, 5)


def test_rk1_only_creating_or_a_kandi_card_adds_kandi(table):
    table.play("Party Favor: Receive 2 Kandi Bracelet Tokens.")
    assert (table.me.kandi, table.opponent.kandi) == (0, 0)
    table.play("Party Favor: Create a Kandi Bracelet Token.")
    table.play("Token", name="Kandi Bracelet")
    assert table.me.kandi == 2


def test_rk1_a_kandi_card_is_the_last_to_be_spent(table):
    card = table.play("Token", name="Kandi Bracelet Token")
    table.play("Party Favor: Create a Kandi. Give 1 Kandi.")
    assert table.in_play(card)
    table.play("Party Favor: Give 1 Kandi.")
    assert (card in table.me.camp, table.me.kandi, table.opponent.kandi) == (True, 0, 2)


@pytest.mark.parametrize(
    ("text", "kandi"), [("Give 1", (2, 4)), ("Receive 2", (5, 1)), ("Steal 2", (5, 1))]
)
def test_rk2_the_direction_of_give_and_receive_and_rk5_steal(table, text, kandi):
    table.me.kandi = table.opponent.kandi = 3
    table.play(f"Party Favor: {text} Kandi Bracelet Tokens.")
    assert (table.me.kandi, table.opponent.kandi) == kandi


@pytest.mark.parametrize(("recipient", "theirs"), [("", 0), (" to your opponent", 2)])
def test_rk3_paid_kandi_leave_play_unless_a_recipient_is_named(table, recipient, theirs):
    table.me.kandi = 3
    table.use(table.mine(f"Gear: Pay 2 Kandi{recipient}: Draw a card."))
    assert (table.me.kandi, table.opponent.kandi) == (1, theirs)


def test_rk4_effects_move_what_exists_but_a_cost_is_paid_in_full(table):
    table.opponent.kandi = 1
    table.mine("Gear: Pay 2 Kandi: Draw a card.")
    table.play("Party Favor: Receive 3 Kandi.")
    assert (table.me.kandi, table.opponent.kandi, table.can("Use")) == (1, 0, False)


def test_rg1_the_sender_may_take_one_ground_score_a_piece_and_rg4_their_own_counts(table):
    rival = table.theirs("1/1")
    mine = table.mine("Equipment", on=rival)
    table.theirs("Equipment", on=rival)
    table.theirs("Equipment", on=rival)
    table.play(BOUNCE, rival)
    table.do("Yes", "No", "Yes")
    assert (table.me.ground_score, table.opponent.ground_score, table.can("Yes")) == (2, 0, False)
    assert (mine.card in table.me.camp, len(table.opponent.camp)) == (True, 2)


def test_rg2_ground_score_does_nothing_until_a_card_uses_it(table):
    table.me.ground_score = 10
    dear = table.in_hand("Gear", cost=1)
    assert f"Play {dear.name}" not in table.offered()
    table.until_step(Step.MAIN, turn=5)
    table.use(table.mine("Gear: Sacrifice a Ground Score: Create a Kandi."))
    assert (table.me.ground_score, table.me.kandi, table.outcome) == (9, 1, None)


@pytest.mark.parametrize("own", [True, False])
def test_rg3_no_ground_score_from_ones_own_being_or_a_headliner(table, own):
    being = table.mine("1/1") if own else table.theirs("1/1", headliner=True)
    table.mine("Equipment", on=being)
    table.play(BOUNCE, being)
    assert (table.can("Yes"), table.me.ground_score) == (False, 0)


def test_rk4_a_kandi_card_cannot_be_both_paid_and_sacrificed(table):
    table.play("Token: Pay 1 Kandi, sacrifice this: Draw 2 cards.", name="Kandi Bracelet")
    assert not table.can("Use")
    table.play("Party Favor: Create a Kandi.")
    table.do("Use")
    assert table.me.kandi == 0
