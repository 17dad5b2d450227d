"""Builds what stands before the colon of an activated ability."""

from collections import Counter

from lark import Token

from ravebuilder.engine.realm.play.definitions import Cost, Effect, Group, Price
from ravebuilder.engine.realm.play.terms import Op
from ravebuilder.engine.realm.text.idioms import WHOLE_HAND
from ravebuilder.engine.realm.text.verbs import Verbs
from ravebuilder.engine.realm.vocabulary import MOST_COLOURS_IN_A_COST
from ravebuilder.engine.text.reports import UnreadError

Part = tuple[str, int, int]  # what is paid, how much of it, and the colour of Energy


def _check_outlays(price: Price) -> None:
    """Each is checked on its own before it is paid, so no two may draw on the same thing."""
    ops = [Op.DISCARD if each.op == Op.DISCARD_AT_RANDOM else each.op for each in price.outlays]
    if len(set(ops)) < len(ops) or (price.sacrifice and Op.SEND in ops):
        raise UnreadError("A cost can discard, sacrifice and pay Stamina Points once each.")


class Prices(Verbs):
    def prices(self, *parts: Part | Effect) -> Price:
        amounts: Counter[str] = Counter()
        icons: Counter[int] = Counter()
        for what, amount, colour in (each for each in parts if isinstance(each, tuple)):
            if colour:
                icons[colour] += amount
            else:
                amounts[what] += amount
        if len(icons) > MOST_COLOURS_IN_A_COST or (amounts["kandi"] and amounts["gift"]):
            raise UnreadError
        price = Price()
        price.energy = Cost(amounts["energy"], dict(icons))
        price.tap = "tap" in amounts
        price.sacrifice = "sacrifice" in amounts
        price.kandi = amounts["kandi"] + amounts["gift"]
        price.kandi_to_opponent = "gift" in amounts
        price.ground_score = amounts["ground score"]
        price.outlays = [each for each in parts if isinstance(each, Effect)]
        _check_outlays(price)
        return price

    def tap_price(self) -> Part:
        return "tap", 1, 0

    def sacrifice_price(self) -> Part:
        return "sacrifice", 1, 0

    def energy_price(self, energy: tuple[int, int]) -> Part:
        return "energy", *energy

    def kandi_price(self, amount: int) -> Part:
        return "kandi", amount, 0

    def gift_price(self, amount: int) -> Part:
        return "gift", amount, 0

    def ground_score_price(self, amount: int) -> Part:
        return "ground score", amount, 0

    def piece_price(self, amount: int, group: Group) -> Effect:
        if amount != 1:
            raise UnreadError("A cost can sacrifice one card.")
        return self.send(self.target(self.your(group)))

    def other_piece_price(self, group: Group) -> Effect:
        return self.piece_price(1, self.another(group))

    def discard_price(self, amount: int, at_random: Token | None) -> Effect:
        if amount == WHOLE_HAND:
            raise UnreadError("A cost discards a number of cards: 'Discard 2 cards'.")
        return self.discard(None, amount, at_random)

    def stamina_price(self, amount: int) -> Effect:
        return self.lose(None, amount)
