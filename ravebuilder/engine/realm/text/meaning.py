"""Says what a parsed ability does, with nothing left unsaid, in words that read back to it."""

from collections.abc import Mapping

from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect, Group, Price
from ravebuilder.engine.realm.play.terms import ANY_COLOUR, Op, Place, Scope, When, Whose
from ravebuilder.engine.realm.text.clauses import CHAPTERS
from ravebuilder.engine.realm.text.idioms import WHOLE_HAND
from ravebuilder.engine.realm.text.naming import PLAYERS, Naming, keyword_names, some

_EVENTS = {
    When.PLAYED: "When this is played",
    When.RECHARGE: "At your Recharge",
    When.COOL_DOWN: "At your Cool Down",
    When.ALWAYS: "While this is in play",
}
_HAPPENINGS = {
    When.ENTERS: "enters",
    When.BATTLES: "battles",
    When.ATTACKS: "attacks",
    When.DEFENDS: "defends",
    When.HITS: "deals fatigue to a player in battle",
    When.FATIGUED: "is fatigued",
    When.DIES: "is sent to Camp from play",
    When.LEAVES: "leaves play",
}
_ON_PLAYERS = {
    Op.DISCARD_AT_RANDOM: ("discard", "card"),
    Op.MILL: ("mill", "card"),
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
    Op.ATTACH: "attach this to {pieces}",
    Op.AIM: "{pieces}",
    Op.FIGHT: "fights {pieces}",
}
_ALONE = {Op.CHOOSE: "choose one", Op.PREVENT: "prevent all battle fatigue this turn"}
_PLACES = {
    Place.HAND: "into your hand",
    Place.PLAY: "into play",
    Place.PLAY_TAPPED: "into play tapped",
    Place.BOTTOM: "on the bottom",
    Place.CAMP: "into your Camp",
}
_OTHER_PLAYER = {Op.RECEIVE_KANDI: " from your opponent", Op.GIVE_KANDI: " to your opponent"}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _happenings(events: int) -> str:
    return " or ".join(words for bit, words in _HAPPENINGS.items() if events & bit)


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeu' else 'a'} {noun}"


