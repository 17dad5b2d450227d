"""Checks a lasting effect: which cards it is about, how long it lasts, and when it applies."""

from dataclasses import dataclass

from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    Cards,
    Duration,
    Event,
    Kind,
    Measure,
    Role,
    Showing,
    Span,
    Stat,
    Who,
)
from ravebuilder.engine.boom.text.operations import (
    Bend,
    Boost,
    Change,
    CountAs,
    DeckSize,
    GrantBoom,
    KeepMore,
    Lasting,
    Leeway,
    Limit,
    Replace,
    Restrict,
    Scale,
    SwapStats,
    ThreeWillDo,
    Twist,
)
from ravebuilder.engine.boom.text.parts import Outcome
from ravebuilder.engine.boom.text.references import ONE_PLAYER
from ravebuilder.engine.text.reports import UnreadError

THIS_ROUND = Duration(Span.THIS_ROUND)
ACTIVE = Duration(Span.ACTIVE)
OPEN_ENDED = (Span.ACTIVE, Span.GAME)
# Each of these applies only during the attack or the Defend that ends it.
MOMENTS = (Span.YOUR_ATTACK, Span.YOUR_BOOM, Span.YOUR_DEFEND, Span.YOUR_TURN, Span.THEIR_TURN)
# The twists that are about one event, which uses them up if they work once.
TWIST_EVENTS = {
    Twist.KEEPS_CARD: Event.LOSE,
    Twist.BOOM_PROOF: Event.RIVAL_BOOM,
    Twist.SAFE_BOOM: Event.LOSE_BOOM,
    Twist.FREE_DEFEND: Event.LOSE_DEFEND,
    Twist.WINS_TIES: Event.WIN_TIE,
    Twist.KEEPS_IN_PILE: Event.LOSE,
    Twist.LOSES_NOTHING: Event.LOSE,
    Twist.KEEPS_WINNER: Event.WIN,
    Twist.WINS_DEFEND: Event.DEFEND,
}
# A trigger of one of these acts before the round is decided.
EARLY = (Event.TURN, Event.ROUND_START, Event.CALLED, Event.ATTACKED, Event.RIVAL_SPECIAL)
THEIRS = (
    Span.UNTIL_THEIR_WIN,
    Span.UNTIL_THEIR_LOSS,
    Span.UNTIL_THEIR_TURN,
    Span.THEIR_TURN,
    Span.THROUGH_THEIR_TURN,
)
_YOUR_ATTACKS = (Span.THIS_ROUND, Span.YOUR_ATTACK, Span.YOUR_TURN)
_NUMBERS = Boost | Scale | Replace | Limit
_HOW_LONG = "Say how long it lasts: 'this round' or 'While active, …'."
_STEERED = Bend((Twist.STEERED,))
_ORDERS = [Bend((each,)) for each in (Twist.FROM_PILE, Twist.AT_RANDOM, Twist.SITS_OUT)]
_LATE = [
    Bend((each,))
    for each in (
        *(Twist.WINS, Twist.WINS_TIES, Twist.LOWEST_WINS, Twist.NO_DEFEND),
        *(Twist.FREE_DEFEND, Twist.KEEPS_CARD, Twist.KEEPS_IN_PILE, Twist.KEEPS_WINNER),
    )
]
_PASSING = (Who.LAST_WINNER, Who.ATTACKER, Who.ANNOUNCER, Who.HIGH_CARD, Who.LOW_CARD)
_ROLES = {
    Event.ATTACK: Role.OWNER_ATTACKING,
    Event.DEFEND: Role.DEFENDING,
    Event.RIVAL_BOOM: Role.ANSWERING,
}
_USUAL: dict[Change, Span] = {
    SwapStats(): Span.THIS_ROUND,
    _STEERED: Span.THIS_ROUND,
    Bend((Twist.WINS_TIES,)): Span.ACTIVE,
    Bend((Twist.KEEPS_WINNER,)): Span.ACTIVE,
    Bend((Twist.LOWEST_WINS,)): Span.THIS_ROUND,
}


@dataclass(frozen=True)
class Scope:
    """What the words that lead a part of a sentence say about it."""

    duration: Duration | None = None
    role: Role = Role.ANY
    kinds: Kind = ANY_CARD
    per: Measure | None = None
    after: Event | None = None  # it is part of a trigger
    has_card: bool = False  # "it" is the card that attacks or Defends


def event_of(change: Change) -> Event | None:
    """The one event that a change of rule is about."""
    if isinstance(change, Bend) and len(change.twists) == 1:
        return TWIST_EVENTS.get(change.twists[0])
    if isinstance(change, KeepMore):
        return Event.RIVAL_BOOM if change.is_rivals else Event.LOSE_BOOM
    return None


