"""What an operation tells a bot about itself: the changes that it would make."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import InForce, Job
from ravebuilder.engine.realm.play.definitions import Boost, CardDef
from ravebuilder.engine.realm.play.piece import Piece

CARD: Final = 100  # a card in hand, in the points that every gain is counted in


class Judge:
    """Each method gives the gain for the player in `seat`, so a rival's loss is positive."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.tries: i64 = 0  # how many more alternatives it may weigh

    def own(self, seat: i64, worth: i64) -> i64:
        """The gain when the player in `seat` gains `worth`."""
        return worth if seat == self.seat else -worth

    @abstractmethod
    def rest(self, job: Job, position: i64) -> i64:
        """From that operation to the end, with the best choices. It leaves the job at its end."""

    @abstractmethod
    def only(self, slot: i64, piece: Piece) -> list[Piece]:
        """A list of one piece to try in a slot, which is used again for the next."""

    @abstractmethod
    def stamina(self, seat: i64, change: i64) -> i64: ...

    @abstractmethod
    def kandi(self, seat: i64, change: i64) -> i64: ...

    @abstractmethod
    def ground_score(self, seat: i64, change: i64) -> i64: ...

    @abstractmethod
    def draws(self, seat: i64, count: i64) -> i64: ...

    @abstractmethod
    def energy(self, seat: i64, change: i64) -> i64:
        """Energy to spend in this turn."""

    @abstractmethod
    def tokens(self, seat: i64, card: CardDef, count: i64) -> i64: ...

    @abstractmethod
    def in_hand(self, seat: i64, card: CardDef) -> i64:
        """What holding the card is worth to its own player."""

    @abstractmethod
    def move(self, piece: Piece, zone: i64, seat: i64) -> i64:
        """To its owner's zone, or into play for the player in `seat`."""

    @abstractmethod
    def fatigue(self, piece: Piece, amount: i64) -> i64: ...

    @abstractmethod
    def boost(self, pieces: list[Piece], boost: Boost, lasts: bool) -> i64: ...

    @abstractmethod
    def tap(self, piece: Piece, now: bool, next_turn: bool) -> i64: ...

    @abstractmethod
    def untap(self, piece: Piece) -> i64: ...

    @abstractmethod
    def attach(self, equipment: Piece, host: Piece) -> i64: ...

    @abstractmethod
    def control(self, piece: Piece, seat: i64, lasts: bool) -> i64: ...

    @abstractmethod
    def fatigue_rule(self, rule: InForce) -> i64:
        """A rule that changes the fatigue which is on its way."""
