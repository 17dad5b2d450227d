import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, top_raver

A, B, C = (filler(prefix, 4) for prefix in "abc")


def test_bd1_defend_is_off_in_top_raver_and_always_there_in_battle_mode():
    assert not top_raver("A 9/1" + A, "B 1/9" + B).do("Call Pink").can("Defend")
    assert top_raver("A 9/1" + A, "B 1/9" + B, defend=True).do("Call Pink").can("Defend")
    assert battle("A 9/1 |" + A, "B 1/9 |" + B).attack("A", "Pink").can("Defend")


def test_bd2_bd5_a_top_raver_defend_wins_on_the_other_colour_and_takes_an_extra_card():
    table = top_raver("A 90/20" + A, "B 10/30" + B, defend=True).do("Call Pink", "Defend")
    assert (table.pile(0), table.pile(1)) == ("a2 a3 a4", "b1 b2 b3 b4 B A a1")
    assert table.game.actor == 1  # BD9


def test_bd5_a_battle_mode_defend_takes_only_the_round():
    table = battle("A 90/20 |" + A, "B 10/30 |" + B).attack("A", "Pink").do("Defend")
    assert (table.held(), table.pile(1)) == ([4, 6], "B A")


def test_bd3_the_other_number_is_hidden_in_top_raver_and_in_view_in_battle_mode():
    hidden = top_raver("A 90/20" + A, "B 10/30" + B, defend=True).do("Call Pink").game.view(1)
    assert (hidden["players"][0]["played"], hidden["players"][0]["score"]) == (None, 90)
    shown = battle("A 90/20 |" + A, "B 10/30 |" + B).attack("A", "Pink").game.view(1)
    assert shown["players"][0]["played"] == "A"


@pytest.mark.parametrize(
    ("stake", "paid"), [("one_more", " b1"), ("two_more", " b1 b2"), ("table_only", "")]
)
def test_bd4_a_lost_defend_costs_the_stake_from_the_top_of_the_pile(stake, paid):
    table = top_raver("A 90/50; a 1/1", "B 10/30" + B, defend=True, defend_stake=stake)
    assert table.do("Call Pink", "Defend").pile(0) == "a A B" + paid
    table = battle("A 90/50 |" + A, "B 10/30 |" + B, defend_stake=stake)
    assert table.attack("A", "Pink").do("Defend").pile(0) == "A B" + paid


def test_bd6_with_no_pile_the_payer_picks_a_face_up_card_or_pays_nothing():
    table = battle("A 90/50 |" + A, "B 10/30; X 1/1; Y 1/1 |").attack("A", "Pink", "B")
    assert list(table.do("Defend").choices) == ["Pay with X", "Pay with Y"]
    assert table.do("Pay with Y").pile(0) == "A B Y"
    last = battle("A 90/50 |" + A, "B 10/30 |").attack("A", "Pink").do("Defend")
    assert (last.outcome, last.pile(0)) == ((0, "last_standing"), "A B")


def test_bd7_a_beaten_caller_may_defend_only_in_battle_mode():
    assert not top_raver("A 1/9" + A, "B 9/1" + B, defend=True).do("Call Pink").can("Defend")
    hands = ("A 1/9 |" + A, "B 9/1 |" + B)
    assert battle(*hands).attack("A", "Pink").do("Defend").held() == [6, 4]
    assert battle(*hands, caller_may_defend=False).attack("A", "Pink").held() == [4, 6]


def test_bd8_defenders_declare_clockwise_from_the_leader_and_each_loser_pays():
    table = battle("A 10/60 |" + A, "B 90/50 |" + B, "C 20/55 |" + C, "D 5/99 | d 1/1")
    table.attack("A", "Pink")
    actors = []
    for choice in ("Defend", "Accept", "Defend"):
        actors.append(table.game.actor)
        table.do(choice)
    assert (actors, table.pile(0)) == ([2, 3, 0], "A B C D c1")


def test_bd9_the_leader_may_win_the_showdown_and_takes_the_boom_pile():
    table = top_raver("T 5/5; A 90/50; a 1/1", "U 5/5; B 10/30" + B, defend=True)
    assert table.do("Call Pink", "Call Pink", "Defend").pile(0) == "a A B b1 T U"


def test_bd9_a_tied_showdown_stakes_the_played_cards_and_nobody_pays():
    table = top_raver("A 90/50" + A, "B 10/50" + B, "C 10/5" + C, defend=True)
    table.do("Call Pink", "Defend", "Defend")
    assert (table.boom_pile, table.held(), table.game.actor) == ("A B C", [4, 4, 4], 0)


def test_bd10_the_tie_break_comes_first_and_its_loser_may_not_defend():
    table = top_raver("A 50/30" + A, "B 50/20" + B, "C 10/40" + C, defend=True).do("Call Pink")
    assert (table.game.actor, table.game.view(2)["players"][0]["tie_break"]) == (2, 30)
    assert table.do("Defend").held() == [3, 4, 8]


def test_bd10_nobody_defends_after_a_double_tie():
    table = top_raver("A 50/30" + A, "B 50/30" + B, "C 10/99" + C, defend=True).do("Call Pink")
    assert (table.can("Defend"), table.boom_pile) == (False, "A B C")
