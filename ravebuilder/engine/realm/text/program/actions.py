"""The operations of steps that are over at once."""

from dataclasses import replace

from ravebuilder.engine.realm.play import amounts, costs, definitions, terms
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.costs import Cost
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.operations import (
    changes,
    choosing,
    energy,
    moves,
    pieces,
    players,
    queue,
)
from ravebuilder.engine.realm.play.terms import ANY_COLOUR, Kind, When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.changes import Copy
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Cards,
    Count,
    Counter,
    Held,
    Measure,
    Player,
    Range,
    Scaled,
    Subject,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Arrive,
    Attach,
    Counters,
    Deal,
    Energy,
    Fight,
    Handle,
    Heal,
    Hold,
    PayEnergy,
    Pick,
    Reorder,
    ShowHand,
    Shuffle,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Handling,
    How,
    Mark,
    Place,
    Posture,
    Ref,
    Stock,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.realm.text.program.mentions import of_those_seen
from ravebuilder.engine.realm.text.program.moves import if_in_play, keep_crew
from ravebuilder.engine.realm.text.program.scope import (
    NOTHING,
    ONE,
    OPPONENT,
    THIS,
    UNCLEAR,
    YOU,
    Mention,
    Program,
    Use,
    write,
)
from ravebuilder.engine.realm.text.program.values import amount, describe, player, select
from ravebuilder.engine.realm.vocabulary import MOST_COLOURS_IN_A_COST, Vocabulary
from ravebuilder.engine.text.reports import UnreadError

_ACTS: dict[Verb, type[players.OnPlayers]] = {
    Verb.DRAW: queue.Draw,
    Verb.GAIN: players.Gain,
    Verb.LOSE: players.Lose,
    Verb.PAY: players.Pay,
    Verb.GIVE: players.Give,
    Verb.RECEIVE: players.Receive,
    Verb.TRADE: players.Trade,
}
_HANDLINGS: dict[Handling, type[pieces.OnPieces]] = {
    Handling.TAP: pieces.Tap,
    Handling.UNTAP: pieces.Untap,
    Handling.STUN: pieces.Stun,
    Handling.UNSTUN: pieces.Unstun,
}
IN_PLAY = Use(in_play=True)
A_BEING = Use(kinds=Kind.BEING, in_play=True)
_ONLY_AS_A_COST = "Say what paying is for: 'Pay 1 Kandi: …', or 'You may pay 1 Kandi. If you do, …'"


def _note_amount(program: Program, number: runtime.Amount) -> None:
    """For a later "that many". The trigger's own amount comes first."""
    if not isinstance(program.that_many, amounts.Noted):
        program.that_many = number


@write.register
def _act(step: Act, program: Program) -> None:
    if step.verb is Verb.PAY and step.player is Who.YOU and not program.is_paying:
        raise UnreadError(_ONLY_AS_A_COST)
    actor = player(step.player, program)
    number = amount(step.amount, program)
    if step.verb is Verb.SCRY:
        program.add(queue.Scry(actor.subject, number, True))
        return
    stock = getattr(terms.Stock, step.stock.name) if step.stock else terms.Stock.NONE
    program.add(_ACTS[step.verb](actor.subject, number, stock))
    if step.verb is Verb.DRAW:
        program.name(Mention(NOTHING, zone=Zone.HAND, is_plural=step.amount != 1))
    elif step.stock is not Stock.STAMINA_POINTS and step.verb is not Verb.PAY:
        program.name(Mention(NOTHING, Kind.TOKEN, is_plural=step.amount != 1))
    if step.verb in (Verb.GIVE, Verb.RECEIVE, Verb.TRADE) and actor is YOU:
        program.name(OPPONENT)
    if step.amount is not Mark.ALL and not isinstance(step.amount, Held | Count):
        _note_amount(program, number)


def cost_of(paid: Energy, vocabulary: Vocabulary, number: int = 0) -> Cost:
    icons = [vocabulary.bit(each.name) for each in paid.icons]
    if len(set(icons)) > MOST_COLOURS_IN_A_COST:
        raise UnreadError(f"A cost has at most {MOST_COLOURS_IN_A_COST} colours.")
    return Cost(number, {bit: icons.count(bit) for bit in icons})


@write.register
def _pay_energy(step: PayEnergy, program: Program) -> None:
    if not program.is_paying:
        raise UnreadError(_ONLY_AS_A_COST)
    number = step.energy.amount
    chooses_x = Mark.X in parts(number) and not program.has_x and step.player is Who.YOU
    if chooses_x:
        number = number.plus if isinstance(number, Scaled) else 0
    icons = cost_of(step.energy, program.vocabulary)
    program.add(
        energy.PayEnergy(player(step.player, program).subject, amount(number, program), icons)
    )
    if chooses_x:
        program.add(energy.ChooseX())
        program.has_x = True


