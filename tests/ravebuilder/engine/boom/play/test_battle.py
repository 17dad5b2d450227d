import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, names

A, B, C = (filler(prefix, 8) for prefix in "abc")
# Every round is a double tie, which spends one card of each pile and lets turns go by.
LEVEL = [f"{filler(prefix, 4)} | {filler(prefix * 2, 30)}" for prefix in "abc"]


def callers(table, turns):
    seats = []
    for _ in range(turns):
        assert table.choices
        seats.append(table.game.caller)
        table.pass_turns(1)
    return seats


def test_bb10_bb11_the_attack_is_compulsory_and_all_answer_clockwise_after_the_call():
    table = battle("A 5/5 |" + A, "B 1/1; X 1/1 |", "C 1/1; Y 1/1 |")
    assert list(table.choices) == ["Call Pink 5 on A", "Call Blue 5 on A"]
    table.attack("A", "Blue")
    assert (table.game.actor, table.game.view(1)["called"]) == (1, "Blue")
    assert (table.do("Answer with X").game.actor, table.can("Answer with Y")) == (2, True)


def test_bb10_before_the_call_answers_are_picked_in_secret():
    hands = ("A 50/50; Z 1/1 |" + A, "B 90/90; X 1/1 |" + B)
    views = []
    for answer, held in (("B", [9, 11]), ("X", [11, 9])):
        table = battle(*hands, responder_card="before_call")
        table.do(f"Answer with {answer}")
        views.append(table.game.view(0))
        assert table.attack("A", "Pink").do("Accept").held() == held
    assert views[0] == views[1]


def test_bb10_the_attacker_may_be_the_one_who_picks():
    table = battle("A 50/50 |" + A, "B 90/90; X 1/1 |" + B, responder_card="attacker_picks")
    assert table.attack("A", "Pink").game.actor == 0
    assert table.do("Make seat 2 answer with X", "Accept").held() == [10, 9]


def test_bb12_bb15_bb17_a_responder_wins_all_go_under_their_pile_and_the_turn_passes_left():
    table = battle("A 5/5 |" + A, "B 1/1 |" + B, "C 9/9 |" + C)
    table.attack("A", "Pink").do("Accept", "Accept")
    assert (table.pile(2), table.game.caller) == ("c5 c6 c7 c8 C A B", 1)


def test_bb13_bb14_a_tie_goes_to_the_other_colour_then_to_the_pile_for_the_next_winner():
    assert battle("A 5/1 |" + A, "B 5/2 |" + B).attack("A", "Pink").held() == [8, 10]
    table = battle("A 5/5; X 1/1 |" + A, "B 5/5; Y 9/9 |" + B).attack("A", "Pink", "B")
    assert table.boom_pile == "A B"
    assert table.attack("Y", "Pink", "X").do("Accept").pile(1).endswith("Y X A B")


def test_bb16_a_battle_deck_refills_after_collecting_as_far_as_the_pile_allows():
    table = battle("A 9/9 |", "B 1/1; X 1/1 | b 1/1").attack("A", "Pink", "B").do("Accept")
    assert (table.face_up(0), table.face_up(1)) == ("A B", "X b")


def test_bb8_a_drawn_special_goes_to_the_row_and_another_card_is_drawn():
    table = battle(f"A 9/9 {filler('x', 3)} | Dud:; N 1/1; M 1/1", "B 1/1 |" + B)
    table.attack("A", "Pink").do("Accept")
    assert (table.face_up(0), names(table.players[0].row)) == ("x1 x2 x3 N", "Dud")


def test_bb9_one_special_a_turn_and_only_a_lasting_one_stays():
    lasting = "Monitors: While active, your DJs get +5 Blue."
    hand = f"A 1/10 DJ; D 1/10 DJ; M 1/10 MC | Fog: Your card gets +7 Pink this round.; {lasting}"
    table = battle(hand + A, "B 1/1 |" + B).draw_specials(0)
    table.do("Play Fog")
    assert (table.boom_pile, table.can("Play"), table.can("Call Pink 8")) == ("Fog", False, True)
    table.attack("A", "Pink").do("Accept").do("Call Pink", "Answer with a1").do("Play Monitors")
    assert table.can("Call Blue 15 on D")
    assert table.can("Call Pink 1 on D")
    assert table.can("Call Blue 10 on M")
    table.attack("M", "Pink", "b2").do("Call Pink", "Answer with a2")
    assert (table.can("Call Blue 15 on D"), table.active(0)) == (True, "Monitors")


