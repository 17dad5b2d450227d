"""Builds the effects of a parsed sentence."""

from lark import Token

from ravebuilder.engine.realm.play.definitions import (
    Ability,
    Boost,
    CardDef,
    Effect,
    Group,
    Measure,
)
from ravebuilder.engine.realm.play.terms import (
    ANY_COLOUR,
    Keyword,
    Kind,
    Op,
    Place,
    Scope,
    When,
    Whose,
)
from ravebuilder.engine.realm.text.nouns import Nouns
from ravebuilder.engine.realm.text.words import keyword_bits
from ravebuilder.engine.text.reports import UnreadError

_IN_PLAY = Kind.ANY & ~Kind.ONE_SHOT
_COUNTABLE = {*range(Op.DRAW, Op.SCRY + 1), Op.FATIGUE, Op.BOOST, Op.DISCOUNT}
_RESTRICTIONS = {
    "attack": Keyword.CANNOT_ATTACK,
    "defend": Keyword.CANNOT_DEFEND,
    "blocked": Keyword.UNSTOPPABLE,
}


def _on(op: int, group: Group, kinds: int = _IN_PLAY, amount: int = 1) -> Effect:
    """An effect on pieces, narrowed to the kinds of card that it can work on."""
    group.kinds &= kinds
    if not group.kinds:
        raise UnreadError
    return Effect(op, amount, group)


def _for(op: int, whose: int | None, amount: int) -> Effect:
    return Effect(op, amount, None, whose or Whose.YOURS)


def _fetch(op: int, amount: int, cards: Group, place: str) -> Effect:
    effect = Effect(op, amount, cards)
    if "play" in place:
        if cards.kinds & ~Kind.FREESTANDING and not (cards.subtypes and cards.kinds == Kind.ANY):
            raise UnreadError("Only a Being, Venue, Gear or Token can be put straight into play.")
        effect.place = Place.PLAY_TAPPED if "tapped" in place else Place.PLAY
    return effect


