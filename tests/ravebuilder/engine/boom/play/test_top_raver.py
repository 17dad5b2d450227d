import pytest

from tests.ravebuilder.engine.boom.table import filler, top_raver

NOBODY = -1


def test_bt4_bt7_the_highest_top_card_takes_the_round_in_order_and_calls_next():
    table = top_raver("A 10/90; a 1/1", "B 30/10; b 1/1", "C 20/50; c 1/1")
    assert list(table.choices) == ["Call Pink 10 on A", "Call Blue 90 on A"]
    table.do("Call Pink")
    assert [table.pile(seat) for seat in range(3)] == ["a", "b B C A", "c"]
    assert table.game.actor == 1


def test_bt4_a_player_sees_their_own_stack_in_order_and_no_other():
    view = top_raver("A 1/1; Z 1/1; M 1/1", "Hidden 1/1; Secret 1/1").game.view(0)
    assert view["pile"] == ["A", "Z", "M"]
    assert "Hidden" not in str(view)


def test_bg5_the_highest_number_wins_however_large():
    assert top_raver("A 5000/0; a 1/1", "B 100/0; b 1/1").do("Call Pink").held() == [3, 1]


def test_bt8_only_those_tied_for_highest_compare_the_other_colour():
    table = top_raver("A 50/10; a 1/1", "B 50/20; b 1/1", "C 40/99; c 1/1").do("Call Pink")
    assert table.held() == [1, 4, 1]


def test_bt9_bt10_a_double_tie_stakes_every_card_and_the_same_caller_leads():
    table = top_raver(
        "A 50/20; D 5/5; G 1/1; a 1/1", "B 50/20; E 5/5; H 1/1; b 1/1", "C 9/9; F 1/1; I 7/7; c 1/1"
    )
    table.do("Call Pink")
    assert (table.boom_pile, table.game.actor) == ("A B C", 0)
    table.do("Call Blue", "Call Pink")
    assert table.pile(2) == "c I G H A B C D E F"


def test_bt10_bt11_a_caller_who_ties_their_last_card_is_out_and_the_next_seat_calls():
    table = top_raver("A 5/5", "B 5/5; b 1/1", "C 1/1; c 1/1").do("Call Pink")
    assert (table.players[0].out, table.game.actor, table.outcome) == (True, 1, None)


def test_bt11_the_last_player_left_takes_the_boom_pile_and_nobody_left_is_a_draw():
    table = top_raver("A 5/5", "B 5/5; b 1/1").do("Call Pink")
    assert (table.outcome, table.pile(1)) == ((1, "last_standing"), "b A B")
    assert top_raver("A 5/5", "B 5/5").do("Call Pink").outcome == (NOBODY, "draw")


def test_bt12_at_the_round_limit_most_cards_wins_without_the_boom_pile():
    hands = ("A 9/9; T 5/5; a 1/1", "B 1/1; U 5/5; b 1/1")
    assert top_raver(*hands).pass_turns(2).outcome is None
    table = top_raver(*hands, round_limit=2).pass_turns(2)
    assert (table.outcome, table.held()) == ((0, "most_cards"), [3, 1])
    assert table.game.features() == ["at_the_limit", "won_by_colours"]
    level = top_raver("T 5/5; a 1/1", "U 5/5; b 1/1", round_limit=1).pass_turns(1)
    assert level.outcome == (NOBODY, "draw")


@pytest.mark.parametrize(
    ("limit", "ending", "rounds"), [(200, "most_cards", 200), (0, "unfinished", 1000)]
)
def test_without_a_round_limit_an_endless_game_is_unfinished(limit, ending, rounds):
    table = top_raver("A 1/1; D 4/4", "E 5/5; B 2/2; C 3/3", round_limit=limit).pass_turns(1000)
    assert (table.outcome[1], table.game.result.length) == (ending, rounds)