def colours_made(step: AddEnergy, program: Program) -> int:
    if step.is_any_colour:
        return ANY_COLOUR
    if step.colours is None:
        return program.card.colours if program.card.kind == Kind.VENUE else 0
    return program.vocabulary.bits(each.name for each in step.colours)


@write.register
def _add_energy(step: AddEnergy, program: Program) -> None:
    """As loose Energy (RX12)."""
    loose = CardDef("Energy", 0, definitions.NO_ABILITY)
    loose.created = True
    loose.events = loose.listens = When.LOOSE
    loose.makes = colours_made(step, program)
    loose.pays_for = program.pays_for
    loose.source = definitions.Ability(When.ACTIVATED, [])
    loose.source.price = costs.Price()
    loose.source.price.sacrifice = True
    loose.source.yields = ONE
    actor = player(step.player, program).subject
    program.add(energy.AddEnergy(actor, amount(step.amount, program), loose))


@write.register
def _shuffle(step: Shuffle, program: Program) -> None:
    if step.zone.place is not Place.QUEUE:
        raise UnreadError
    actor = player(step.zone.player or step.player, program)
    if not program.has_searched:  # which shuffles, whatever the card says
        program.add(queue.Shuffle(actor.subject, ONE))


@write.register
def _show_hand(step: ShowHand, program: Program) -> None:
    player(step.player, program)
    shown = player(step.zone.player or step.player, program)
    program.add(queue.ShowHand(shown.subject, ONE))
    hand = describe(Cards(), program, Use(actor=shown, zone=Zone.HAND))
    program.name(replace(hand, is_plural=False, deeds=frozenset((Deed.REVEALED,))))


@write.register
def _pick(step: Pick, program: Program) -> None:
    verb = "Reveal" if step.deed is Deed.REVEALED else "Take"
    is_shown = step.deed is Deed.REVEALED and isinstance(step.cards, Cards)
    zone = Zone.HAND if is_shown else Zone.PLAY
    cards = step.cards if isinstance(step.cards, Player) else of_those_seen(step.cards, program)
    found = select(cards, program, Use(verb, player(step.player, program), zone=zone))
    program.update(replace(found, deeds=found.deeds | {step.deed}))


@write.register
def _reorder(step: Reorder, program: Program) -> None:
    found = select(step.cards, program)
    if found.zone != Zone.TOP or found.whose != Whose.YOURS:
        raise UnreadError("Only the top cards of your own Queue can be put in order.")
    program.add(queue.Scry(YOU.subject, amounts.Count(found.subject), False))


def _subject(cards: Subject, program: Program, use: Use) -> Mention:
    program.last_subject = select(cards, program, use)
    return program.last_subject


@write.register
def _handle(step: Handle, program: Program) -> None:
    use = Use(step.handling.title(), player(step.player, program), in_play=True)
    if program.is_paying and isinstance(step.cards, Cards):
        posture = Posture.TAPPED if step.handling is Handling.UNTAP else Posture.UNTAPPED
        use = replace(use, is_own=True, traits=() if posture in step.cards.traits else (posture,))
    found = _subject(step.cards, program, use)
    has_a_rival = program.when & (When.BATTLES | When.DEFENDS | When.BLOCKED)
    if has_a_rival and step == Handle(Handling.STUN, That()) and found.subject is THIS:
        raise UnreadError(UNCLEAR)
    program.add(_HANDLINGS[step.handling](found.subject))


@write.register
def _hold(step: Hold, program: Program) -> None:
    use = replace(IN_PLAY, is_subject=True)
    program.add(pieces.Hold(_subject(step.cards, program, use).subject))


@write.register
def _heal(step: Heal, program: Program) -> None:
    healed = select(step.cards, program, A_BEING).subject
    program.add(pieces.Heal(healed, amount(step.amount, program)))


@write.register
def _attach(step: Attach, program: Program) -> None:
    found = select(step.cards, program, Use(kinds=Kind.EQUIPMENT))
    host = select(step.host, program, replace(A_BEING, apart_from=found))
    if found.zone not in (Zone.PLAY, Zone.WAITING):
        if not (found.is_chosen or found.subject is THIS) or found.kinds != Kind.EQUIPMENT:
            raise UnreadError("That card is not in play when this happens.")
        arrival = moves.MoveCards(found.subject, Zone.PLAY)
        arrival.controller, arrival.settles = YOU.subject, False
        program.add(if_in_play([host.subject], 1), arrival)
        program.update(replace(found, zone=Zone.PLAY))
    if host.is_plural:
        raise UnreadError("Equipment is on one Being.")
    program.add(pieces.Attach(found.subject, host.subject))