class Verbs(Nouns):
    def step(self, effect: Effect, *tails: Measure | Boost | Token) -> list[Effect]:
        """An action, with any "for each …", "until end of turn" and further changes after it."""
        effects = [effect] if effect.sequel is None else [effect, effect.sequel]
        for tail in tails:
            last = effects[-1]
            if isinstance(tail, Measure):
                if last.measure.count or last.op not in _COUNTABLE:
                    raise UnreadError
                last.measure = tail
            elif effect.op != Op.BOOST:
                raise UnreadError
            elif not isinstance(tail, Boost):
                last.expires = last.expires or tail.type == "UNTIL"
            elif last.measure.count:  # the count covers only what came before it
                same = self.it() if effect.group.scope == Scope.TARGET else effect.group
                effects.append(self.boost(same, tail))
            else:
                last.boost = last.boost.plus(tail, 1)
        return effects

    def draw(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.DRAW, whose, amount)

    def discard(self, whose: int | None, amount: int, at_random: Token | None) -> Effect:
        return _for(Op.DISCARD_AT_RANDOM if at_random else Op.DISCARD, whose, amount)

    def mill(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.MILL, whose, amount)

    def gain(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.GAIN_STAMINA, whose, amount)

    def lose(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.FATIGUE_PLAYER, whose, amount)

    def fatigue_player(self, amount: int, whose: int) -> Effect:
        return self.lose(whose, amount)

    def create_kandi(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.CREATE_KANDI, whose, amount)

    def create_ground_score(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.CREATE_GROUND_SCORE, whose, amount)

    def pay_kandi(self, amount: int) -> Effect:
        return Effect(Op.CREATE_KANDI, -amount)

    def pay_ground_score(self, amount: int) -> Effect:
        return Effect(Op.CREATE_GROUND_SCORE, -amount)

    def receive(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.RECEIVE_KANDI, whose, amount)

    def give(self, whose: int | None, amount: int) -> Effect:
        return _for(Op.GIVE_KANDI, whose, amount)

    def create_being(
        self,
        whose: int | None,
        amount: int,
        stats: Token,
        subtypes: list[str] | None,
        traits: tuple[int, int] | None,
    ) -> Effect:
        token = CardDef(f"{stats} token", Kind.BEING, Ability(When.PLAYED, []))
        token.vibe, token.stamina = (int(number) for number in stats.split("/"))
        token.crew, token.keywords = traits or (0, 0)
        token.subtypes = set(subtypes or ())
        token.created = True
        effect = _for(Op.CREATE_BEING, whose, amount)
        effect.token = token
        return effect

    def crew_first(self, crew: Token, keywords: Token | None) -> tuple[int, int]:
        return int(crew), keyword_bits(keywords)

    def keywords_first(self, keywords: Token, crew: Token | None) -> tuple[int, int]:
        return int(crew or 0), keyword_bits(keywords)

    def fatigue(self, amount: int, group: Group, or_player: Token | None) -> Effect:
        if or_player is not None:
            if group.scope != Scope.TARGET or group.other:
                raise UnreadError
            side = group.whose if or_player == "or player" else Whose.BOTH
            group.players = Whose.THEIRS if "opponent" in or_player else side
        return _on(Op.FATIGUE, group, Kind.BEING, amount)

    def fight(self, fighter: Group, rival: Group) -> Effect:
        if fighter.scope == Scope.EACH or rival.scope != Scope.TARGET:
            raise UnreadError("One Being fights one target Being.")
        aim = _on(Op.AIM, fighter, Kind.BEING)
        aim.sequel = _on(Op.FIGHT, rival, Kind.BEING)
        return aim

    def equip(self, host: Group) -> Effect:
        if host.scope != Scope.TARGET or host.other:
            raise UnreadError
        return _on(Op.ATTACH, host, Kind.BEING)

    def prevent(self) -> Effect:
        return Effect(Op.PREVENT)

    def choose(self) -> Effect:
        return Effect(Op.CHOOSE)

    def stun(self, group: Group) -> Effect:
        return _on(Op.STUN, group, Kind.BEING)

    def tap(self, group: Group) -> Effect:
        return _on(Op.TAP, group)

    def untap(self, group: Group) -> Effect:
        return _on(Op.UNTAP, group)

    def return_pieces(self, group: Group) -> Effect:
        return _on(Op.RETURN, group)

    def send(self, group: Group) -> Effect:
        return _on(Op.SEND, group)

    def enter_tapped(self, group: Group) -> Effect:
        if group.scope != Scope.THIS:
            raise UnreadError
        return _on(Op.ENTER_TAPPED, group)

    def cancel(self, group: Group) -> Effect:
        if group.scope != Scope.TARGET:
            raise UnreadError
        return _on(Op.CANCEL, group, Kind.DROP)

    def recover(self, amount: int, cards: Group, place: Token) -> Effect:
        return _fetch(Op.RECOVER, amount, cards, place)

    def search(self, amount: int, cards: Group, place: Token) -> Effect:
        return _fetch(Op.SEARCH, amount, cards, place)

    def scry(self, number: Token | int) -> Effect:
        return Effect(Op.SCRY, int(number))

    def reorder(self, seen: int) -> Effect:
        effect = self.scry(seen)
        effect.most = 0
        return effect

    def look(self, seen: int, up_to: Token | None, taken: int, cards: Group, rest: Token) -> Effect:
        effect = Effect(Op.LOOK, seen, cards)
        effect.least, effect.most = 0 if up_to else taken, taken
        effect.place = Place.CAMP if "camp" in rest else Place.BOTTOM
        return effect

    def discount(self, cards: Group, whose: int, number: Token | int) -> Effect:
        if cards.kinds == Kind.VENUE or whose == Whose.TARGET:
            raise UnreadError
        return Effect(Op.DISCOUNT, int(number), cards, whose)

    def surcharge(self, cards: Group, whose: int, number: Token) -> Effect:
        return self.discount(cards, whose, -int(number))

    def energy(self, number: Token, colour: Token | None) -> tuple[int, int]:
        """The amount and the colour's bit, which is 0 for Energy without one."""
        if colour is None or colour in ("colourless", "colorless"):
            return int(number), 0
        if not self.vocabulary.has_colour(colour):
            raise UnreadError(f"'{colour}' is not a colour that these cards use.")
        return int(number), self.vocabulary.bit(colour)

    def add_energy(self, energy: tuple[int, int]) -> Effect:
        effect = Effect(Op.ADD_ENERGY, energy[0])
        effect.colours = energy[1]
        return effect

    def add_either_energy(self, number: Token, *colours: Token) -> Effect:
        bits = {self.energy(number, colour)[1] for colour in colours}
        return self.add_energy((int(number), sum(bits)))

    def add_any_energy(self, number: Token) -> Effect:
        return self.add_energy((int(number), ANY_COLOUR))

    def boost(self, group: Group, change: Boost) -> Effect:
        effect = _on(Op.BOOST, group, Kind.BEING)
        effect.boost = change
        return effect

    def change(self, bonus: Boost) -> Boost:
        return bonus

    def grant(self, keywords: Token) -> Boost:
        return Boost(0, 0, 0, keyword_bits(keywords))

    def direct(self) -> Boost:
        return Boost(0, 0, 0, Keyword.DIRECT)

    def restrict(self, words: Token) -> Boost:
        return Boost(0, 0, 0, sum(bit for word, bit in _RESTRICTIONS.items() if word in words))

    def vibe_and_stamina(self, both: Token) -> Boost:
        vibe, stamina = both.split("/")
        return Boost(int(vibe), int(stamina), 0, 0)

    def vibe(self, number: Token) -> Boost:
        return Boost(int(number), 0, 0, 0)

    def stamina(self, number: Token) -> Boost:
        return Boost(0, int(number), 0, 0)

    def crew(self, number: Token) -> Boost:
        return Boost(0, 0, int(number), 0)
