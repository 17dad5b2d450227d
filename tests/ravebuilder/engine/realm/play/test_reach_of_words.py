"""What each word of a sentence covers, in a played position."""

from dataclasses import replace

import pytest

from ravebuilder.engine.realm.play.terms import Keyword, Step
from ravebuilder.engine.realm.vocabulary import Vocabulary
from tests.ravebuilder.engine.realm.meanings import explain, played_as, realm
from tests.ravebuilder.engine.realm.text.test_card_text import read, unread


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Your opponent discards a card and loses 2 Stamina Points.", (20, 18)),
        ("Each player draws a card, then gains 1 Stamina Point.", (21, 21)),
        ("All players draw a card, then gain 1 Stamina Point.", (21, 21)),
        ("Both players draw a card, then lose 1 SP.", (19, 19)),
        ("All players draw a card, then you gain 1 Stamina Point.", (21, 20)),
        ("Your opponent draws a card, then gain 2 Stamina Points.", (22, 20)),
    ],
)
def test_a_verb_keeps_its_subject(table, text, points):
    table.play(f"Party Favor: {text}")
    assert (table.me.stamina_points, table.opponent.stamina_points) == points


@pytest.mark.parametrize(
    "text", ["Pay 3 Kandi:\nDraw a card. This gets +2/+2.", "At your Recharge,\nthis gets +2/+2."]
)
def test_a_cost_or_trigger_holds_all_that_follows_it(table, text):
    being = table.in_play(table.play(f"1/1 {text}"))
    assert (being.vibe, len(table.me.queue)) == (1, 20)


def test_a_quests_turn_holds_all_that_follows_it(table):
    being = table.mine("1/1")
    table.play("Quest: Turn 1:\nDraw a card.\nTurn 3: Draw a card.\nYour Beings get +1 Crew.")
    assert (being.crew, len(table.me.queue)) == (1, 19)
    table.until_step(Step.MAIN, turn=9)
    assert being.crew == 2


def test_until_end_of_turn_covers_each_boost_of_its_sentence(table):
    text = "When this enters, it gets +2/+2 and your other Beings get +1/+1 until end of turn."
    being = table.in_play(table.play(f"1/1 {text}"))
    assert being.vibe == 3
    table.offered()
    assert being.vibe == 1


def test_a_count_covers_only_the_change_before_it(table):
    being = table.mine("1/1")
    table.play("Equipment: Equipped Being gets +1/+1 for each DJ you control and has Evade.")
    assert (being.vibe, being.keywords) == (1, Keyword.EVADE)


def test_another_target_is_a_different_one(table):
    first, second = table.theirs("0/9"), table.theirs("0/9")
    text = "Deal 2 fatigue to target Being and deal 3 fatigue to another target Being."
    table.play(f"Party Favor: {text}", first)
    assert (first.fatigue, second.fatigue) == (2, 3)


@pytest.mark.parametrize(("venues", "tapped"), [(2, True), (3, False)])
def test_a_card_that_enters_tapped_does_not_count_itself(table, venues, tapped):
    table.venues(*["Red"] * venues)
    card = table.play("Venue: If you control 2 or fewer Venues, this enters tapped.")
    assert table.in_play(card).tapped == tapped


@pytest.mark.parametrize("phrase", ["Kandi Kids", "Security Guards", "Forest Spirit Beings"])
def test_a_subtype_of_several_words(table, phrase):
    member = table.mine("1/1", subtypes=phrase.removesuffix(" Beings").removesuffix("s"))
    outsider = table.mine("1/1", subtypes=phrase.split()[0])
    table.play(f"1/1 Your other {phrase} get +1 Crew.")
    assert (member.crew, outsider.crew) == (2, 1)


def test_created_beings_count_as_tokens(table):
    table.mine("1/1")
    table.play("Party Favor: Create two 1/1 tokens. Create a Kandi for each token you control.")
    assert table.me.kandi == 2


def test_an_unknown_keyword_spoils_no_other():
    assert unread("Rush, Juggle.") == ["Juggle."]
    assert read("Rush, Juggle.").definition.keywords == Keyword.RUSH