class Meaning(Naming):
    def __init__(self, subtypes: Mapping[str, str], colours: Mapping[int, str], own: int) -> None:
        """`own` is the colours of the Energy that the card makes where its text names none."""
        super().__init__(subtypes)
        self._colours = colours
        self._own_colours = own

    def of(self, ability: Ability, unattached: bool) -> str:
        if not ability.effects:
            return "This changes nothing in play."
        effects = ability.effects[len(ability.price.outlays) :]
        opening = self._opening(ability)
        if ability.once:
            opening = f"Once each turn, {opening[0].lower()}{opening[1:]}"
        text = self._sentences(effects, ability.when == When.ALWAYS)
        if ability.watched and not any(each.group.scope == Scope.TARGET for each in effects):
            text = text.replace("the same target", "it")
        if unattached and effects[-1].op == Op.ATTACH:
            text += " This is played unattached."
        return f"{opening}: {text}" if opening else _capital(text)

    def _sentences(self, effects: list[Effect], stands: bool = False) -> str:
        options = [place for place, each in enumerate(effects) if each.op == Op.OPTION]
        text = ". Then ".join(self._steps(effects[: options[0]] if options else effects, stands))
        bullets = [
            f" • {_capital(self._sentences(effects[place + 1 :][: effects[place].span]))}"
            for place in options
        ]
        if not options:
            return f"{text}."
        rest = effects[options[-1] + 1 + effects[options[-1]].span :]
        return f"{text} —{''.join(bullets)}" + (f"\nThen {self._sentences(rest)}" if rest else "")

    def _opening(self, ability: Ability) -> str:
        if ability.when == When.ACTIVATED:
            return _capital(self._price(ability.price))
        if ability.when & When.CHAPTERS:
            return "Turn " + " and ".join(n for n, bit in CHAPTERS.items() if ability.when & bit)
        if ability.when & (When.YOU_PLAY | When.THEY_PLAY):
            who = "you play" if ability.when == When.YOU_PLAY else "your opponent plays"
            return f"Whenever {who} {_a(self.cards(ability.played))}"
        if ability.when == When.WATCHES:
            return f"Whenever {self._one_of(ability.played)} {_happenings(ability.watched)}"
        first = next(effect for effect in ability.effects if effect.op > Op.MAY)
        own = ability.when == When.ALWAYS and first.group.scope == Scope.THIS
        if own or first.op in (Op.ENTER, Op.ENTER_TAPPED):
            return ""
        return _EVENTS.get(ability.when) or f"When this {_happenings(ability.when)}"

    def _one_of(self, group: Group) -> str:
        if group.scope == Scope.EQUIPPED:
            return self.pieces(group)
        return f"another {self.described(group)}" if group.other else _a(self.described(group))

    def _outlay(self, effect: Effect) -> str:
        if effect.op == Op.SEND:
            return f"sacrifice {self._one_of(effect.group)}"
        if effect.op == Op.FATIGUE_PLAYER:
            return f"pay {some(effect.amount, 'Stamina Point')}"
        return self._action(effect).removeprefix("you ")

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
        parts += map(self._outlay, price.outlays)
        if price.sacrifice:
            parts.append("sacrifice this")
        return ", ".join(parts) or "pay 0 Energy"

    def _steps(self, effects: list[Effect], stands: bool) -> list[str]:
        """A gate and all that it covers are one step. So is the whole of a standing boost."""
        steps = []
        ends: list[int] = []
        step = ""
        for place, effect in enumerate(effects, 1):
            if effect.op in (Op.IF, Op.MAY):
                step += "if you choose, " if effect.op == Op.MAY else f"{self.condition(effect)}, "
                ends.append(min(place + effect.span, len(effects)))  # options are told apart
                continue
            if effect.op == Op.AIM:
                step += f"{self._action(effect)} "
                continue
            step += self._effect(effect, stands)
            gates = len(ends)
            ends = [end for end in ends if end > place]
            if ends and len(ends) < gates:
                step += "; and either way, "
            elif ends or effect.sequel or (stands and place < len(effects)):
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
        if op in _ALONE:
            return _ALONE[op]
        if op in (Op.RECOVER, Op.SEARCH):
            return self._fetching(effect)
        if op in (Op.SCRY, Op.LOOK):
            return self._looking(effect)
        if op == Op.DISCOUNT:
            who = PLAYERS[effect.whose] + (" play" if effect.whose == Whose.YOURS else " plays")
            change = f"{abs(amount)} Energy {'more' if amount < 0 else 'less'}"
            return f"{self.cards(effect.group, 2)} that {who} cost {change}"
        if op == Op.ADD_ENERGY:
            return f"add {amount} {self._energy(effect.colours or self._own_colours)}"
        yours = effect.whose == Whose.YOURS
        ending = "" if yours else "s"
        who = "" if effect.whose == Whose.TARGET else f"{PLAYERS[effect.whose]} "  # its AIM says
        if effect.token is not None:
            return f"{who}create{ending} {self._tokens(effect.token, amount)}"
        if op == Op.DISCARD and yours and amount == WHOLE_HAND:
            return "you discard your hand"
        verb, what = _ON_PLAYERS[op]
        other = _OTHER_PLAYER.get(op, "") if yours else ""
        other = " at random" if op == Op.DISCARD_AT_RANDOM else other
        return f"{who}{'pay' if amount < 0 else verb}{ending} {some(abs(amount), what)}{other}"

    def _fetching(self, effect: Effect) -> str:
        found = f"{effect.amount} {self.cards(effect.group, effect.amount)}"
        if effect.op == Op.RECOVER:
            return f"return {found} from your Camp {_PLACES[effect.place].removeprefix('in')}"
        them = "it" if effect.amount == 1 else "them"
        return f"search your Queue for {found} and put {them} {_PLACES[effect.place]}"

    def _looking(self, effect: Effect) -> str:
        look = f"look at the top {some(effect.amount, 'card')} of your Queue"
        if effect.op == Op.SCRY and effect.most:
            return f"{look} and put any of them on the bottom and the rest back in any order"
        if effect.op == Op.SCRY:
            return f"{look} and put them back in any order"
        taken = f"{effect.most} {self.cards(effect.group, effect.most)}"
        taken = taken if effect.least else f"up to {taken}"
        return f"{look} and put {taken} into your hand and the rest {_PLACES[effect.place]}"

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
