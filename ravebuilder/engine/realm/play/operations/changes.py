"""Operations that change a card in play for a while, or for as long as their own card stays."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import NO_BOOST, Boost, Makeover
from ravebuilder.engine.realm.play.expiry import change
from ravebuilder.engine.realm.play.judge import CARD, Judge
from ravebuilder.engine.realm.play.operations.pieces import OnPieces
from ravebuilder.engine.realm.play.piece import Change, Piece
from ravebuilder.engine.realm.play.program import Amount, Operation, Subject
from ravebuilder.engine.realm.play.rules_in_force import STANDING, ending, has_lapsed
from ravebuilder.engine.realm.play.standing import apply_boost
from ravebuilder.engine.realm.play.subjects import is_slot
from ravebuilder.engine.realm.play.terms import Keyword, Kind, Layer, Step, Until, When, Zone


@final
class GiveBoost(Operation):
    """`boost` is given as many times as the amount says."""

    def __init__(self, pieces: Subject, boost: Boost, times: Amount | None, until: i64) -> None:
        super().__init__()
        self.pieces = pieces
        self.boost = boost
        self.times = times
        self.until = until
        self.layer: i64 = 0  # in a standing ability

    def _boost(self, board: Board, job: Job) -> Boost:
        times = self.times
        return self.boost if times is None else NO_BOOST.plus(self.boost, times.value(board, job))

    def run(self, board: Board, job: Job) -> None:
        if self.layer:
            if self.layer == board.layer:
                boost = self._boost(board, job)
                for piece in self.pieces.select(board, job):
                    apply_boost(piece, boost)
        elif not has_lapsed(job, self.until):
            new = Change(ending(board, job, self.until), self._boost(board, job))
            for piece in self.pieces.select(board, job):
                if piece.zone <= Zone.WAITING:
                    change(board, piece, new)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        pieces = self.pieces.select(board, job)
        return judge.boost(pieces, self._boost(board, job), self.until >= Until.LEAVES)

    def leaning(self, job: Job, slot: i64) -> i64:
        return self.direction() * i64(is_slot(self.pieces, slot))

    def direction(self) -> i64:
        boost = self.boost
        least = min(boost.vibe, min(boost.stamina, boost.crew))
        most = max(boost.vibe, max(boost.stamina, boost.crew))
        if self.times is not None or boost.lost or boost.keywords >= Keyword.CANNOT_ATTACK:
            return 0
        return i64(most > 0 or boost.keywords > 0) - i64(least < 0)


def _reshape(board: Board, job: Job, piece: Piece, until: i64, new: Change) -> None:
    if job.ability.when == When.ALWAYS:
        if board.layer == Layer.SHAPE:
            piece.changes = [*piece.changes, new]
    elif not has_lapsed(job, until):
        new.ends = ending(board, job, until)
        change(board, piece, new)


@final
class Transform(OnPieces):
    """Gives or takes away abilities, or changes a card's type, colour or printed numbers."""

    def __init__(self, pieces: Subject, makeover: Makeover, until: i64) -> None:
        super().__init__(pieces)
        self.makeover = makeover
        self.until = until

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        _reshape(board, job, piece, self.until, Change(STANDING, NO_BOOST, self.makeover))

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        lasts = self.until >= Until.LEAVES
        for old in piece.changes:
            if old.makeover is self.makeover:
                return 0
        card = piece.card
        made = self.makeover.applied(card)
        if not card.kind & Kind.BEING and made.kind & Kind.BEING:
            is_useful = lasts or (
                not piece.tapped and not board.attacked and board.step <= Step.MAIN
            )
            return judge.tokens(piece.controller, made, i64(is_useful)) // 2
        boost = Boost(made.vibe - card.vibe, made.stamina - card.stamina, 0, 0)
        boost.lost = card.keywords & ~made.keywords
        more = len(made.abilities) - len(card.abilities) + i64(made.source is not card.source)
        worth = more * (i64(CARD) if lasts else i64(CARD // 4))
        return judge.boost([piece], boost, lasts) + judge.own(piece.controller, worth)


@final
class BecomeCopy(OnPieces):
    """Of what is printed on the other card (RX19)."""

    def __init__(self, pieces: Subject, original: Subject, until: i64) -> None:
        super().__init__(pieces)
        self.original = original
        self.until = until

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        for original in self.original.select(board, job)[:1]:
            _reshape(
                board, job, piece, self.until, Change(0, NO_BOOST, original.printed.as_model())
            )

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        seat = piece.controller
        for original in self.original.select(board, job):
            gain = judge.tokens(seat, original.printed, 1) - judge.tokens(seat, piece.card, 1)
            return gain if self.until >= Until.LEAVES else gain // 4
        return 0


@final
class TakeControl(OnPieces):
    def __init__(self, pieces: Subject, player: Subject, until: i64) -> None:
        super().__init__(pieces)
        self.player = player
        self.until = until

    def _seat(self, board: Board, job: Job) -> i64:
        for player in self.player.select(board, job):
            return player.owner
        return NOBODY

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        _reshape(board, job, piece, self.until, Change(0, NO_BOOST, None, self._seat(board, job)))

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        seat = self._seat(board, job)
        if seat == NOBODY or seat == piece.controller:
            return 0
        return judge.control(piece, seat, self.until >= Until.LEAVES)