@pytest.mark.parametrize(("kandi", "after"), [(1, (1, 20)), (3, (1, 18))])
def test_a_drop_can_ask_for_kandi(table, kandi, after):
    table.me.kandi = kandi
    table.play("Party Favor: Pay 2 Kandi: Draw 2 cards.")
    if kandi >= 2:
        table.do("Yes")
    assert (table.me.kandi, len(table.me.queue)) == after


@pytest.mark.parametrize(
    ("kandi", "answer", "after"), [(1, None, (1, 20)), (3, "No", (3, 20)), (3, "Yes", (1, 19))]
)
def test_if_you_do_needs_the_whole_payment(table, kandi, answer, after):
    table.me.kandi = kandi
    table.play("1/1 When this enters, you may pay 2 Kandi. If you do, draw a card.")
    if answer:
        table.do(answer)
    assert (table.me.kandi, len(table.me.queue)) == after


def test_either_of_two_types(table):
    being, gear, quest = table.theirs("1/1"), table.theirs("Gear"), table.theirs("Quest")
    table.play("Party Favor: Tap each Gear or Quest.")
    assert (being.tapped, gear.tapped, quest.tapped) == (False, True, True)


def test_equipment_can_say_what_it_attaches_to(table):
    beings = [
        table.mine("1/1", subtypes="DJ"),
        table.mine("1/1"),
        table.theirs("1/1", subtypes="DJ"),
    ]
    table.play("Equipment: Attach to a DJ you control. It gets +2/+0.")
    assert [being.vibe for being in beings] == [3, 1, 1]


def test_energy_of_either_colour_is_of_no_third():
    vocabulary = Vocabulary()
    makes = read("Tap: add 1 Blue or Purple Energy.", "Gear").definition.makes
    assert makes == vocabulary.bit("Blue") | vocabulary.bit("Purple")


def test_all_players_discard_and_then_all_draw(table):
    table.play("Party Favor: All players discard a card, then draw a card.")
    table.do("Discard")
    assert [(len(each.camp) > 0, len(each.queue)) for each in (table.me, table.opponent)] == [
        (True, 19),
        (True, 19),
    ]


@pytest.mark.parametrize(
    ("noun", "stunned"), [("Being", 1), ("Spirit", 1), ("Beings", 2), ("Spirits", 2)]
)
def test_one_of_your_opponents_cards_is_not_all_of_them(table, noun, stunned):
    rivals = [table.theirs("1/1", subtypes="Spirit") for _ in range(2)]
    table.play(f"Party Favor: Stun your opponent's {noun}.", rivals[0])
    assert sum(rival.tapped for rival in rivals) == stunned


def test_a_subtype_does_not_hide_the_games_own_words(table):
    table.mine("1/1", subtypes="Stage Hand")
    table.play("Party Favor: Gain 1 Stamina Point for each card in your hand.")
    assert table.me.stamina_points == 22


@pytest.mark.parametrize(
    ("text", "stamina", "points"),
    [
        ("Target Being gets +1 Vibe and gains 2 Stamina.", 3, 20),
        ("Your Beings get +1 Vibe and gain two Stamina until end of turn.", 3, 20),
        ("Untap target Being. It gains 2 Stamina.", 3, 20),
        ("Target Being gets +1 Vibe and you gain 2 Stamina.", 1, 22),
    ],
)
def test_the_stamina_that_a_being_gains_is_its_own(table, text, stamina, points):
    being = table.mine("1/1")
    table.play(f"Party Favor: {text}")
    assert (being.stamina, table.me.stamina_points) == (stamina, points)


@pytest.mark.parametrize(
    ("ending", "kandi", "after"),
    [
        (", then gain 2 SP if you have 1 or more Kandi", 0, (19, 20)),
        (" and gain 2 SP if you have 1 or more Kandi", 0, (20, 20)),
        (", then lose 2 SP unless you have 2 or more Kandi", 1, (19, 18)),
        (", then lose 2 SP unless you have 2 or more Kandi", 2, (19, 20)),
        (", then lose 2 SP unless you have no Kandi", 1, (19, 18)),
        (", then lose 2 SP unless you have no Kandi", 0, (19, 20)),
    ],
)
def test_a_condition_at_the_end_reaches_back_to_then(table, ending, kandi, after):
    table.me.kandi = kandi
    table.play(f"Party Favor: Draw a card{ending}.")
    assert (len(table.me.queue), table.me.stamina_points) == after


