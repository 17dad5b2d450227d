"""Settles what an ability means on the card that it is printed on, or refuses it."""

import re

from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect, Measure
from ravebuilder.engine.realm.play.terms import Count, Kind, Op, Scope, When
from ravebuilder.engine.sentences import UnreadError


def fit(ability: Ability, card: CardDef) -> None:
    if card.kind & Kind.ONE_SHOT and ability.when == When.ACTIVATED:
        _pay_on_resolving(ability)
    if card.kind & Kind.ONE_SHOT and ability.when != When.PLAYED:
        raise UnreadError("A Party Favor or Instant acts once, when played, and never stays.")
    if ability.when & When.CHAPTERS and card.kind != Kind.QUEST:
        raise UnreadError("Only a Quest has turns.")
    if ability.when & (When.BATTLES | When.FATIGUED) and card.kind != Kind.BEING:
        raise UnreadError("Only a Being battles or is fatigued.")
    if ability.when != When.ALWAYS and re.search(r"(?i)\b(as long as|while) you", ability.text):
        raise UnreadError("Only a standing boost, with no trigger or cost, lasts 'as long as'.")
    _resolve_it(ability)
    for effect in ability.effects:
        _check_subject(effect, ability, card)


def _pay_on_resolving(ability: Ability) -> None:
    """On a Drop, "Pay 1 Kandi: …" is "If you have 1 Kandi, you may pay it and …"."""
    price = ability.price
    if price.tap or price.sacrifice or price.energy.total or (price.kandi and price.ground_score):
        return
    amount = price.kandi or price.ground_score
    if price.kandi_to_opponent:
        payment = Effect(Op.GIVE_KANDI, amount)
    else:
        payment = Effect(Op.CREATE_KANDI if price.kandi else Op.CREATE_GROUND_SCORE, -amount)
    can_pay, may = Effect(Op.IF), Effect(Op.MAY)
    can_pay.measure = Measure(Count.KANDI if price.kandi else Count.GROUND_SCORE)
    can_pay.least = amount
    may.span = len(ability.effects) + 1
    can_pay.span = may.span + 1
    ability.effects = [can_pay, may, payment, *ability.effects]
    ability.when = When.PLAYED


def _resolve_it(ability: Ability) -> None:
    """ "It" is the last target, or this card straight after "When this enters" or "battles"."""
    meaning: int = Scope.THIS if ability.when & (When.ENTERS | When.BATTLES) else Scope.NONE
    for effect in ability.effects:
        group = effect.group
        if group.scope == Scope.IT and meaning != Scope.IT:
            # "Deal 2 fatigue to it" and "that Being" surely mean somebody else.
            if meaning == Scope.NONE or group.other or effect.op not in (Op.BOOST, Op.UNTAP):
                raise UnreadError("'It' needs a target before it.")
            group.scope = Scope.THIS
        elif group.scope == Scope.TARGET and effect.op != Op.CANCEL:
            meaning = Scope.IT
        elif group.scope == Scope.THIS:
            meaning = Scope.THIS
        elif effect.op >= Op.CREATE_BEING and group.scope != Scope.IT:  # it names other cards
            meaning = Scope.NONE


def _check_subject(effect: Effect, ability: Ability, card: CardDef) -> None:
    group = effect.group
    gone = card.kind & Kind.ONE_SHOT or ability.when == When.FATIGUED or ability.price.sacrifice
    if group.scope == Scope.THIS and (gone or not group.kinds & card.kind):
        raise UnreadError("This card is not a Being in play when that happens.")
    if group.scope == Scope.EQUIPPED and card.kind != Kind.EQUIPMENT:
        raise UnreadError("Only Equipment has an equipped Being.")
    if effect.op == Op.ENTER and (card.kind != Kind.EQUIPMENT or len(ability.effects) > 1):
        raise UnreadError("Only Equipment attaches, and only as it is played.")
    if effect.op == Op.ENTER_TAPPED:
        if ability.when != When.ENTERS:
            raise UnreadError
        for gate in ability.effects:  # the condition is about the table before the card arrives
            gate.measure.group.other = True
