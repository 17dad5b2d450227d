"""Events, and the moments of a turn."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.logic import is_noun
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    Both,
    Cards,
    Counter,
    Event,
    In,
    Moment,
    Owned,
    Player,
    Subject,
    That,
    Underwent,
)
from ravebuilder.engine.realm.text.meaning.steps import Trigger
from ravebuilder.engine.realm.text.meaning.terms import (
    Handling,
    Happening,
    How,
    Phase,
    Place,
    Posture,
    Ref,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.text.reports import UnreadError

Party = Subject | Player
_ALL = list(Happening)
_OF_PLAYERS = frozenset(_ALL[_ALL.index(Happening.PLAYS) :])
_OF_BOTH = (Happening.HURT, Happening.HURT_IN_BATTLE)
_OF_STOCKS = {
    (Verb.GAIN, Stock.STAMINA_POINTS): Happening.GAINS,
    (Verb.LOSE, Stock.STAMINA_POINTS): Happening.LOSES,
    (None, Stock.KANDI): Happening.CREATES_KANDI,
    (Verb.GIVE, Stock.KANDI): Happening.GIVES_KANDI,
    (Verb.TRADE, Stock.KANDI): Happening.GIVES_KANDI,
    (Verb.RECEIVE, Stock.KANDI): Happening.RECEIVES_KANDI,
    (Verb.PAY, Stock.KANDI): Happening.PAYS_KANDI,
    (None, Stock.GROUND_SCORE): Happening.CREATES_GROUND_SCORE,
    (Verb.PAY, Stock.GROUND_SCORE): Happening.PAYS_GROUND_SCORE,
}
_OF_HANDLINGS = {
    Handling.TAP: Happening.TAPS,
    Handling.UNTAP: Happening.UNTAPS,
    Handling.STUN: Happening.STUNNED,
}
_NO_STATES = (
    Happening.DIES,
    Happening.FATIGUED,
    Happening.LEAVES,
    Happening.RETURNS,
    Happening.DEFEATS,
    Happening.HITS,
    Happening.ATTACKS,
    Happening.DEFENDS,
    Happening.BATTLES,
)
_NEVER_IN_PLAY = frozenset((Type.DROP, Type.INSTANT, Type.PARTY_FAVOR))
ANY_CARD = Cards(how=How.SOME)


@dataclass(frozen=True)
class Happens:
    """An event that waits for its subject."""

    happening: Happening
    other: Party | None = None
    ordinal: int = 0
    owned: Owned | None = None  # said of the subject, as in "enters under your control"


@dataclass(frozen=True)
class Events:
    events: tuple[Event, ...]


@dataclass(frozen=True)
class InBattle:
    pass


@dataclass(frozen=True)
class Creating:
    pass


@dataclass(frozen=True)
class The:
    pass


def _with(party: Party, owned: Owned) -> Party:
    if isinstance(party, Both):
        return Both(tuple(_with(each, owned) for each in party.parts))
    return replace(party, traits=(*party.traits, owned)) if isinstance(party, Cards) else party


def event(subject: Party, happens: Happens) -> Event:
    happening = happens.happening
    is_player = isinstance(subject, Player)
    if is_player and happening in (Happening.ATTACKS, Happening.BATTLES) and not happens.other:
        happening = Happening.DECLARES
    if is_player != (happening in _OF_PLAYERS) and happening not in _OF_BOTH:
        raise UnreadError
    if happening is Happening.PLAYS and Place.HAND in parts(happens.other):
        raise UnreadError  # "from your hand" goes without saying
    if happening is Happening.BATTLES and happens.other:  # which `events` takes for two
        raise UnreadError
    for party in (subject, happens.other):
        if isinstance(party, Cards) and (party.amount != 1 or party.how is How.TARGET):
            raise UnreadError("A trigger is about one card at a time: 'Whenever a Being attacks'.")
    is_any_card = isinstance(subject, Cards) and (
        not any(map(is_noun, subject.traits)) or not _NEVER_IN_PLAY.isdisjoint(parts(subject))
    )
    if happening is Happening.DIES and happens.owned and is_any_card:  # "a Drop goes to your Camp"
        happening = Happening.REACHES_CAMP
    subject = _with(subject, happens.owned) if happens.owned else subject
    return Event(happening, subject, happens.other, happens.ordinal)


def events(subject: Party, happenings: tuple[Happens, ...]) -> Events:
    if (
        len(happenings) == 1
        and happenings[0].happening is Happening.BATTLES
        and happenings[0].other
    ):
        happenings = tuple(
            replace(happenings[0], happening=each)
            for each in (Happening.DEFENDS, Happening.BLOCKED)
        )
    found = [event(subject, each) for each in happenings]
    if [each.happening for each in found] == [Happening.DEFENDS, Happening.BLOCKED]:
        found[0] = replace(found[0], other=found[0].other or found[1].other)
    if {(e.happening, e.other) for e in found} == {
        (Happening.ATTACKS, None),
        (Happening.DEFENDS, None),
    }:
        return Events((Event(Happening.BATTLES, subject),))
    return Events(tuple(found))


def trigger(listed: tuple[Events | Event | Moment, ...], until: Until | None = None) -> Trigger:
    found = (each for p in listed for each in (p.events if isinstance(p, Events) else (p,)))
    return Trigger(tuple(found), until is not None)


def on_entering(_: Ref | None = None) -> Trigger:
    return Trigger((Event(Happening.ENTERS),))


def on_attacking() -> Trigger:
    return Trigger((Event(Happening.ATTACKS),))


def on_dying() -> Trigger:
    return Trigger((Event(Happening.DIES),))


def on_doing() -> Event:
    """As in "Enters tapped. When it does, …"."""
    return Event(Happening.ENTERS, That(Type.CARD))


def you_or(cards: Subject) -> Both:
    return Both((Who.YOU, cards))


def enters(player: Player | None = None) -> Happens:
    return Happens(Happening.ENTERS, owned=Owned(player) if player else None)


def leaves(player: Player) -> Happens:
    return Happens(Happening.LEAVES, owned=Owned(player))


def battles(other: Party | None = None) -> Happens:
    if isinstance(other, Player) or HEADLINER in parts(other):  # an attack on these is no defence
        raise UnreadError
    return Happens(Happening.BATTLES, other)


def is_blocked(other: Subject | Player | None = None) -> Happens:
    return Happens(Happening.BLOCKED, other)


def _owner_of(zone: In) -> Owned | None:
    return Owned(zone.player, True) if isinstance(zone.player, Who) else None


def goes_to(zone: In) -> Happens:
    if zone.place not in (Place.CAMP, Place.BOOTH):
        raise UnreadError
    happening = Happening.DIES if zone.place is Place.CAMP else Happening.RETURNS
    return Happens(happening, owned=_owner_of(zone))


def goes_from_anywhere(zone: In) -> Happens:
    if zone.place is not Place.CAMP:
        raise UnreadError
    return Happens(Happening.REACHES_CAMP, owned=_owner_of(zone))


def deals(in_battle: InBattle | None = None, victim: Party | None = None) -> Happens:
    """To a player, it is only in battle (RX2)."""
    if isinstance(victim, Player):
        return Happens(Happening.HITS, victim)
    if in_battle is None:
        return Happens(Happening.DEALS, victim)
    is_being = isinstance(victim, Cards) and Type.BEING in victim.traits
    return Happens(Happening.STRIKES if is_being else Happening.HITS, victim)


def defeats(cards: Subject, in_battle: InBattle | None = None) -> Happens:
    """RX25."""
    if not isinstance(cards, Cards):
        raise UnreadError
    battling = (Posture.BATTLING,) if in_battle else ()
    return Happens(Happening.DEFEATS, replace(cards, traits=(*battling, *cards.traits)))


def hits(victim: Party) -> Happens:
    return deals(InBattle(), victim)


def is_dealt(in_battle: InBattle | None = None, source: Party | None = None) -> Happens:
    return Happens(Happening.HURT_IN_BATTLE if in_battle else Happening.HURT, source)


def hurt(source: Subject | None = None) -> Happens:
    return Happens(Happening.HURT, source)


def is_targeted(source: Subject | None = None) -> Happens:
    return Happens(Happening.TARGETED, source)


def targeted_by(player: Player, cards: Subject) -> Event:
    return event(cards, is_targeted(None if player is Who.ANY else card_of(player)))


def card_of(player: Player) -> Cards:
    return Cards((Owned(player),), How.SOME)


def receives_counters(counter: Counter, player: Player | None = None) -> Happens:
    if counter.name not in ("+1/+1", "-1/-1"):
        raise UnreadError
    is_plus = counter.name == "+1/+1"
    return Happens(Happening.PLUS_COUNTERS if is_plus else Happening.MINUS_COUNTERS, player)


def counters_put_by(counter: Counter, cards: Subject, player: Player | None = None) -> Event:
    return event(cards, receives_counters(counter, player))


def attack_with(player: Player, cards: Subject) -> Event:
    return event(cards, Happens(Happening.ATTACKS, owned=Owned(player)))


def passive(cards: Subject, happening: Happening) -> Event:
    if cards is Ref.THIS and happening is Happening.PLAYS:  # an opening of its own
        raise UnreadError
    return event(Who.ANY, Happens(happening, cards))


def handled_by(player: Player, handling: Handling, cards: Subject) -> Event:
    """Who does it is not known, so it is only for one's own cards."""
    if handling not in _OF_HANDLINGS or player is not Who.YOU or cards is not Ref.THIS:
        raise UnreadError("Write 'Whenever a Being becomes tapped', or 'becomes stunned'.")
    return Event(_OF_HANDLINGS[handling])


