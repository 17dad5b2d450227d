"""The operations of steps that last: changes to cards, and rules in force."""

from dataclasses import replace
from functools import reduce
from operator import or_

from ravebuilder.engine.realm.play import amounts, definitions, subjects, terms
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.operations import changes, energy
from ravebuilder.engine.realm.play.rules_in_force import Adjustment, Diversion, Rule, Shield
from ravebuilder.engine.realm.play.terms import Cap, Consulted, Kind, Layer, When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.changes import Against, Copy, Loss, OneOf
from ravebuilder.engine.realm.text.meaning.logic import own_keywords
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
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
    Body,
    Change,
    Discount,
    Divert,
    ExtraVenues,
    Modify,
    Option,
    Options,
    Prevent,
    Quoted,
    Seize,
    Swap,
    Timed,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    How,
    Keyword,
    Matchup,
    Ref,
    Restriction,
    Stat,
    Type,
    Until,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.realm.text.program.mentions import none_of
from ravebuilder.engine.realm.text.program.moves import card_of, if_in_play, keep_crew, zone_of
from ravebuilder.engine.realm.text.program.scope import (
    NOTHING,
    ONE,
    ONE_SHOT_HINT,
    OPPONENT,
    THIS,
    YOU,
    Mention,
    Program,
    Use,
    write,
)
from ravebuilder.engine.realm.text.program.tables import kinds_of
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

_ZERO = amounts.Fixed(0)
_OF_ANY_CARD = (
    Keyword.SHIELDING,
    Restriction.CANNOT_UNTAP,
    Restriction.CANNOT_BE_STUNNED,
    Restriction.CANNOT_ACTIVATE,
    Restriction.CANNOT_BE_CANCELLED,
)
_IN_YOUR_TURN = When.PLAYED | When.ENTERS | When.ATTACKS | When.ACTIVATED | When.CHAPTERS
_ADJUSTABLE = (
    When.HURT | When.HURT_IN_BATTLE | When.HITS | When.STRIKES | When.DEALS | When.DRAWS
) | (When.GAINS | When.CREATES_KANDI | When.CREATES_GROUND_SCORE | When.GIVES_KANDI)


def _until(step: Timed, program: Program, default: Until | None = Until.FOR_GOOD) -> int:
    until = Until.FOR_GOOD if program.stands else step.until or default
    if until is None:
        raise UnreadError("Say for how long, such as 'this turn'.")
    if until is Until.LEAVES and program.this.zone != Zone.PLAY:
        raise UnreadError("This card is not in play when that happens.")
    if until is Until.AFTER_THEIR_TURN:
        if not program.when & _IN_YOUR_TURN or program.card.kind == Kind.INSTANT:
            raise UnreadError("This could happen in either turn. Write 'until your next turn'.")
        until = Until.NEXT_TURN
    ends: int = getattr(terms.Until, until.name)
    return ends


def boost_of(listed: tuple[Change, ...]) -> definitions.Boost:
    """Of the keywords, and the numbers that are written out."""
    total = definitions.Boost(0, 0, 0, 0)
    for change in listed:
        match change:
            case Keyword() | Restriction():
                total.keywords |= getattr(terms.Keyword, change.name)
            case Loss(Keyword() as keyword):
                total.lost |= getattr(terms.Keyword, keyword.name)
            case Boost(vibe, stamina, crew, 1):
                total = total.plus(definitions.Boost(vibe, stamina, crew, 0), 1)
            case Quoted(abilities):
                total = total.plus(
                    boost_of(tuple(c for each in abilities for c in own_keywords(each))), 1
                )
            case Body(features=features, crew=crew):
                total = total.plus(boost_of((*features, Boost(crew=crew))), 1)
    return total


def _needs_a_being(change: Change) -> bool:
    return (
        isinstance(change, Boost | Against | OneOf | Keyword | Restriction)
        and change not in _OF_ANY_CARD
    )


