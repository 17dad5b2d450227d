"""What has happened in this turn or the last."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum

from ravebuilder.engine.realm.text.building.events import (
    Creating,
    Happens,
    Party,
    acting_on,
    attack_with,
    event,
    stock_happens,
)
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.nouns import (
    NONE,
    SOME,
    Cards,
    Compare,
    Condition,
    Event,
    Joined,
    Owned,
    Player,
    Range,
    Subject,
    Tally,
)
from ravebuilder.engine.realm.text.meaning.terms import Happening, How, Stock, Verb, Who


class Turn(Enum):
    THIS = 0
    LAST = 1


def this_turn() -> Turn:
    return Turn.THIS


def last_turn() -> Turn:
    return Turn.LAST


def tally_of_last_turn(what: Event) -> Tally:
    return Tally(what, 1)


def stock_tally(stock: Stock, player: Player, verb: Verb | Creating) -> Tally:
    return Tally(event(player, stock_happens(verb, stock)))


def card_tally(described: Description, player: Player, happening: Happening) -> Tally:
    return Tally(event(player, acting_on(happening, described)))


def happened(
    what: Event | Happens, turn: Turn, subject: Party = Who.YOU, bounds: Range = SOME
) -> Condition:
    """An ordinal or a number of cards is in `bounds`."""
    return Compare(
        Tally(what if isinstance(what, Event) else event(subject, what), turn.value), bounds
    )


def never_happened(subject: Party, happens: Happens, turn: Turn = Turn.THIS) -> Condition:
    return happened(happens, turn, subject, NONE)


def never_attacked(player: Player, cards: Subject, turn: Turn) -> Condition:
    return happened(attack_with(player, cards), turn, bounds=NONE)


def had_happen(player: Player, cards: Subject, happens: Happens, turn: Turn) -> Condition:
    return happened(replace(happens, owned=happens.owned or Owned(player)), turn, cards)


def happened_to_several(
    bounds: Range,
    described: Description,
    happens: Happens,
    turn: Turn,
    player: Player | None = None,
) -> Condition:
    owned = happens.owned or (Owned(player) if player else None)
    return happened(replace(happens, owned=owned), turn, Cards(described.traits, How.SOME), bounds)


def did_several(
    player: Player, happening: Happening, bounds: Range, described: Description, turn: Turn
) -> Condition:
    return for_anyone(player, lambda p: happened(acting_on(happening, described), turn, p, bounds))


def done_to_several(
    bounds: Range, described: Description, happening: Happening, turn: Turn
) -> Condition:
    return happened(acting_on(happening, described), turn, Who.ANY, bounds)


def attacked_with_several(
    player: Player, bounds: Range, described: Description, turn: Turn
) -> Condition:
    return happened_to_several(bounds, described, Happens(Happening.ATTACKS), turn, player)


def did_stock(
    player: Player, verb: Verb | Creating, bounds: Range, stock: Stock, turn: Turn
) -> Condition:
    return for_anyone(player, lambda p: happened(stock_happens(verb, stock), turn, p, bounds))


def for_anyone(player: Player, condition: Callable[[Player], Condition]) -> Condition:
    """The players of "a player" and "each player" are asked about one at a time."""
    if player not in (Who.ANY, Who.EACH):
        return condition(player)
    return Joined((condition(Who.YOU), condition(Who.OPPONENT)), player is Who.EACH)


def has_battled(cards: Subject, happening: Happening) -> Condition:
    return happened(Happens(happening), Turn.THIS, cards)


def did_either(
    player: Player, verbs: tuple[Verb | Creating, ...], stock: Stock, turn: Turn
) -> Condition:
    return Joined(tuple(did_stock(player, verb, SOME, stock, turn) for verb in verbs))
