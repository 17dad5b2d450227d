"""What a parsed sentence of a Special means."""

from dataclasses import dataclass
from itertools import pairwise

from lark import Token, Transformer, Tree, v_args
from lark.exceptions import VisitError

from ravebuilder.engine.boom.cards import CATEGORIES
from ravebuilder.engine.boom.play.definitions import Effect
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Op, Twist, Whom
from ravebuilder.engine.text.reports import UnreadError

_BITS = {category.lower(): 1 << place for place, category in enumerate(CATEGORIES)}

Cards = tuple[int, int]  # whose, and which Categories
Bonus = tuple[int, str]  # how much, and the words for the stats


def category_bit(category: str) -> int:
    return _BITS.get(category.lower(), 0)


def effects_of(sentence: Tree[Token]) -> list[Effect]:
    try:
        return _Meaning().transform(sentence)
    except VisitError as error:
        raise error.orig_exc from None


@dataclass
class _Step:
    effect: Effect
    subject: int | None = None  # whom the sentence itself names as acting
    this_round: bool = False


@v_args(inline=True)
class _Meaning(Transformer[Token, list[Effect]]):
    def once(self, steps: list[_Step]) -> list[Effect]:
        says_how_long = any(step.this_round for step in steps)
        for effect in (step.effect for step in steps if not says_how_long):
            if effect.op == Op.TWIST and effect.amount == Twist.WINS_TIES:  # BX6
                effect.lasting = True
            elif effect.op in (Op.BOOST, Op.TWIST):
                raise UnreadError("Say how long it lasts: 'this round' or 'While active, …'.")
        return [step.effect for step in steps]

    def while_active(self, steps: list[_Step]) -> list[Effect]:
        for step in steps:
            if step.this_round or step.effect.op not in (Op.BOOST, Op.SWAP, Op.TWIST):
                raise UnreadError("Only a change to numbers can last while a Special is active.")
            if step.effect.whom == Whom.AN_OPPONENT:
                raise UnreadError("A lasting Special has no target: write 'each opponent'.")
            step.effect.lasting = True
        return [step.effect for step in steps]

    def steps(self, *steps: _Step) -> list[_Step]:
        for before, step in pairwise(steps):
            if before.effect.op == Op.TWIST and before.effect.amount == Twist.KEEPS_CARD:
                raise UnreadError("Only keeping your card can depend on losing the round.")
            if before.subject not in (None, Whom.YOU) and step.subject is None:
                raise UnreadError("Who does the second part is unclear. Give it its own sentence.")
        return list(steps)

    def step(self, before: Token | None, step: _Step, after: Token | None) -> _Step:
        step.this_round = step.this_round or bool(before or after)
        if step.this_round and step.effect.op == Op.REVERSE:
            raise UnreadError("Play stays reversed until it is reversed again.")
        return step

    def extra_turn(self, who: int | None, amount: int) -> _Step:
        if who not in (None, Whom.YOU):
            raise UnreadError("Only a Special's own player can take an extra turn.")
        return _Step(Effect(Op.EXTRA_TURN, amount), who)

    def miss(self, who: int | None, amount: int) -> _Step:
        return _Step(Effect(Op.MISS_A_GO, amount, who or Whom.YOU), who)

    def boost(self, cards: Cards, *bonuses: Bonus) -> _Step:
        effect = Effect(Op.BOOST, 1, cards[0])
        effect.categories = cards[1]
        effect.pink, effect.blue, effect.boom = (
            sum(amount for amount, stats in bonuses if stat in stats)
            for stat in ("pink", "blue", "boom")
        )
        return _Step(effect, cards[0])

    def boost_all(self, who: int, *bonuses: Bonus) -> _Step:
        return self.boost((who, 0), *bonuses)

    def boost_own(self, *bonuses: Bonus) -> _Step:
        return _Step(self.boost_all(Whom.YOU, *bonuses).effect)

    def swap(self, whose: int | None, stats: Token, cards: Cards | None) -> _Step:
        """With nobody named it is the player's own card (BX1)."""
        if stats != "pink and blue":
            raise UnreadError
        if cards and cards[1]:
            raise UnreadError("A swap cannot be kept to one Category.")
        return _Step(Effect(Op.SWAP, 1, cards[0] if cards else whose or Whom.YOU))

    def steal(self, amount: Token | int | None, whose: int) -> _Step:
        if whose == Whom.YOU:
            raise UnreadError("Cards can be taken only from an opponent's pile.")
        return _Step(Effect(Op.STEAL, 1 if amount is None else int(amount), whose))

    def shuffle(self, whose: int) -> _Step:
        return _Step(Effect(Op.SHUFFLE, 1, whose))

    def take_boom_pile(self) -> _Step:
        return _Step(Effect(Op.TAKE_BOOM_PILE))

    def double(self, whose: int, stats: Token) -> _Step:
        bits = sum(1 << stat for stat, name in enumerate(STAT_NAMES) if name.lower() in stats)
        return _Step(Effect(Op.TWIST, bits, whose))

    def lowest_wins(self) -> _Step:
        return _Step(Effect(Op.TWIST, Twist.LOWEST_WINS, Whom.EVERYONE))

    def wins_ties(self, who: int) -> _Step:
        if who != Whom.YOU:
            raise UnreadError("Only a Special's own player can win ties.")
        return _Step(Effect(Op.TWIST, Twist.WINS_TIES), who)

    def keeps_card(self, _: Token) -> _Step:
        return _Step(Effect(Op.TWIST, Twist.KEEPS_CARD), this_round=True)

    def reverse(self) -> _Step:
        return _Step(Effect(Op.REVERSE))

    def burn(self) -> _Step:
        return _Step(Effect(Op.BURN, 1, Whom.AN_OPPONENT))

    def burn_this(self) -> _Step:
        return _Step(Effect(Op.BURN_THIS))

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

    def bonus(self, amount: Token, stat: Token) -> Bonus:
        return int(amount), stat

    def amount(self, number: Token | None = None) -> int:
        return 1 if number is None else int(number)
