from collections import Counter

from ravebuilder.engine.core.rng import Rng, stream


def test_it_is_xoshiro128_star_star():
    # By hand from the published algorithm: rotl(b * 5, 7) * 9, where b is 2, then 0, then 1029.
    rng = Rng(1, 2, 3, 4)
    assert [rng.word() for _ in range(3)] == [10 * 128 * 9, 0, 1029 * 5 * 128 * 9]


def test_the_first_draw_depends_on_every_part_of_a_stream():
    inputs = [(1, 0, 0), (2, 0, 0), (1 + 2**52, 0, 0), (1, 1, 0), (1, 0, 1)]
    assert len({stream(*each).word() for each in inputs}) == len(inputs)


def test_every_order_of_a_shuffle_is_equally_likely():
    orders = Counter()
    for game in range(12_000):
        items = [1, 2, 3, 4]
        stream(9, game, 0).shuffle(items)
        orders[tuple(items)] += 1
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # the 99.9% point for 23 degrees of freedom
