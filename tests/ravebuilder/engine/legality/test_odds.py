from fractions import Fraction
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from ravebuilder.engine.legality.odds import chance_of, chance_of_a_sum

piles = st.lists(st.integers(0, 6), max_size=9)


def share_of_hands(pile, drawn, is_good):
    hands = list(combinations(pile, min(drawn, len(pile))))
    return Fraction(sum(map(is_good, hands)), len(hands))


@given(piles, st.integers(0, 10), st.integers(0, 5), st.integers(0, 10))
def test_the_chance_of_some_cards_is_their_share_of_all_hands(pile, drawn, least, most):
    expected = share_of_hands(pile, drawn, lambda hand: least <= sum(v > 3 for v in hand) <= most)
    wanted = sum(value > 3 for value in pile)
    assert chance_of(least, most, wanted=wanted, pile=len(pile), drawn=drawn) == expected


@given(piles, st.integers(0, 10), st.integers(-1, 20))
def test_the_chance_of_a_sum_is_its_share_of_all_hands(pile, drawn, needed):
    expected = share_of_hands(pile, drawn, lambda hand: sum(hand) >= needed)
    assert chance_of_a_sum(needed, pile, drawn) == expected