def put_counters(
    cards: Mention, counter: Counter, number: runtime.Amount, program: Program
) -> None:
    if not counter.name:
        raise UnreadError("Say what kind of counter, such as +1/+1.")
    boost = counter.boost
    gives = (
        definitions.Boost(boost.vibe, boost.stamina, boost.crew, 0)
        if boost
        else definitions.NO_BOOST
    )
    program.add(pieces.ChangeCounters(cards.subject, number, counter.name, gives))


@write.register
def _counters(step: Counters, program: Program) -> None:
    use = Use("Choose", player(step.player, program), in_play=True)
    if step.counter.boost and step.cards is not Ref.THIS:
        use = replace(use, kinds=Kind.BEING)
    if program.is_paying and isinstance(step.cards, Cards):
        enough = (Measure(step.counter, Range(step.amount)),) if step.removes else ()
        use = replace(use, is_own=True, traits=enough)
    found = select(step.cards, program, use)
    number = amount(step.amount, program)
    if step.amount is Mark.ALL and not found.is_plural:
        number = amounts.StatOf(0, step.counter.name, found.subject, False)
    put_counters(
        found, step.counter, amounts.Scaled(number, -1, 1, 0) if step.removes else number, program
    )


@write.register
def _deal(step: Deal, program: Program) -> None:
    with program.aside():
        source = select(step.cards, program, Use(is_subject=True))
    use = Use(kinds=Kind.BEING, in_play=True, takes_players=True)
    is_named_again = isinstance(step.victims, That)
    program.last_subject = source
    victims = step.victims
    if step.is_divided:
        victims = _shares(victims, step.amount)
    found = select(victims, program, replace(use, apart_from=source) if is_named_again else use)
    with program.aside():
        for before in program.earlier()[1:2] if found.may_be_player and found.kinds else ():
            program.name(replace(before, is_chosen=False))  # a player has no Vibe for "its" to mean
        if not source.kinds & Kind.ONE_SHOT:  # "equal to its Vibe"
            program.name(replace(source, is_chosen=False))
        number = amount(step.amount, program)
    deal = pieces.Deal(source.subject, found.subject, ONE if step.is_divided else number)
    if step.is_divided:
        choice = program.operations[-1]
        assert isinstance(choice, choosing.Choose)
        choice.repeats, choice.may_stop, deal.divided = True, False, number
    program.add(deal)
    _note_amount(program, number)
    if step.cards is Ref.THIS and found.kinds:
        program.last_subject = found


def _shares(victims: Subject | Player, number: Amount) -> Cards:
    """Each point is a pick, so the text must allow as many targets as there are points."""
    if isinstance(victims, Cards) and victims.how in (How.TARGET, How.SOME) and victims.up_to:
        most = victims.amount
        if most is Mark.ALL or (
            isinstance(most, int) and isinstance(number, int) and most >= number
        ):
            return replace(victims, amount=number)
    raise UnreadError("Write 'divided as you choose among any number of targets'.")


@write.register
def _fight(step: Fight, program: Program) -> None:
    one = _subject(step.cards, program, replace(A_BEING, is_subject=True))
    if step.other is Ref.SAME:  # "each other"
        pair = getattr(one.subject, "parts", ())
        if len(pair) != 2:
            raise UnreadError("One Being fights one other.")
        program.add(pieces.Fight(*pair))
        return
    other = select(step.other, program, replace(A_BEING, apart_from=one))
    if one.is_plural or other.is_plural:
        raise UnreadError("One Being fights one other.")
    choice = program.operations[-1] if program.operations else None
    if isinstance(step.other, Cards) and isinstance(choice, choosing.Choose):
        choice.apart_from = one.subject
    program.add(pieces.Fight(one.subject, other.subject))


def arrive(step: Arrive, cards: Mention, program: Program) -> None:
    match step.way:
        case Posture.TAPPED:
            program.add(pieces.Tap(cards.subject))
        case Posture.STUNNED:
            program.add(pieces.Stun(cards.subject))
        case Counter() as counter:
            put_counters(cards, counter, amount(step.amount, program), program)
        case Copy(original) as copy if cards.subject is THIS and program.when == When.PLAYED:
            model = select(original, program, Use("Copy", kinds=cards.kinds)).subject
            program.add(changes.BecomeCopy(THIS, model, terms.Until.FOR_GOOD))
            keep_crew(copy, THIS, terms.Until.FOR_GOOD, program)
        case _:
            raise UnreadError


@write.register
def _arrive(step: Arrive, program: Program) -> None:
    if isinstance(step.cards, Cards) or (
        program.card.kind & Kind.ONE_SHOT and step.cards is Ref.THIS
    ):
        raise UnreadError
    if step.cards is Ref.THIS and not program.when & (When.ARRIVING | When.PLAYED | When.ENTERS):
        raise UnreadError("How this enters is a sentence of its own, with no trigger or cost.")
    arrive(step, _subject(step.cards, program, IN_PLAY), program)
