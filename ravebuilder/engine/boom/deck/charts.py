"""How a Boom Ravers list's numbers are spread."""

from collections import Counter

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.legality.charts import Bar, Chart
from ravebuilder.engine.legality.decklist import Decklist

BANDS = 5


def charts(deck: Decklist[BoomCard]) -> list[Chart]:
    stats = [(card, entry.count) for card, entry in deck.known if card.has_stats]
    pink = [(card.pink or 0, count) for card, count in stats]
    blue = [(card.blue or 0, count) for card, count in stats]
    boom = [(card.boom_score or 0, count) for card, count in stats]
    top = max((value for value, _ in pink + blue), default=0)
    return [
        _spread("pink", "Pink", pink, top),
        _spread("blue", "Blue", blue, top),
        _spread("boom_score", "Boom Score", boom, max((value for value, _ in boom), default=0)),
    ]


def _spread(chart_id: str, title: str, values: list[tuple[int, int]], top: int) -> Chart:
    """In bands of a round width, where the last takes the very top of the scale too."""
    widths = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    width = next(each for each in widths if each * BANDS >= top)
    copies: Counter[int] = Counter()
    for value, count in values:
        copies[min(value // width, BANDS - 1)] += count
    bars = tuple(Bar(f"{band * width}+", (copies[band],)) for band in range(BANDS))
    total = sum(value * count for value, count in values)
    note = f"{total / copies.total():.1f} on average." if values else ""
    return Chart(chart_id, title, ("Cards",), bars, note, is_histogram=True)