def as_twist(change: Change, event: Event) -> Change | None:
    """ "If you lose, keep your card" changes the rule, rather than acting afterwards."""
    if change == Outcome(Twist.KEEPS_CARD, Event.LOSE) and event is Event.WIN:
        return Bend((Twist.KEEPS_WINNER,))
    if change == Outcome(Twist.SAFE_BOOM, Event.LOSE_BOOM) and event is Event.RIVAL_BOOM:
        return Bend((Twist.BOOM_PROOF,))
    if isinstance(change, KeepMore) and event is Event.RIVAL_BOOM:
        return KeepMore(change.count, is_rivals=True)
    if isinstance(change, Outcome):
        return Bend((change.twist,)) if change.event is event else None
    if event is Event.TIE and change in (Bend((Twist.WINS,)), Bend((Twist.WINS_TIES,))):
        return Bend((Twist.WINS_TIES,))
    return change if event_of(change) is event else None


def duration_of(
    lasting: Lasting,
    own: Duration | None,
    scope: Scope,
    shared: Duration | None,
    usual: Duration | None,
    likely: Duration | None,
) -> Duration:
    """`own` trails the effect itself, and `shared` its neighbour, and other words imply `usual`.

    `likely` is what the form of the words suggests, if nothing else does.
    """
    said = own or scope.duration
    implied = Duration(lasting.cards.span) if lasting.cards.span else None
    fixed = lasting.duration or (implied if lasting.cards.role is Role.ANY else None)
    waits = scope.duration == ACTIVE and own and own.span in (*MOMENTS, Span.ONCE, Span.GAME)
    differs = scope.duration not in (None, said) and not waits
    may_not_come = fixed and fixed.span in (Span.YOUR_BOOM, Span.YOUR_DEFEND) and said == THIS_ROUND
    if differs or may_not_come or (fixed and said not in (None, fixed, ACTIVE, THIS_ROUND)):
        raise UnreadError("This says two things about how long it lasts.")
    if fixed and (said != THIS_ROUND or implied):
        return fixed
    if duration := said or shared or implied:
        return duration
    if usual and not scope.after and not (usual == THIS_ROUND and scope.role is Role.DEFENDING):
        return usual
    if isinstance(lasting.change, Leeway):
        return THIS_ROUND
    if lasting.change in _USUAL:
        return Duration(_USUAL[lasting.change])  # BX1, BX6
    if likely is None:
        raise UnreadError(_HOW_LONG)
    return likely


def likely_duration(
    lasting: Lasting, is_order: bool, scope: Scope, before: Duration | None, is_alone: bool
) -> Duration | None:
    """BX24. `before` is of the last change, and `is_alone` says that the text only has changes."""
    change, cards = lasting.change, lasting.cards
    if scope.after:
        is_prompt = scope.after in EARLY and not cards.is_plural
        return THIS_ROUND if is_prompt and (is_order or scope.after is not Event.TURN) else None
    if Role.DEFENDING in (scope.role, cards.role):
        return ACTIVE if is_alone else None
    if before == THIS_ROUND or (before and not (before == ACTIVE and cards.is_plural)):
        return before if before == THIS_ROUND else None
    if isinstance(change, ThreeWillDo | DeckSize) or cards.is_plural:
        return ACTIVE if is_alone and not (is_order and cards.is_plural) else None
    is_one_off = is_order or (cards.is_plural is False and not (cards.kinds or cards.just_one))
    if isinstance(change, _NUMBERS | GrantBoom | CountAs):
        return THIS_ROUND if is_one_off else None
    return THIS_ROUND if is_order and change in _ORDERS else None


def checked_lasting(lasting: Lasting, duration: Duration, scope: Scope) -> Lasting:
    change, cards = lasting.change, lasting.cards
    if isinstance(change, Outcome):
        raise UnreadError("Say when: 'If you lose a Boom Score attack' or 'If you lose a Defend'.")
    if cards.who is Who.IT:
        raise UnreadError("What 'it' is, is unclear. Write 'your card'.")
    is_yours = cards.who is Who.YOU
    if duration.span is Span.NEXT_TURN:
        duration = Duration(Span.YOUR_TURN if is_yours else Span.THEIR_TURN)
    kinds = cards.kinds or scope.kinds
    is_shown = can_wait_for_cards(change) and not (is_yours and isinstance(change, _NUMBERS))
    is_shown = is_shown and bool(not cards.kinds or is_yours)
    if scope.kinds and (kinds != scope.kinds or not (is_yours or is_shown)):
        raise UnreadError("Only your own card can depend on what it is: 'Your DJs get …'.")
    kinds = ANY_CARD if Kind.BATTLE in kinds else kinds
    if kinds and change == CountAs(Kind.BOOM):
        change = GrantBoom()
    shown = None
    if kinds and is_shown:
        shown, kinds = Showing(kinds=kinds), ANY_CARD
    is_for_cards = isinstance(change, _NUMBERS | GrantBoom | CountAs)
    if Kind.SPECIAL in (shown.kinds if shown else kinds) or (kinds and not is_for_cards):
        raise UnreadError("Only numbers and Boom Score attacks can be kept to one kind of card.")
    is_one_use = duration.span in (Span.THIS_ROUND, Span.YOUR_ATTACK, Span.YOUR_BOOM)
    just_one = cards.just_one and not (is_yours and is_one_use and helps(change))
    if just_one and (
        cards.who not in ONE_PLAYER or shown or not isinstance(change, _NUMBERS | Restrict)
    ):
        raise UnreadError("A change is to all of a player's cards, or to those of a Category.")
    if isinstance(change, Restrict) and not (just_one or change.kinds):
        raise UnreadError
    _check_span(
        change,
        cards.who,
        Span.THIS_ROUND if duration.from_now and scope.after else duration.span,
        scope,
    )
    role = _role(change, is_yours, duration.span, {cards.role, scope.role})
    if shown and duration.span is Span.ONCE:
        raise UnreadError(_HOW_LONG)
    return Lasting(change, Cards(cards.who, kinds, role, just_one), duration, shown)