@write.register
def _modify(step: Modify, program: Program) -> None:
    listed = step.changes
    animates = any(isinstance(each, Body) and _is_a_being(each) for each in listed)
    kinds = Kind.BEING if any(map(_needs_a_being, listed)) and not animates else Kind.ANY
    if Restriction.CANNOT_BE_CANCELLED in listed and isinstance(step.cards, Cards):
        raise UnreadError("Only the card itself can say that it can't be cancelled.")
    found = select(step.cards, program, Use(kinds=kinds, in_play=True, is_subject=True))
    if found.subject is THIS and found.kinds & Kind.ONE_SHOT:
        raise UnreadError(ONE_SHOT_HINT)
    if found.is_plural and Ref.SAME in parts(listed, apart_from=Quoted):
        raise UnreadError("That works for one Being at a time.")
    if any(isinstance(each, Boost) and _adds_to_printed(each, program) for each in listed):
        raise UnreadError("Give the card a printed 0 for a number that is 'equal to' something.")
    program.last_subject = found
    until, first = _until(step, program), len(program.operations)
    for change in listed:
        _reshape(change, found, until, program)
    boosts: list[tuple[definitions.Boost, Amount]] = [(boost_of(listed), 1)]
    boosts += [
        (boost_of((replace(b, times=1),)), b.times)
        for b in listed
        if isinstance(b, Boost) and b.times != 1
    ]
    for boost, times in boosts:
        if boost.vibe or boost.stamina or boost.crew or boost.keywords or boost.lost:
            give = changes.GiveBoost(
                found.subject, boost, None if times == 1 else amount(times, program), until
            )
            give.layer = program.boost_layer
            program.layers |= give.layer | (
                Layer.SHAPE if found.kinds & ~Kind.TOKEN != Kind.BEING else 0
            )
            program.add(give)
    for operation in program.operations[first:-1]:
        operation.settles = False
    for choice in (each for each in listed if isinstance(each, OneOf)):
        if program.stands:
            raise UnreadError("Nothing can be chosen here. Give it a trigger or a cost.")
        ways = (replace(step, cards=Ref.SAME, changes=(each,)) for each in choice.changes)
        write(Options(1, 1, tuple(Option((each,)) for each in ways)), program)
        program.name(found)
    if animates:
        program.update(replace(found, kinds=found.kinds | Kind.BEING))


def _adds_to_printed(boost: Boost, program: Program) -> bool:
    card = program.card
    printed = boost.vibe * card.vibe + boost.stamina * card.stamina + boost.crew * card.crew
    return boost.is_whole and printed != 0


def _is_a_being(body: Body) -> bool:
    return body.vibe is not None or Type.BEING in body.looks


def _reshape(change: Change, found: Mention, until: int, program: Program) -> None:
    match change:
        case Against():
            _enforce(_matchup(change, found.subject, until, program), program)
            return
        case Copy(original):
            model = select(original, program, Use("Copy", kinds=found.kinds, apart_from=found))
            program.add(changes.BecomeCopy(found.subject, model.subject, until))
            keep_crew(change, found.subject, until, program)
        case Quoted() | Body() | Loss(None):
            program.add(changes.Transform(found.subject, _makeover(change, found, program), until))
        case _:
            return
    program.layers |= Layer.SHAPE


def _makeover(
    change: Quoted | Body | Loss, found: Mention, program: Program
) -> definitions.Makeover:
    body = (
        change
        if isinstance(change, Body)
        else Body(features=(change,) if isinstance(change, Quoted) else ())
    )
    if not isinstance(body.vibe, int | None) or not isinstance(body.stamina, int | None):
        raise UnreadError("A card that becomes a Being needs plain numbers, such as 3/3.")
    if any(look in (Type.GEAR, Type.VENUE) for look in body.looks) and not body.is_extra:
        raise UnreadError("A card keeps its type: add 'in addition to its other types'.")
    if Type.BEING in body.looks and body.vibe is None and not found.kinds & Kind.BEING:
        raise UnreadError("A card that becomes a Being needs plain numbers, such as 3/3.")
    kind = Kind.BEING if _is_a_being(body) else 0
    # Its abilities are checked against the cards that will have them.
    gains = card_of(body, "", kind or found.kinds & ~Kind.ONE_SHOT & ~Kind.EQUIPMENT, program)
    gains.kind = reduce(or_, (kinds_of(look) for look in body.looks), kind)
    makeover = definitions.Makeover(gains)
    makeover.loses_text = isinstance(change, Loss)
    makeover.sets_numbers = body.vibe is not None
    makeover.adds_to_looks = body.is_extra
    return makeover


