"""Mentions that are made from others."""

from dataclasses import replace

from ravebuilder.engine.realm.play import amounts, subjects, traits
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.operations.choosing import Gather
from ravebuilder.engine.realm.play.terms import Zone
from ravebuilder.engine.realm.text.meaning.nouns import Cards, In, Linked, Owned, Subject, That
from ravebuilder.engine.realm.text.meaning.terms import Deed, How, Link, Stat
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.program.scope import SOMEWHERE, UNCLEAR, Mention, Program
from ravebuilder.engine.realm.text.program.tables import gauge_of
from ravebuilder.engine.text.reports import UnreadError


def union(parts: list[Mention]) -> Mention:
    kinds = whose = 0
    for part in parts:
        kinds, whose = kinds | part.kinds, whose | part.whose
    zones = {part.zone for part in parts if part.kinds} or {Zone.PLAYER}
    return Mention(
        subjects.Union([part.subject for part in parts]),
        kinds,
        zones.pop() if len(zones) == 1 else SOMEWHERE,
        whose,
        is_plural=True,
        may_be_player=any(part.may_be_player for part in parts),
        is_chosen=any(part.is_chosen for part in parts),
        is_late=any(part.is_late for part in parts),
        deeds=parts[0].deeds,
    )


def the_rest(program: Program) -> Mention:
    """Of the cards that were looked at, as they were then."""
    for mention in program.mentions:
        if (mention.is_plural or mention.zone == Zone.TOP) and isinstance(
            mention.subject, subjects.Slot
        ):
            return program.recalled(replace(mention, subject=subjects.Rest(mention.subject.slot)))
    raise UnreadError(UNCLEAR)


def gather(found: Mention, program: Program) -> Mention:
    slot = program.new_slot()
    program.add(Gather(slot, found.subject))
    return replace(found, subject=subjects.Slot(slot), is_chosen=True, is_late=True)


def none_of(cards: runtime.Subject) -> runtime.Trait:
    return traits.Combined([traits.IsOneOf(cards)], 0, 0)


def of_those_seen(cards: Subject, program: Program, takes_all: bool = False) -> Subject:
    """Just after some cards were looked at, "a Being" is one of them."""
    for seen in program.earlier()[:1]:
        is_hand = seen.zone == Zone.HAND and Deed.REVEALED in seen.deeds and not seen.is_chosen
        is_open = isinstance(cards, Cards) and not holds(cards.traits, In | Owned | Linked)
        if (is_hand or seen.zone == Zone.TOP) and isinstance(cards, Cards) and is_open:
            among = Linked(Link.AMONG, That(is_plural=seen.is_plural))
            if cards.how is How.SOME or (takes_all and cards.how is How.ALL):
                return replace(cards, traits=(*cards.traits, among))
    return cards


def with_the_greatest(stat: Stat, cards: subjects.Matching) -> subjects.Matching:
    if cards.among is not None or cards.zone not in (Zone.PLAY, Zone.CAMP):
        raise UnreadError
    found = subjects.Matching(cards.zone)
    found.kinds, found.whose, found.other = cards.kinds, cards.whose, cards.other
    greatest = amounts.StatOf(*gauge_of(stat), cards, True)
    found.traits = [*cards.traits, traits.Measures(*gauge_of(stat), greatest, greatest)]
    return found
