"""What the grammar's phrases about cards, rules and turns mean."""

from dataclasses import replace
from functools import reduce
from operator import or_

from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    ANY_CATEGORY,
    Cards,
    Did,
    Duration,
    Effect,
    Event,
    Kind,
    Role,
    Span,
    Who,
)
from ravebuilder.engine.boom.text.number_builders import (
    COLOURS,
    Numbers,
    owned_by,
)
from ravebuilder.engine.boom.text.operations import (
    COIN,
    DIE,
    Bend,
    CountAs,
    DeckSize,
    GrantBoom,
    Lasting,
    Roll,
    ThreeWillDo,
    Twist,
)
from ravebuilder.engine.boom.text.parts import (
    Having,
    If,
    Lead,
    NamedCall,
    Option,
    Options,
    Outcome,
    Part,
    Tail,
    Voice,
)
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError


def one() -> int:
    return 1


def any_of(kinds: tuple[Kind, ...]) -> Kind:
    return reduce(or_, kinds)


def any_category() -> Kind:
    return ANY_CATEGORY


def all_but(kinds: Kind) -> Kind:
    if kinds not in ANY_CATEGORY or kinds == ANY_CATEGORY:
        raise UnreadError
    return ANY_CATEGORY & ~kinds


def unowned(kinds: Kind) -> Cards:
    raise UnreadError("Say whose they are: 'your DJs' or 'all DJs'.")


def some_cards(who: Who, form: Form, kinds: Kind = ANY_CARD) -> Cards:
    return Cards(who, kinds, is_plural=form is Form.WITH_S)


def just_one(who: Who, kinds: Kind = ANY_CARD) -> Cards:
    return Cards(who, kinds, just_one=True, is_plural=False)


def in_role(who: Who, role: Role, kinds: Kind = ANY_CARD) -> Cards:
    span = Span.YOUR_ATTACK if role is Role.ATTACKING else Span.YOUR_DEFEND
    return Cards(who, kinds, role, span=span if who is Who.YOU and not kinds else None)


def steady(numbers: Numbers) -> Lasting:
    if numbers.stats != COLOURS:
        raise UnreadError
    return bend((Twist.STEADY,), numbers.owner)


def bend(twists: tuple[Twist | Outcome, ...], owner: Who | Cards = Who.UNSAID) -> Lasting:
    if isinstance(twists[0], Outcome):
        return Lasting(twists[0])
    return Lasting(Bend(tuple(each for each in Twist if each in twists)), owned_by(owner))


def keep_all() -> Outcome:
    return Outcome(Twist.SAFE_BOOM, Event.LOSE_BOOM)


def takes_tie() -> Outcome:
    return Outcome(Twist.WINS_TIES, Event.TIE)


def keep_face_up() -> Outcome:
    return Outcome(Twist.KEEPS_CARD, Event.LOSE)


def pay_less() -> Outcome:
    return Outcome(Twist.FREE_DEFEND, Event.LOSE_DEFEND)


def lowest_wins(duration: Duration | None = None) -> Lasting:
    return replace(bend((Twist.LOWEST_WINS,), Who.EVERYONE), duration=duration)


def wins_round() -> Lasting:
    return replace(bend((Twist.WINS,)), duration=Duration(Span.THIS_ROUND))


def wins_next_defend() -> Lasting:
    return replace(bend((Twist.WINS_DEFEND,)), duration=Duration(Span.ONCE))


def deck_size(size: int, who: Who = Who.UNSAID) -> Lasting:
    if not 0 < size <= 10:
        raise UnreadError
    return Lasting(DeckSize(size), Cards(who))


def block_once() -> Lasting:
    return replace(bend((Twist.BOOM_PROOF,)), duration=Duration(Span.ONCE))


def cancel_next(who: Who) -> Lasting:
    return replace(bend((Twist.CANCELLED,), who), duration=Duration(Span.ONCE))


def undefendable() -> Lasting:
    return bend((Twist.NO_DEFEND,), Cards(Who.EACH_OPPONENT, role=Role.OWNER_ATTACKING))


def undefended(who: Who) -> Lasting:
    return undefendable()


def cannot_defend_you() -> Lasting:
    return bend((Twist.NO_DEFEND,), Cards(role=Role.OWNER_ATTACKING))


def cannot_defend_next() -> Lasting:
    return replace(cannot_defend_you(), duration=Duration(Span.YOUR_ATTACK))


def steer(who: Who) -> Lasting:
    return bend((Twist.STEERED,), who)


def fixed_call(span: Span, banned: Twist) -> Lasting:
    return replace(bend((banned,), Who.EVERYONE), duration=Duration(span))


def ban_named(who: Who = Who.UNSAID) -> Lasting:
    return Lasting(NamedCall(is_banned=True), Cards(who))


def call_named(who: Who = Who.UNSAID) -> Lasting:
    return Lasting(NamedCall(is_banned=False), Cards(who))


def shield(who: Who) -> Lasting:
    return bend((Twist.BOOM_PROOF,), Who.YOU)


def block_it() -> Outcome:
    return Outcome(Twist.BOOM_PROOF, Event.RIVAL_BOOM)


def cancel_it() -> Outcome:
    return replace(block_it(), cancels=True)


def grant_boom(duration: Duration | None = None) -> Lasting:
    return Lasting(GrantBoom(), duration=duration)


def grant_boom_now() -> Lasting:
    """BX16"""
    return grant_boom(Duration(Span.THIS_ROUND))


def three_will_do(kinds: Kind, duration: Duration | None = None) -> Lasting:
    if kinds not in ANY_CATEGORY:
        raise UnreadError
    return Lasting(ThreeWillDo(kinds), duration=duration)


def stands_in(kinds: Kind) -> Lasting:
    return replace(three_will_do(kinds), duration=Duration(Span.ACTIVE))


def count_as(kinds: Kind) -> Lasting:
    if kinds not in ANY_CATEGORY | Kind.BOOM:
        raise UnreadError("Cards can count only as a Category, or as Boom Cards.")
    return Lasting(CountAs(kinds))


def flip() -> Roll:
    return Roll(COIN)


def roll_die() -> Roll:
    return Roll(DIE)


def rounds(number: int) -> Duration:
    if not number:
        raise UnreadError
    return Duration(Span.THIS_ROUND) if number == 1 else Duration(Span.ROUNDS, number)


def two_rounds() -> Duration:
    return replace(rounds(2), from_now=True)


def while_active() -> Duration:
    return Duration(Span.ACTIVE)


def purpose(effect: Effect, form: Form, tails: tuple[Tail, ...] = ()) -> Part:
    """In "Burn a Special to take an extra turn", the second depends on the first."""
    return Part(effect, form, leads=(Lead(If(Did())),), tails=tails)


def optional_part(options: tuple[Option, ...], leads: tuple[Lead, ...] = ()) -> Part:
    return choice_part((*options, Option(())), leads)


def their_options(who: Who, options: tuple[Option, ...], leads: tuple[Lead, ...] = ()) -> Part:
    if who in (Who.EACH_OPPONENT, Who.EVERYONE, Who.NEXT, Who.PREVIOUS):
        leads, who = (*leads, Lead(Having(None, who))), Who.CHOSEN
    return Part(Options(options, who), Voice.WHOLE, leads=leads)


def choice_part(options: tuple[Option, ...], leads: tuple[Lead, ...] = ()) -> Part:
    return Part(Options(options), Voice.WHOLE, leads=leads)
