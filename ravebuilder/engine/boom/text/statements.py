"""Checks one part of a sentence, whatever conditions it is under."""

from dataclasses import dataclass, replace

from ravebuilder.engine.boom.text.durations import (
    OPEN_ENDED,
    THIS_ROUND,
    Scope,
    checked_lasting,
    duration_of,
    likely_duration,
)
from ravebuilder.engine.boom.text.lots import (
    checked_exchange,
    checked_move,
    located,
    picked,
    rest_of,
    with_owner,
)
from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    Cards,
    Duration,
    Effect,
    Event,
    Lot,
    Measure,
    Moved,
    Node,
    Pick,
    Pips,
    Place,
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
from ravebuilder.engine.boom.text.move_builders import THE_REST
from ravebuilder.engine.boom.text.operations import (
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
    NamedCall,
    Naming,
    Part,
    PutBack,
    ScaleAgain,
    Select,
    Tail,
    Voice,
)
from ravebuilder.engine.boom.text.reactions import CAUSED_BY, in_answer_to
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

UNPLACED = "Say where the cards go. They can be taken from an opponent's pile or the Boom Pile."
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
    if isinstance(part.effect, Amount):
        raise UnreadError
    uses = Stat.NAMED if Stat.NAMED in within((part.subject, part.effect)) else None
    if isinstance(part.effect, Naming) and not (focus.naming or part.subject or part.tails):
        focus.naming = uses
        return
    if uses is not focus.naming:
        raise UnreadError(UNNAMED)
    focus.naming = None
    own, scope = _with_tails(part, scope)
    said = own or scope.duration or shared or focus.usual
    is_open_ended = bool(said and said.span in OPEN_ENDED)
    keeps_looking = isinstance(part.effect, Lasting) and not part.effect.duration and is_open_ended
    subject, effect = _about_whom(part, effects, focus, scope, keeps_looking)
    if Who.ATTACKER in players_in(effect) and event not in _ATTACKED:
        raise UnreadError("On your own turn you are the attacker. Name another player.")
    if Who.ANNOUNCER in players_in(effect) and event is not Event.RIVAL_SPECIAL:
        raise UnreadError
    if isinstance(effect, Lasting):
        is_order = part.subject is None and part.voice in (Form.BARE, Voice.VERBLESS)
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
    checked = _with_cards(effect, subject.who, effects, focus)
    if checked is None:
        return
    is_private = isinstance(checked, Peek) and not checked.is_public
    is_forced = isinstance(checked, Rearrange) and subject.who is not Who.EVERYONE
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
    if isinstance(checked, Partner):
        focus.lasted = THIS_ROUND
    remember(checked, focus)
    is_scale = isinstance(checked, Lasting) and isinstance(checked.change, Scale)
    focus.scaled = checked if isinstance(checked, Lasting) and is_scale else None
    per = scope.per and asked_about(scope.per, focus, False)
    focus.has_moved = isinstance(checked, Move)
    options = tuple((_counted(each, per),) for each in _each_option(checked))
    effects.append(Either(options) if len(options) > 1 else options[0][0])


def _scaled_again(part: Part, times: int, before: Lasting | None) -> Part:
    if not before or not before.duration or before.cards.who is not Who.YOU or part.subject:
        raise UnreadError("What 'it' is, is unclear. Name the number.")
    assert isinstance(before.change, Scale)
    effect = Lasting(replace(before.change, times=times), before.cards)
    return replace(part, effect=effect, tails=part.tails or (Tail(before.duration),))


def _with_tails(part: Part, scope: Scope) -> tuple[Duration | None, Scope]:
    tails = [tail.modifier for tail in part.tails]
    durations = [each for each in tails if isinstance(each, Duration)]
    roles = {each for each in (*tails, scope.role) if isinstance(each, Role)} - {Role.ANY}
    measures = [each for each in (*tails, scope.per) if isinstance(each, Measure)]
    if max(len(set(durations)), len(roles), len(measures)) > 1:
        raise UnreadError("This says two things about when it applies, or how often.")
    scope = replace(scope, role=next(iter(roles), Role.ANY), per=next(iter(measures), None))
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
    if scope.has_card:
        clause = with_players(clause, {Who.IT: Who.YOU})
    clause = named(clause, focus, effects, keeps_looking)
    subject, effect = clause.subject, clause.effect
    if isinstance(effect, Lasting) and (isinstance(said, Cards) or subject.who is not Who.YOU):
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
    return Cards(lot.who, lot.kinds, just_one=True)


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


