"""Checks one part of a sentence, whatever conditions it is under."""

from dataclasses import dataclass, replace

from ravebuilder.engine.boom.text.durations import (
    OPEN_ENDED,
    THIS_ROUND,
    Scope,
    as_twist,
    changes_boom_score,
    checked_lasting,
    duration_of,
    during,
    likely_duration,
)
from ravebuilder.engine.boom.text.handling import with_cards
from ravebuilder.engine.boom.text.lots import (
    CHOICES,
    with_owner,
)
from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    Capped,
    Cards,
    Duration,
    Effect,
    Event,
    Kind,
    Lot,
    Measure,
    Moved,
    Node,
    Pick,
    Pips,
    Role,
    Share,
    Span,
    Stat,
    Who,
    Zone,
    players_in,
    with_players,
    within,
)
from ravebuilder.engine.boom.text.move_builders import THAT_MANY
from ravebuilder.engine.boom.text.number_builders import COLOURS, Bonus, all_of, boost
from ravebuilder.engine.boom.text.operations import (
    Absorb,
    Bend,
    Boost,
    Change,
    Choose,
    Counter,
    Draw,
    Either,
    Exchange,
    ExtraTurn,
    Lasting,
    Mimic,
    MissGo,
    Move,
    NameCategory,
    Partner,
    Peek,
    Rearrange,
    Recall,
    Repeat,
    Replace,
    Reverse,
    Roll,
    Scale,
    Trigger,
    Twist,
)
from ravebuilder.engine.boom.text.parts import (
    Amount,
    Guess,
    Most,
    NamedCall,
    Naming,
    Part,
    ScaleAgain,
    Tail,
    Voice,
    When,
)
from ravebuilder.engine.boom.text.reactions import CARDS_DOWN, CAUSED_BY, RESULTS, in_answer_to
from ravebuilder.engine.boom.text.references import (
    Focus,
    asked_about,
    named,
    narrowed,
    remember,
    subject_of,
    their,
)
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError

UNNAMED = "A stat or a Category that is chosen must be used at once, as 'that stat' or the like."
_OPEN_STATS = (Stat.EITHER, Stat.NAMED)
_ATTACKED = (Event.DEFEND, Event.WIN_DEFEND, Event.LOSE_DEFEND, *CAUSED_BY)
_RECALLS = (Span.NEXT_ROUND, Span.ROUNDS, Span.UNTIL_TURN, *OPEN_ENDED)
_AGAINST_YOU = Cards(Who.EACH_OPPONENT, role=Role.OWNER_ATTACKING)


@dataclass(frozen=True)
class _Clause(Node):
    subject: Cards
    effect: Effect