def _matchup(change: Against, cards: runtime.Subject, until: int, program: Program) -> Rule:
    with program.aside():
        rivals = about(change.cards, program).subject
    if change.matchup is Matchup.REACHING:
        return Adjustment(definitions.Trigger(Consulted.REACH, cards, rivals), until, None, 1, ONE)
    if change.matchup in (Matchup.ONLY_BLOCKED_BY, Matchup.ONLY_DEFENDING):
        others = subjects.Matching(Zone.PLAY)
        others.traits.append(none_of(rivals))
        rivals = others
    attacks = change.matchup in (Matchup.NOT_BLOCKED_BY, Matchup.ONLY_BLOCKED_BY)
    pair = (cards, rivals) if attacks else (rivals, cards)
    return Adjustment(definitions.Trigger(Consulted.DEFENCE, *pair), until, None, 0, _ZERO)


def _enforce(rule: Rule, program: Program) -> None:
    program.layers |= Layer.LATE
    program.add(rule)


@write.register
def _seize(step: Seize, program: Program) -> None:
    actor = player(step.player, program).subject
    program.last_subject = found = select(step.cards, program, Use(in_play=True))
    program.layers |= Layer.SHAPE
    program.add(changes.TakeControl(found.subject, actor, _until(step, program)))


@write.register
def _swap(step: Swap, program: Program) -> None:
    """Both change sides, or neither."""
    use, until = Use(in_play=True), _until(step, program)
    yours, theirs = (select(each, program, use) for each in (step.yours, step.theirs))
    if (
        (yours.whose, theirs.whose) != (Whose.YOURS, Whose.THEIRS)
        or yours.is_plural
        or theirs.is_plural
    ):
        raise UnreadError("Exchange one card that you control for one of your opponent's.")
    given = changes.TakeControl(yours.subject, OPPONENT.subject, until)
    given.settles = False
    program.add(
        if_in_play([yours.subject, theirs.subject], 2),
        given,
        changes.TakeControl(theirs.subject, YOU.subject, until),
    )
    program.name(Mention(NOTHING))


@write.register
def _ban(step: Ban, program: Program) -> None:
    """No player can pay so much, and a Venue is free but needs an allowance."""
    who, until = player(step.player, program).subject, _until(step, program, None)
    wanted = step.played.traits
    if not wanted or wanted == (Type.VENUE,):
        asked = definitions.Trigger(Consulted.VENUES, who, None)
        _enforce(Adjustment(asked, until, None, 1, amounts.Fixed(-Cap.NUMBER)), program)
    found = describe(step.played, program, Use(zone=Zone.WAITING))
    may_be_a_venue = found.kinds & Kind.VENUE and not holds(wanted, Subtype)
    if holds(wanted, In | Linked) or (may_be_a_venue and wanted not in ((), (Type.VENUE,))):
        raise UnreadError("Name a type of card, such as Drop or Being.")
    asked = definitions.Trigger(Consulted.COST, who, found.subject)
    _enforce(Adjustment(asked, until, None, 1, amounts.Fixed(Cap.NUMBER)), program)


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
    until = _until(step, program, Until.FOR_GOOD if is_next else None)
    _enforce(Adjustment(played, until, ONE if is_next else None, 1, change), program)


@write.register
def _extra_venues(step: ExtraVenues, program: Program) -> None:
    asked = definitions.Trigger(Consulted.VENUES, player(step.player, program).subject, None)
    until = _until(step, program, Until.END_OF_TURN)
    _enforce(Adjustment(asked, until, None, 1, amount(step.amount, program)), program)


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
        _enforce(Adjustment(hurt, _until(step, program, None), None, 0, _ZERO), program)
    else:
        _enforce(Shield(hurt, _until(step, program), amount(step.amount, program)), program)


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
    until = _until(step, program, None)
    _enforce(Adjustment(asked, until, None, step.times, amounts.Fixed(step.plus)), program)


@write.register
def _divert(step: Divert, program: Program) -> None:
    zone = zone_of(step.to, step.depth)
    if zone in (Zone.PLAY, Zone.CAMP):
        raise UnreadError
    dies = definitions.Trigger(When.DIES, about(step.cards, program).subject, None)
    _enforce(Diversion(dies, _until(step, program, None), zone), program)
