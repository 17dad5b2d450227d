"""The cards and players that a phrase means."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import UNKNOWN, CardDef
from ravebuilder.engine.realm.play.piece import (
    BOTH_PLAYERS,
    NO_PIECE,
    NO_PIECES,
    Piece,
    is_among,
    only_player,
)
from ravebuilder.engine.realm.play.player import NO_CARDS, Player
from ravebuilder.engine.realm.play.program import Amount, Subject, Trait
from ravebuilder.engine.realm.play.terms import Cap, Kind, Whose, Zone


def covers(whose: i64, owner: i64, seat: i64) -> bool:
    """Whether `whose`, on a card of `owner`'s, includes the player in `seat`."""
    return (whose & Whose.YOURS if seat == owner else whose & Whose.THEIRS) != 0


def unknown_cards(count: i64, seat: i64, zone: i64) -> list[Piece]:
    return [Piece(UNKNOWN, 0, seat, zone) for _ in range(min(count, 8))]


@final
class This(Subject):
    def select(self, board: Board, job: Job) -> list[Piece]:
        return job.alone(job.source)

    def count(self, board: Board, job: Job) -> i64:
        return 1


@final
class Host(Subject):
    """The equipped Being."""

    def select(self, board: Board, job: Job) -> list[Piece]:
        host_id = job.source.host
        host = (board.player(job.owner).being(host_id) or board.piece(host_id)) if host_id else None
        return NO_PIECES if host is None else job.host_alone(host)


@final
class Party(Subject):
    """One of the two in the event that set the ability off."""

    def __init__(self, is_subject: bool) -> None:
        self.is_subject = is_subject

    def select(self, board: Board, job: Job) -> list[Piece]:
        piece = job.cause if self.is_subject else job.other
        return NO_PIECES if piece is NO_PIECE else job.alone(piece)


@final
class Slot(Subject):
    """What an earlier operation chose."""

    def __init__(self, slot: i64) -> None:
        self.slot = slot

    def select(self, board: Board, job: Job) -> list[Piece]:
        return job.slots[self.slot]


def is_slot(subject: Subject | None, slot: i64) -> bool:
    return isinstance(subject, Slot) and subject.slot == slot


@final
class Rest(Subject):
    """Those of a slot that no later slot has taken."""

    def __init__(self, slot: i64) -> None:
        self.slot = slot

    def select(self, board: Board, job: Job) -> list[Piece]:
        taken = [piece for later in job.slots[self.slot + 1 :] for piece in later]
        return [piece for piece in job.slots[self.slot] if not is_among(piece, taken)]


@final
class Union(Subject):
    def __init__(self, parts: list[Subject]) -> None:
        self.parts = parts

    def select(self, board: Board, job: Job) -> list[Piece]:
        found: list[Piece] = []
        for part in self.parts:
            found += [piece for piece in part.select(board, job) if not is_among(piece, found)]
        return found

    def includes(self, board: Board, job: Job, piece: Piece) -> bool:
        for part in self.parts:
            if part.includes(board, job, piece):
                return True
        return False


@final
class Players(Subject):
    """Seen from the job's owner, or else from the player whose turn it is."""

    def __init__(self, whose: i64, from_active: bool = False) -> None:
        self.whose = whose
        self.from_active = from_active

    def select(self, board: Board, job: Job) -> list[Piece]:
        if self.whose == Whose.BOTH:
            return BOTH_PLAYERS
        seat = board.active if self.from_active else job.owner
        return only_player(seat if self.whose == Whose.YOURS else 1 - seat)


@final
class Controller(Subject):
    def __init__(self, cards: Subject, is_owner: bool) -> None:
        self.cards = cards
        self.is_owner = is_owner

    def select(self, board: Board, job: Job) -> list[Piece]:
        for piece in self.cards.select(board, job):
            return only_player(piece.owner if self.is_owner else piece.controller)
        return NO_PIECES


