"""From a printed card to the definition that games are played with."""

import re
from collections import Counter
from dataclasses import dataclass

from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.realm.play.costs import Cost
from ravebuilder.engine.realm.play.definitions import NO_ABILITY, CardDef
from ravebuilder.engine.realm.play.terms import Kind, Stock
from ravebuilder.engine.realm.text.links import link, refuse_lone_exiles
from ravebuilder.engine.realm.text.meaning.nouns import HEADLINER, Subtype
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    AddEnergy,
    Attach,
    Body,
    Equip,
    Handle,
    Price,
)
from ravebuilder.engine.realm.text.meaning.terms import Handling, Ref
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.realm.text.parsing import counts_as
from ravebuilder.engine.realm.text.passages import Passage, passages
from ravebuilder.engine.realm.text.program.abilities import QUEST_ENDS, add_ability
from ravebuilder.engine.realm.text.program.playing import is_part_of_playing, on_play
from ravebuilder.engine.realm.text.words import stems_in
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.caches import cache_by_size, reading_size
from ravebuilder.engine.text.reports import Unread, UnreadError

_ABOUT_PLAYING = re.compile(
    r"(?i)as an additional cost|to play |(?:play|cast|use) (?:this |it )?(?:only|in response|when)"
)
_TAP_FOR_ENERGY = Ability(Price((Handle(Handling.TAP),)), (AddEnergy(),))


@dataclass(frozen=True)
class Reading:
    """It is shared, so a matchup numbers copies of the definition."""

    definition: CardDef
    passages: tuple[Passage, ...]

    @property
    def unread(self) -> tuple[Unread, ...]:
        unread = (each for each in self.passages if each.ability is None and not each.flavour)
        return tuple(Unread(each.text, each.hint) for each in unread)

    @property
    def meaning(self) -> tuple[Ability, ...]:
        return tuple(each.ability for each in self.passages if each.ability is not None)

    @property
    def subtypes(self) -> set[str]:
        """The stems of those that the text looks for."""
        return {
            word
            for each in parts(self.meaning, Body)
            if isinstance(each, Subtype)
            for word in each.stem.split()
        }


@cache_by_size(100, lambda card, _: reading_size(card.rules_text))
def read_card(card: RealmCard, vocabulary: Vocabulary) -> Reading:
    return _read(card, vocabulary.narrowed(stems_in(f"{card.name} {card.rules_text}")))


@cache_by_size(100, lambda card, _: reading_size(card.rules_text))
def _read(card: RealmCard, vocabulary: Vocabulary) -> Reading:
    found = passages(card, vocabulary)
    link(found, card.name)
    definition = _defined(card, found, vocabulary)
    if refuse_lone_exiles(found):
        definition = _defined(card, found, vocabulary)
    return Reading(definition, tuple(found))


def _defined(card: RealmCard, found: list[Passage], vocabulary: Vocabulary) -> CardDef:
    definition = _without_text(card, vocabulary)
    playing: list[Passage] = []
    for passage in found:
        ability = passage.ability
        try:
            if ability is not None and is_part_of_playing(definition, ability):
                playing.append(passage)
            elif ability is not None and ability.steps:
                add_ability(definition, ability, vocabulary, passage.text)
        except UnreadError as error:
            passage.refuse(error)
    _add_playing(definition, playing, found, vocabulary, card.rules_text)
    if definition.kind == Kind.VENUE and definition.source is None:  # RT4
        add_ability(definition, _TAP_FOR_ENERGY, vocabulary, "")
    if definition.kind == Kind.VENUE and not definition.makes:
        definition.makes = definition.colours
    if definition.kind == Kind.QUEST:  # RT18
        add_ability(definition, QUEST_ENDS, vocabulary, "The Quest ends.")
    return definition


def _add_playing(
    card: CardDef, playing: list[Passage], found: list[Passage], vocabulary: Vocabulary, text: str
) -> None:
    """They are one program. If it is refused, each is tried alone to find which are at fault."""
    is_moved = any(is_attached_for_a_cost(each.ability) for each in found)  # RX4
    attaches = card.kind == Kind.EQUIPMENT and not is_moved

    def program(of: list[Passage]) -> None:
        abilities = [each.ability for each in of if each.ability is not None]
        card.on_play = on_play(card, abilities, vocabulary, text, attaches=attaches)

    try:
        program(playing)
    except UnreadError:
        for tried in (*([each] for each in playing), playing):
            try:
                program(tried)
            except UnreadError as error:
                for each in tried:
                    each.refuse(error)
        program(playing)
    if card.kind & Kind.ONE_SHOT and any(
        not each.ability and _ABOUT_PLAYING.match(each.text) for each in found
    ):
        for each in playing:
            each.refuse(UnreadError("What it takes to play this card is not simulated."))
        program([])


def is_attached_for_a_cost(ability: Ability | None) -> bool:
    match ability:
        case Ability(None, (Equip(),)) | Ability(Price(), (Attach(Ref.THIS), *_)):
            return True
    return False


def _without_text(card: RealmCard, vocabulary: Vocabulary) -> CardDef:
    kind = Kind.BEING if card.is_being else getattr(Kind, card.type.name)
    definition = CardDef(card.name, kind, NO_ABILITY)
    definition.subtypes = set(card.subtype_stems)
    definition.colours = vocabulary.bits(card.hues)
    definition.cost = Cost(card.cost or 0, dict(Counter(map(vocabulary.bit, card.icons))))
    definition.has_x = card.x_cost and kind != Kind.VENUE
    if card.is_being:
        definition.vibe = card.vibe or 0
        definition.stamina = card.stamina or 0
        definition.crew = card.crew or 0
    if stock := counts_as(card):
        definition.counts_as = getattr(Stock, stock.name)
    return definition


def for_a_table(card: RealmCard, vocabulary: Vocabulary, *, headliner: bool = False) -> CardDef:
    definition = read_card(card, vocabulary).definition.copy()
    if headliner:
        definition.headliner = True
        definition.subtypes = definition.subtypes | {HEADLINER.stem}
    return definition
