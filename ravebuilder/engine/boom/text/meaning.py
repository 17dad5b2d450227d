"""Says what a Special's parsed effects do, in words that read back to them."""

from collections.abc import Iterable

from ravebuilder.engine.boom.cards import CATEGORIES
from ravebuilder.engine.boom.play.definitions import Effect
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Op, Twist, Whom
from ravebuilder.engine.boom.text.effects import category_bit
from ravebuilder.engine.phrases import listed

_WHO = {
    Whom.YOU: "you",
    Whom.NEXT_PLAYER: "the next player",
    Whom.AN_OPPONENT: "an opponent",
    Whom.EACH_OPPONENT: "each opponent",
    Whom.EVERYONE: "everyone",
}
_FIXED = {
    Op.TAKE_BOOM_PILE: "you take the Boom Pile",
    Op.REVERSE: "reverse the direction of play",
    Op.BURN: "burn one of an opponent's Specials",
    Op.BURN_THIS: "burn this card",
}
_TWISTS = {Twist.LOWEST_WINS: "the lowest number wins", Twist.WINS_TIES: "you win ties"}


def meaning_of(effects: Iterable[Effect]) -> str:
    return " ".join(f"{step[0].upper()}{step[1:]}." for step in map(_step, effects))


def _step(effect: Effect) -> str:
    who, amount = _WHO[effect.whom], effect.amount
    yours = effect.whom == Whom.YOU
    whose = "your" if yours else f"{who}'s"
    if effect.op == Op.EXTRA_TURN:
        return f"you take {amount} extra {'turn' if amount == 1 else 'turns'}"
    if effect.op == Op.MISS_A_GO:
        return f"{who} {'miss' if yours else 'misses'} {amount} {'go' if amount == 1 else 'goes'}"
    if effect.op == Op.STEAL:
        return f"you take the top {'card' if amount == 1 else f'{amount} cards'} of {whose} pile"
    if effect.op == Op.SHUFFLE:
        return f"shuffle {whose} pile"
    if effect.op in _FIXED:
        return _FIXED[effect.op]
    if effect.op == Op.TWIST and amount == Twist.KEEPS_CARD:
        return "if you lose this round, keep your card"
    change = f"swap Pink and Blue on {whose} cards"
    if effect.op == Op.BOOST:
        change = f"{whose} {_boost(effect)}"
    elif effect.op == Op.TWIST:
        stats = [name for stat, name in enumerate(STAT_NAMES) if amount & 1 << stat]
        change = _TWISTS.get(amount) or f"double {whose} {listed(stats)}"
    return f"while this is active, {change}" if effect.lasting else f"{change} this round"


def _boost(effect: Effect) -> str:
    cards = [f"{each}s" for each in CATEGORIES if effect.categories & category_bit(each)]
    numbers = {"Pink": effect.pink, "Blue": effect.blue, "Boom Score": effect.boom}
    bonuses = [f"{number:+} {name}" for name, number in numbers.items() if number]
    return f"{listed(cards) or 'cards'} get {listed(bonuses) or '+0 Pink'}"
