"""Checks a Special that is played out of turn, and what only such a one can do (BX20, BX21)."""

from dataclasses import replace

from ravebuilder.engine.boom.text.durations import EARLY, THIS_ROUND, as_twist, event_of, helps
from ravebuilder.engine.boom.text.meaning import (
    Ability,
    Cards,
    Effect,
    Event,
    LastRound,
    Lot,
    Span,
    Who,
    Zone,
    players_in,
    within,
)
from ravebuilder.engine.boom.text.move_builders import THE_SAME, burn
from ravebuilder.engine.boom.text.operations import (
    Absorb,
    AnotherSpecial,
    Bend,
    Copy,
    CopyActive,
    Counter,
    Dispose,
    Effects,
    Exchange,
    GrantBoom,
    Lasting,
    Leeway,
    Mimic,
    Partner,
    Recall,
    Replay,
    SkipAttack,
    Tie,
    Trigger,
    Twist,
)
from ravebuilder.engine.boom.text.parts import Outcome, Part
from ravebuilder.engine.text.reports import UnreadError

LOSSES = (Event.LOSE, Event.LOSE_DEFEND, Event.LOSE_BOOM)
RESULTS = (*LOSSES, Event.WIN, Event.NO_WIN, Event.TIE, Event.WIN_DEFEND, Event.ROUND_END)
ONLY_CUES = (Event.CALL, Event.REVEALED, Event.LOSING, Event.TYING, Event.RIVAL_DEFEND)
NO_CUES = (Event.TURN, Event.ROUND_START, Event.ATTACK, Event.BOOM, Event.OUT, Event.WIN_TIE)
# Whom "they" means after each.
CAUSED_BY = {
    Event.CALLED: Who.ATTACKER,
    Event.ATTACKED: Who.ATTACKER,
    Event.RIVAL_BOOM: Who.ATTACKER,
    Event.RIVAL_SPECIAL: Who.ANNOUNCER,
}
CARDS_DOWN = (Event.REVEALED, Event.LOSING, Event.TYING)
# When each can be done. The first is meant where the text does not say.
_TIMES: dict[type, tuple[Event, ...]] = {
    Counter: (Event.RIVAL_SPECIAL,),
    Recall: (Event.CALLED, Event.CALL, Event.ATTACKED, *CARDS_DOWN),
    Replay: (*RESULTS, *CARDS_DOWN, Event.RIVAL_BOOM),
    Tie: (*CARDS_DOWN, Event.LOSE, Event.LOSE_DEFEND),
}
_SITS_OUT = Lasting(Bend((Twist.SITS_OUT,)), Cards(Who.YOU), THIS_ROUND)
_BEFORE_THE_CALL = (Twist.NO_PINK, Twist.NO_BLUE, Twist.NO_BOOM, GrantBoom())
_BEFORE_THE_ANSWERS = (Twist.SITS_OUT, Twist.FROM_PILE, Twist.AT_RANDOM, Twist.ANSWERS_LOWEST)
_TOO_LATE = "That can't be done at the time when this is played."


def in_answer_to(event: Event, part: Part, is_cue: bool) -> Part:
    """With the meaning that words such as "cancel it" have after that event."""
    effect = part.effect
    change = effect.change if isinstance(effect, Lasting) else None
    stops_it = isinstance(change, Outcome) and change.event is Event.RIVAL_BOOM
    if event is Event.RIVAL_SPECIAL and (stops_it or effect == burn(THE_SAME)):
        return replace(part, effect=Counter(Zone.BOOM_PILE if stops_it else Zone.BURNED))
    is_played = event in (*RESULTS, *CARDS_DOWN) or (is_cue and event is Event.DEFEND)
    if is_played and part.subject == Cards(Who.YOU, span=Span.THIS_ROUND):  # "your next card"
        return replace(part, subject=Cards(Who.YOU, span=Span.NEXT_ROUND))
    if not is_cue or not change or not isinstance(effect, Lasting):
        return part
    if event is Event.RIVAL_BOOM and isinstance(change, Outcome) and change.cancels:
        return replace(part, effect=Replay(changes_call=True))
    if event is Event.DEFEND and change == Bend((Twist.WINS,)):
        return replace(part, effect=Lasting(Bend((Twist.WINS_DEFEND,)), effect.cards, THIS_ROUND))
    is_untimed = not (effect.duration or part.leads or part.tails)
    if event in (Event.LOSE, Event.TIE) and change == Bend((Twist.WINS,)) and is_untimed:
        return replace(part, effect=replace(effect, duration=THIS_ROUND))  # "You win instead."
    if twist := as_twist(change, event):
        return replace(part, effect=Lasting(twist, effect.cards, effect.duration or THIS_ROUND))
    return part


def _times(effect: object) -> tuple[Event, ...]:
    """No times, if it can be done at any."""
    if isinstance(effect, Exchange) and Zone.PLAYED in (effect.lot.zone, effect.other.zone):
        return (*CARDS_DOWN, Event.DEFEND)
    if isinstance(effect, Lasting) and isinstance(effect.change, Leeway):
        return (Event.LOSING, Event.REVEALED, Event.DEFEND) * (effect.duration == THIS_ROUND)
    return _TIMES.get(type(effect), ())


