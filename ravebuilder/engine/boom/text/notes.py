"""Reminders of the rules, which add nothing to an ability if they are true of it."""

from collections.abc import Callable
from enum import Enum, auto

from ravebuilder.engine.boom.text.meaning import (
    Effect,
    Lot,
    Pick,
    Rolled,
    Stat,
    Who,
    Zone,
    players_in,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    Bend,
    Branch,
    Choose,
    Counter,
    Dispose,
    Effects,
    EndGame,
    GoNext,
    Lasting,
    MissGo,
    Move,
    Partner,
    Peek,
    Rearrange,
    Replay,
    Reverse,
    Roll,
    Shuffle,
    Tie,
    Twist,
)

_RANKED = (Who.MOST, Who.TOP_RIVAL, Who.LOW_RIVAL, Who.FEWEST)
_PICKED = (Pick.YOUR_CHOICE, Pick.THEIR_CHOICE)


class Note(Enum):
    ALWAYS = auto()
    REARRANGED = auto()
    REVERSED = auto()
    TIES_WON = auto()
    RANKED = auto()
    POOLED = auto()
    SCOOPED = auto()
    ASKED = auto()
    CANCELLED = auto()
    BLIND = auto()
    LOOKED = auto()
    MISSES = auto()
    DECKS_MOVED = auto()
    HIGHEST_WINS = auto()
    PAIRED = auto()
    JUMPED = auto()
    PLAYED_BLIND = auto()
    SAT_OUT = auto()
    DUEL = auto()
    ENDED = auto()
    COLOURS_ONLY = auto()
    DEFENDED = auto()
    BURNED = auto()
    COUNTERED = auto()
    TIED = auto()
    TAKEN = auto()
    REPLAYED = auto()


def is_true(note: Note | Rolled, effects: Effects) -> bool:
    """A roll is of the faces on which nothing happens."""
    if note is Note.ALWAYS:
        return True
    if not effects:
        return False
    return _is_blank(note, effects) if isinstance(note, Rolled) else _TESTS[note](effects)


def _is_blank(blank: Rolled, effects: Effects) -> bool:
    roll, *cases = effects
    if not isinstance(roll, Roll) or not set(blank.faces) <= set(roll.faces):
        return False
    return all(
        isinstance(each, Branch)
        and isinstance(each.condition, Rolled)
        and not each.otherwise
        and set(blank.faces).isdisjoint(each.condition.faces)
        for each in cases
    )


def _chooses_among_tied(effects: Effects) -> bool:
    """BX18"""
    chosen = [e for e in within(effects) if isinstance(e, Choose) and e.who in _RANKED]
    return 0 < len(chosen) == sum(who in _RANKED for who in players_in(effects))


def _only_cancels(effects: Effects) -> bool:
    """BX12"""
    cancels = isinstance(effects[-1], Lasting) and effects[-1].change == Bend((Twist.CANCELLED,))
    cancels = cancels or effects[-1] == Counter()
    return cancels and Dispose(Zone.BURNED) not in effects


def _has(kind: type, effects: Effects) -> bool:
    return any(isinstance(each, kind) for each in within(effects))


def _sits_out(who: Who, effect: Effect) -> bool:
    is_out = isinstance(effect, Lasting) and effect.change == Bend((Twist.SITS_OUT,))
    return is_out and players_in(effect) == [who]


def _changes_only_colours(effects: Effects) -> bool:
    found = list(within(effects))
    stats = [each for each in found if isinstance(each, Stat)]
    return bool(stats) and not _has(Bend, effects) and not any(Stat.BOOM in each for each in stats)


def _moves_battle_cards(effects: Effects) -> bool:
    return {each.zone for each in within(effects) if isinstance(each, Lot)} == {Zone.BATTLE_DECK}


def _is_blind(effects: Effects) -> bool:
    last = effects[-1]
    has_looked = any(isinstance(each, Peek) for each in within(effects))
    picks = {each.pick for each in within(last) if isinstance(each, Lot)}
    is_unseen = isinstance(last, Shuffle) or bool(picks and picks.isdisjoint(_PICKED))
    return is_unseen and not has_looked


_TESTS: dict[Note, Callable[[Effects], bool]] = {
    Note.REARRANGED: lambda effects: Rearrange(Who.YOU) in within(effects),
    Note.REVERSED: lambda effects: effects[-1] == Reverse(),
    Note.TIES_WON: lambda effects: Twist.WINS_TIES in within(effects[-1]),
    Note.RANKED: _chooses_among_tied,
    Note.POOLED: lambda e: isinstance(e[-1], Move) and e[-1].to.zone is Zone.BOOM_PILE,
    Note.SCOOPED: lambda e: all(isinstance(m, Move) and m.lot.zone is Zone.BOOM_PILE for m in e),
    Note.ASKED: lambda e: isinstance(e[-1], Branch) and not e[-1].otherwise,
    Note.CANCELLED: _only_cancels,
    Note.HIGHEST_WINS: lambda e: not {Twist.LOWEST_WINS, Twist.WINS} & set(within(e)),
    Note.PAIRED: lambda effects: _has(Partner, effects),
    Note.JUMPED: lambda effects: isinstance(effects[-1], GoNext),
    Note.PLAYED_BLIND: lambda effects: Twist.FROM_PILE in within(effects),
    Note.SAT_OUT: lambda effects: _sits_out(Who.YOU, effects[-1]),
    Note.DUEL: lambda effects: _sits_out(Who.OTHERS, effects[-1]),
    Note.ENDED: lambda effects: isinstance(effects[-1], EndGame),
    Note.COLOURS_ONLY: _changes_only_colours,
    Note.DEFENDED: lambda effects: (
        _has(Lasting, effects) and Twist.NO_DEFEND not in within(effects)
    ),
    Note.BURNED: lambda e: isinstance(e[-1], Move) and e[-1].to.zone is Zone.BURNED,
    Note.COUNTERED: _only_cancels,
    Note.TAKEN: lambda e: isinstance(e[-1], Move) and e[-1].to.who is Who.YOU,
    Note.TIED: lambda effects: effects[-1] == Tie(),
    Note.REPLAYED: lambda effects: isinstance(effects[-1], Replay),
    Note.MISSES: lambda e: isinstance(e[-1], MissGo) and e[-1].who is not Who.YOU,
    Note.DECKS_MOVED: _moves_battle_cards,
    Note.BLIND: _is_blind,
    Note.LOOKED: lambda effects: isinstance(effects[-1], Peek),
}
