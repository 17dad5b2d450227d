"""What a player does."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.amounts import Scale
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.building.events import InBattle
from ravebuilder.engine.realm.text.building.objects import AtRandom, both, some_of
from ravebuilder.engine.realm.text.meaning.changes import Copy
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Both,
    Cards,
    Controller,
    Counter,
    Either,
    In,
    Linked,
    Player,
    Subject,
    Subtype,
    TargetPlayer,
    That,
    Top,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    Body,
    Counters,
    Create,
    Handle,
    Heal,
    Move,
    Option,
    Options,
    Pick,
    Prevent,
    Reorder,
    ShowHand,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Depth,
    Handling,
    How,
    Link,
    Mark,
    Place,
    Posture,
    Ref,
    Seat,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.text.reports import UnreadError

QUEUE = In(Place.QUEUE)
KANDI_HINT = "Write 'create' for new Kandi, or 'receive' to take your opponent's."


@dataclass(frozen=True)
class Origin:
    zone: In


@dataclass(frozen=True)
class Destination:
    zone: In
    depth: Depth | None = None
    is_tapped: bool = False


@dataclass(frozen=True)
class Victims:
    party: Subject | Player


@dataclass(frozen=True)
class Sources:
    cards: Subject


@dataclass(frozen=True)
class BothWays:
    cards: Subject


def draw(amount: Amount) -> Act:
    return Act(Verb.DRAW, amount)


def scry(amount: Amount) -> Act:
    return Act(Verb.SCRY, amount)


def mill(amount: Amount) -> Move:
    return Move(Top(amount), In(Place.CAMP))


def gain(amount: Amount, stock: Stock = Stock.STAMINA_POINTS) -> Act:
    if stock is Stock.KANDI:  # RK5
        raise UnreadError(KANDI_HINT)
    return Act(Verb.GAIN, amount, stock)


def lose(amount: Amount, stock: Stock) -> Act:
    return Act(Verb.LOSE, amount, stock)


def _of_tokens(verb: Verb, amount: Amount, stock: Stock) -> Act:
    if stock is Stock.STAMINA_POINTS:
        raise UnreadError
    return Act(verb, amount, stock)


def discard_stock(amount: Amount, stock: Stock) -> Act:
    return _of_tokens(Verb.LOSE, amount, stock)


def create_stock(amount: Amount, stock: Stock) -> Act:
    return _of_tokens(Verb.GAIN, amount, stock)


def _of_kandi(verb: Verb, amount: Amount, stock: Stock) -> Act:
    if stock is not Stock.KANDI:
        raise UnreadError("Only Kandi passes between players.")
    return Act(verb, amount, stock)


def receive(amount: Amount, stock: Stock) -> Act:
    return _of_kandi(Verb.RECEIVE, amount, stock)


def trade(amount: Amount, stock: Stock) -> Act:
    return _of_kandi(Verb.TRADE, amount, stock)


def give_kandi(amount: Amount, stock: Stock = Stock.KANDI) -> Act:
    return _of_kandi(Verb.GIVE, amount, stock)


def show_hand(player: Player) -> ShowHand:
    return ShowHand(In(Place.HAND, player))


def reveal(cards: Subject) -> Pick:
    return Pick(cards, Deed.REVEALED)


def reveal_at_random(quantity: Cards, _: AtRandom, zone: In) -> Pick:
    return reveal(replace(quantity, traits=(zone,), at_random=True))


def pick_some(quantity: Cards) -> Pick:
    return Pick(some_of(quantity))


def pick_player(player: Player) -> Pick:
    return Pick(TargetPlayer() if player is Who.ANY else player)


def search(cards: Subject, zone: In = In(Place.QUEUE, Who.YOU)) -> Pick:  # noqa: B008
    if not isinstance(cards, Cards) or holds(cards.traits, In):
        raise UnreadError
    return Pick(replace(cards, traits=(*cards.traits, zone)))


def reorder(cards: Subject, _: Player | None = None) -> Reorder:
    if isinstance(cards, Cards):
        raise UnreadError
    return Reorder(cards)


def tap_or_untap(cards: Subject) -> Block:
    ways = (Option((Handle(each, That()),)) for each in (Handling.TAP, Handling.UNTAP))
    return Block((Pick(cards), Options(1, 1, tuple(ways))))


def handle_twice(first: Handling, second: Handling, cards: Subject) -> Block:
    return Block((Handle(first, cards), Handle(second, again(cards))))


def again(cards: Subject) -> Subject:
    if not isinstance(cards, Cards):
        return cards
    return That(is_plural=cards.how is How.ALL or cards.amount != 1)


def heal(cards: Subject, amount: Amount = Mark.ALL) -> Heal:
    return Heal(cards, amount)


def remove_counters(amount: Amount, counter: Counter, cards: Subject) -> Counters:
    return Counters(amount, counter, cards, removes=True)


def create(amount: Amount, token: Body | Copy, tapped: Posture | None = None) -> Create:
    return Create(amount, token, tapped is not None)


def destination(
    zone: In, tapped: Posture | None = None, player: Player | None = None
) -> Destination:
    is_play = zone.place in (Place.PLAY, Place.STAGE)
    if (tapped or player) and not is_play:
        raise UnreadError
    if zone.place is Place.QUEUE:
        raise UnreadError("Say where in the Queue: on top, on the bottom, or shuffled in.")
    return Destination(
        In(Place.PLAY, player or zone.player) if is_play else zone, None, bool(tapped)
    )


def in_queue(depth: Depth = Depth.TOP, zone: In = QUEUE) -> Destination:
    if zone.place is not Place.QUEUE:
        raise UnreadError
    return Destination(zone, depth)


def move(cards: Subject, to: Destination | In, origin: Origin | None = None) -> Move:
    to = destination(to) if isinstance(to, In) else to
    if origin is not None and isinstance(cards, Both):
        return move(
            both(
                tuple(
                    move(each, to, origin).cards
                    for each in cards.parts
                    if isinstance(each, Subject)
                )
            ),
            to,
        )
    if origin is not None and isinstance(cards, Cards):
        if holds(cards.traits, In):
            raise UnreadError
        cards, origin = replace(cards, traits=(*cards.traits, origin.zone)), None
    zone = to.zone
    if isinstance(zone.player, Controller) and zone.player.is_owner:
        zone = In(zone.place, Controller(That(), True) if zone.place is Place.PLAY else None)
    return Move(cards, zone, to.depth, None, origin.zone if origin else None, to.is_tapped)


def shuffle_in(cards: Subject, zone: In = QUEUE, origin: Origin | None = None) -> Move:
    return move(cards, replace(in_queue(zone=zone), depth=None), origin)


def destroy(cards: Subject) -> Move:
    return Move(cards, In(Place.CAMP))


def bounce(cards: Subject) -> Move:
    return Move(cards, In(Place.HAND))


def exile(cards: Subject, origin: In | None = None) -> Move:
    return Move(cards, In(Place.EXILE), origin=origin)


def cancel(cards: Subject) -> Move:
    return Move(cards, In(Place.CAMP), deed=Deed.CANCELLED)


def sacrifice(cards: Subject) -> Move:
    return Move(cards, In(Place.CAMP), deed=Deed.SACRIFICED)


def discard(cards: Subject) -> Move:
    """A number alone is that many cards."""
    if isinstance(cards, Cards) and cards.traits == (Linked(Link.AMONG, That(is_plural=True)),):
        cards = replace(cards, traits=())
    return Move(cards, In(Place.CAMP), deed=Deed.DISCARDED)


def discard_at_random(quantity: Cards, _: AtRandom) -> Move:
    return discard(replace(quantity, at_random=True))


def prevent(
    amount: Amount | None = None,
    in_battle: InBattle | None = None,
    victims: Victims | None = None,
    sources: Sources | None = None,
    untils: tuple[Until, ...] = (),
    both: BothWays | None = None,
) -> Prevent | Block:
    if len(untils) > 1 or (both and (victims or sources)):
        raise UnreadError
    step = Prevent(amount, in_battle is not None, until=untils[0] if untils else None)
    if both:
        return Block((replace(step, victims=both.cards), replace(step, sources=again(both.cards))))
    return replace(
        step, victims=victims.party if victims else None, sources=sources.cards if sources else None
    )


def never() -> Scale:
    return Scale(times=0)


def get_ground_score(amount: Amount) -> Act:
    return gain(amount, Stock.GROUND_SCORE)


def counters_here(amount: Amount, counter: Counter) -> Counters:
    return Counters(amount, counter, Ref.THIS)


def remove_from_this(amount: Amount, counter: Counter) -> Counters:
    return remove_counters(amount, counter, Ref.THIS)


def bury(cards: Subject, origin: Origin | None = None) -> Move:
    return move(cards, in_queue(Depth.BOTTOM), origin)


def put_back(cards: Subject) -> Move:
    """Only a card that was looked at has a place to go back to."""
    return replace(move(cards, in_queue()), origin=QUEUE)


def reorder_the_rest() -> Reorder:
    return Reorder(Ref.REST)


def play_free(cards: Subject) -> Move:
    """A card that stays in play is put there, so nobody can respond."""
    if (
        not isinstance(cards, Cards)
        or not holds(cards.traits, In)
        or not any(
            each in (Type.BEING, Type.GEAR, Type.VENUE) or isinstance(each, Subtype)
            for each in cards.traits
        )
    ):
        raise UnreadError
    return Move(cards, In(Place.PLAY))


def or_player(cards: Subject, seat: Seat) -> Cards:
    if not isinstance(cards, Cards) or cards.traits != (Type.BEING,) or cards.how is How.ALL:
        raise UnreadError
    return replace(cards, traits=(Either((Type.BEING, seat)),))
