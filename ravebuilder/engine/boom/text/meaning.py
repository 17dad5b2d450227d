"""What a Special's text means. An enum's values are the words that explain it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, auto
from typing import Any, TypeVar, cast


class Node:
    """A frozen part of a meaning."""


class Who(Enum):
    YOU = "you"
    NEXT = "the next player"
    PREVIOUS = "the previous player"
    EACH_OPPONENT = "each opponent"
    EVERYONE = "each player"
    AHEAD = "each opponent with more cards than you"
    MOST = "the player with the most cards"
    TOP_RIVAL = "the opponent with the most cards"
    FEWEST = "the player with the fewest cards"
    WINNER = "the winner"
    LOSERS = "each loser"
    ATTACKER = "the attacker"
    CHOSEN = "the chosen player"
    LOW_RIVAL = "the opponent with the fewest cards"
    HIGH_CARD = "the player with the highest stat"
    LOW_CARD = "the player with the lowest stat"
    LAST_WINNER = "the winner of the last round"
    ANNOUNCER = "the player of that Special"
    OTHERS = "each opponent but the chosen player"
    NEIGHBOURS = "each of your neighbours"
    AN_OPPONENT = "an opponent"
    A_PLAYER = "any player"
    SOME_OPPONENT = "at least one opponent"
    LEFT = "the player on their left"
    RIGHT = "the player on their right"
    NOBODY = "nobody"  # owns the Boom Pile and the burned cards
    # The checks replace the rest with one of those above.
    UNSAID = ""
    THEY = "they"
    THAT = "that player"
    ANOTHER = "another player"
    IT = "it"


class Stat(Flag):
    PINK = auto()
    BLUE = auto()
    BOOM = auto()
    HIGHER = auto()  # of Pink and Blue
    ITSELF = auto()  # the one that is replaced, as part of a sum
    LOWER = auto()
    EITHER = auto()  # of them, as the player chooses
    NAMED = auto()  # the one that they have just been told to choose


class Kind(Flag):
    """A card need only be one of them. With none, any card will do."""

    DJ = auto()
    MC = auto()
    PERFORMER = auto()
    RAVER = auto()
    BOOM = auto()
    SPECIAL = auto()
    BATTLE = auto()
    NAMED = auto()  # the Category that the player has just been told to choose


ANY_CARD = Kind(0)
ANY_CATEGORY = Kind.DJ | Kind.MC | Kind.PERFORMER | Kind.RAVER


class Zone(Enum):
    PILE = "pile"
    BATTLE_DECK = "Battle Deck"
    SPECIALS = "row"
    BOOM_PILE = "the Boom Pile"
    BURNED = "the burned cards"
    TOP = "top of a pile"
    SHUFFLED = "shuffled into a pile"
    HELD = "all of a player's"
    PLAYED = "played card"


class Pick(Enum):
    TOP = "top"
    BOTTOM = "bottom"
    RANDOM = "at random"
    HIGHEST = "highest"
    LOWEST = "lowest"
    YOUR_CHOICE = "of your choice"
    THEIR_CHOICE = "of their choice"
    CHOICE = "of the choice of whoever acts"


class Share(Enum):
    ALL = "all"
    HALF = "half"


class Role(Enum):
    ANY = ""
    ATTACKING = "when attacking"
    DEFENDING = "when Defending"
    ANSWERING = "when answering"
    OWNER_ATTACKING = "during your attacks"


class Event(Enum):
    TURN = "your turn starts"
    ROUND_END = "a round ends"
    WIN = "you win"
    NO_WIN = "you don't win"
    LOSE = "you lose"
    TIE = "nobody wins"
    ATTACK = "you have attacked"
    DEFEND = "you have Defended"
    WIN_DEFEND = "you win a Defend"
    LOSE_DEFEND = "you lose a Defend"
    BOOM = "you have made a Boom Score attack"
    LOSE_BOOM = "you lose a Boom Score attack"
    RIVAL_BOOM = "an opponent has made a Boom Score attack"
    ROUND_START = "a round starts"
    OUT = "you would go out"
    WIN_TIE = "you win a tie"
    CALLED = "an opponent calls a stat"
    ATTACKED = "an opponent attacks"
    RIVAL_SPECIAL = "an opponent plays a Special"
    # Only a reaction can wait for the rest.
    CALL = "a stat is called"
    REVEALED = "the cards are revealed"
    LOSING = "you are losing the round"
    TYING = "you are tied for the lead"
    RIVAL_DEFEND = "an opponent Defends"
    ANY_TIME = "at any time"


class Span(Enum):
    THIS_ROUND = "this round"
    ROUNDS = "for {} rounds"
    NEXT_ROUND = "next round"
    LATER = "after {} rounds"
    ACTIVE = "while this is active"
    GAME = "for the rest of the game"
    UNTIL_TURN = "until your next turn"
    THROUGH_YOUR_TURN = "until the end of your next turn"
    THROUGH_THEIR_TURN = "until the end of their next turn"
    UNTIL_WIN = "until you win a round"
    UNTIL_LOSS = "until you lose a round"
    UNTIL_THEIR_TURN = "until their next turn"
    UNTIL_THEIR_WIN = "until they win a round"
    UNTIL_THEIR_LOSS = "until they lose a round"
    YOUR_ATTACK = "on your next attack"
    YOUR_BOOM = "on your next Boom Score attack"
    YOUR_DEFEND = "on your next Defend"
    YOUR_TURN = "on your next turn"
    THEIR_TURN = "on their next turn"
    NEXT_TURN = "next turn"  # one of the two above, once it is known whose
    ONCE = "one time only"


@dataclass(frozen=True)
class Duration(Node):
    span: Span
    rounds: int = 0
    from_now: bool = field(default=False, compare=False)  # this round is one of them


@dataclass(frozen=True)
class Cards(Node):
    """Those that a lasting effect is about."""

    who: Who = Who.UNSAID
    kinds: Kind = ANY_CARD
    role: Role = Role.ANY
    just_one: bool = False
    span: Span | None = None  # that the words imply, as "your next attack" does
    is_plural: bool | None = field(default=None, compare=False)  # None if only a player is named


@dataclass(frozen=True)
class Place(Node):
    who: Who = Who.NOBODY
    zone: Zone = Zone.PILE


@dataclass(frozen=True)
class Lot(Node):
    """Cards that move. The checks fill in the zone and the pick."""

    who: Who = Who.UNSAID
    zone: Zone | None = None
    count: int | Share = 1
    kinds: Kind = ANY_CARD
    pick: Pick | None = None
    up_to: bool = False
    depth: int = 0  # they are among that many from the top
    by: Stat | None = None  # the number that is highest or lowest


class Measure(Node):
    pass


@dataclass(frozen=True)
class CardCount(Measure):
    who: Who
    zone: Zone
    kinds: Kind = ANY_CARD


@dataclass(frozen=True)
class PlayerCount(Measure):
    who: Who


@dataclass(frozen=True)
class Pips(Measure):
    """Of the die."""


@dataclass(frozen=True)
class Moved(Measure):
    """The cards of the last move."""


@dataclass(frozen=True)
class Streak(Measure):
    """Of rounds that you have won."""


@dataclass(frozen=True)
class Variety(Measure):
    """Of Categories in your Battle Deck."""


@dataclass(frozen=True)
class Capped(Measure):
    measure: Measure
    most: int


class Condition(Node):
    pass


@dataclass(frozen=True)
class Between(Condition):
    """With `than`, the bounds are on the difference from that player's count."""

    measure: CardCount
    least: int | None = None
    most: int | None = None
    than: Who = Who.NOBODY


