import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, names

A, B, C = (filler(prefix, 3) for prefix in "abc")


def may_boom(table):
    return " ".join(label.split()[-1] for label in table.choices if "Boom Score" in label)


@pytest.mark.parametrize(
    ("face_up", "attackers"),
    [
        ("A 1/1 DJ; B 1/1 DJ; C 1/1 DJ; D 1/1 DJ", "A B C D"),
        ("A 1/1 MC; A 1/1 MC; B 1/1 MC; B 1/1 MC", "A B"),
        ("A 1/1 DJ; B 1/1 DJ; C 1/1 DJ; D 1/1 MC", ""),
        ("A 1/1; B 1/1; C 1/1; D 1/1", ""),
        ("A 1/1 DJ Boom; B 1/1 Super Boom; C 1/1 DJ", "A B"),
    ],
)
def test_bs1_bs2_bs3_bg7_bg8_a_matching_four_or_a_boom_card_may_attack(face_up, attackers):
    assert may_boom(battle(f"{face_up} | E 1/1 DJ; F 1/1 Boom", "Z 1/1 |")) == attackers


def test_bs1_the_four_may_be_any_that_are_owned():
    hand = "A 1/1 DJ; B 1/1 DJ; M 1/1 MC | C 1/1 DJ; D 1/1 DJ"
    assert may_boom(battle(hand, "Z 1/1 |", four_of_a_category="owned")) == "A B M"


def test_first_boom_turn_counts_the_players_own_turns():
    table = battle(f"X 1/1; Y 1/1; A 1/1 Boom |{A}", "Z 1/1 |" + B, first_boom_turn=2)
    assert may_boom(table) == ""
    assert may_boom(table.pass_turns(2)) == "A"


def test_bs4_bs5_a_win_takes_everything_but_one_card_of_each_rivals_choice():
    table = battle("A 1/1/50 Boom |", "B 99/99/40; X 1/1/9 |" + B, "C 99/99 |" + C)
    table.game.boom_pile += table.cards("Old 1/1")
    table.attack("A", "Boom Score", "B")
    assert set(table.choices) == {f"Keep {name}" for name in ("B", "X", "b1", "b2", "b3")}
    table.do("Keep b2", "Keep C")
    assert (table.face_up(1), table.face_up(2), table.outcome) == ("b2", "C", None)
    assert f"{table.face_up(0)} {table.pile(0)}" == "A B X b1 b3 c1 c2 c3 Old"


def test_bs5_bs9_a_win_burns_every_row_first_and_keeping_a_special_loses():
    table = battle("A 1/1/50 Boom | Mine:", "B 1/1 | Theirs:; Buried:").draw_specials(0)
    table.players[1].row.append(table.players[1].pile.draw())
    assert set(table.attack("A", "Boom Score").choices) == {"Keep B", "Keep Buried"}
    assert names(table.game.burned) == "Mine Theirs"
    assert table.do("Keep Buried").outcome == (0, "last_standing")


@pytest.mark.parametrize(
    ("reading", "held", "boom_pile"),
    [
        ("to_top_scorer", [1, 9, 3], ""),
        ("to_boom_pile", [1, 6, 3], "X a1 a2"),
        ("full_win", [1, 11, 1], ""),
    ],
)
def test_bs6_bs7_a_failed_attacker_keeps_the_bottom_card(reading, held, boom_pile):
    hands = ("A 1/1/50 Boom; X 1/1 |" + A, "B 1/1/60 |" + B, "C 1/1/55 |" + C)
    table = battle(*hands, failed_boom_score=reading).attack("A", "Boom Score")
    if reading == "full_win":
        table.do("Keep c1")
    assert (table.face_up(0), table.held(), table.boom_pile) == ("a3", held, boom_pile)


def test_bs7_a_special_at_the_bottom_puts_the_attacker_out():
    table = battle("A 1/1/5 Boom | a 1/1; Dud:", "B 1/1/60 |").attack("A", "Boom Score")
    assert table.outcome == (1, "last_standing")


def test_bs7_bs10_with_no_pile_the_played_card_is_kept():
    table = battle("A 1/1/5 Boom |", "B 1/1/60 |" + B).attack("A", "Boom Score")
    assert (table.face_up(0), table.held(), table.outcome) == ("A", [1, 4], None)


def test_bs8_a_tie_for_highest_strips_those_players_and_a_lower_attacker():
    hands = ("A 1/1/10 Boom |" + A, "B 9/9/60 |" + B, "C 1/1/60 |" + C, "D 1/1/10 | d 1/1; e 1/1")
    table = battle(*hands).attack("A", "Boom Score")
    assert [table.face_up(seat) for seat in range(4)] == ["a3", "b3", "c3", "d e"]
    assert sorted(table.boom_pile.split()) == [
        "A",
        "B",
        "C",
        "D",
        "a1",
        "a2",
        "b1",
        "b2",
        "c1",
        "c2",
    ]


def test_bs10_a_result_records_the_first_stripping_and_a_comeback():
    table = battle("A 1/1/50 Boom |", "B 9/9/10; X 1/1 |").attack("A", "Boom Score", "X")
    table.do("Keep B")
    while table.outcome is None:
        plays_b = table.game.actor == 1 and table.can(".* B$")
        table.do(".* B$" if plays_b else "Call Pink|Answer|Accept")
    assert table.outcome[0] == 1
    assert table.game.features() == ["stripped_in:1", "won_by_colours", "comeback"]


def test_bs10_nobody_comes_back_from_a_tie_that_stripped_everyone():
    table = battle("A 1/1/50 Boom | X 9/9", "B 1/1/50 | Y 1/1").attack("A", "Boom Score")
    assert table.pass_turns(1).outcome[0] == 0
    assert table.game.features() == ["stripped_in:1", "won_by_colours"]