def can_wait_for_cards(change: Change) -> bool:
    """It does not matter until the cards are down, and so can depend on them."""
    return isinstance(change, _NUMBERS | SwapStats) or change in _LATE


def helps(change: Change) -> bool:
    """Only one card is played in a round, so helping any one is helping all."""
    if isinstance(change, Boost):
        return all(amount > 0 for _, amount in change.bonuses)
    return isinstance(change, GrantBoom) or (isinstance(change, Scale) and change.times > 1)


def _check_span(change: Change, who: Who, span: Span, scope: Scope) -> None:
    if span is Span.THIS_ROUND and scope.after not in (None, *EARLY):
        raise UnreadError("By then the round has been decided. Write 'next round'.")
    if change == _STEERED and (span not in _YOUR_ATTACKS or who in (Who.YOU, Who.EVERYONE)):
        raise UnreadError("You choose an opponent's card only on your own attack.")
    works_once = change == Bend((Twist.CANCELLED,)) or (event_of(change) and who is Who.YOU)
    if span is Span.ONCE and not works_once:
        raise UnreadError(_HOW_LONG)
    is_through = span in (Span.THROUGH_YOUR_TURN, Span.THROUGH_THEIR_TURN)
    if (span in THEIRS and who is Who.YOU) or (is_through and scope.after):
        raise UnreadError("Whose turn is meant is unclear.")
    is_fixed = span in (Span.ROUNDS, Span.NEXT_ROUND, Span.THEIR_TURN)
    is_now = who in _PASSING and span is Span.THIS_ROUND
    if who in (Who.WINNER, Who.LOSERS, *_PASSING) and not (is_fixed or is_now):
        raise UnreadError("A change for a round's winner or losers lasts 'next round'.")


def _role(change: Change, is_yours: bool, span: Span, said: set[Role]) -> Role:
    roles = {Role.ATTACKING if is_yours and r is Role.OWNER_ATTACKING else r for r in said}
    roles.discard(Role.ANY)
    if span in MOMENTS:
        attacks = Role.ATTACKING if is_yours or span is Span.THEIR_TURN else Role.OWNER_ATTACKING
        roles.add(Role.DEFENDING if span is Span.YOUR_DEFEND else attacks)
    if len(roles) > 1:
        raise UnreadError("This says two things about when it applies.")
    if Role.DEFENDING in roles and not isinstance(change, _NUMBERS):
        raise UnreadError("Only a card's numbers can change for a Defend alone.")
    if span is Span.YOUR_DEFEND and not is_yours:
        raise UnreadError("Only your own card's numbers can change for your Defend.")
    if span is Span.YOUR_BOOM and not changes_boom_score(change):
        raise UnreadError("Only a Boom Score can change for a Boom Score attack alone.")
    return roles.pop() if roles and span not in MOMENTS else Role.ANY


def changes_boom_score(change: Change) -> bool:
    """And nothing else."""
    if not isinstance(change, _NUMBERS):
        return False
    stats = [stat for stat, _ in change.bonuses] if isinstance(change, Boost) else change.stats
    return set(stats) == {Stat.BOOM}


def during(event: Event, duration: Duration, kinds: Kind) -> Scope:
    """ "When you attack, your card gets +5 Pink" applies in that attack, and not after it."""
    defends = event is Event.DEFEND
    if duration.span is Span.ONCE:
        if kinds or event is Event.RIVAL_BOOM:
            raise UnreadError(_HOW_LONG)
        duration = Duration(Span.YOUR_DEFEND if defends else Span.YOUR_ATTACK)
    return Scope(duration, _ROLES[event], kinds, has_card=True)
