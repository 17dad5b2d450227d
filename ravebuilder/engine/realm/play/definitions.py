"""Cards as data. These objects are built once for a matchup and never change during play."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.terms import (
    Cap,
    Count,
    EmptyQueue,
    Exposure,
    Healing,
    Kind,
    Op,
    Place,
    Scope,
    Stat,
    When,
    Whose,
)


def capped(number: i64) -> i64:
    return max(-Cap.NUMBER, min(number, Cap.NUMBER))


@final
class Filter:
    """What "tapped", "with Evade" or "with Vibe 3 or less" asks of a card."""

    def __init__(self) -> None:
        self.posture: i64 = 0
        self.keywords: i64 = 0
        self.stat: i64 = Stat.NONE
        self.least: i64 = 0
        self.most: i64 = Cap.NUMBER

    def passes(self, card: "CardDef", vibe: i64, stamina: i64, crew: i64, keywords: i64) -> bool:
        number = card.cost.total
        if self.stat == Stat.VIBE:
            number = vibe
        elif self.stat == Stat.STAMINA:
            number = stamina
        elif self.stat == Stat.CREW:
            number = crew
        in_bounds = self.stat == Stat.NONE or (self.least <= number and number <= self.most)
        return in_bounds and not self.keywords & ~keywords


@final
class Group:
    """Which cards a phrase such as "your other Spirits" or "target Gear" means."""

    def __init__(self, scope: i64 = Scope.NONE, kinds: i64 = Kind.ANY) -> None:
        self.scope = scope
        self.kinds = kinds
        self.subtypes: list[str] = []
        self.whose: i64 = Whose.BOTH
        self.other = False
        self.filter: Filter | None = None
        self.players: i64 = 0  # whose players can be the target instead

    def admits(self, card: "CardDef") -> bool:
        """For a card that is not in play, and so has the numbers printed on it."""
        wanted = self.filter
        return self.describes(card) and (
            wanted is None or wanted.passes(card, card.vibe, card.stamina, card.crew, card.keywords)
        )

    def describes(self, card: "CardDef") -> bool:
        if not (card.kind & self.kinds or (card.created and self.kinds & Kind.TOKEN)):
            return False
        return not self.subtypes or self._has_subtypes(card)

    def _has_subtypes(self, card: "CardDef") -> bool:
        for subtype in self.subtypes:
            if subtype not in card.subtypes:
                return False
        return True


@final
class Measure:
    """A number read off the table, for "for each …" and "if …"."""

    def __init__(
        self, count: i64 = Count.NONE, whose: i64 = Whose.YOURS, group: Group | None = None
    ) -> None:
        self.count = count
        self.whose = whose
        self.group = group or Group()


@final
class Boost:
    def __init__(self, vibe: i64, stamina: i64, crew: i64, keywords: i64) -> None:
        self.vibe = vibe
        self.stamina = stamina
        self.crew = crew
        self.keywords = keywords

    def plus(self, other: "Boost", times: i64) -> "Boost":
        return Boost(
            capped(self.vibe + other.vibe * times),
            capped(self.stamina + other.stamina * times),
            capped(self.crew + other.crew * times),
            self.keywords | other.keywords if times else self.keywords,
        )


@final
class Effect:
    def __init__(
        self, op: i64, amount: i64 = 1, group: Group | None = None, whose: i64 = Whose.YOURS
    ) -> None:
        self.op = op
        self.amount = amount
        self.group = group or Group()
        self.whose = whose  # the players that the effect acts on
        self.measure = Measure()  # multiplies `amount`, or is what an IF tests
        self.least: i64 = 0  # the bounds of an IF, or of how many cards a LOOK takes
        self.most: i64 = Cap.NUMBER
        self.span: i64 = 0  # how many of the following effects a gate covers
        self.boost = Boost(0, 0, 0, 0)
        self.expires = False
        self.colours: i64 = 0
        self.token: CardDef | None = None
        self.place: i64 = Place.HAND  # for the cards that are found, or that a LOOK leaves
        self.sequel: Effect | None = None  # what an AIM is for, and then the next for that player
        self.text = ""  # an option, as printed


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
    """What activating an ability takes."""

    def __init__(self) -> None:
        self.energy = Cost(0, {})
        self.tap = False
        self.sacrifice = False
        self.kandi: i64 = 0
        self.kandi_to_opponent = False
        self.ground_score: i64 = 0
        # Discards, Stamina Points and other cards are paid by the ability's first effects.
        self.outlays: list[Effect] = []


@final
class Ability:
    def __init__(self, when: i64, effects: list[Effect], text: str = "") -> None:
        self.when = when
        self.effects = effects
        self.text = text
        self.price = Price()
        self.played = Group()  # the cards that set off a trigger about other cards
        self.watched: i64 = 0  # what happens to them, where `when` is WATCHES
        self.once: i64 = 0  # its bit in `Piece.spent`, if it works only once each turn
        self.has_targets = False
        self.needs_a_target = False  # for all that it does
        self.is_picky = False  # its targets come and go as Beings tap and battle

    def seal(self) -> None:
        """Once it has all its effects."""
        effects = self.effects[len(self.price.outlays) :]
        scopes = {each.group.scope for each in effects if each.op > Op.MAY} - {Scope.IT}
        self.has_targets = Scope.TARGET in scopes or any(each.op == Op.CHOOSE for each in effects)
        self.needs_a_target = scopes == {Scope.TARGET}
        self.is_picky = any(each.group.filter is not None for each in effects)


@final
class CardDef:
    def __init__(self, name: str, kind: i64, on_play: Ability) -> None:
        self.id: i64 = 0
        self.name = name
        self.kind = kind
        self.on_play: Final = on_play
        self.subtypes: set[str] = set()
        self.cost = Cost(0, {})
        self.vibe: i64 = 0
        self.stamina: i64 = 0
        self.crew: i64 = 0
        self.keywords: i64 = 0
        self.abilities: Final[list[Ability]] = []
        self.events: i64 = 0  # the `when` bits of all its abilities
        self.source: Ability | None = None  # how it makes Energy
        self.makes: i64 = 0  # the colours of that Energy
        self.taps_for: i64 = 0  # the amount, where tapping is all there is to it
        self.counts_as: i64 = Count.NONE  # a Kandi Bracelet or Ground Score Token card
        self.headliner = False
        self.created = False  # a token made in play, which vanishes when it leaves

    def add(self, ability: Ability) -> None:
        ability.seal()
        self.abilities.append(ability)
        self.events |= ability.when
        if ability.when == When.ALWAYS and any(each.measure.count for each in ability.effects):
            self.events |= When.COUNTING
        if any(each.op == Op.DISCOUNT for each in ability.effects):
            self.events |= When.DISCOUNTING
        if ability.once:
            ability.once = 1 << (len(self.abilities) - 1)
            self.events |= When.LIMITED


@final
class Rules:
    """What the house rules decide."""

    def __init__(self) -> None:
        self.immediate_wins = False
        self.free_mulligans: i64 = 1
        self.one_mulligan = False
        self.empty_queue: i64 = EmptyQueue.PLAY_ON
        self.refill_replaces_draw = False
        self.any_drop_in_battle = False
        self.exposure: i64 = Exposure.ON_GROUNDS
        self.healing: i64 = Healing.COOL_DOWN
        self.shielding_stops_all = False