def add_statement(
    part: Part, effects: list[Effect], focus: Focus, scope: Scope, shared: Duration | None
) -> None:
    if isinstance(part.effect, ScaleAgain):
        part = _scaled_again(part, part.effect.times, focus.scaled)
    if event := scope.after or focus.cue:
        part = in_answer_to(event, part, not scope.after)
    if isinstance(part.effect, Guess):
        effects.append(Choose(Who.A_PLAYER))
        focus.that, focus.has_chosen, focus.has_guessed = Who.CHOSEN, True, True
        return
    part = with_amount(part, focus)
    uses = Stat.NAMED if Stat.NAMED in within((part.subject, part.effect)) else None
    if isinstance(part.effect, Naming) and not (focus.naming or part.subject or part.tails):
        focus.naming = uses
        return
    if uses is not focus.naming:
        raise UnreadError(UNNAMED)
    focus.naming = None
    part = _with_that_many(part, focus)
    own, scope = _with_tails(part, scope)
    said = own or scope.duration or shared or focus.usual
    is_open_ended = bool(said and said.span in OPEN_ENDED)
    keeps_looking = isinstance(part.effect, Lasting) and not part.effect.duration and is_open_ended
    subject, effect = _about_whom(part, effects, focus, scope, keeps_looking)
    if Who.ATTACKER in players_in(effect) and event not in _ATTACKED:
        raise UnreadError("On your own turn you are the attacker. Name another player.")
    is_shown = focus.is_decided or (not scope.after and focus.cue in (*RESULTS, *CARDS_DOWN))
    if {Who.HIGH_CARD, Who.LOW_CARD} & set(players_in(effect)) and not is_shown:
        raise UnreadError("Say when: 'At the end of this round, …'.")
    if Who.LAST_WINNER in players_in(effect) and event not in (None, Event.TURN):
        raise UnreadError
    if Who.ANNOUNCER in players_in(effect) and event is not Event.RIVAL_SPECIAL:
        raise UnreadError
    if isinstance(effect, Lasting):
        is_order = part.subject in (None, Who.YOU) and part.voice in (Form.BARE, Voice.VERBLESS)
        is_order = is_order or bool(focus.faces)
        likely = likely_duration(effect, is_order, scope, focus.lasted, focus.is_alone)
        focus.lasted = duration_of(effect, own, scope, shared, focus.usual, likely)
        effect = checked_lasting(effect, focus.lasted, scope)
    elif isinstance(effect, Recall) and said not in (None, THIS_ROUND) and not scope.after:
        assert said
        if said.span not in _RECALLS or subject.who is not Who.YOU:
            raise UnreadError
        effect = Trigger(Event.CALLED, said, (effect,))
    else:
        if own and isinstance(effect, Move | Exchange):
            raise UnreadError("Cards that move stay where they are put. Leave out the duration.")
        _check_is_at_once(effect, own or scope.duration, scope)
    checked = with_cards(effect, subject.who, effects, focus)
    if checked is None:
        return
    is_private = isinstance(checked, Peek) and not checked.is_public
    is_forced = isinstance(checked, Rearrange) and subject.who is not Who.EVERYONE
    if isinstance(checked, Rearrange) and checked.who is not subject.who:
        raise UnreadError("A player rearranges only their own Battle Deck.")
    if subject.who is not Who.YOU and (
        is_private or is_forced or subject.who not in players_in(checked)
    ):
        raise UnreadError("Only a Special's own player can do that.")
    if effects and isinstance(effects[-1], Choose):
        effects[-1] = narrowed(effects[-1], checked)
    if isinstance(checked, Roll):
        focus.faces = checked.faces
    if isinstance(checked, Counter) and effects and isinstance(effects[-1], Counter):
        effects.pop()  # "cancel it and burn it"
    focus.has_category = focus.has_category or checked == NameCategory()
    if isinstance(checked, Partner | Mimic | Absorb):
        focus.lasted = THIS_ROUND
    remember(checked, focus)
    is_scale = isinstance(checked, Lasting) and isinstance(checked.change, Scale)
    focus.scaled = checked if isinstance(checked, Lasting) and is_scale else None
    per = scope.per and asked_about(_capped(scope.per, checked), focus, False)
    focus.has_moved = isinstance(checked, Move)
    if (
        isinstance(checked, Lasting)
        and isinstance(checked.change, Boost)
        and checked.change.bonuses
    ):
        focus.stats = all_of(tuple(stat for stat, _ in checked.change.bonuses))
    is_yours = isinstance(checked, Lasting) and checked.cards == Cards(Who.YOU)
    focus.is_card = is_yours and focus.lasted == THIS_ROUND
    options = tuple((_counted(each, per),) for each in _each_option(checked))
    effects.append(Either(options) if len(options) > 1 else options[0][0])


def _scaled_again(part: Part, times: int, before: Lasting | None) -> Part:
    if not before or not before.duration or before.cards.who is not Who.YOU or part.subject:
        raise UnreadError("What 'it' is, is unclear. Name the number.")
    assert isinstance(before.change, Scale)
    effect = Lasting(replace(before.change, times=times), before.cards)
    return replace(part, effect=effect, tails=part.tails or (Tail(before.duration),))


def with_amount(part: Part, focus: Focus) -> Part:
    """ "Add 10" is to the numbers that were last named, or to whichever is called."""
    if not isinstance(part.effect, Amount):
        return part
    if not part.effect.is_bonus:
        raise UnreadError
    return replace(part, effect=boost((Bonus(focus.stats or COLOURS, part.effect.number),)))


