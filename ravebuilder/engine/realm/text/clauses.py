"""Builds a whole parsed sentence: its trigger or price, its gates and its effects."""

import re
from pathlib import Path
from typing import Any

from lark import Token

from ravebuilder.engine.realm.play.definitions import Ability, Boost, Effect, Group
from ravebuilder.engine.realm.play.terms import Count, Kind, Op, Scope, When, Whose
from ravebuilder.engine.realm.text.prices import Prices
from ravebuilder.engine.realm.text.words import keyword_bits
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.sentences import Grammar
from ravebuilder.engine.text.reports import UnreadError

GRAMMAR = Grammar(Path(__file__).with_name("grammar.lark"), "sentence", "prices")
CHAPTERS = {"1": When.CHAPTER_1, "2": When.CHAPTER_2, "3": When.CHAPTER_3}
TURNS = re.compile(r"turn [123](?: and [123]){0,2}")
_HAPPENINGS = {
    "enter": When.ENTERS,
    "battle": When.BATTLES,
    "attack": When.ATTACKS,
    "defend": When.DEFENDS,
    "hit a player": When.HITS,
    "is fatigued": When.FATIGUED,
    "die": When.DIES,
    "leave play": When.LEAVES,
}

# `when` of a sentence that names no trigger or price. Its card and its place decide.
BARE = 0
# The same, where it says that its boost is for good, so that it cannot be a standing one.
ONCE = -1


def read_sentence(text: str, vocabulary: Vocabulary) -> Ability:
    """The text has been normalised."""
    if re.search(r"\b(gain|collect) \w+ kandi", text):  # RK5
        raise UnreadError("Write 'create' for new Kandi, or 'receive' to take your opponent's.")
    head, colon, body = text.rpartition(":")
    ability: Ability = _build(body.strip(), "sentence", vocabulary)
    if colon:
        if ability.when != BARE:
            raise UnreadError
        if TURNS.fullmatch(head.strip()):
            ability.when = sum(bit for turn, bit in CHAPTERS.items() if turn in head)
        else:
            ability.when = When.ACTIVATED
            ability.price = _build(head.strip(), "prices", vocabulary)
            ability.effects[:0] = ability.price.outlays
    if "for good" in body:
        if ability.when == When.ALWAYS or any(effect.expires for effect in ability.effects):
            raise UnreadError("Give boosts that last for different times their own sentences.")
        ability.when = ability.when or ONCE
    return ability


def can_stand(effects: list[Effect]) -> bool:
    """Whether they can hold all the time, rather than happen."""
    return all(
        effect.op in (Op.IF, Op.DISCOUNT)
        or (
            effect.op == Op.BOOST
            and not effect.expires
            and effect.group.scope not in (Scope.TARGET, Scope.IT)
        )
        for effect in effects
    )


def _check_payments(effects: list[Effect]) -> None:
    """A payment in the middle of an ability is made only straight after a test that it can be."""
    can_pay = (0, 0)
    for effect in effects:
        if effect.amount < 0 and effect.op != Op.DISCOUNT:
            stock = Count.KANDI if effect.op == Op.CREATE_KANDI else Count.GROUND_SCORE
            if can_pay[0] != stock or can_pay[1] < -effect.amount or effect.measure.count:
                raise UnreadError("Write a cost before a colon: 'Pay 1 Kandi: Draw a card.'")
        if effect.op == Op.IF and effect.measure.whose == Whose.YOURS:
            can_pay = (effect.measure.count, effect.least)
        elif effect.op != Op.MAY:
            can_pay = (0, 0)


def _with_players_aimed(effects: list[Effect]) -> list[Effect]:
    """A run of effects on "target player" has one target."""
    aimed: list[Effect] = []
    for effect in effects:
        if effect.whose == Whose.TARGET:
            if not aimed or aimed[-1].whose != Whose.TARGET:
                if any(each.whose == Whose.TARGET for each in aimed):
                    raise UnreadError("Keep all that 'target player' does together.")
                aimed.append(Effect(Op.AIM, 1, Group(Scope.TARGET, 0)))
                aimed[-1].group.players = Whose.BOTH
            aimed[-1].sequel = effect
        aimed.append(effect)
    return aimed