def stock_happens(verb: Verb | Creating, stock: Stock) -> Happens:
    key = (None if isinstance(verb, Creating) else verb, stock)
    if key not in _OF_STOCKS:
        raise UnreadError("Kandi is created, given, received or paid.")
    return Happens(_OF_STOCKS[key])


def passive_stock(stock: Stock, verb: Verb | Creating) -> Event:
    return event(Who.ANY, stock_happens(verb, stock))


def nth(happening: Happening, ordinal: int, described: Description) -> Happens:
    return replace(acting_on(happening, described), ordinal=ordinal)


def acting_on(happening: Happening, described: Description) -> Happens:
    if happening is not Happening.DRAWS:
        return Happens(happening, Cards(described.traits, How.SOME))
    if described.traits:
        raise UnreadError
    return Happens(happening)


def underwent(happens: Happens) -> Underwent:
    return Underwent(event(ANY_CARD, happens))


def moment(phase: Phase, owners: tuple[Player | The, ...] = (), _: Cards | None = None) -> Moment:
    """With "the" it is everybody's, and with nobody named it is yours."""
    named = [each for each in owners if not isinstance(each, The)]
    if len(named) > 1:
        raise UnreadError
    player = named[0] if named else Who.EACH if owners or _ else Who.YOU
    return Moment(phase, player, is_next=_ is not None, has_owner=bool(named))


