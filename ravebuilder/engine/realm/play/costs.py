"""What a card or an ability costs."""

from typing import Final, final

from mypy_extensions import i64


@final
class Demand:
    """At least `energy` must come from sources that make one of `colours`."""

    def __init__(self, colours: i64, energy: i64) -> None:
        self.colours = colours
        self.energy = energy


@final
class Cost:
    """An Energy cost. `icons` maps a colour's bit to its number of icons.

    There is one demand for each subset of the colours: by Hall's theorem, sources that meet
    them all can be matched to the icons, even when some of them make several colours.
    """

    def __init__(self, number: i64, icons: dict[int, int]) -> None:
        self.icons: i64 = sum(icons.values())
        self.total: i64 = number + self.icons
        self.colours: i64 = 0
        self.demands: Final[list[Demand]] = []
        for colour, count in sorted(icons.items()):
            self.colours |= colour
            wider = [Demand(d.colours | colour, d.energy + count) for d in self.demands]
            self.demands.extend([Demand(colour, count), *wider])
        self.needs = self.colours  # those that no payment can do without

    def changed(self, change: i64) -> "Cost":
        """A discount takes the number first, and then whichever icons the player cannot pay."""
        if not change:
            return self
        cost = Cost(0, {})
        cost.total = max(self.total + change, 0)
        cost.icons = self.icons
        cost.colours = self.colours
        waived = max(self.icons - cost.total, 0)
        cost.needs = i64(0) if waived else self.needs
        for demand in self.demands:
            cost.demands.append(Demand(demand.colours, demand.energy - waived))
        return cost


@final
class Price:
    """The parts of an ability's cost that take no choice. Its first operations pay the rest."""

    def __init__(self) -> None:
        self.energy = Cost(0, {})
        self.tap = False
        self.sacrifice = False
        self.kandi: i64 = 0
        self.kandi_to_opponent = False
        self.ground_score: i64 = 0


FREE: Final = Price()
