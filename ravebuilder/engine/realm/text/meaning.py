"""Says what a parsed ability does, with nothing left unsaid, in words that read back to it."""

from collections.abc import Mapping

from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect, Price
from ravebuilder.engine.realm.play.terms import ANY_COLOUR, Op, Scope, When, Whose
from ravebuilder.engine.realm.text.clauses import CHAPTERS
from ravebuilder.engine.realm.text.idioms import WHOLE_HAND
from ravebuilder.engine.realm.text.naming import PLAYERS, Naming, keyword_names, some

_EVENTS = {
    When.PLAYED: "When this is played",
    When.ENTERS: "When this enters",
    When.BATTLES: "When this battles",
    When.FATIGUED: "When this is fatigued",
    When.RECHARGE: "At your Recharge",
    When.COOL_DOWN: "At your Cool Down",
    When.ALWAYS: "While this is in play",
}
_ON_PLAYERS = {
    Op.DRAW: ("draw", "card"),
    Op.DISCARD: ("discard", "card"),
    Op.GAIN_STAMINA: ("gain", "Stamina Point"),
    Op.FATIGUE_PLAYER: ("lose", "Stamina Point"),
    Op.CREATE_KANDI: ("create", "Kandi"),
    Op.RECEIVE_KANDI: ("receive", "Kandi"),
    Op.GIVE_KANDI: ("give", "Kandi"),
    Op.CREATE_GROUND_SCORE: ("create", "Ground Score"),
}
_ON_PIECES = {
    Op.FATIGUE: "deal {amount} fatigue to {pieces}",
    Op.STUN: "stun {pieces}",
    Op.TAP: "tap {pieces}",
    Op.UNTAP: "untap {pieces}",
    Op.RETURN: "return {pieces} to its owner's hand",
    Op.SEND: "send {pieces} to Camp",
    Op.ENTER_TAPPED: "{pieces} enters tapped",
    Op.CANCEL: "cancel {pieces}",
    Op.ENTER: "attach to {pieces}",
}
_OTHER_PLAYER = {Op.RECEIVE_KANDI: " from your opponent", Op.GIVE_KANDI: " to your opponent"}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Meaning(Naming):
    def __init__(self, subtypes: Mapping[str, str], colours: Mapping[int, str], own: int) -> None:
        """`own` is the colours of the Energy that the card makes where its text names none."""
        super().__init__(subtypes)
        self._colours = colours
        self._own_colours = own

    def of(self, ability: Ability) -> str:
        if not ability.effects:
            return "This changes nothing in play."
        first, *more = self._steps(ability.effects, ability.when == When.ALWAYS)
        opening = self._opening(ability)
        first = f"{opening}: {first}" if opening else _capital(first)
        return " ".join(f"{each}." for each in (first, *(f"Then {step}" for step in more)))

    def _opening(self, ability: Ability) -> str:
        if ability.when == When.ACTIVATED:
            return _capital(self._price(ability.price))
        if ability.when & When.CHAPTERS:
            return "Turn " + " and ".join(n for n, bit in CHAPTERS.items() if ability.when & bit)
        if ability.when & (When.YOU_PLAY | When.THEY_PLAY):
            who = "you play" if ability.when == When.YOU_PLAY else "your opponent plays"
            noun = self.noun(ability.played)
            return f"Whenever {who} {'an' if noun[0] in 'AEIOU' else 'a'} {noun}"
        first = next(effect for effect in ability.effects if effect.op > Op.MAY)
        own = ability.when == When.ALWAYS and first.group.scope == Scope.THIS
        return "" if own or first.op in (Op.ENTER, Op.ENTER_TAPPED) else _EVENTS[ability.when]

    def _price(self, price: Price) -> str:
        cost = price.energy
        parts = ["tap this"] if price.tap else []
        if cost.total > cost.icons:
            parts.append(f"pay {cost.total - cost.icons} Energy")
        parts += [
            f"pay {demand.energy} {self._colours[demand.colours]} Energy"
            for demand in cost.demands
            if demand.colours in self._colours
        ]
        if price.kandi:
            gift = f"give {price.kandi} Kandi to your opponent"
            parts.append(gift if price.kandi_to_opponent else f"pay {price.kandi} Kandi")
        if price.ground_score:
            parts.append(f"sacrifice {some(price.ground_score, 'Ground Score')}")
        if price.sacrifice:
            parts.append("sacrifice this")
        return ", ".join(parts) or "pay 0 Energy"

    def _steps(self, effects: list[Effect], stands: bool) -> list[str]:
        """A gate and all that it covers are one step. So is the whole of a standing boost."""
        steps = []
        ends: list[int] = []
        step = ""
        for place, effect in enumerate(effects, 1):
            if effect.op <= Op.MAY:
                step += "if you choose, " if effect.op == Op.MAY else f"{self.condition(effect)}, "
                ends.append(place + effect.span)
                continue
            step += self._effect(effect, stands)
            gates = len(ends)
            ends = [end for end in ends if end > place]
            if ends and len(ends) < gates:
                step += "; and either way, "
            elif ends or (stands and place < len(effects)):
                step += " and "
            else:
                steps.append(step)
                step = ""
        return steps

    def _effect(self, effect: Effect, stands: bool) -> str:
        if effect.op == Op.BOOST:
            lasts = " until end of turn" if effect.expires else "" if stands else " for good"
            change = f"{self.pieces(effect.group)} {self.change(effect.boost)}"
            return change + self.per(effect.measure) + lasts
        return self._action(effect) + self.per(effect.measure)

    def _action(self, effect: Effect) -> str:
        op, amount = effect.op, effect.amount
        if op in _ON_PIECES:
            return _ON_PIECES[op].format(amount=amount, pieces=self.pieces(effect.group))
        if op == Op.RECOVER:
            return f"return {amount} {self.noun(effect.group, amount)} from your Camp to your hand"
        if op == Op.SEARCH:
            found = f"{amount} {self.noun(effect.group, amount)}"
            them = "it" if amount == 1 else "them"
            return f"search your Queue for {found} and put {them} into your hand"
        if op == Op.ADD_ENERGY:
            return f"add {amount} {self._energy(effect.colours or self._own_colours)}"
        yours = effect.whose == Whose.YOURS
        who, ending = PLAYERS[effect.whose], "" if yours else "s"
        if effect.token is not None:
            return f"{who} create{ending} {self._tokens(effect.token, amount)}"
        if op == Op.DISCARD and yours and amount == WHOLE_HAND:
            return "you discard your hand"
        verb, what = _ON_PLAYERS[op]
        other = _OTHER_PLAYER.get(op, "") if yours else ""
        return f"{who} {'pay' if amount < 0 else verb}{ending} {some(abs(amount), what)}{other}"

    def _energy(self, colours: int) -> str:
        if colours == ANY_COLOUR:
            return "Energy of any colour"
        names = [name for bit, name in self._colours.items() if bit & colours]
        return f"{' or '.join(names) or 'colourless'} Energy"

    def _tokens(self, token: CardDef, amount: int) -> str:
        kind = " ".join((f"{token.vibe}/{token.stamina}", *self.subtypes(token.subtypes), "Being"))
        keywords = f" and {listed(keyword_names(token.keywords))}" if token.keywords else ""
        tokens = f"a {kind} token" if amount == 1 else f"{amount} {kind} tokens"
        return f"{tokens} with Crew {token.crew}{keywords}"
