"""The cards, players, amounts, events and conditions of a meaning, as the game looks them up."""

from dataclasses import replace

from ravebuilder.engine.realm.play import amounts, definitions, subjects, terms, traits
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.terms import Cap, Kind, Whose, Zone
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    Amount,
    Both,
    Capped,
    Cards,
    Colour,
    Controller,
    Count,
    Counter,
    Either,
    Event,
    Greatest,
    Held,
    In,
    Linked,
    Measure,
    Named,
    Other,
    Owned,
    Player,
    Range,
    Scaled,
    Subject,
    Subtype,
    Tally,
    TargetPlayer,
    That,
    Top,
    Total,
    Trait,
    Underwent,
    Variety,
    Without,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    How,
    Keyword,
    Link,
    Mark,
    Place,
    Posture,
    Ref,
    Seat,
    Stat,
    Type,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.program.choices import choose
from ravebuilder.engine.realm.text.program.mentions import (
    gather,
    none_of,
    the_rest,
    union,
    with_the_greatest,
)
from ravebuilder.engine.realm.text.program.scope import (
    EVERYONE,
    HOST,
    NOTHING,
    ONE,
    OPPONENT,
    THIS,
    YOU,
    Mention,
    Program,
    Use,
    player_mention,
)
from ravebuilder.engine.realm.text.program.tables import (
    LINKS,
    OF_BEINGS,
    PARTY_ZONES,
    ZONES,
    events_of,
    gauge_of,
    in_order,
    kinds_of,
)
from ravebuilder.engine.text.reports import UnreadError

_ANY_USE = Use()
_OF_TURN = {Who.ATTACKING: Whose.YOURS, Who.DEFENDING: Whose.THEIRS}


def player(who: Player, program: Program) -> Mention:
    match who:
        case Who.YOU:
            return YOU
        case Who.OPPONENT:
            return program.name(OPPONENT)
        case Who.EACH | Who.ANY:
            return EVERYONE
        case Who.THAT if not (found := program.that_player()).is_plural:
            return found
        case Who.ATTACKING | Who.DEFENDING:
            return program.name(player_mention(subjects.Players(_OF_TURN[who], True)))
        case TargetPlayer():
            among = replace(EVERYONE, is_plural=False)
            return program.name(choose(among, Cards(how=How.TARGET), ONE, program, _ANY_USE, 0, 0))
        case Controller(cards, is_owner) if not (owned := about(cards, program)).is_plural:
            return program.name(player_mention(subjects.Controller(owned.subject, is_owner)))
    raise UnreadError("Say which player: you, your opponent, or its controller.")


def select(cards: Subject | Player, program: Program, use: Use = _ANY_USE) -> Mention:
    """What a step acts on. Where that takes a choice, the choice is added to the program."""
    if isinstance(cards, Player):
        return player(cards, program)
    found = _select(cards, program, use)
    if not found.kinds & use.kinds and not (found.may_be_player and use.takes_players):
        raise UnreadError("Only a Being has numbers, battles or is fatigued.")
    if use.in_play and found.zone not in (Zone.PLAY, Zone.WAITING, Zone.PLAYER):
        raise UnreadError("That card is not in play when this happens.")
    if found.kinds and found.may_be_player and not use.takes_players:
        raise UnreadError("That can't be done to a player.")
    return found if found.subject is THIS and found.kinds & Kind.ONE_SHOT else program.name(found)


def _select(cards: Subject, program: Program, use: Use) -> Mention:
    match cards:
        case Ref.THIS:
            return program.this
        case Ref.HOST:
            return program.host
        case Ref.SAME:
            return program.recalled(program.now(program.last_subject or program.implied()))
        case Ref.REST:
            return the_rest(program)
        case That(noun):
            return program.that(cards, (noun and kinds_of(noun)) or Kind.ANY, use)
        case Top(number, whose):
            actor = use.actor if whose is None else player(whose, program)
            top = subjects.Top(actor.subject, amount(number, program))
            several = number != 1 or actor.is_plural
            return gather(
                Mention(top, zone=Zone.TOP, whose=actor.whose, is_plural=several), program
            )
        case Both(each):
            return union([select(part, program, use) for part in each])
    assert isinstance(cards, Cards)
    before = program.unknowns, program.late_unknowns
    found = describe(cards, program, use)
    if found.zone not in (Zone.PLAY, Zone.WAITING) and holds(cards, Underwent):
        raise UnreadError("Only a card in play remembers what happened to it.")
    if cards.how is How.ALL:
        return gather(found, program) if program.looks_back and not program.stands else found
    if cards.how is How.NEXT:
        raise UnreadError
    return choose(found, cards, amount(cards.amount, program), program, use, *before)