@dataclass(frozen=True)
class Negation(Condition):
    condition: Condition


@dataclass(frozen=True)
class Every(Condition):
    conditions: tuple[Between, ...]


@dataclass(frozen=True)
class Showing(Condition):
    """Of a card that has been played in this round."""

    who: Who = Who.YOU
    kinds: Kind = Kind.BATTLE  # with none, the Category of your own card
    stat: Stat | None = None  # the one that is called
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Call(Condition):
    stat: Stat


@dataclass(frozen=True)
class Margin(Condition):
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Result(Condition):
    who: Who
    won: bool


@dataclass(frozen=True)
class Rolled(Condition):
    faces: tuple[str, ...]


@dataclass(frozen=True)
class Did(Condition):
    pass


@dataclass(frozen=True)
class LastRound(Condition):
    won: bool


@dataclass(frozen=True)
class TopCardIs(Condition):
    who: Who
    kinds: Kind


@dataclass(frozen=True)
class HandledIs(Condition):
    """Of the card that has just been moved or drawn."""

    kinds: Kind


class Effect(Node):
    pass


@dataclass(frozen=True)
class Ability(Node):
    effects: tuple[Effect, ...] = ()
    needs: tuple[Condition, ...] = ()  # for the Special to be played
    cue: Event | None = None  # at which a reaction is played


N = TypeVar("N", bound=Node)


def within(value: Any) -> Iterator[Any]:
    """The value and all that it holds, at any depth."""
    yield value
    if isinstance(value, Node | tuple):
        for each in value if isinstance(value, tuple) else vars(value).values():
            yield from within(each)


def players_in(value: Any) -> list[Who]:
    return [each for each in within(value) if isinstance(each, Who)]


def _swapped(value: Any, members: Mapping[Any, Enum]) -> Any:
    if isinstance(value, tuple):
        return tuple(_swapped(each, members) for each in value)
    if isinstance(value, Node):
        changes = {name: _swapped(each, members) for name, each in vars(value).items()}
        return replace(value, **changes)  # type: ignore[type-var]
    return members.get(value, value) if isinstance(value, Enum) else value


def with_players(node: N, players: Mapping[Who, Who]) -> N:
    return cast(N, _swapped(node, players))


def with_category(node: N, category: Kind) -> N:
    return cast(N, _swapped(node, {Kind.NAMED: category}))
