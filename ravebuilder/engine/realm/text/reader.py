"""From a printed card to the definition that games are played with."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from ravebuilder.engine.names import name_key
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Cost, Effect, Group
from ravebuilder.engine.realm.play.terms import Count, Kind, Op, Scope, When
from ravebuilder.engine.realm.text.abilities import Passage, passages
from ravebuilder.engine.realm.text.fitting import fit
from ravebuilder.engine.realm.text.words import stem
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import Unread, UnreadError

_COUNTERS = {
    "kandi": Count.KANDI,
    "kandibracelet": Count.KANDI,
    "groundscore": Count.GROUND_SCORE,
}


@dataclass(frozen=True)
class Reading:
    definition: CardDef
    unread: tuple[Unread, ...]

    @property
    def subtypes(self) -> set[str]:
        """The subtypes that the text looks for."""
        abilities = [self.definition.on_play, *self.definition.abilities]
        effects = [effect for ability in abilities for effect in ability.effects]
        groups = [ability.played for ability in abilities]
        groups += [group for effect in effects for group in (effect.group, effect.measure.group)]
        return {subtype for group in groups for subtype in group.subtypes}


def read_card(card: RealmCard, vocabulary: Vocabulary, *, headliner: bool = False) -> Reading:
    definition = _without_text(card, vocabulary, headliner)
    found = _attach_text(card, vocabulary, definition)
    unread = [Unread(each.text, each.hint) for each in found if each.ability is None]
    if definition.kind == Kind.VENUE and definition.source is None:  # RT4
        _attach(_tap_for_energy(), definition)
    if definition.kind == Kind.VENUE and not definition.makes:
        definition.makes = vocabulary.bits(card.colours)
    if definition.kind == Kind.QUEST:  # RT18
        leave = Effect(Op.SEND, 1, Group(Scope.THIS))
        definition.add(Ability(When.CHAPTER_3, [leave], "The Quest ends."))
    definition.on_play.seal()
    return Reading(definition, tuple(unread))


@lru_cache(maxsize=16_384)
def inspect_card(card: RealmCard, vocabulary: Vocabulary) -> Reading:
    """A shared reading, to look at. A matchup numbers its cards, so it reads its own."""
    return read_card(card, vocabulary)


def read_passages(card: RealmCard, vocabulary: Vocabulary) -> list[Passage]:
    """Each ability as `read_card` takes it, in the order of the text."""
    return _attach_text(card, vocabulary, _without_text(card, vocabulary, headliner=False))


def _attach_text(card: RealmCard, vocabulary: Vocabulary, definition: CardDef) -> list[Passage]:
    found = passages(card, vocabulary)
    for passage in found:
        if passage.ability is not None and passage.ability.effects:
            passage.ability.text = passage.text
            try:
                fit(passage.ability, definition)
                _attach(passage.ability, definition)
            except UnreadError as error:
                passage.ability, passage.hint = None, error.hint
    if definition.kind == Kind.EQUIPMENT and is_played_unattached(found):
        definition.on_play.effects[0] = Effect(Op.ENTER)
    return found


def is_played_unattached(found: list[Passage]) -> bool:
    """Equipment is, where it has a cost to attach it and does not say "Attach to" (RX4)."""
    ops = {effect.op for each in found if each.ability for effect in each.ability.effects}
    return Op.ATTACH in ops and Op.ENTER not in ops


def _without_text(card: RealmCard, vocabulary: Vocabulary, headliner: bool) -> CardDef:
    kind = Kind.BEING if card.is_being else getattr(Kind, card.type.name)
    host = Group(Scope.TARGET, Kind.BEING) if kind == Kind.EQUIPMENT else None
    effects = [] if kind & Kind.ONE_SHOT else [Effect(Op.ENTER, 1, host)]
    definition = CardDef(card.name, kind, Ability(When.PLAYED, effects, card.text))
    definition.headliner = headliner
    definition.subtypes = set(card.subtype_stems)
    if headliner:
        definition.subtypes.add(stem("headliner"))
    definition.cost = Cost(card.cost or 0, dict(Counter(map(vocabulary.bit, card.icons))))
    if card.is_being:
        definition.vibe = card.vibe or 0
        definition.stamina = card.stamina or 0
        definition.crew = card.crew or 0
    if kind == Kind.TOKEN:  # RK1
        by_name = _COUNTERS.get(name_key(card.name).removesuffix("token"), Count.NONE)
        definition.counts_as = Count.KANDI if stem("kandi") in definition.subtypes else by_name
    return definition


def _tap_for_energy() -> Ability:
    ability = Ability(When.ACTIVATED, [Effect(Op.ADD_ENERGY)])
    ability.price.tap = True
    return ability


def _attach(ability: Ability, card: CardDef) -> None:
    first = ability.effects[0]
    if any(effect.op == Op.ADD_ENERGY for effect in ability.effects):
        _attach_source(ability, card)
    elif first.op == Op.ENTER:
        card.on_play.effects[0] = first
    elif ability.when & When.CHAPTERS:  # one text may be for several turns
        for turn in (When.CHAPTER_1, When.CHAPTER_2, When.CHAPTER_3):
            if ability.when & turn:
                card.add(Ability(turn, ability.effects, ability.text))
    elif ability.when == When.PLAYED:
        card.on_play.effects += ability.effects
    elif ability.when == When.ALWAYS and len(ability.effects) == 1 and _only_keywords(first):
        card.keywords |= first.boost.keywords
    else:
        card.add(ability)


def _only_keywords(effect: Effect) -> bool:
    boost = effect.boost
    numbers = boost.vibe or boost.stamina or boost.crew or effect.measure.count
    return effect.group.scope == Scope.THIS and not numbers


def _attach_source(ability: Ability, card: CardDef) -> None:
    *gates, energy = ability.effects
    price = ability.price
    if ability.when != When.ACTIVATED:
        raise UnreadError("Energy is never stored, so it needs a cost: 'Tap: add 1 Energy.'")
    if price.energy.total or any(gate.op != Op.IF for gate in gates):
        raise UnreadError("An ability that adds Energy can neither cost Energy nor do more.")
    priced = price.sacrifice or price.kandi or price.ground_score
    extras = gates or energy.measure.count or priced
    taps_for = energy.amount if price.tap and not extras and card.kind != Kind.BEING else 0
    if card.source is not None and not (taps_for and taps_for == card.taps_for):
        raise UnreadError("Only one way of making Energy is simulated on a card.")
    if card.kind == Kind.VENUE and (not price.tap or priced):
        raise UnreadError("A Venue makes Energy by tapping alone.")
    card.source = ability
    card.taps_for = taps_for
    card.makes |= energy.colours