def _with_that_many(part: Part, focus: Focus) -> Part:
    """ "That many cards" is one for each pip, or for each card moved."""
    effect, tails = part.effect, (*part.tails, Tail(Pips() if focus.faces else Moved()))
    if isinstance(effect, Move) and effect.lot.count == THAT_MANY:
        return replace(part, effect=replace(effect, lot=replace(effect.lot, count=1)), tails=tails)
    if isinstance(effect, Draw) and effect.count == THAT_MANY:
        return replace(part, effect=replace(effect, count=1), tails=tails)
    if isinstance(effect, Lasting) and effect.per:
        return replace(
            part, effect=replace(effect, per=None), tails=(*part.tails, Tail(effect.per))
        )
    if not isinstance(effect, Lasting) and THAT_MANY in within(effect):
        raise UnreadError
    return part


def _with_tails(part: Part, scope: Scope) -> tuple[Duration | None, Scope]:
    tails = [tail.modifier for tail in part.tails]
    durations = [each for each in tails if isinstance(each, Duration)]
    roles = {each for each in (*tails, scope.role) if isinstance(each, Role)} - {Role.ANY}
    measures = [each for each in (*tails, scope.per) if isinstance(each, Measure)]
    kinds = [each for each in (*tails, scope.kinds) if isinstance(each, Kind) and each]
    if max(len(set(durations)), len(roles), len(measures), len(kinds)) > 1:
        raise UnreadError("This says two things about when it applies, or how often.")
    scope = replace(scope, role=next(iter(roles), Role.ANY), per=next(iter(measures), None))
    if kinds:
        scope = replace(scope, kinds=kinds[0], has_card=True)
    return next(iter(durations), None), scope


def _about_whom(
    part: Part, effects: list[Effect], focus: Focus, scope: Scope, keeps_looking: bool
) -> tuple[Cards, Effect]:
    said = subject_of(part, focus)
    subject = said if isinstance(said, Cards) else Cards(said)
    if subject.who is Who.YOU and Cards(role=Role.OWNER_ATTACKING) in within(part.effect):
        raise UnreadError("Say who can't Defend.")
    if subject.who is Who.THEY:
        subject = replace(subject, who=Who.THAT)
    clause = _Clause(subject, with_owner(part.effect, subject.who, focus))
    is_card = focus.is_card and isinstance(part.effect, Lasting) and not focus.selected
    if scope.has_card or is_card:
        clause = with_players(clause, {Who.IT: Who.YOU})
    clause = named(clause, focus, effects, keeps_looking)
    subject, effect = clause.subject, clause.effect
    if isinstance(effect, Lasting) and focus.selected and effect.cards.who is Who.IT:
        if subject.who not in (Who.YOU, Who.IT, focus.selected.who):
            raise UnreadError
    elif isinstance(effect, Lasting) and (isinstance(said, Cards) or subject.who is not Who.YOU):
        effect = replace(effect, cards=_cards_of(subject, effect.cards))
    elif isinstance(said, Cards) and not (isinstance(effect, Mimic) and said == Cards(Who.YOU)):
        raise UnreadError("A player does that, and not a card.")
    if isinstance(effect, Lasting) and effect.cards.who is Who.IT and focus.selected:
        effect = replace(effect, cards=_selected_card(focus.selected))
        subject, focus.selected = Cards(Who.YOU), None
    if Who.THEY in players_in(effect):
        effect = with_players(effect, {Who.THEY: their(subject.who, effect, focus)})
    focus.subject = subject if isinstance(said, Cards) else subject.who
    focus.is_plural = part.voice in (Form.BARE, Voice.MODAL)
    return subject, with_players(effect, {Who.UNSAID: subject.who})


def _cards_of(subject: Cards, cards: Cards) -> Cards:
    """`cards` are those that the verb names."""
    if cards == _AGAINST_YOU and subject.who is Who.YOU and not subject.kinds:
        return replace(cards, role=Role.OWNER_ATTACKING, span=subject.span)
    if cards.who not in (Who.UNSAID, Who.THEY, Who.IT) or (cards.kinds and subject.kinds):
        raise UnreadError("Whose cards this changes is unclear.")
    role = subject.role if cards.role is Role.ANY else cards.role
    return replace(subject, kinds=subject.kinds or cards.kinds, role=role)


def _selected_card(lot: Lot) -> Cards:
    if (lot.zone, lot.count, lot.pick) != (Zone.BATTLE_DECK, 1, Pick.YOUR_CHOICE):
        raise UnreadError
    return Cards(lot.who, lot.kinds, just_one=True, is_plural=False)


