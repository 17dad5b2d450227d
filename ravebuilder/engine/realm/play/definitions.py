"""Cards as data. These objects never change during play, and matchups share their abilities."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.realm.play.costs import FREE, Cost
from ravebuilder.engine.realm.play.program import Amount, Condition, Operation, Subject
from ravebuilder.engine.realm.play.terms import (
    Cap,
    EmptyQueue,
    Exposure,
    Healing,
    Kind,
    Stock,
    When,
    Zone,
)

# The abilities that a piece is asked about, though nothing has happened to it.
_LISTENED: Final = When.CHAPTERS | When.ALWAYS | When.ACTIVATED


def capped(number: i64) -> i64:
    return max(-Cap.NUMBER, min(number, Cap.NUMBER))


@final
class Boost:
    def __init__(self, vibe: i64, stamina: i64, crew: i64, keywords: i64, lost: i64 = 0) -> None:
        self.vibe = vibe
        self.stamina = stamina
        self.crew = crew
        self.keywords = keywords
        self.lost = lost  # keywords

    def plus(self, other: "Boost", times: i64) -> "Boost":
        return Boost(
            capped(self.vibe + other.vibe * times),
            capped(self.stamina + other.stamina * times),
            capped(self.crew + other.crew * times),
            self.keywords & ~other.lost | other.keywords,
            self.lost & ~other.keywords | other.lost,
        )


NO_BOOST: Final = Boost(0, 0, 0, 0)


@final
class Progress:
    """What an ability adds to each race, as far as its text alone tells."""

    def __init__(self, crew: i64 = 0, kandi: i64 = 0, fatigue: i64 = 0, vibe: i64 = 0) -> None:
        self.crew = crew
        self.kandi = kandi
        self.fatigue = fatigue
        self.vibe = vibe

    def plus(self, other: "Progress", times: i64 = 1) -> "Progress":
        return Progress(
            self.crew + other.crew * times,
            self.kandi + other.kandi * times,
            self.fatigue + other.fatigue * times,
            self.vibe + other.vibe * times,
        )


NO_PROGRESS: Final = Progress()


@final
class Trigger:
    """Events, and whom they must happen to. With no subject, that is the card itself."""

    def __init__(self, events: i64, subject: Subject | None, other: Subject | None) -> None:
        self.events = events
        self.subject = subject
        self.other = other
        self.condition: Condition | None = None  # as in "your second card each turn"


@final
class Ability:
    def __init__(self, when: i64, operations: list[Operation], text: str = "") -> None:
        self.when = when
        self.operations = vec[Operation](operations)  # a list would check each one's class
        self.text = text
        self.slots: i64 = 0  # for the cards that it chooses or names
        self.trigger = Trigger(when, None, None)
        self.notes: i64 = 0  # more `When` bits for its card
        self.layers: i64 = 0  # of a standing ability
        self.price = FREE
        self.cost_operations: i64 = 0
        self.cost_slots: i64 = 0
        self.only_if: Condition | None = None
        self.zone: i64 = Zone.PLAY  # where it is activated from
        self.in_main_phase = False  # though it is a Being's
        self.once_a_turn = False
        self.once_a_game = False
        self.aims = False  # it has targets, options or costs to settle as it is played
        self.is_picky = False  # whether it can be used changes as Beings tap and battle
        self.is_about_host = False
        self.cancels_more = False  # than Drops
        # If all that it does needs targets: the choices, of which one group must be possible.
        self.needs: list[list[Operation]] = []
        self.yields: Amount | None = None  # Energy, where the ability is its card's source
        self.has_rider = False  # its operations then run after each use
        self.hoped = Progress()
        self.scales = False  # what it adds depends on the table, and may be far more
        self.renews = False  # it can bring back a card, a tap or Energy, and so close a loop
        self.self_boost = NO_BOOST  # that it is sure to give its own card
        self.trick = NO_BOOST  # that it is sure to give a target, or all of its player's Beings
        self.wanted_being: i64 = 0  # `Whose`, if any one of their Beings is all that it needs

    def is_unlimited(self) -> bool:
        """Whether only its price limits its uses in a turn."""
        return not (self.price.tap or self.price.sacrifice or self.once_a_turn or self.once_a_game)

    def repeats(self) -> bool:
        is_once = self.when & When.ONCE != 0 and self.trigger.subject is None
        return not (is_once or self.price.sacrifice)

    def load(self, operations: list[Operation], slots: i64) -> None:
        self.operations = vec[Operation](operations)
        self.slots = slots
        is_simple = len(self.needs) == 1 and len(self.needs[0]) == 1
        is_free = not self.cost_operations and self.only_if is None
        self.wanted_being = self.needs[0][0].wanted_being() if is_simple and is_free else i64(0)


@final
class CardDef:
    def __init__(self, name: str, kind: i64, on_play: Ability) -> None:
        self.id: i64 = -1  # in a matchup
        self.name = name
        self.kind = kind
        self.on_play = on_play
        self.subtypes: set[str] = set()
        self.colours: i64 = 0
        self.cost = Cost(0, {})
        self.has_x = False  # in its cost
        self.vibe: i64 = 0
        self.stamina: i64 = 0
        self.crew: i64 = 0
        self.keywords: i64 = 0
        self.abilities: list[Ability] = []
        self.events: i64 = 0  # the `When` bits of its abilities, apart from other cards' events
        self.listens: i64 = 0  # the `When` bits that its player has to ask it about
        self.remembers: i64 = 0  # the events that its text looks back on
        self.source: Ability | None = None  # how it makes Energy
        self.makes: i64 = 0  # the colours of that Energy
        self.taps_for: i64 = 0  # the amount, where tapping is all there is to it
        self.pays_for: Subject | None = None  # the only cards that its Energy may be spent on
        self.counts_as: i64 = Stock.NONE  # a Kandi Bracelet or Ground Score Token card
        self.headliner = False
        self.created = False  # a token made in play, which vanishes when it leaves
        self.variants: dict[Makeover, CardDef] = {}  # remembered, as `model` is
        self.model: Makeover | None = None
        # For a bot: what its abilities add as it enters, as it leaves, and again and again.
        self.arriving = self.parting = self.recurring = NO_PROGRESS
        self.echoes = False  # it waits for an event of `When.CAUSED`, and not just once
        self.may_loop = False  # it has an ability whose uses Energy does not limit

    def add(self, ability: Ability) -> None:
        self.abilities = [*self.abilities, ability]
        if ability.trigger.subject is None:
            self.events |= ability.when
            self.listens |= ability.when & _LISTENED
        else:
            self.listens |= ability.when
        self.events |= ability.notes
        self.listens |= ability.notes
        self._note_prospects(ability)

    def _note_prospects(self, ability: Ability) -> None:
        its_own = ability.when if ability.trigger.subject is None else i64(0)
        if its_own & (When.ENTERS | When.CHAPTER_1 | When.ALWAYS):
            self.arriving = self.arriving.plus(ability.hoped)
        if its_own & When.GONE:
            self.parting = self.parting.plus(ability.hoped)
        if ability.when == When.ACTIVATED and ability.is_unlimited():
            self.may_loop |= ability.renews or not ability.price.energy.total
        if ability.repeats():
            self.recurring = self.recurring.plus(ability.hoped)
            self.echoes |= ability.when & When.CAUSED != 0

    def as_model(self) -> "Makeover":
        """The makeover that turns a card into a copy of this one."""
        if self.model is None:
            self.model = Makeover(self)
            self.model.is_copy = True
        return self.model

    def take_energy_of(self, card: "CardDef") -> None:
        self.source = card.source
        self.makes = card.makes
        self.taps_for = i64(0) if self.kind & Kind.BEING else card.taps_for
        self.pays_for = card.pays_for

    def copy(self, with_text: bool = True) -> "CardDef":
        twin = CardDef(self.name, self.kind, self.on_play)
        twin.id = self.id
        twin.subtypes = self.subtypes
        twin.colours = self.colours
        twin.cost = self.cost
        twin.has_x = self.has_x
        twin.vibe = self.vibe
        twin.stamina = self.stamina
        twin.crew = self.crew
        twin.counts_as = self.counts_as
        twin.headliner = self.headliner
        twin.created = self.created
        twin.remembers = self.remembers
        if with_text:
            twin.keywords = self.keywords
            twin.abilities = self.abilities
            twin.events = self.events
            twin.listens = self.listens
            twin.take_energy_of(self)
            twin.arriving, twin.parting = self.arriving, self.parting
            twin.recurring, twin.echoes = self.recurring, self.echoes
            twin.may_loop = self.may_loop
        return twin


@final
class Makeover:
    """A change to what a card is. It adds the types and the text of `gains`."""

    def __init__(self, gains: CardDef) -> None:
        self.gains = gains
        self.is_copy = False
        self.loses_text = False
        self.sets_numbers = False
        self.adds_to_looks = False  # its colours and subtypes are besides the card's own

    def applied(self, card: CardDef) -> CardDef:
        if self.is_copy:
            return self.gains
        if self not in card.variants:
            card.variants[self] = self._made_of(card)
        return card.variants[self]

    def _made_of(self, card: CardDef) -> CardDef:
        gains = self.gains
        made = card.copy(not self.loses_text)
        made.kind |= gains.kind
        if self.sets_numbers:
            made.vibe = gains.vibe
            made.stamina = gains.stamina
        if gains.colours:
            made.colours = gains.colours | (card.colours if self.adds_to_looks else i64(0))
        if gains.subtypes:
            made.subtypes = gains.subtypes | card.subtypes if self.adds_to_looks else gains.subtypes
        made.take_energy_of(made if gains.source is None else gains)
        for ability in gains.abilities:
            if len(made.abilities) < Cap.ABILITIES:
                made.add(ability)
        return made


NO_ABILITY: Final = Ability(When.PLAYED, [])
# What a bot imagines where it cannot see, and the card of a piece that stands for a player.
UNKNOWN: Final = CardDef("", 0, NO_ABILITY)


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
        self.stomp_defends = True
        self.shielding_stops_all = False