def test_bt6_a_special_resolves_joins_the_round_and_the_next_card_battles():
    boost = "Glitter: Your card gets +10 Pink this round."
    table = top_raver("A 55/0; C 55/0; a 1/1", f"{boost}; B 50/0; D 50/0", specials=True)
    table.do("Call Pink")
    assert table.pile(1) == "D B A Glitter"
    assert table.do("Call Pink 50").pile(0) == "a C D"


def test_bt6_a_special_with_stats_battles_but_keeps_nobody_in():
    table = top_raver("A 5/5; a 1/1", "Star 90/90 Special; b 1/1").do("Call Pink")
    assert table.pile(1) == "b Star A"
    table = top_raver("A 5/5; a 1/1", "b 1/1; Star 90/90 Special").do("Call Pink")
    assert table.outcome == (0, "last_standing")


def test_bt6_a_hand_of_specials_is_out_in_the_first_round():
    table = top_raver("Dud:; Dud:", "B 1/1")
    assert (table.choices, table.outcome) == ({}, (1, "last_standing"))


def test_bx3_an_extra_turn_keeps_the_call_and_a_missed_go_passes_it_on():
    table = top_raver("Encore: Take an extra turn.; A 1/1; a 1/1; c 1/1", "B 9/9; D 9/9; b 1/1")
    assert table.do("Call Pink").game.actor == 0
    assert table.do("Call Pink").game.actor == 1
    table = top_raver("Cut: The next player misses a go.; A 1/1; a 1/1; c 1/1", "B 9/9; D 9/9")
    assert table.do("Call Pink").game.actor == 0
    assert table.do("Call Pink").game.actor == 1


def test_bt13_boom_scores_are_off_unless_switched_on():
    hands = ("A 1/1/90 Boom; a 1/1", "B 9/9/10; b 1/1")
    offered = [top_raver(*hands, boom_score=v).can("Call Boom") for v in ("off", "finisher")]
    offered += [top_raver(*hands, boom_score=v).can("Call Boom") for v in ("attack", "both")]
    assert offered == [False, False, True, True]


@pytest.mark.parametrize(
    ("stack", "may"),
    [
        ("A 1/1 DJ; B 1/1 DJ; C 1/1 DJ; D 1/1 DJ", True),
        ("A 1/1 DJ; B 1/1 DJ; C 1/1 DJ; X 1/1 MC; D 1/1 DJ", False),
        ("A 1/1 DJ; B 1/1 Boom", False),
    ],
)
def test_bt14_an_attack_needs_a_boom_card_on_top_or_four_of_a_category(stack, may):
    assert top_raver(stack, "Z 1/1", boom_score="attack").can("Call Boom") == may


def test_bt13_bs5_after_an_attack_each_rival_keeps_a_card_and_play_goes_on():
    table = top_raver("A 1/1/90 Boom", "B 9/9/10" + filler("b", 3), boom_score="attack")
    table.do("Call Boom", "Keep b2")
    assert (table.pile(0), table.pile(1), table.outcome) == ("A B b1 b3", "b2", None)


@pytest.mark.parametrize(
    ("mine", "theirs", "outcome"),
    [
        ("X 1/1/10", "Y 1/1/20", (1, "finisher")),
        ("X 1/1/20; V 1/1/5", "Y 1/1/20; W 1/1/6", (1, "finisher")),
        ("Dud:; X 1/1/30", "Y 1/1/20", (0, "finisher")),  # BT6
        ("X 1/1/20", "Y 1/1/20", (0, "finisher")),
    ],
)
@pytest.mark.parametrize("value", ["finisher", "both"])
def test_bt15_at_the_limit_the_highest_boom_score_on_top_takes_all(mine, theirs, outcome, value):
    table = top_raver(f"A 9/9; {mine}", f"B 1/1; {theirs}", round_limit=1, boom_score=value)
    assert table.pass_turns(1).outcome == outcome


def test_bt15_a_finisher_that_ties_to_the_last_card_is_a_draw():
    table = top_raver("A 5/5; X 1/1/7", "B 5/5; Y 1/1/7", round_limit=1, boom_score="finisher")
    assert table.pass_turns(1).outcome == (NOBODY, "draw")