def is_for_this_round(effect: Effect) -> bool:
    if isinstance(effect, Lasting | Trigger):
        return effect.duration == THIS_ROUND
    return isinstance(effect, Partner | Mimic | Absorb) or bool(_times(effect))


def _done_at_once(effects: Effects) -> list[Effect]:
    """At any depth, but for what waits in a trigger."""
    found = [each for each in within(effects) if isinstance(each, Effect)]
    waiting = [each for e in found if isinstance(e, Trigger) for each in within(e.effects)]
    return [each for each in found if not any(each is other for other in waiting)]


def checked_reaction(ability: Ability) -> Ability:
    done = _done_at_once(ability.effects)
    implied = (times[0] for each in done if (times := _times(each)))
    cue = ability.cue or next(implied, Event.ATTACKED if _SITS_OUT in done else None)
    for trigger in (each for each in within(ability.effects) if isinstance(each, Trigger)):
        _check_trigger(trigger)
    if cue not in LOSSES and Dispose(Zone.HELD) in done:
        raise UnreadError(_TOO_LATE)
    if cue is None:
        return ability
    if not ability.effects:
        raise UnreadError("Say what it does.")
    if cue in RESULTS and not any(isinstance(each, Replay) for each in ability.effects):
        cue = _before_or_after(cue, ability.effects, done)
    elif cue in RESULTS and {Who.WINNER, Who.LOSERS} & set(players_in(ability.effects)):
        raise UnreadError(_TOO_LATE)
    for each in within(ability):
        if isinstance(each, LastRound | Copy | CopyActive | AnotherSpecial | SkipAttack):
            raise UnreadError(_TOO_LATE)
    if any(cue not in (_times(each) or (cue,)) or _is_late(each, cue) for each in done):
        raise UnreadError(_TOO_LATE)
    return replace(ability, cue=cue)


def _check_trigger(trigger: Trigger) -> None:
    for effect in within(trigger.effects):
        if _times(effect) and not (trigger.event in EARLY and trigger.event in _times(effect)):
            raise UnreadError("Only a reaction can do that: 'Play this when …'.")
        if effect == Dispose(Zone.HELD) and trigger.event not in LOSSES:
            raise UnreadError(_TOO_LATE)
        if isinstance(effect, Partner | Mimic | Absorb | CopyActive):
            raise UnreadError("That can be done only as the Special is played.")


def _is_late(effect: Effect, cue: Event) -> bool:
    if cue is Event.RIVAL_SPECIAL and Twist.CANCELLED in within(effect):
        return True  # for the next Special would be this one
    if not isinstance(effect, Lasting) or effect.duration != THIS_ROUND:
        return False
    if cue in (Event.ANY_TIME, Event.RIVAL_SPECIAL):
        return False
    missed = _BEFORE_THE_CALL + (() if cue in (*CAUSED_BY, Event.CALL) else _BEFORE_THE_ANSWERS)
    return any(each in missed for each in within(effect.change))


def _before_or_after(cue: Event, effects: Effects, done: list[Effect]) -> Event:
    """One that would change who wins is played while its player is only losing, or tying."""
    sources = [each.zone for each in within(effects) if isinstance(each, Lot)]
    if cue is not Event.TIE and Zone.BOOM_PILE in sources:
        raise UnreadError("By then the winner has taken the Boom Pile.")
    others = [each for each in done if is_for_this_round(each) and not _softens(each, cue, effects)]
    if not others:
        return cue
    winners = {Who.WINNER, Who.LOSERS} & set(players_in(effects))
    if cue is Event.LOSE and not winners and Dispose(Zone.HELD) not in done:
        return Event.LOSING
    if cue is Event.TIE and not winners:
        return Event.TYING
    raise UnreadError("By then the round has been decided. Write 'next round'.")


def _softens(effect: Effect, cue: Event, effects: Effects) -> bool:
    """It changes what the result costs, which can be done until the cards are collected."""
    if not any(effect is each for each in effects):
        return False
    if isinstance(effect, Lasting):
        costs = (*LOSSES, Event.RIVAL_BOOM) if cue in LOSSES else (Event.WIN,)
        return event_of(effect.change) in costs
    return isinstance(effect, Tie)


def is_used_once(ability: Ability) -> bool:
    """Whether text that begins "When …" can be taken for a reaction."""
    is_spent = any(isinstance(each, Dispose) or _times(each) for each in ability.effects)
    return is_spent or (ability.cue in ONLY_CUES and ability.cue not in (Event.LOSING, Event.TYING))


def helps_another(ability: Ability) -> bool:
    """If so, "the attacking card" is as likely to be the player's own."""
    changes = (each for each in within(ability.effects) if isinstance(each, Lasting))
    return any(each.cards.who is not Who.YOU and helps(each.change) for each in changes)


def after_collecting(effects: Effects) -> Effects:
    """A reaction to a result acts when a trigger would, but for what changes this round."""
    if any(isinstance(each, Replay) for each in effects):
        return effects
    later = tuple(each for each in effects if not is_for_this_round(each))
    now = tuple(filter(is_for_this_round, effects))
    return (*now, Trigger(Event.ROUND_END, THIS_ROUND, later)) if later else now
