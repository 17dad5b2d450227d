"""What a parsed sentence of a Special means."""

from typing import Any

from lark import Token, Transformer, Tree, v_args
from lark.exceptions import VisitError

from ravebuilder.engine.boom.cards import CATEGORIES
from ravebuilder.engine.boom.play.definitions import Effect
from ravebuilder.engine.boom.play.terms import Op, Stat, Whom
from ravebuilder.engine.sentences import UnreadError

_BITS = {category.lower(): 1 << place for place, category in enumerate(CATEGORIES)}
_STATS = {
    "pink": [Stat.PINK],
    "blue": [Stat.BLUE],
    "pink and blue": [Stat.PINK, Stat.BLUE],
    "boom score": [Stat.BOOM],
}

Cards = tuple[int, int]  # whose, and which Categories


def category_bit(category: str) -> int:
    return _BITS.get(category.lower(), 0)


def effects_of(sentence: Tree[Token]) -> list[Effect]:
    try:
        return _Meaning().transform(sentence)
    except VisitError as error:
        raise error.orig_exc from None


@v_args(inline=True)
class _Meaning(Transformer[Token, list[Effect]]):
    def once(self, steps: list[tuple[Effect, bool]]) -> list[Effect]:
        says_how_long = any(this_round for _, this_round in steps)
        if not says_how_long and any(effect.op == Op.BOOST for effect, _ in steps):
            raise UnreadError("Say how long it lasts: 'this round' or 'While active, …'.")
        return [effect for effect, _ in steps]

    def while_active(self, steps: list[tuple[Effect, bool]]) -> list[Effect]:
        for effect, this_round in steps:
            if this_round or effect.op not in (Op.BOOST, Op.SWAP):
                raise UnreadError("Only a change to numbers can last while a Special is active.")
            if effect.whom == Whom.AN_OPPONENT:
                raise UnreadError("A lasting Special has no target: write 'each opponent'.")
            effect.lasting = True
        return [effect for effect, _ in steps]

    def steps(self, *steps: list[tuple[Effect, bool]]) -> list[tuple[Effect, bool]]:
        return [each for step in steps for each in step]

    def step(self, before: Any, effects: list[Effect], after: Any) -> list[tuple[Effect, bool]]:
        return [(effect, bool(before or after)) for effect in effects]

    def extra_turn(self, who: int | None, amount: int) -> list[Effect]:
        if who not in (None, Whom.YOU):
            raise UnreadError("Only a Special's own player can take an extra turn.")
        return [Effect(Op.EXTRA_TURN, amount)]

    def miss(self, who: int | None, amount: int) -> list[Effect]:
        return [Effect(Op.MISS_A_GO, amount, who or Whom.YOU)]

    def boost(self, cards: Cards, *bonuses: tuple[int, list[int]]) -> list[Effect]:
        effects = []
        for amount, stats in bonuses:
            for stat in stats:
                effects.append(Effect(Op.BOOST, amount, cards[0]))
                effects[-1].stat, effects[-1].categories = stat, cards[1]
        return effects

    def swap(self, whose: int | None, cards: Cards | None) -> list[Effect]:
        """With nobody named it is the player's own card (BX1)."""
        if cards and cards[1]:
            raise UnreadError("A swap cannot be kept to one Category.")
        return [Effect(Op.SWAP, 1, cards[0] if cards else whose or Whom.YOU)]

    def steal(self, amount: Token | int | None, whose: int) -> list[Effect]:
        if whose == Whom.YOU:
            raise UnreadError("Cards can be taken only from an opponent's pile.")
        return [Effect(Op.STEAL, 1 if amount is None else int(amount), whose)]

    def shuffle(self, whose: int) -> list[Effect]:
        return [Effect(Op.SHUFFLE, 1, whose)]

    def take_boom_pile(self) -> list[Effect]:
        return [Effect(Op.TAKE_BOOM_PILE)]

    def you(self) -> int:
        return Whom.YOU

    def next_player(self) -> int:
        return Whom.NEXT_PLAYER

    def an_opponent(self) -> int:
        return Whom.AN_OPPONENT

    def each_opponent(self) -> int:
        return Whom.EACH_OPPONENT

    def cards(self, whose: int, *categories: Token) -> Cards:
        return whose, sum({category_bit(category) for category in categories})

    def bonus(self, amount: Token, stat: Token) -> tuple[int, list[int]]:
        return int(amount), _STATS[stat]

    def amount(self, number: Token | None = None) -> int:
        return 1 if number is None else int(number)
