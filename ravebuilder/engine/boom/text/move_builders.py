"""What the grammar's phrases about moving cards mean."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from ravebuilder.engine.boom.text.meaning import Kind, Lot, Pick, Place, Share, Stat, Who, Zone
from ravebuilder.engine.boom.text.operations import Dispose, Draw, Exchange, Move, Peek
from ravebuilder.engine.boom.text.parts import Select, Several
from ravebuilder.engine.text.reports import UnreadError

# "It" or "them": all the cards that the effect before was about.
THE_SAME = Lot(Who.IT, count=Share.ALL)
# Those that were looked at and have not been moved.
THE_REST = Lot(Who.IT, count=-1)
THAT_MANY = -2
_BOOM_PILE = Place(zone=Zone.BOOM_PILE)


class Extent(Enum):
    UP_TO = auto()


class Use(Enum):
    AFTER = auto()


@dataclass(frozen=True)
class Depth:
    cards: int


_FIELDS = {Who: "who", Zone: "zone", int: "count", Share: "count", Kind: "kinds", Pick: "pick"}
_FIELDS[Stat] = "by"


def lot(parts: tuple[object, ...] = ()) -> Lot:
    """A phrase can say a thing twice, but not two different things."""
    said: dict[str, Any] = {}
    for part in parts:
        if isinstance(part, Lot):
            return part
        if isinstance(part, Depth):
            said["depth"] = part.cards
        elif part is Extent.UP_TO:
            said["up_to"] = True
        elif said.get("pick") is Pick.CHOICE and isinstance(part, Pick):
            said["pick"] = part
        elif said.setdefault(_FIELDS[type(part)], part) != part:
            raise UnreadError
    if said.get("zone") in (Zone.BOOM_PILE, Zone.BURNED):
        said["who"] = Who.NOBODY
    return Lot(**said)


def that_many() -> int:
    return THAT_MANY


def the_same() -> Lot:
    return THE_SAME


def the_rest() -> Lot:
    return THE_REST


def some_of_them(parts: tuple[object, ...] = ()) -> Lot:
    return replace(lot(parts), who=Who.IT)


def take(cards: Lot) -> Move:
    return Move(cards, handed(Who.UNSAID))


def draw_from(cards: Lot) -> Move:
    """Drawing from one's own pile is another operation."""
    if cards.who in (Who.UNSAID, Who.YOU, Who.THEY):
        raise UnreadError
    return take(cards)


def handed(who: Who) -> Place:
    return Place(who, Zone.HELD)


def give(who: Who, cards: Lot) -> Move:
    return Move(cards, handed(who))


def discard(cards: Lot) -> Move:
    return Move(cards, _BOOM_PILE)


def burn(cards: Lot) -> Move:
    return Move(cards, Place(zone=Zone.BURNED))


def burn_all(cards: Lot) -> Move:
    """Among which "including this one" leaves no choice."""
    if cards.count is not Share.ALL or cards.up_to or cards.kinds is not Kind.SPECIAL:
        raise UnreadError
    return burn(cards)


def cancel(cards: Lot) -> Move:
    """BX11"""
    if cards.kinds is not Kind.SPECIAL or cards.zone not in (None, Zone.SPECIALS):
        raise UnreadError
    if cards.who is Who.UNSAID:
        cards = replace(cards, who=Who.EVERYONE if cards.count is Share.ALL else Who.A_PLAYER)
    return discard(cards)


def shuffle_into(cards: Lot, who: Who) -> Move:
    return Move(cards, Place(who, Zone.SHUFFLED))


def reorder(cards: Lot) -> Move:
    if cards != THE_SAME:
        looked = look(cards)
        if isinstance(looked.count, Share):
            raise UnreadError
        cards = Lot(looked.who, Zone.PILE, looked.count, depth=looked.count)
    return Move(replace(cards, pick=Pick.CHOICE), Place(Who.IT, Zone.TOP))


def swap_alike(cards: Lot, other: Lot) -> Exchange:
    """As in "Swap a DJ in your Battle Deck with one of theirs"."""
    return Exchange(cards, replace(other, kinds=cards.kinds, zone=other.zone or cards.zone))


def swap_as_many(cards: Lot, other: Lot) -> Exchange:
    return Exchange(cards, replace(other, count=cards.count))


def swap_zones(zone: Zone, players: tuple[Who, ...]) -> Exchange:
    mine, theirs = (Who.UNSAID, *players)[-2:]
    return Exchange(Lot(mine, zone, Share.ALL), Lot(theirs, zone, Share.ALL))


def new_battle_deck(who: Who) -> Several:
    return Several((Move(Lot(who, Zone.BATTLE_DECK, Share.ALL), Place(who)), Draw()))


def find(kinds: Kind) -> Select:
    return Select(Lot(Who.YOU, Zone.PILE, kinds=kinds, pick=Pick.TOP))


def search(parts: tuple[object, ...]) -> Select:
    return Select(lot((*parts, Pick.CHOICE)))


def look(cards: Lot) -> Peek:
    is_top = cards.pick is Pick.TOP and cards.zone in (None, Zone.PILE)
    is_whole = cards.count is Share.ALL and cards.zone is Zone.PILE
    if not (is_top or is_whole) or cards.kinds or cards.up_to or cards.depth:
        raise UnreadError("Only a pile, or its top cards, can be looked at.")
    if cards.count is Share.HALF or not cards.count:
        raise UnreadError
    return Peek(cards.who, cards.count)


def reveal(cards: Lot) -> Peek:
    return replace(look(cards), is_public=True)


def shown(who: Who, cards: Lot) -> Peek:
    if cards.who is not Who.THEY or who is Who.YOU:
        raise UnreadError
    return look(replace(cards, who=Who.THAT if who is Who.THEY else who))


def burn_this(use: Use | None = None) -> Dispose:
    return Dispose(Zone.BURNED, use is Use.AFTER)


def return_this(use: Use | None = None) -> Dispose:
    return Dispose(Zone.PILE, use is Use.AFTER)


def substitute(other: Lot) -> Exchange:
    """For the card that the player has played."""
    who = Who.YOU if other.who is Who.UNSAID else other.who
    return Exchange(Lot(Who.YOU, Zone.PLAYED), replace(other, who=who))


def discard_this(use: Use | None = None) -> Dispose:
    return Dispose(Zone.BOOM_PILE, use is Use.AFTER)