@final
class Matching(Subject):
    """All the cards of a zone, or of an earlier choice, that fit a description."""

    def __init__(self, zone: i64) -> None:
        self.zone = zone
        self.among: Subject | None = None
        # The usual parts of a description, which are quicker to test than traits.
        self.kinds: i64 = Kind.ANY
        self.whose: i64 = Whose.BOTH
        self.other = False
        self.traits: list[Trait] = []

    def includes(self, board: Board, job: Job, piece: Piece) -> bool:
        """Wherever the card is, since an event is often about one that is on its way."""
        if not piece.card.kind & self.kinds or not covers(self.whose, job.owner, piece.controller):
            return False
        if self.other and piece is job.source:
            return False
        return len(self.traits) == 0 or self._has_traits(board, job, piece)

    def _has_traits(self, board: Board, job: Job, piece: Piece) -> bool:
        for trait in self.traits:
            if not trait.fits(board, job, piece):
                return False
        return True

    def is_in_play(self) -> bool:
        return self.zone == Zone.PLAY and self.among is None

    def candidates(self, player: Player) -> vec[Piece]:
        """Those of a player's cards in play that `includes` has to be asked about."""
        return player.beings if self.kinds == Kind.BEING else player.pieces

    def select(self, board: Board, job: Job) -> list[Piece]:
        if self.among is not None:
            pieces = self.among.select(board, job)
            return [p for p in pieces if p.card is UNKNOWN or self.includes(board, job, p)]
        if self.zone == Zone.WAITING:
            if len(board.waiting) == 0:
                return NO_PIECES
            return [each.source for each in board.waiting if self.includes(board, job, each.source)]
        found: list[Piece] = []
        for seat in range(i64(2)):
            if covers(self.whose, job.owner, seat):
                self._gather(board, job, board.player(seat), found, Cap.NUMBER)
        return found

    def count(self, board: Board, job: Job) -> i64:
        if not self.is_in_play():
            return len(self.select(board, job))
        count: i64 = 0
        for seat in range(i64(2)):
            if covers(self.whose, job.owner, seat):
                for piece in self.candidates(board.player(seat)):
                    count += i64(self.includes(board, job, piece))
        return count

    def has_one(self, board: Board, job: Job, without: i64) -> bool:
        """As a `Subject` does it, but with no list."""
        is_public = self.zone == Zone.PLAY or self.zone == Zone.CAMP
        if self.among is not None or not is_public or (self.other and self.zone == Zone.CAMP):
            return super().has_one(board, job, without)
        for seat in range(i64(2)):
            if covers(self.whose, job.owner, seat):
                if self._has_one(board, job, board.player(seat), without):
                    return True
        return False

    def _has_one(self, board: Board, job: Job, player: Player, without: i64) -> bool:
        if self.zone == Zone.CAMP:
            for card in player.camp:
                if card.kind & self.kinds:
                    if not self.traits or self.includes(
                        board, job, Piece(card, 0, player.seat, Zone.CAMP)
                    ):
                        return True
            return False
        for piece in self.candidates(player):
            if piece.can_be_picked(job.owner, without) and self.includes(board, job, piece):
                return True
        return False

    def _gather(
        self, board: Board, job: Job, player: Player, found: list[Piece], most: i64
    ) -> None:
        if self.zone == Zone.PLAY:
            for piece in self.candidates(player):
                if self.includes(board, job, piece):
                    found.append(piece)
            return
        source = job.source
        # A card that is about to be played cannot also be one of those that it picks from the hand.
        is_there = source.zone == self.zone and source.owner == player.seat
        skips = is_there and (self.other or self.zone == Zone.HAND)
        for card in _cards_in(player, self.zone):
            if len(found) >= most:
                return
            if skips and card is source.printed:
                skips = False
            elif card.kind & self.kinds:
                piece = Piece(card, 0, player.seat, self.zone)
                if self.includes(board, job, piece):
                    found.append(piece)

    def imagine(self, board: Board, job: Job, viewer: i64, most: i64) -> list[Piece]:
        if self.among is not None or self.zone <= Zone.WAITING:
            return self.select(board, job)
        found: list[Piece] = []
        for seat in range(i64(2)):
            player = board.player(seat)
            if not covers(self.whose, job.owner, seat):
                continue
            if self.zone == Zone.QUEUE or (self.zone == Zone.HAND and seat != viewer):
                count: i64 = len(player.hand) if self.zone == Zone.HAND else len(player.queue)
                found += unknown_cards(min(count, most), seat, self.zone)
            else:
                self._gather(board, job, player, found, len(found) + most)
        return found


def _cards_in(player: Player, zone: i64) -> list[CardDef]:
    if zone == Zone.HAND:
        return list(player.hand)
    if zone == Zone.BOOTH:
        return [player.headliner] if player.in_booth else NO_CARDS
    return (
        player.camp if zone == Zone.CAMP else player.exile if zone == Zone.EXILE else player.queue
    )


@final
class Top(Subject):
    """The top cards of a Queue. They stay there until something moves them."""

    def __init__(self, players: Subject, amount: Amount) -> None:
        self.players = players
        self.amount = amount

    def select(self, board: Board, job: Job) -> list[Piece]:
        found: list[Piece] = []
        for each in self.players.select(board, job):
            player = board.player(each.controller)
            count = min(max(self.amount.value(board, job), 0), i64(len(player.queue)))
            player.turn_up(count)
            for depth in range(count):
                found.append(Piece(player.queue[-1 - depth], 0, player.seat, Zone.TOP))
        return found

    def imagine(self, board: Board, job: Job, viewer: i64, most: i64) -> list[Piece]:
        found: list[Piece] = []
        for each in self.players.select(board, job):
            size: i64 = len(board.player(each.controller).queue)
            found += unknown_cards(min(self.amount.value(board, job), size), each.owner, Zone.TOP)
        return found