def _kept_of_a_draw(effect: Effect, effects: list[Effect], focus: Focus) -> Effect:
    """To draw some cards and keep one is to look at them and pick one."""
    match effects[-1:], effect:
        case [Draw(Who.YOU, int(count))], Move(Lot(Who.IT, count=int(kept)), Place(Who.YOU, zone)):
            if 0 < kept < count and zone in (Zone.HELD, Zone.BATTLE_DECK):
                effects[-1] = focus.peek = Peek(Who.YOU, count)
                return replace(effect, to=Place(Who.YOU, Zone.BATTLE_DECK))
    return effect


def _with_cards(effect: Effect, actor: Who, effects: list[Effect], focus: Focus) -> Effect | None:
    """None if there is nothing to add yet."""
    effect = _kept_of_a_draw(effect, effects, focus)
    taken, focus.taken = focus.taken, None
    refers = isinstance(effect, Move) and effect.lot.who is Who.IT and effect.lot != THE_REST
    if refers and taken and effects[-1:] == [taken]:
        focus.selected = taken.lot
        effects.pop()
    if focus.selected and Who.IT not in players_in(effect):
        raise UnreadError(UNPLACED)
    if isinstance(effect, Choose):
        if effect.who is not Who.CHOSEN or not effects or not isinstance(effects[-1], Choose):
            raise UnreadError("Only one player can be chosen: 'Choose an opponent.'")
        focus.that = Who.CHOSEN
        return None
    if isinstance(effect, PutBack):
        if not focus.has_looked:
            raise UnreadError
        return None
    is_taking = isinstance(effect, Move) and effect.to.zone is Zone.HELD and effect.to.who is actor
    if isinstance(effect, Select) or (
        isinstance(effect, Move) and is_taking and effect.lot.who is actor
    ):
        lot = located(effect.lot, focus, True)
        focus.selected = picked(lot, actor, actor, isinstance(effect, Select))
        remember(effect, focus)
        return None
    if isinstance(effect, Move):
        has_drawn = effects and isinstance(effects[-1], Draw) and effects[-1].who is actor
        if has_drawn and effect.lot == Lot(actor, count=effect.lot.count):  # BX10
            effect = replace(effect, lot=replace(effect.lot, zone=Zone.BATTLE_DECK))
        effect = checked_move(effect, actor, focus)
        is_cancelling = (effect.lot.zone, effect.to.zone) == (Zone.SPECIALS, Zone.BOOM_PILE)
        focus.taken = effect if is_taking or is_cancelling else None
    elif isinstance(effect, Exchange):
        effect = checked_exchange(effect, actor, focus)
    elif isinstance(effect, Draw) and isinstance(effect.count, int) and effect.count >= 4:
        emptied = (each.lot.zone for each in effects if isinstance(each, Move))
        if Zone.BATTLE_DECK not in emptied:
            raise UnreadError("Say where the old Battle Deck goes before a new one is drawn.")
    focus.rest = rest_of(effect)
    focus.selected = focus.counted = None
    focus.peek = effect if isinstance(effect, Peek) else None
    focus.has_looked = focus.has_looked or isinstance(effect, Peek)
    if Who.IT in players_in(effect):
        raise UnreadError
    return effect


def _each_option(effect: Effect) -> list[Effect]:
    """A choice of colour is a choice between effects."""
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


def _counted(effect: Effect, per: Measure | None) -> Effect:
    """What lasts while the Special does is counted each turn, and the rest once (BX18)."""
    if per is None:
        return effect
    if isinstance(effect, Lasting) and isinstance(effect.change, Boost) and effect.duration:
        is_open_ended = effect.duration.span in OPEN_ENDED and per not in (Pips(), Moved())
        return replace(effect, per=per) if is_open_ended else Repeat(per, effect)
    is_countable = isinstance(effect, ExtraTurn | MissGo | Move | Draw)
    if not is_countable or Share.ALL in within(effect):
        raise UnreadError("'For each' goes with a boost, a number of turns or a number of cards.")
    return Repeat(per, effect)