def _build(text: str, start: str, vocabulary: Vocabulary) -> Any:
    return Clauses(vocabulary).build(GRAMMAR.parse(text, start))


class Clauses(Prices):
    def keywords(self, words: Token) -> Ability:
        effect = self.boost(Group(Scope.THIS, Kind.BEING), Boost(0, 0, 0, keyword_bits(words)))
        return Ability(When.ALWAYS, [effect])

    def triggered(self, ability: Ability, effects: list[Effect]) -> Ability:
        ability.effects = effects
        return ability

    def bare(self, effects: list[Effect]) -> Ability:
        return Ability(BARE, effects)

    def standing(self, effects: list[Effect]) -> Ability:
        if not can_stand(effects):
            raise UnreadError("Only a boost can last while a card is in play.")
        return Ability(When.ALWAYS, effects)

    def attach(self, host: Group) -> Ability:
        if host.scope != Scope.TARGET or not host.kinds & Kind.BEING:
            raise UnreadError("Equipment attaches to one Being.")
        host.kinds = Kind.BEING
        return Ability(When.ALWAYS, [Effect(Op.ENTER, 1, host)])

    def played(self) -> Ability:
        return Ability(When.PLAYED, [])

    def happening(self, *words: Token) -> int:
        return _HAPPENINGS[" ".join(words)]

    def happenings(self, *events: int) -> int:
        bits = sum(set(events))
        if bits & When.GONE not in (0, When.FATIGUED, When.DIES, When.LEAVES):
            raise UnreadError("Name one way of leaving play. 'Leaves play' covers them all.")
        return bits

    def befalls_this(self, events: int) -> Ability:
        return Ability(events, [])

    def befalls(self, cards: Group, events: int) -> Ability:
        if events & (When.IN_BATTLE | When.FATIGUED) and not cards.kinds & Kind.BEING:
            raise UnreadError("Only a Being battles or is fatigued.")
        if not cards.kinds & ~Kind.ONE_SHOT:
            raise UnreadError("A Party Favor or Instant is never in play: write 'you play a'.")
        ability = Ability(When.WATCHES, [])
        ability.played, ability.watched = cards, events
        return ability

    def recharge(self) -> Ability:
        return Ability(When.RECHARGE, [])

    def cool_down(self) -> Ability:
        return Ability(When.COOL_DOWN, [])

    def plays(self, whose: int, cards: Group) -> Ability:
        if whose not in (Whose.YOURS, Whose.THEIRS):
            raise UnreadError
        ability = Ability(When.YOU_PLAY if whose == Whose.YOURS else When.THEY_PLAY, [])
        ability.played = cards
        return ability

    def may(self) -> Effect:
        return Effect(Op.MAY)

    def part(
        self, condition: Effect | None, until: Token | None, may: Effect | None, step: list[Effect]
    ) -> list[Effect]:
        effect = step[0]
        if until is not None and effect.op != Op.BOOST:
            raise UnreadError
        effect.expires = effect.expires or until is not None
        if effect.op == Op.DISCARD and effect.whose == Whose.BOTH:  # each picks in turn
            yours = Effect(Op.DISCARD, effect.amount)
            yours.measure = effect.measure
            effect.whose = Whose.THEIRS
            step = [yours, effect]
        return [gate for gate in (condition, may) if gate is not None] + step

    def clause(self, *parts: Any) -> list[Effect]:
        """A gate covers the rest of its sentence, and "until end of turn" every boost in it."""
        *steps, condition = parts
        if condition is not None:  # at the end, it reaches back as far as a "then"
            thens = [place for place, step in enumerate(steps) if isinstance(step, Token)]
            steps.insert(max(thens, default=0), [condition])
        steps = [step for step in steps if not isinstance(step, Token)]
        effects = _with_players_aimed([effect for step in steps for effect in step])
        _check_payments(effects)
        expires = any(effect.expires for effect in effects)
        for place, effect in enumerate(effects):
            effect.expires = expires
            if effect.op in (Op.IF, Op.MAY):
                effect.span = len(effects) - place - 1
        return effects