@pytest.mark.parametrize(("whose", "points"), [("you control", 21), ("your opponent controls", 20)])
def test_leaving_your_stage_is_only_of_your_venues(table, whose, points):
    table.mine("Gear: Whenever a Venue leaves your Stage, gain 1 SP.")
    table.mine("Venue")
    table.theirs("Venue")
    table.play(f"Party Favor: Destroy each Venue {whose}.")
    assert table.me.stamina_points == points


def test_entering_your_stage_is_only_of_your_venues(table):
    for place in (table.mine, table.theirs):
        place("Gear: Whenever a Venue enters your Stage, gain 1 SP.")
    table.play("Venue")
    assert (table.me.stamina_points, table.opponent.stamina_points) == (21, 20)


@pytest.mark.parametrize("subject", ["This enters", "It enters", "Enters"])
def test_only_this_card_is_said_to_enter_your_stage_tapped(subject):
    played = played_as(realm(f"{subject} your Stage tapped.", "Venue"))
    assert played == played_as(realm("This enters tapped.", "Venue"))
    assert played_as(realm("Venues enter your Stage tapped.", "Gear")) is None


@pytest.mark.parametrize(
    ("now", "later"),
    [
        ("Target DJ gets +2/+0 this turn", "is stunned at Cool Down"),
        ("Target DJ gets +2/+0 this turn", "gains Guard at your next Recharge"),
        ("Create a 2/2 Spirit token", "sacrifice it at end of turn"),
        ("Gain 4 SP", "discard a card at the next Cool Down"),
    ],
)
def test_a_delay_after_two_verbs_is_not_guessed_at(now, later):
    assert "Say what waits" in explain(realm(f"Tap: {now} and {later}."))[0].hint


def test_a_step_after_two_verbs_can_be_the_trigger_of_both():
    last = played_as(realm("Scry 1 and gain 1 SP at your Cool Down."))
    assert last == played_as(realm("At your Cool Down, scry 1 and gain 1 SP."))


@pytest.mark.parametrize(("which", "is_tapped"), [("Stunned Being", False), ("Being", True)])
def test_untapping_ends_a_stun_only_where_it_names_one(table, which, is_tapped):
    being = table.mine("1/1")
    table.play(f"Party Favor: Stun each Being. Untap each {which}.")
    assert being.tapped == is_tapped


def test_an_explanation_says_who_could_not():
    (said,) = explain(realm("Your opponent sacrifices a Gear. If they can't, scry 2.", "Instant"))
    assert "If they don't" in said.meaning


@pytest.mark.parametrize("stock", ["Kandi", "Ground Score"])
def test_an_explanation_says_what_a_token_counts_as(stock):
    (said,) = explain(realm(f"Counts as a {stock}.", "Token", stock))
    assert said.meaning == f"This counts as 1 {stock}."


@pytest.mark.parametrize("deed", ["Your opponent may pay 1", "Each player sacrifices a Gear"])
def test_if_you_do_is_not_about_another_player(deed):
    assert "If they do" in explain(realm(f"{deed}. If you do, scry 2.", "Instant"))[0].hint


def test_a_number_that_is_equal_to_something_is_never_added_to_a_printed_one(table):
    text = "This Being's Vibe is equal to the number of Kandi you have."
    being = table.mine(f"0/2 {text}")
    table.play("Party Favor: Create 3 Kandi.")
    assert being.vibe == 3
    assert "printed 0" in explain(replace(realm(text), vibe=2))[0].hint


@pytest.mark.parametrize("more", ["", " Tap them."])
def test_a_ban_on_beings_covers_later_ones_until_it_ends(table, more):
    table.play(f"Party Favor: Beings can't attack this turn.{more}")
    table.play("1/1 Rush", name="Late")
    late = table.me.beings[0]
    assert late.keywords == Keyword.RUSH | Keyword.CANNOT_ATTACK
    table.until(lambda: table.game.active == 1)
    assert late.keywords == Keyword.RUSH