def test_bg9_a_special_without_text_does_nothing_and_is_not_offered():
    assert not battle("A 1/1 | CUTE:", "B 1/1 |").draw_specials(0).can("Play")


def test_bb17_an_extra_turn_comes_at_once_and_a_missed_go_skips_only_the_attack():
    table = battle(LEVEL[0] + "; S: Take an extra turn.", *LEVEL[1:]).draw_specials(0)
    assert callers(table.do("Play S"), 5) == [0, 0, 1, 2, 0]
    table = battle(LEVEL[0] + "; S: The next player misses a go.", *LEVEL[1:]).draw_specials(0)
    assert callers(table.do("Play S"), 5) == [0, 2, 0, 1, 2]
    assert table.held() == [29, 29, 29]


def test_bb17_the_turn_skips_a_player_who_is_out():
    table = battle(LEVEL[0], "B 1/1 |", LEVEL[2])
    assert callers(table, 3) == [0, 2, 0]


def turns_that_may_rearrange(table, turns, uses=False):
    offered = []
    for turn in range(1, turns + 1):
        if table.can("Put away") and table.game.caller == 0:
            offered.append(turn)
            if uses:
                table.do("Put away", "Bring in")
        table.pass_turns(1)
    return offered


def test_bb18_bb19_rearranging_waits_three_circuits_and_the_wait_restarts_on_use():
    assert turns_that_may_rearrange(battle(*LEVEL[:2]), 14) == [7, 9, 11, 13]
    assert turns_that_may_rearrange(battle(*LEVEL[:2]), 14, uses=True) == [7, 13]
    by_turns = battle(*LEVEL[:2], rearrange="turns")
    assert turns_that_may_rearrange(by_turns, 14, uses=True) == [5, 9, 13]


def test_bb18_missed_turns_count_toward_rearranging_and_extra_ones_do_not():
    table = battle(LEVEL[0] + "; S: Take an extra turn.", LEVEL[1]).draw_specials(0)
    assert turns_that_may_rearrange(table.do("Play S"), 9) == [8]
    table = battle(LEVEL[0] + "; S: You miss a go.", LEVEL[1]).draw_specials(0)
    assert turns_that_may_rearrange(table.do("Play S"), 7) == [6]


def test_bb19_any_number_of_swaps_put_the_old_cards_under_an_unshuffled_pile():
    table = battle(f"{filler('x', 4)} | P 1/1; Q 1/1; Dud:; R 1/1; S 1/1", "B 1/1 |" + B)
    table.players[0].turns = 4
    assert not table.do("Put away x2").can("Bring in Dud")
    table.do("Bring in R", "Put away x4", "Bring in P")
    assert (table.face_up(0), table.pile(0)) == ("x1 x3 R P", "Q Dud S x2 x4")
    assert table.can("Call Pink 1 on R")


def test_bb20_the_last_with_a_battle_card_wins_and_nobody_left_is_a_draw():
    assert battle("A 5/5 |", "B 5/5; X 1/1 |").attack("A", "Pink", "B").outcome[0] == 1
    assert battle("A 5/5 |", "B 5/5 |").attack("A", "Pink").outcome == (-1, "draw")


@pytest.mark.parametrize("rest", ["Dud:", "Dud:; Dud:", "Star 99/99 Special"])
def test_bb21_a_player_with_only_specials_is_out_and_the_rest_play_on(rest):
    table = battle("A 9/9 |" + A, f"B 1/1 | {rest}", "C 1/1 |" + C)
    table.attack("A", "Pink").do("Accept", "Accept")
    assert (table.players[1].out, table.outcome) == (True, None)
    assert len(table.game.boom_pile) == rest.count(";") + 1


def test_bb22_the_round_limit_counts_the_battle_deck_the_pile_and_the_row():
    hands = ("A 5/5; X 1/1 | Dud:; Dud:", "B 5/5 | b 1/1; c 1/1")
    table = battle(*hands, round_limit=1).draw_specials(0).attack("A", "Pink")
    assert table.outcome == (0, "most_cards")