def about(cards: Subject | Player, program: Program, zone: int = Zone.PLAY) -> Mention:
    """Cards that are only counted or tested, so that "a Being" is any, and no choice."""
    match cards:
        case Cards(how=How.ALL | How.SOME | How.NEXT):
            if holds(cards, Greatest):
                raise UnreadError("Write 'the greatest Vibe among Beings you control'.")
            return describe(cards, program, Use(zone=zone, takes_players=True))
        case Both(each):
            return union([about(part, program, zone) for part in each])
    return select(cards, program, Use(is_subject=True, takes_players=not isinstance(cards, That)))


def describe(cards: Cards, program: Program, use: Use) -> Mention:
    with program.aside():
        wanted = _Description(program, use, HEADLINER not in cards.traits)
        for each in sorted((*cards.traits, *use.traits), key=in_order):
            wanted.take(each)
        return wanted.mention()


class _Description:
    def __init__(self, program: Program, use: Use, is_plural: bool) -> None:
        self.program = program
        self.use = use
        self.found = subjects.Matching(use.zone)
        self.found.kinds = use.kinds
        self.players: int = 0  # as `Whose`
        self.is_plural = is_plural
        self.has_type = self.has_owner = False
        self.greatest: Stat | None = None

    def take(self, each: Trait) -> None:
        found, program = self.found, self.program
        match each:
            case Either(ways) if seats := [way for way in ways if isinstance(way, Seat)]:
                self.players = Whose.BOTH if Seat.ANY in seats else Whose.THEIRS
                others = tuple(way for way in ways if way not in seats)
                if not others:
                    raise UnreadError
                self.take(Either(others) if len(others) > 1 else others[0])
            case Type() | Either() if kinds := kinds_of(each):
                if self.has_type or (not found.kinds & kinds and Type.TOKEN is each):
                    found.traits.append(traits.HasBits(kinds, 0, 0))
                else:
                    found.kinds &= kinds
                self.has_type |= each is not Type.PERMANENT
            case In(place, whose):
                found.zone = ZONES[place]
                if place is Place.STAGE:
                    found.kinds &= Kind.VENUE | Kind.GEAR
                if whose is not None:
                    self._own(player(whose, program), False)
            case Owned(whose, as_owner):
                self._own(player(whose, program), as_owner and found.zone == Zone.PLAY)
            case Linked(Link.AMONG, cards):
                among = about(cards, program)
                found.among, found.zone, self.has_owner = among.subject, among.zone, True
                found.whose &= among.whose if among.zone != Zone.PLAY else Whose.BOTH
                found.traits.append(traits.IsOneOf(among.subject))
                if getattr(cards, "deed", None) and among.zone in (Zone.CAMP, Zone.EXILE):
                    stayed = [traits.InZone(Zone.PLAY), traits.InZone(Zone.WAITING)]
                    found.traits.append(traits.Combined([*stayed], 0, 0))
            case Greatest(stat) if self.greatest is None:
                self.greatest = stat
            case Other():
                self._other()
            case _:
                found.traits.append(trait(each, program))

    def _own(self, owner: Mention, as_owner: bool) -> None:
        self.has_owner = True
        if owner.whose != Whose.BOTH and not as_owner:
            self.found.whose &= owner.whose
        elif owner is not EVERYONE:
            self.found.traits.append(traits.BelongsTo(owner.subject, as_owner))

    def _other(self) -> None:
        """Than a card that was just chosen, or else than this or the Being that it is about."""
        program, kinds = self.program, self.found.kinds
        could_be_this = program.this.kinds & kinds
        for mention in program.earlier():
            is_alike = mention.kinds & kinds and mention.zone == self.found.zone
            is_meant = mention.is_chosen or not could_be_this
            if is_alike and is_meant and mention.subject not in (THIS, NOTHING):
                self.found.traits.append(none_of(program.recalled(mention).subject))
                return
        if program.card.kind & Kind.EQUIPMENT and not could_be_this:
            self.found.traits.append(none_of(HOST.subject))
        self.found.other = True

    def mention(self) -> Mention:
        found, use = self.found, self.use
        if use.is_own or (found.zone in (Zone.HAND, Zone.QUEUE) and not self.has_owner):
            self._own(use.actor, False)
        is_never_there = found.zone == Zone.PLAY and not found.kinds & ~Kind.ONE_SHOT
        if not found.kinds and use.kinds == Kind.BEING:
            raise UnreadError("Only a Being has numbers, battles or is fatigued.")
        if not found.kinds or not found.whose or is_never_there:
            raise UnreadError("No card in that place fits all of that.")
        if self.greatest is not None:
            found = with_the_greatest(self.greatest, found)
        subject: runtime.Subject = found
        if self.players:
            subject = subjects.Union([found, subjects.Players(self.players)])
        return Mention(
            subject, found.kinds, found.zone, found.whose, self.is_plural, bool(self.players)
        )


