"""The operations of steps that move cards, or create them."""

from dataclasses import replace

from ravebuilder.engine.realm.play import (
    amounts,
    definitions,
    rules_in_force,
    subjects,
    terms,
    traits,
)
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.operations import changes, flow, moves, players
from ravebuilder.engine.realm.play.terms import Kind, When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.changes import Copy, set_at
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    Cards,
    Colour,
    Controller,
    In,
    Owned,
    Subtype,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import Ability, Body, Create, Modify, Move, Quoted
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Depth,
    Keyword,
    Place,
    Ref,
    Role,
    Stat,
    Type,
    Until,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.realm.text.program.mentions import of_those_seen
from ravebuilder.engine.realm.text.program.scope import (
    ONE,
    SOMEWHERE,
    THIS,
    YOU,
    Mention,
    Program,
    Use,
    player_mention,
    write,
)
from ravebuilder.engine.realm.text.program.tables import ZONES, kinds_of
from ravebuilder.engine.realm.text.program.values import amount, player, select, trait
from ravebuilder.engine.realm.text.words import singular
from ravebuilder.engine.text.reports import UnreadError

_EVENTS = {Deed.DISCARDED: When.DISCARDS, Deed.SACRIFICED: When.SACRIFICES}
_USES = {
    Deed.DISCARDED: Use("Discard", zone=Zone.HAND),
    Deed.SACRIFICED: Use("Sacrifice", in_play=True, is_own=True),
    Deed.CANCELLED: Use("Cancel", zone=Zone.WAITING),
}
_DEEDS = {Zone.CAMP: Deed.DESTROYED, Zone.EXILE: Deed.EXILED}
_VERBS = {Zone.CAMP: "Send to Camp", Zone.EXILE: "Exile", Zone.TOP: "Put back", Zone.BOTTOM: "Bury"}


def _ground_score_offer() -> definitions.Ability:
    may = flow.May(YOU.subject, True)
    may.span, may.text = 1, "You may create a Ground Score."
    gain = players.Gain(YOU.subject, ONE, terms.Stock.GROUND_SCORE)
    return definitions.Ability(When.ENTERS, [may, gain], may.text)


_ON_BOUNCE = _ground_score_offer()


def zone_of(to: In, depth: Depth | None) -> int:
    zone: int = getattr(Zone, depth.name) if depth else ZONES[to.place]
    return zone


def _moved(step: Move, zone: int, program: Program) -> Mention:
    actor = player(step.player, program)
    use = _USES[step.deed] if step.deed else Use(_VERBS.get(zone, "Take"))
    cards = step.cards
    is_described = isinstance(cards, Cards)
    is_elsewhere = isinstance(cards, Cards) and any(
        isinstance(t, In) and t.place is not Place.PLAY for t in cards.traits
    )
    is_yours = step.to.player is Who.YOU and zone != Zone.PLAY
    use = replace(
        use, actor=actor, is_own=use.is_own or program.is_paying or (is_yours and is_elsewhere)
    )
    if zone == Zone.PLAY and is_described:
        use = replace(use, kinds=kinds_of(Type.PERMANENT))
    cards = cards if step.deed else of_those_seen(cards, program, takes_all=is_yours)
    found = select(cards, program, use)
    zone = Zone.QUEUE if found.zone == Zone.TOP else found.zone
    if step.origin is not None and zone not in (ZONES[step.origin.place], SOMEWHERE):
        raise UnreadError("The card is not there when this happens.")
    return found


def _check(step: Move, found: Mention, zone: int) -> None:
    owner = {Who.YOU: Whose.YOURS, Who.OPPONENT: Whose.THEIRS}.get(step.to.player)  # type: ignore[arg-type]
    if zone != Zone.PLAY and owner not in (None, found.whose):
        raise UnreadError("A card goes to its owner's zones: write \"its owner's hand\".")
    if zone == Zone.PLAY and (found.zone == Zone.PLAY or not found.kinds & ~Kind.ONE_SHOT):
        raise UnreadError("Say where the card comes from, such as 'from your Camp'.")
    if zone == Zone.PLAY and found.kinds == Kind.QUEST:  # RT19
        raise UnreadError("A Quest has to be played.")
    if step.deed is Deed.DISCARDED and found.zone != Zone.HAND:
        raise UnreadError("Cards are discarded from a hand. Write 'sacrifice' for one in play.")
    if step.deed is Deed.CANCELLED and found.zone != Zone.WAITING:
        raise UnreadError("Only a card that is being played can be cancelled.")
    if zone == Zone.BOOTH and isinstance(step.cards, Cards) and HEADLINER not in parts(step.cards):
        raise UnreadError("Only a Headliner goes to the DJ Booth.")


@write.register
def _move(step: Move, program: Program) -> None:
    zone = zone_of(step.to, step.depth)
    found = _moved(step, zone, program)
    _check(step, found, zone)
    if found.zone == zone and zone in (Zone.CAMP, Zone.TOP) and not isinstance(step.cards, Cards):
        return  # it is there already
    cards = found.subject
    if step.deed is Deed.SACRIFICED and isinstance(step.cards, That) and cards is not THIS:  # RX21
        own = subjects.Matching(Zone.PLAY)
        own.among, own.traits = cards, [trait(Owned(step.player), program)]
        cards = own
    move = moves.MoveCards(cards, zone, _EVENTS.get(step.deed, 0) if step.deed else 0)
    move.tapped = step.is_tapped
    move.is_on_targets = found.is_chosen and not found.is_late
    if found.zone == Zone.PLAY or step.deed is Deed.CANCELLED:
        move.only_from = found.zone
    if zone == Zone.HAND and found.zone == Zone.PLAY:
        move.on_bounce = _ON_BOUNCE
    to = step.to.player
    if zone == Zone.PLAY and not isinstance(to, Controller) and (to or found.zone != Zone.EXILE):
        move.controller = player(to or step.player, program).subject
    _add(move, program)
    deed = step.deed or _DEEDS.get(zone, Deed.RETURNED)
    program.update(replace(found, zone=zone, deeds=found.deeds | {deed}))
    if zone == Zone.HAND and to is None and not found.is_plural:
        program.name(player_mention(subjects.Controller(found.subject, True)))
    if found.is_chosen and found.is_plural:
        program.that_many = amounts.Count(found.subject)
    if step.until is not None:
        _return_later(step.until, found, program)


