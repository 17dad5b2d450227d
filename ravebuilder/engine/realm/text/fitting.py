"""Settles what an ability means on the card that it is printed on, or refuses it."""

import re

from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Effect, Measure
from ravebuilder.engine.realm.play.terms import Cap, Count, Kind, Op, Scope, Stat, When
from ravebuilder.engine.text.reports import UnreadError

_ON_ITSELF = (Op.BOOST, Op.UNTAP, Op.AIM)
_REPEATING = When.ACTIVATED | When.IN_BATTLE | When.WATCHES | When.YOU_PLAY | When.THEY_PLAY
_REPEATING |= When.RECHARGE | When.COOL_DOWN


def fit(ability: Ability, card: CardDef) -> None:
    if card.kind & Kind.ONE_SHOT and ability.when == When.ACTIVATED:
        _pay_on_resolving(ability)
    if card.kind & Kind.ONE_SHOT and ability.when != When.PLAYED:
        raise UnreadError("A Party Favor or Instant acts once, when played, and never stays.")
    if ability.when & When.CHAPTERS and card.kind != Kind.QUEST:
        raise UnreadError("Only a Quest has turns.")
    if ability.when & (When.IN_BATTLE | When.FATIGUED) and card.kind != Kind.BEING:
        raise UnreadError("Only a Being battles or is fatigued.")
    if ability.when != When.ALWAYS and re.search(r"(?i)\b(as long as|while) you", ability.text):
        raise UnreadError("Only a standing boost, with no trigger or cost, lasts 'as long as'.")
    if ability.played.scope == Scope.EQUIPPED and card.kind != Kind.EQUIPMENT:
        raise UnreadError("Only Equipment has an equipped Being.")
    if ability.once:
        _check_limit(ability, card)
    _check_choices(ability, card)
    _check_filters(ability)
    _resolve_it(ability)
    for effect in ability.effects:
        _check_subject(effect, ability, card)


def _check_limit(ability: Ability, card: CardDef) -> None:
    if not ability.when & _REPEATING or any(each.op == Op.ADD_ENERGY for each in ability.effects):
        raise UnreadError("'Once each turn' limits a trigger or a cost, and not making Energy.")
    if len(card.abilities) >= Cap.LIMITS:
        raise UnreadError("This card has too many abilities to limit another.")


def _check_choices(ability: Ability, card: CardDef) -> None:
    earlier = card.on_play.effects if ability.when == When.PLAYED else []
    choices = [each for each in (*earlier, *ability.effects) if each.op == Op.CHOOSE]
    if len(choices) > 1 or any(not each.span for each in choices):
        raise UnreadError("An ability has one 'Choose one —', with a line for each option.")


def _check_filters(ability: Ability) -> None:
    """What holds all the time is not worked out again as Beings tap, battle and are boosted."""
    stands = ability.when == When.ALWAYS or any(e.op == Op.ADD_ENERGY for e in ability.effects)
    groups = [ability.played] if ability.watched & When.ENTERS else []
    for effect in ability.effects if stands else []:
        groups += [effect.measure.group]
        groups += [] if effect.op in (Op.DISCOUNT, Op.ENTER) else [effect.group]
    for wanted in (group.filter for group in groups):
        if wanted and (wanted.posture or wanted.keywords or wanted.stat != Stat.COST):
            raise UnreadError(
                "Here cards are picked out only by type, subtype, cost and who controls them."
            )


def _pay_on_resolving(ability: Ability) -> None:
    """On a Drop, "Pay 1 Kandi: …" is "If you have 1 Kandi, you may pay it and …"."""
    price = ability.price
    parts = bool(price.kandi) + bool(price.ground_score) + len(price.outlays)
    if price.tap or price.sacrifice or price.energy.total or parts > 1:
        return
    amount = price.kandi or price.ground_score
    stock = Count.KANDI if price.kandi else Count.GROUND_SCORE
    if price.outlays:
        if price.outlays[0].op not in (Op.DISCARD, Op.DISCARD_AT_RANDOM):
            return
        payment = ability.effects.pop(0)
        amount, stock = price.outlays.pop().amount, Count.HAND
    elif price.kandi_to_opponent:
        payment = Effect(Op.GIVE_KANDI, amount)
    else:
        payment = Effect(Op.CREATE_KANDI if price.kandi else Op.CREATE_GROUND_SCORE, -amount)
    can_pay, may = Effect(Op.IF), Effect(Op.MAY)
    can_pay.measure = Measure(stock)
    can_pay.least = amount
    may.span = len(ability.effects) + 1
    can_pay.span = may.span + 1
    ability.effects = [can_pay, may, payment, *ability.effects]
    ability.when = When.PLAYED


def _resolve_it(ability: Ability) -> None:
    """ "It" is the last target, or else the card that has just entered or joined a battle."""
    meaning: int = Scope.NONE
    if not (ability.when | ability.watched) & When.GONE:
        meaning = Scope.THIS if ability.when & (When.ENTERS | When.IN_BATTLE) else meaning
        meaning = Scope.IT if ability.watched else meaning
    for effect in ability.effects[len(ability.price.outlays) :]:
        group = effect.group
        if effect.op == Op.OPTION:
            meaning = Scope.NONE
        elif group.scope == Scope.IT and meaning != Scope.IT:
            # "Deal 2 fatigue to it" and "that Being" surely mean somebody else.
            if meaning == Scope.NONE or group.other or effect.op not in _ON_ITSELF:
                raise UnreadError("'It' needs a target before it.")
            group.scope = Scope.THIS
        elif group.scope == Scope.TARGET and effect.op not in (Op.CANCEL, Op.FIGHT):
            meaning = Scope.IT if group.kinds else Scope.NONE
        elif group.scope == Scope.THIS:
            meaning = Scope.THIS
        elif effect.op >= Op.CREATE_BEING and group.scope != Scope.IT:  # it names other cards
            meaning = Scope.NONE


def _check_subject(effect: Effect, ability: Ability, card: CardDef) -> None:
    group = effect.group
    gone = card.kind & Kind.ONE_SHOT or ability.when & When.GONE or ability.price.sacrifice
    if group.scope == Scope.THIS and (gone or not group.kinds & card.kind):
        raise UnreadError("This card is not a Being in play when that happens.")
    if group.scope == Scope.EQUIPPED and card.kind != Kind.EQUIPMENT:
        raise UnreadError("Only Equipment has an equipped Being.")
    if effect.op == Op.ENTER and (card.kind != Kind.EQUIPMENT or len(ability.effects) > 1):
        raise UnreadError("Only Equipment attaches, and only as it is played.")
    if group.scope == ability.played.scope == Scope.EQUIPPED and ability.watched & When.GONE:
        raise UnreadError("The equipped Being is not in play when that happens.")
    if effect.op == Op.ATTACH and (card.kind != Kind.EQUIPMENT or ability.when != When.ACTIVATED):
        raise UnreadError("Only Equipment attaches: as it is played, or for a cost, as 'Equip 1'.")
    if effect.op == Op.DISCOUNT and ability.when != When.ALWAYS:
        raise UnreadError("A cost changes only while a card is in play, with no trigger or cost.")
    if effect.op == Op.ENTER_TAPPED:
        if ability.when != When.ENTERS:
            raise UnreadError
        for gate in ability.effects:  # the condition is about the table before the card arrives
            gate.measure.group.other = True
