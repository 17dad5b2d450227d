import pytest

from tests.ravebuilder.engine.boom.table import battle, filler, top_raver


def played(text, rivals=2):
    others = [f"B 50/60/70 DJ | {filler(prefix, 6)}" for prefix in "bc"[:rivals]]
    table = battle(f"A 10/20/30 DJ; M 10/20/30 MC | Trick: {text}", *others)
    return table.draw_specials(0).do("Play Trick")


def numbers(table, seat):
    player = table.players[seat]
    return [tuple(player.value(each, stat) for stat in range(3)) for each in player.battle_deck]


@pytest.mark.parametrize(
    ("text", "mine", "theirs"),
    [
        ("Your card gets +10 Pink this round.", [(20, 20, 30), (20, 20, 30)], (50, 60, 70)),
        ("Swap Pink and Blue this round.", [(20, 10, 30), (20, 10, 30)], (50, 60, 70)),  # BX1
        ("While active, your DJs get +5 Blue.", [(10, 25, 30), (10, 20, 30)], (50, 60, 70)),
        (
            "Your MCs get +1 Pink and Blue and +2 Boom Score this round.",
            [(10, 20, 30), (11, 21, 32)],
            (50, 60, 70),
        ),
        ("Opposing cards get -55 Pink this round.", [(10, 20, 30)] * 2, (0, 60, 70)),
        (
            "Your card gets +1 Pink this round. Swap Pink and Blue.",  # BX2
            [(21, 10, 30)] * 2,
            (50, 60, 70),
        ),
    ],
)
def test_a_special_changes_the_numbers_that_it_names(text, mine, theirs):
    table = played(text)
    assert (numbers(table, 0), numbers(table, 2)) == (mine, [theirs])


def test_taking_a_top_card_asks_which_opponent_and_puts_it_under_the_pile():
    table = played("Take the top card of an opponent's pile.")
    assert list(table.choices) == ["Target seat 2", "Target seat 3"]
    assert (table.do("Target seat 3").pile(0), table.pile(2)) == ("c1", "c2 c3 c4 c5 c6")
    assert played("Take the top two cards of each opponent's pile.").pile(0) == "b1 b2 c1 c2"
    assert played("Take the top 99 cards of an opponent's pile.", rivals=1).held() == [8, 1]


def test_shuffling_changes_only_the_order_of_the_pile_that_it_names():
    table = played("Shuffle an opponent's pile.").do("Target seat 2")
    assert table.pile(1) != " ".join(sorted(table.pile(1).split())) == "b1 b2 b3 b4 b5 b6"
    assert table.pile(2) == "c1 c2 c3 c4 c5 c6"


def test_taking_the_boom_pile():
    table = top_raver("T 5/5; Trick: Take the Boom Pile.; A 1/1", "U 5/5; B 1/1").do("Call Pink")
    assert (table.pile(0), table.boom_pile) == ("A T U", "")


def test_one_boost_has_one_target():
    table = played("An opponent's card gets -10 Pink and Blue this round.").do("Target seat 3")
    assert (numbers(table, 1), numbers(table, 2)) == ([(50, 60, 70)], [(40, 50, 70)])