def _check_is_at_once(effect: Effect, duration: Duration | None, scope: Scope) -> None:
    allowed = [None, Duration(Span.GAME) if isinstance(effect, Reverse) else THIS_ROUND]
    if isinstance(effect, Reverse) and duration not in allowed:
        raise UnreadError("Play stays reversed until it is reversed again.")
    if isinstance(effect, MissGo):
        allowed += [Duration(Span.NEXT_TURN), Duration(Span.THEIR_TURN)]
    if duration not in allowed or scope.role is not Role.ANY or scope.kinds is not ANY_CARD:
        raise UnreadError(
            "Only a change to numbers or to the rules can last. Say when this happens: "
            "'At the start of your turn, …'."
        )


def _each_option(effect: Effect) -> list[Effect]:
    """A choice of colour, or of how many unseen cards, is a choice between effects."""
    if isinstance(effect, Move) and effect.lot.up_to and effect.lot.pick not in CHOICES:
        assert isinstance(effect.lot.count, int)
        counts = range(effect.lot.count, 0, -1)
        return [replace(effect, lot=replace(effect.lot, count=n, up_to=False)) for n in counts]
    if not isinstance(effect, Lasting):
        return [effect]
    is_open = any(each in within(effect.change) for each in _OPEN_STATS)
    colours = (Stat.PINK, Stat.BLUE) if is_open else ()
    return [replace(effect, change=_in(effect.change, stat)) for stat in colours] or [effect]


def _in(change: Change, stat: Stat) -> Change:
    if isinstance(change, NamedCall):
        return Bend((Twist.NO_PINK if (stat is Stat.PINK) is change.is_banned else Twist.NO_BLUE,))
    if isinstance(change, Boost) and len(change.bonuses) == 1:
        return Boost(((stat, change.bonuses[0][1]),))
    if isinstance(change, Scale | Replace) and change.stats in _OPEN_STATS:
        return replace(change, stats=stat)
    raise UnreadError("Give the choice of Pink or Blue a sentence of its own.")


def _capped(per: Measure, effect: Effect) -> Measure:
    """A limit on a boost is one on how often it is counted."""
    if not isinstance(per, Most):
        return per
    change = effect.change if isinstance(effect, Lasting) else None
    amounts = {abs(n) for _, n in change.bonuses} if isinstance(change, Boost) else set()
    if len(amounts) != 1 or per.points % min(amounts):
        raise UnreadError
    return Capped(per.measure, per.points // min(amounts))


def _counted(effect: Effect, per: Measure | None) -> Effect:
    """What lasts while the Special does is counted each turn, and the rest once (BX18)."""
    if per is None:
        return effect
    if isinstance(effect, Lasting) and isinstance(effect.change, Boost) and effect.duration:
        is_open_ended = effect.duration.span in OPEN_ENDED and {Pips(), Moved()}.isdisjoint(
            within(per)
        )
        return replace(effect, per=per) if is_open_ended else Repeat(per, effect)
    is_countable = isinstance(effect, ExtraTurn | MissGo | Move | Draw)
    if not is_countable or Share.ALL in within(effect):
        raise UnreadError("'For each' goes with a boost, a number of turns or a number of cards.")
    return Repeat(per, effect)


def add_change_of_rule(
    when: When, duration: Duration, part: Part, effects: list[Effect], focus: Focus
) -> bool:
    """True if the part applies during the event, and not after it."""
    part = with_amount(part, focus)
    effect = part.effect
    tails = tuple(tail for tail in part.tails if tail != Tail(THIS_ROUND))
    if part.leads or when.test or not isinstance(effect, Lasting):
        return False
    if any(not isinstance(tail.modifier, Measure) for tail in tails):
        return False
    twist = as_twist(effect.change, when.event)
    if twist and part.subject in (None, Who.YOU):
        effect, scope = Lasting(twist, effect.cards), Scope(duration, kinds=when.kinds)
    elif when.event in (Event.ATTACK, Event.DEFEND) or (
        when.event is Event.RIVAL_BOOM
        and changes_boom_score(effect.change)
        and Who.THEY not in players_in(part)
    ):
        scope = during(when.event, duration, when.kinds)
    else:
        return False
    add_statement(replace(part, effect=effect, tails=tails), effects, focus, scope, None)
    if twist and effects[-2:-1] == effects[-1:]:  # it has been said in two ways
        effects.pop()
    return True