def turn_start(owners: tuple[Player | The, ...] = (), _: Cards | None = None) -> Moment:
    return moment(Phase.RECHARGE, owners, _)


def turn_end(owners: tuple[Player | The, ...] = (), _: Cards | None = None) -> Moment:
    return moment(Phase.COOL_DOWN, owners, _)


def phase_end(
    phase: Phase, owners: tuple[Player | The, ...] = (), _: Cards | None = None
) -> Moment:
    if phase is not Phase.DANCE_OFF:
        raise UnreadError
    return replace(moment(phase, owners or (The(),), _), is_end=True)


def at_phase_end(phase: Phase) -> Trigger:
    return Trigger((phase_end(phase),))


def declared(posture: Posture, _: Type) -> Happening:
    return Happening.DEFENDS if posture is Posture.DEFENDING else Happening.ATTACKS


def stock_events(player: Party, verbs: tuple[Verb | Creating, ...], stock: Stock) -> Events:
    return Events(tuple(event(player, stock_happens(verb, stock)) for verb in verbs))


def if_it_happens(found: Events | Event) -> Trigger:
    """Only of what cannot be a condition, as "if it is tapped" can."""
    waited = trigger((found,))
    if any(isinstance(each, Event) and each.happening not in _NO_STATES for each in waited.events):
        raise UnreadError
    return waited


def on_any(described: Description, happens: Happens) -> Trigger:
    return trigger((events(Cards(described.traits, How.SOME), (happens,)),))


def becomes_tapped(cards: Subject) -> Event:
    return Event(Happening.TAPS, cards)


def attacks_you() -> Happens:
    """RX23."""
    return Happens(Happening.ATTACKS, owned=Owned(Who.OPPONENT))
