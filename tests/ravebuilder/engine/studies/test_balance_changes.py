import pytest

from ravebuilder.engine.rates import rate
from ravebuilder.engine.studies.balance_changes import changes


def card(name, effect=0.0, flag=None):
    interval = [effect - 0.01, effect + 0.01]
    return {"name": name, "effect": effect, "interval": interval, "flag": flag}


def report(*cards, untested=(), first=5000, red=0.5, finishers=5000, length=10, bots=()):
    return {
        "format": "battle-hand",
        "house_rules": {},
        "bots": bots,
        "engine_version": "1",
        "cards": list(cards),
        "untested": [{"name": name} for name in untested],
        "colours": [{"name": "Red", "win_rate": red, "interval": [red - 0.01, red + 0.01]}],
        "wins_by": {"finisher": finishers, "most_cards": 10_000 - finishers},
        "going_first": rate(first, 10_000),
        "mean_length": length,
        "lengths": [{"length": length + way, "games": 5000} for way in (-2, 2)],
    }


@pytest.mark.parametrize(("others", "margin"), [(0, 0.01414), (99, 0.02512)])
def test_a_clear_change_allows_for_the_number_of_cards(others, margin):
    """Two margins of 1 point make √2. Among 100 cards, z is 3.481 in place of 1.960."""
    rest = [card(str(n)) for n in range(others)]
    moved = changes(report(card("A"), *rest), report(card("A", 0.02), *rest))["cards"][0]
    assert moved["interval"] == pytest.approx([0.02 - margin, 0.02 + margin], abs=1e-5)
    assert moved["is_clear"] == (margin < 0.02)


def test_the_sentences_name_what_changed():
    before = report(
        card("A", 0.05, "strong"), card("B", -0.019), card("Old"), card("C"), untested=["D"]
    )
    after = report(
        *(card("A"), card("B", -0.021, "weak"), card("New"), card("D")),
        untested=["C"],
        first=5500,
        red=0.45,
        finishers=6000,
        length=11,
        bots=["expert"],
    )
    assert changes(before, after)["findings"] == [
        "The two were played with different bots.",
        "Weaker, in points of win rate: A (+5.0, now +0.0).",
        "Now flagged as too weak: B.",
        "No longer flagged as too strong: A.",
        "1 flag changed with no clear change in effect, perhaps by luck.",
        "Added: New.",
        "Removed: Old.",
        "Now tested: D.",
        "No longer tested: C.",
        "Decks with Red win 45.0%, from 50.0%.",
        "60.0% of wins are by Finisher, from 50.0%.",
        "40.0% of wins are by Most cards, from 50.0%.",
        "Whoever goes first wins 55.0%, from 50.0%.",
        "Games last 11.0 rounds on average, from 10.0.",
    ]


def test_differences_within_luck_go_unsaid():
    after = report(card("A", 0.01), first=5050, red=0.51, finishers=5100, length=10.1)
    assert changes(report(card("A")), after)["findings"] == [
        "Of 1 card tested in both, none clearly changed its effect."
    ]
