"""Operations that move cards between zones, or bring new ones into play."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.events import announce_leaving, queue_trigger, raise_event
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.operations.changes import GiveBoost
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece, avatar
from ravebuilder.engine.realm.play.program import Amount, Operation, Subject
from ravebuilder.engine.realm.play.subjects import is_slot
from ravebuilder.engine.realm.play.terms import Cap, Keyword, Kind, When, Zone
from ravebuilder.engine.realm.play.zones import enter, equipment_on, leaving, move, put_into_play

MOST_TOKENS_WEIGHED: Final = 20


@final
class MoveCards(Operation):
    def __init__(self, cards: Subject, zone: i64, event: i64 = 0) -> None:
        super().__init__()
        self.cards = cards
        self.zone = zone
        self.event = event  # DISCARDS or SACRIFICES, if it is one
        self.only_from: i64 = -1  # the zone that each card must still be in
        self.controller: Subject | None = None  # in play, if it is not the owner
        self.tapped = False
        self.is_on_targets = False
        self.on_bounce: Ability | None = None  # what each Equipment sent to Camp offers

    def _can_move(self, piece: Piece) -> bool:
        if self.only_from == Zone.WAITING and piece.keywords & Keyword.CANNOT_BE_CANCELLED:
            return False
        if self.zone == Zone.BOOTH and not piece.printed.headliner:
            return False
        return piece.zone < Zone.PLAYER and (self.only_from < 0 or piece.zone == self.only_from)

    def _seat(self, board: Board, job: Job, piece: Piece) -> i64:
        if self.controller is not None:
            for player in self.controller.select(board, job):
                return player.owner
        return piece.owner

    def is_possible(self, board: Board, job: Job) -> bool:
        for piece in self.cards.select(board, job):
            if not self._can_move(piece):
                return False
        return True

    def run(self, board: Board, job: Job) -> None:
        pieces = self.cards.select(board, job)
        if len(pieces) != 1 or not self._can_move(pieces[0]):
            pieces = [piece for piece in pieces if self._can_move(piece)]
        zones = vec[i64]([piece.zone for piece in pieces])
        for piece in pieces:
            if self.event:
                raise_event(board, self.event, avatar(piece.controller), piece)
            if piece.zone == Zone.PLAY and self.zone != Zone.PLAY:
                announce_leaving(board, piece, leaving(board, piece, self.zone))
        for place in range(len(pieces)):
            piece = pieces[place]
            if piece.zone == zones[place]:  # Equipment may have left with its Being
                self._offer_ground_scores(board, job, piece)
                seat = self._seat(board, job, piece)
                _follow(job, piece, move(board, piece, self.zone, seat, self.tapped))

    def _offer_ground_scores(self, board: Board, job: Job, piece: Piece) -> None:
        """For sending an equipped Being to an opponent's hand (RG1, RG3, RG4)."""
        card = piece.printed
        if self.on_bounce is not None and piece.zone == Zone.PLAY and piece.owner != job.owner:
            for _ in range(
                len(equipment_on(board, piece)) * i64(not (card.headliner or card.created))
            ):
                offer = Job(job.source, self.on_bounce)
                offer.owner = job.owner
                queue_trigger(board, offer)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain: i64 = 0
        for piece in self.cards.imagine(board, job, judge.seat, Cap.PIECES):
            if self._can_move(piece):
                gain += judge.move(piece, self.zone, self._seat(board, job, piece))
        return gain

    def leaning(self, job: Job, slot: i64) -> i64:
        return -i64(is_slot(self.cards, slot))


def _follow(job: Job, piece: Piece, landed: Piece) -> None:
    """The rest of the ability means the card in its new place."""
    if landed is piece or landed is NO_PIECE:
        return
    for slot in range(len(job.slots)):
        job.slots[slot] = [landed if each is piece else each for each in job.slots[slot]]
    job.source = landed if job.source is piece else job.source
    job.cause = landed if job.cause is piece else job.cause
    job.other = landed if job.other is piece else job.other


@final
class Flicker(Operation):
    """Out of play and straight back, so that the card forgets its state and enters again."""

    def __init__(self, leave: MoveCards, come_back: MoveCards) -> None:
        super().__init__()
        self.leave = leave
        self.come_back = come_back

    def run(self, board: Board, job: Job) -> None:
        self.leave.run(board, job)
        self.come_back.run(board, job)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain: i64 = 0
        for piece in self.leave.cards.select(board, job):
            if piece.printed.created or piece.printed.headliner:
                gain += judge.move(piece, Zone.EXILE, piece.owner)
            elif piece.card.events & When.ENTERS:
                gain += judge.own(piece.owner, 90)
        return gain


@final
class Enter(Operation):
    """A played card comes into play. Equipment needs its Being (RT13)."""

    def __init__(self, host: Subject | None) -> None:
        super().__init__()
        self.host = host

    def run(self, board: Board, job: Job) -> None:
        piece = job.source
        if self.host is not None:
            for host in self.host.select(board, job):
                piece.host = host.id
            if not piece.host:
                return
        for change in piece.changes:
            piece.card = (
                piece.card if change.makeover is None else change.makeover.applied(piece.card)
            )
        enter(board, piece)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        if self.host is not None:
            for host in self.host.select(board, job):
                return judge.attach(job.source, host)
        return 0

    def leaning(self, job: Job, slot: i64) -> i64:
        """Equipment helps its Being if it gives it nothing but gains."""
        for ability in job.source.card.abilities:
            if ability.is_about_host:
                for each in ability.operations:
                    if not isinstance(each, GiveBoost) or each.direction() <= 0:
                        return 0
        return i64(is_slot(self.host, slot))


@final
class CreateTokens(Operation):
    """Of one card, or copies of some cards in play."""

    def __init__(self, player: Subject, amount: Amount, card: CardDef, slot: i64) -> None:
        super().__init__()
        self.player = player
        self.amount = amount
        self.card = card
        self.slot = slot
        self.copied: Subject | None = None
        self.size: Amount | None = None  # its Vibe and Stamina, where those are X
        self.tapped = False

    def _cards(self, board: Board, job: Job) -> list[CardDef]:
        if self.copied is None and self.size is None:
            return [self.card]
        originals = [] if self.copied is None else self.copied.select(board, job)
        cards = [piece.printed.copy() for piece in originals] or [self.card.copy()]
        for card in cards:
            card.created = True
            card.headliner = False
            card.kind |= Kind.TOKEN
            if self.size is not None:
                card.vibe = card.stamina = self.size.value(board, job)
        return cards if originals or self.copied is None else []

    def run(self, board: Board, job: Job) -> None:
        made: list[Piece] = []
        for player in self.player.select(board, job):
            for card in self._cards(board, job):
                amount = self.amount.value(board, job)
                while amount > 0 and board.result is None:
                    made.append(put_into_play(board, card, player.owner, player.owner, self.tapped))
                    amount -= 1
        job.slots[self.slot] = made

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain: i64 = 0
        amount = max(min(self.amount.value(board, job), MOST_TOKENS_WEIGHED), 0)
        for player in self.player.select(board, job):
            for card in self._cards(board, job):
                gain += judge.tokens(player.owner, card, amount)
        return gain