def _add(move: moves.MoveCards, program: Program) -> None:
    last = program.operations[-1] if program.operations else None
    is_back = (
        isinstance(last, moves.MoveCards) and last.cards is move.cards and move.zone == Zone.PLAY
    )
    if is_back and isinstance(last, moves.MoveCards) and last.only_from == Zone.PLAY:
        program.operations[-1] = moves.Flicker(last, move)
    else:
        program.add(move)


def if_in_play(cards: list[runtime.Subject], span: int) -> flow.Skip:
    """Skips so many operations, unless all of the cards are in play."""
    tests = [amounts.Fits(each, traits.InZone(Zone.PLAY)) for each in cards]
    skip = flow.Skip(amounts.Some([*tests], len(tests), len(tests)))
    skip.span = span
    return skip


def _return_later(until: Until, found: Mention, program: Program) -> None:
    if until is Until.FOR_GOOD:
        return
    is_known = found.is_chosen or found.subject is THIS
    if program.this.zone != Zone.PLAY or not is_known or found.zone != Zone.PLAY:
        raise UnreadError("Write 'Exile it. Return it to play at the next Cool Down.'")
    back = definitions.Ability(
        When.LEAVES, [moves.MoveCards(found.subject, Zone.PLAY)], "The exiled card returns."
    )
    back.slots = program.slots
    back.trigger.subject = THIS
    program.operations.insert(-1, if_in_play([THIS, found.subject], 2))
    delay = rules_in_force.Delay(back, terms.Until.FOR_GOOD, ONE)
    delay.text = "It is exiled until this leaves play."
    program.add(delay)


def card_of(body: Body, name: str, kind: int, program: Program) -> CardDef:
    """With the body's looks, numbers and abilities."""
    card = CardDef(name, kind, definitions.NO_ABILITY)
    for look in body.looks:
        if isinstance(look, Colour):
            card.colours |= program.vocabulary.bit(look.name)
        elif isinstance(look, Subtype):
            card.subtypes.add(look.stem)
        elif look in (Type.BEING, Type.GEAR, Type.VENUE):
            card.kind |= kinds_of(look)
        else:
            raise UnreadError("A card can be made a Being, a Gear or a Venue.")
    if isinstance(body.vibe, int) and isinstance(body.stamina, int):
        card.vibe, card.stamina = body.vibe, body.stamina
    card.crew = body.crew
    for feature in body.features:
        if isinstance(feature, Keyword):
            card.keywords |= getattr(terms.Keyword, feature.name)
        else:
            for ability in feature.abilities:
                program.add_ability(card, ability, program.vocabulary)
    program.card.remembers |= card.remembers
    return card


def keep_crew(copy: Copy, cards: runtime.Subject, until: int, program: Program) -> None:
    """For a copy with a Crew Score of its own (RX27)."""
    if copy.crew is not None:
        fixed = Ability(Role.STANDING, (Modify(Ref.THIS, (set_at(Stat.CREW, copy.crew),)),))
        gains = card_of(Body(features=(Quoted((fixed,)),)), "", Kind.BEING, program)
        gains.kind = 0
        program.operations[-1].settles = False
        program.add(changes.Transform(cards, definitions.Makeover(gains), until))


def _token(body: Body, program: Program) -> CardDef:
    has_size = body.vibe is not None
    if not has_size and (Type.GEAR not in body.looks or Type.BEING in body.looks):
        raise UnreadError("Give a Being token its numbers, such as 'a 1/1 Being token'.")
    words = [singular(look.word) for look in body.looks if isinstance(look, Subtype)]
    name = " ".join([*(words or ["Being" if has_size else "Gear"]), "token"])
    card = card_of(body, name, Kind.TOKEN | (Kind.BEING if has_size else 0), program)
    card.created = True
    return card


@write.register
def _create(step: Create, program: Program) -> None:
    actor, token = player(step.player, program).subject, step.token
    copied = None
    if isinstance(token, Copy):
        copied = select(token.original, program, Use("Copy", kinds=kinds_of(Type.PERMANENT)))
    card = definitions.UNKNOWN if isinstance(token, Copy) else _token(token, program)
    size = None
    if (
        isinstance(token, Body)
        and token.vibe is not None
        and not (isinstance(token.vibe, int) and isinstance(token.stamina, int))
    ):
        if token.vibe != token.stamina:
            raise UnreadError
        size = amount(token.vibe, program)
    create = moves.CreateTokens(actor, amount(step.amount, program), card, program.new_slot())
    create.copied, create.size, create.tapped = (
        copied.subject if copied else None,
        size,
        step.is_tapped,
    )
    program.add(create)
    if isinstance(token, Copy):
        keep_crew(token, subjects.Slot(create.slot), terms.Until.FOR_GOOD, program)
    kinds = copied.kinds | Kind.TOKEN if copied else card.kind
    made = Mention(
        subjects.Slot(create.slot), kinds, is_plural=step.amount != 1, is_chosen=True, is_late=True
    )
    program.name(replace(made, whose=Whose.YOURS) if step.player is Who.YOU else made)
