"""A card as the rules handle it: in play, being played, or picked out of another zone."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.play.definitions import NO_BOOST, UNKNOWN, Boost, CardDef, Makeover
from ravebuilder.engine.realm.play.terms import Zone

# `Piece.attack` is one of these, or the id of the Being under attack.
NOT_ATTACKING: Final = 0
AT_PLAYER: Final = -1
# Plus its seat, the id of a Headliner in the Booth.
BOOTH_ID: Final = 1 << 40
# Plus their seat, the id of a player.
PLAYER_ID: Final = -2


@final
@mypyc_attr(acyclic=True)
class Change:
    """What an effect has done to a piece, up to the moment `ends`."""

    def __init__(
        self, ends: i64, boost: Boost, makeover: Makeover | None = None, controller: i64 = NOBODY
    ) -> None:
        self.ends = ends
        self.boost = boost
        self.makeover = makeover
        self.controller = controller


NO_CHANGES: Final[list[Change]] = []
NO_COUNTERS: Final[dict[str, int]] = {}


@final
@mypyc_attr(acyclic=True)
class Piece:
    """Once it has left play it never changes again, and tells what the card was like then.

    Pieces in play point to each other by id, and their lists are replaced and never changed, so
    that clones are cheap.
    """

    def __init__(self, card: CardDef, piece_id: i64, owner: i64, zone: i64) -> None:
        self.printed = card
        self.card = card  # as effects have made it
        self.id = piece_id
        self.owner = owner
        self.controller = owner
        self.zone = zone
        self.entered: i64 = 0  # the turn
        self.tapped = False
        self.stunned: i64 = 0  # Recharges until it untaps
        self.held = False  # it does not untap at its next Recharge
        self.fatigue: i64 = 0
        self.vibe = card.vibe
        self.stamina = card.stamina
        self.crew = card.crew
        self.keywords = card.keywords
        self.lasting_boost = NO_BOOST
        self.changes = NO_CHANGES
        self.counters = NO_COUNTERS
        self.host: i64 = 0  # the Being that this Equipment is on
        self.uses: i64 = 0  # abilities activated this turn
        self.spent: i64 = 0  # the limited abilities that have worked, as bits
        self.x: i64 = 0  # as it was paid
        self.attack: i64 = NOT_ATTACKING
        self.defender: i64 = 0  # the Being that stopped its attack
        self.battling = False
        self.defending: i64 = 0  # how many attackers
        self.struck = False  # it has dealt its fatigue in this Dance Off
        self.offer: i64 = 0  # scratch: the Energy it gives to the payment being worked out
        self.announced = False  # scratch: other cards have been told that it is leaving
        self.imagined = False  # scratch: it takes part in the battle that a bot is weighing

    def clone(self) -> "Piece":
        twin = Piece(self.printed, self.id, self.owner, self.zone)
        twin.card = self.card
        twin.controller = self.controller
        twin.entered = self.entered
        twin.tapped = self.tapped
        twin.stunned = self.stunned
        twin.held = self.held
        twin.fatigue = self.fatigue
        twin.vibe = self.vibe
        twin.stamina = self.stamina
        twin.crew = self.crew
        twin.keywords = self.keywords
        twin.lasting_boost = self.lasting_boost
        twin.changes = self.changes
        twin.counters = self.counters
        twin.host = self.host
        twin.uses = self.uses
        twin.spent = self.spent
        twin.x = self.x
        twin.attack = self.attack
        twin.defender = self.defender
        twin.battling = self.battling
        twin.defending = self.defending
        twin.struck = self.struck
        return twin

    def can_be_picked(self, seat: i64, without: i64) -> bool:
        return not self.keywords & without or self.controller == seat or self.zone != Zone.PLAY

    def leave_battle(self) -> None:
        self.attack = NOT_ATTACKING
        self.defender = self.defending = 0
        self.battling = False


NO_PIECE: Final = Piece(UNKNOWN, 0, 0, Zone.NOWHERE)
NO_PIECES: Final[list[Piece]] = []
_FIRST: Final = Piece(UNKNOWN, PLAYER_ID, 0, Zone.PLAYER)
_SECOND: Final = Piece(UNKNOWN, PLAYER_ID + 1, 1, Zone.PLAYER)
_ALONE: Final = [[_FIRST], [_SECOND]]
BOTH_PLAYERS: Final = [_FIRST, _SECOND]


def avatar(seat: i64) -> Piece:
    """The piece that stands for a player, as a target or in an event."""
    return _SECOND if seat else _FIRST


def only_player(seat: i64) -> list[Piece]:
    return _ALONE[seat]


def is_among(piece: Piece, pieces: list[Piece]) -> bool:
    """`in` would compare each pair through Python."""
    for each in pieces:
        if each is piece:
            return True
    return False
