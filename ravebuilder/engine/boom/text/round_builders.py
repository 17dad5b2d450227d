"""What the grammar's phrases about the cards of a round, and about interrupting one, mean."""

from dataclasses import replace

from ravebuilder.engine.boom.text.builders import bend
from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    Capped,
    Cards,
    Duration,
    Event,
    Kind,
    Lot,
    Measure,
    Pips,
    Role,
    Span,
    Stat,
    Who,
    Zone,
)
from ravebuilder.engine.boom.text.move_builders import reveal
from ravebuilder.engine.boom.text.number_builders import COLOURS, Numbers
from ravebuilder.engine.boom.text.operations import (
    Absorb,
    Counter,
    Dispose,
    EndGame,
    KeepMore,
    Lasting,
    Leeway,
    Mimic,
    NameCategory,
    Partner,
    Recall,
    Replay,
    Restrict,
    Twist,
)
from ravebuilder.engine.boom.text.parts import Amount, Part, Several, Voice, When
from ravebuilder.engine.text.reports import UnreadError


def any_time() -> When:
    return When(Event.ANY_TIME, Span.ONCE)


def recall(stat: Stat | None = None) -> Recall:
    if stat not in (None, Stat.PINK, Stat.BLUE, Stat.EITHER):
        raise UnreadError
    return Recall(stat)


def choose_call() -> Recall:
    return Recall(Stat.EITHER)


def replay_otherwise() -> Replay:
    return Replay(changes_call=True)


def counter_and_burn() -> Counter:
    return Counter(Zone.BURNED)


def give_this() -> Dispose:
    return Dispose(Zone.HELD)


def end_game(rounds: int = 1) -> EndGame:
    if not rounds:
        raise UnreadError
    return EndGame(rounds)


def partner(kinds: Kind = ANY_CARD, stats: Stat = COLOURS) -> Partner:
    if Kind.SPECIAL in kinds or stats not in COLOURS | Stat.BOOM:
        raise UnreadError
    return Partner(ANY_CARD if Kind.BATTLE in kinds else kinds, stats)


def mimic(numbers: Numbers) -> Mimic:
    owner = numbers.owner if isinstance(numbers.owner, Cards) else Cards(numbers.owner)
    if owner.just_one:
        owner = Cards(Who.AN_OPPONENT if owner.who is Who.A_PLAYER else owner.who, owner.kinds)
    if owner != Cards(owner.who) or owner.who in (Who.YOU, Who.IT) or owner.is_plural:
        raise UnreadError
    if numbers.stats not in COLOURS | Stat.BOOM:
        raise UnreadError
    return Mimic(numbers.stats, owner.who)


def absorb(stats: Stat, into: Stat | None = None) -> Absorb:
    """A colour is added to that colour, unless the text names another."""
    into = into or (COLOURS if stats is Stat.BOOM else stats)
    if stats | into not in COLOURS | Stat.BOOM or (len(stats) > 1 and stats != into):
        raise UnreadError
    return Absorb(stats, into)


def per_pip(change: Lasting) -> Lasting:
    return replace(change, per=Pips())


def must_be_played(cards: Cards | None = None) -> Lasting:
    return Lasting(Restrict(ANY_CARD, True), cards or Cards())


def cannot_be_played() -> Lasting:
    return Lasting(Restrict(ANY_CARD, False))


def guess_category(cards: Lot) -> Several:
    return Several((NameCategory(), reveal(cards)))


def must_attack(kinds: Kind) -> Lasting:
    return replace(must_play(kinds), cards=Cards(role=Role.ATTACKING))


def cannot_attack(kinds: Kind, who: Who = Who.UNSAID) -> Lasting:
    return replace(cannot_play(kinds, who), cards=Cards(who, role=Role.ATTACKING))


def leeway(points: int) -> Lasting:
    if not points:
        raise UnreadError
    return Lasting(Leeway(points))


def keep_chosen(count: int) -> Lasting:
    return replace(keep_bottom(count), change=KeepMore(count, is_rivals=True))


def keep_bottom(count: int) -> Lasting:
    if count < 2:
        raise UnreadError
    return Lasting(KeepMore(count))


def must_play(kinds: Kind, who: Who = Who.UNSAID) -> Lasting:
    if kinds & (Kind.SPECIAL | Kind.BATTLE):
        raise UnreadError
    return Lasting(Restrict(kinds, True), Cards(who))


def cannot_play(kinds: Kind, who: Who = Who.UNSAID) -> Lasting:
    return replace(must_play(kinds, who), change=Restrict(kinds, False))


def sit_out(duration: Duration | None = None, who: Who = Who.UNSAID) -> Lasting:
    return replace(bend((Twist.SITS_OUT,), who), duration=duration)


def duel() -> Lasting:
    return sit_out(Duration(Span.THIS_ROUND), Who.OTHERS)


def win_next_tie() -> Lasting:
    return replace(bend((Twist.WINS_TIES,)), duration=Duration(Span.ONCE))


def capped_at(measure: Measure, most: int) -> Capped:
    return Capped(measure, most)


def bonus_amount(number: int) -> Amount:
    return Amount(number, is_bonus=True)


def bonus_of(number: int) -> Part:
    return Part(Amount(number, is_bonus=True), Voice.WHOLE)


def count_of(number: int) -> Part:
    return Part(Amount(number), Voice.WHOLE)
