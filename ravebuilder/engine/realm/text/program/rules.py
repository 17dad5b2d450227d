"""The operations of steps that put a rule in force: bans, discounts and preventions."""

from ravebuilder.engine.realm.play import amounts, definitions, subjects
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.operations import energy
from ravebuilder.engine.realm.play.rules_in_force import (
    Adjustment,
    Diversion,
    Shield,
)
from ravebuilder.engine.realm.play.terms import Cap, Consulted, Kind, When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.nouns import (
    Capped,
    Cards,
    Event,
    In,
    Linked,
    Measure,
    Owned,
    Player,
    Range,
    Subject,
    Subtype,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Adjust,
    Ban,
    Discount,
    Divert,
    ExtraVenues,
    Prevent,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    How,
    Stat,
    Type,
    Until,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.program.lasting import ZERO, enforce, until_of
from ravebuilder.engine.realm.text.program.moves import zone_of
from ravebuilder.engine.realm.text.program.scope import (
    NOTHING,
    ONE,
    Mention,
    Program,
    Use,
    write,
)
from ravebuilder.engine.realm.text.program.values import (
    about,
    amount,
    describe,
    player,
    select,
    trait,
    trigger,
)
from ravebuilder.engine.text.reports import UnreadError

_ADJUSTABLE = (
    When.HURT | When.HURT_IN_BATTLE | When.HITS | When.STRIKES | When.DEALS | When.DRAWS
) | (When.GAINS | When.CREATES_KANDI | When.CREATES_GROUND_SCORE | When.GIVES_KANDI)


@write.register
def _ban(step: Ban, program: Program) -> None:
    """No player can pay so much, and a Venue is free but needs an allowance."""
    who, until = player(step.player, program).subject, until_of(step, program, None)
    wanted = step.played.traits
    if not wanted or wanted == (Type.VENUE,):
        asked = definitions.Trigger(Consulted.VENUES, who, None)
        enforce(Adjustment(asked, until, None, 1, amounts.Fixed(-Cap.NUMBER)), program)
    found = describe(step.played, program, Use(zone=Zone.WAITING))
    may_be_a_venue = found.kinds & Kind.VENUE and not holds(wanted, Subtype)
    if holds(wanted, In | Linked) or (may_be_a_venue and wanted not in ((), (Type.VENUE,))):
        raise UnreadError("Name a type of card, such as Drop or Being.")
    asked = definitions.Trigger(Consulted.COST, who, found.subject)
    enforce(Adjustment(asked, until, None, 1, amounts.Fixed(Cap.NUMBER)), program)


@write.register
def _discount(step: Discount, program: Program) -> None:
    number, cards = step.amount, step.cards
    if step.least and program.when == When.COSTING:
        number = Capped(number, max(program.card.cost.total - step.least, 0))
    elif step.least and number != 1:
        raise UnreadError("A minimum is for a card's own cost, or for a discount of 1.")
    change = amounts.Scaled(amount(number, program), 1 if step.is_dearer else -1, 1, 0)
    if program.when == When.COSTING:
        program.add(energy.ChangeOwnCost(change))
        return
    if not isinstance(cards, Cards) or cards.how is How.TARGET:
        raise UnreadError(
            "A card's own discount is a sentence of its own, with no trigger or cost."
        )
    if holds(cards, Linked):
        raise UnreadError("A cost is paid before targets are chosen.")
    is_next = cards.how is How.NEXT
    found = describe(
        cards, program, Use(zone=Zone.WAITING, is_own=is_next and not holds(cards, Owned))
    )
    if not (step.is_dearer or is_next or holds(cards, Owned)):
        raise UnreadError("Say whose: 'Drops you play cost 1 less'.")
    if step.least and isinstance(found.subject, subjects.Matching):
        found.subject.traits.append(trait(Measure(Stat.COST, Range(step.least + 1)), program))
    played = definitions.Trigger(Consulted.COST, subjects.Players(found.whose), found.subject)
    are_beings = found.kinds & Kind.BEING and not is_next  # which the next verb can be said of
    program.last_subject = describe(cards, program, Use()) if are_beings else Mention(NOTHING)
    until = until_of(step, program, Until.FOR_GOOD if is_next else None)
    enforce(Adjustment(played, until, ONE if is_next else None, 1, change), program)


@write.register
def _extra_venues(step: ExtraVenues, program: Program) -> None:
    asked = definitions.Trigger(Consulted.VENUES, player(step.player, program).subject, None)
    until = until_of(step, program, Until.END_OF_TURN)
    enforce(Adjustment(asked, until, None, 1, amount(step.amount, program)), program)


def _covered(
    cards: Subject | Player | None, use: Use, program: Program, zone: int = Zone.PLAY
) -> runtime.Subject | None:
    """A rule about all such cards covers those that enter later, too."""
    if cards is None:
        return None
    is_open = program.stands or (isinstance(cards, Cards) and cards.how is How.ALL)
    return (about(cards, program, zone) if is_open else select(cards, program, use)).subject


@write.register
def _prevent(step: Prevent, program: Program) -> None:
    victims = _covered(step.victims, Use(kinds=Kind.BEING, takes_players=True), program)
    sources = _covered(step.sources, Use(), program, Zone.WAITING)
    hurt = definitions.Trigger(
        When.HURT_IN_BATTLE if step.in_battle else When.HURT, victims, sources
    )
    if step.amount is None:
        enforce(Adjustment(hurt, until_of(step, program, None), None, 0, ZERO), program)
    else:
        enforce(Shield(hurt, until_of(step, program), amount(step.amount, program)), program)


@write.register
def _adjust(step: Adjust, program: Program) -> None:
    asked = trigger(step.event, program)
    if step.event == Event(Happening.RECEIVES_KANDI, step.event.subject) and not step.times:
        whose = (
            player(step.event.subject, program).whose if isinstance(step.event.subject, Who) else 0
        )
        asked = definitions.Trigger(
            When.GIVES_KANDI, subjects.Players(whose ^ Whose.BOTH or whose), None
        )
    if asked.events & ~_ADJUSTABLE or step.event.ordinal:
        raise UnreadError("'Instead' changes fatigue, draws, gains, and what is created or given.")
    until = until_of(step, program, None)
    enforce(Adjustment(asked, until, None, step.times, amounts.Fixed(step.plus)), program)


@write.register
def _divert(step: Divert, program: Program) -> None:
    zone = zone_of(step.to, step.depth)
    if zone in (Zone.PLAY, Zone.CAMP):
        raise UnreadError
    dies = definitions.Trigger(When.DIES, about(step.cards, program).subject, None)
    enforce(Diversion(dies, until_of(step, program, None), zone), program)