def trait(each: Trait, program: Program) -> runtime.Trait:
    match each:
        case Type():
            return traits.HasBits(kinds_of(each), 0, 0)
        case Colour(name):
            return traits.HasBits(0, program.vocabulary.bit(name), 0)
        case Keyword():
            return traits.HasBits(0, 0, getattr(terms.Keyword, each.name))
        case Subtype(stem):
            first, *more = map(traits.HasSubtype, stem.split())
            return traits.Combined([first, *more], 2, 2) if more else first
        case Posture():
            return traits.InPosture(getattr(terms.Posture, each.name))
        case Measure(gauge, bounds):
            return traits.Measures(*gauge_of(gauge), *limits_of(bounds, program))
        case Owned(whose, as_owner):
            return traits.BelongsTo(player(whose, program).subject, as_owner)
        case In(place, whose):
            there = [traits.InZone(ZONES[place]), trait(Owned(whose or Who.ANY), program)]
            return traits.Combined(there, 2, 2)
        case Named(name):
            return traits.Named(name.casefold(), NOTHING)
        case Linked(Link.NAMESAKE, cards):
            return traits.Named("", about(cards, program).subject)
        case Linked(link, cards):
            return LINKS[link](about(cards, program).subject)
        case Underwent(event):
            return traits.Underwent(_remembered(event, program))
        case Without(other):
            return traits.Combined([trait(other, program)], 0, 0)
        case Either(ways):
            return traits.Combined([trait(way, program) for way in ways], 1, len(ways))
    raise UnreadError


def amount(number: Amount, program: Program) -> runtime.Amount:
    with program.aside():
        return _amount(number, program)


def _amount(number: Amount, program: Program) -> runtime.Amount:
    match number:
        case int():
            return amounts.Fixed(min(number, Cap.NUMBER))
        case Mark.ALL:
            return amounts.Fixed(Cap.NUMBER)
        case Mark.RIDER:
            return amounts.StockOf(terms.Stock.RIDER, YOU.subject)
        case Mark.X if program.has_x:
            program.unknowns += 1
            return amounts.Noted(True)
        case Mark.THAT_MANY if program.that_many is not None:
            program.late_unknowns += 1
            return program.that_many
        case Count(cards):
            return amounts.Count(about(cards, program).subject)
        case Held(stock, whose):
            return amounts.StockOf(getattr(terms.Stock, stock.name), player(whose, program).subject)
        case Total(gauge, cards, is_greatest):
            return amounts.StatOf(*gauge_of(gauge), _measured(gauge, cards, program), is_greatest)
        case Variety(cards, of_colours):
            return amounts.Variety(about(cards, program).subject, of_colours)
        case Scaled(inner, times, over, plus):
            times = max(-Cap.NUMBER, min(times, Cap.NUMBER))
            return amounts.Scaled(_amount(inner, program), times, over, plus)
        case Capped(inner, most):
            whole, cap = _amount(inner, program), amounts.Fixed(most)
            return amounts.Either(
                amounts.Between(whole, amounts.Fixed(-Cap.NUMBER), cap), whole, cap
            )
        case Tally(event, turns_ago):
            return amounts.Tally(_remembered(event, program), turns_ago)
    if number is Mark.X:
        raise UnreadError("Say what X is: put X in the cost, or add 'where X is …'.")
    raise UnreadError("'That many' needs a number before it.")


def _measured(gauge: Stat | Counter, cards: Subject, program: Program) -> runtime.Subject:
    if isinstance(cards, Cards):
        return about(cards, program).subject
    is_of_beings = isinstance(gauge, Stat) and gauge is not Stat.COST
    use = Use(kinds=Kind.BEING if is_of_beings else Kind.ANY, is_subject=True)
    return select(cards, program, use).subject


def limits_of(bounds: Range, program: Program) -> tuple[runtime.Amount, runtime.Amount]:
    least = -Cap.NUMBER if bounds.least is None else bounds.least
    return amount(least, program), amount(Mark.ALL if bounds.most is None else bounds.most, program)


def parties(event: Event, program: Program) -> tuple[Mention, Mention | None]:
    """As they are when it has happened."""
    first, second = PARTY_ZONES.get(event.happening, (Zone.PLAY, Zone.PLAY))
    subject = about(event.subject, program, first)
    if event.happening in OF_BEINGS and not subject.kinds & Kind.BEING and subject.kinds:
        raise UnreadError("Only a Being battles or is fatigued.")
    other = None if event.other is None else about(event.other, program, second)
    return (
        replace(subject, zone=first) if subject.kinds else subject,
        replace(other, zone=second) if other is not None and other.kinds else other,
    )


def trigger(event: Event, program: Program) -> definitions.Trigger:
    with program.aside():
        subject, other = parties(event, program)
    return definitions.Trigger(events_of(event), subject.subject, other.subject if other else None)


def _remembered(event: Event, program: Program) -> definitions.Trigger:
    found = trigger(event, program)
    program.card.remembers |= found.events
    return found
