"""Operations that fill a job's slot with cards or players, for later operations to act on."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.costs import Cost
from ravebuilder.engine.realm.play.events import raise_event
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.payment import can_pay_energy, pay_energy
from ravebuilder.engine.realm.play.piece import NO_PIECE, NO_PIECES, Piece, is_among
from ravebuilder.engine.realm.play.program import Amount, Operation, Question, Subject
from ravebuilder.engine.realm.play.subjects import Matching
from ravebuilder.engine.realm.play.terms import Cap, Keyword, Kind, Move, When, Zone

MOST_PICKS_WEIGHED: Final = 8


def shielding_stops(board: Board, source: Piece) -> bool:
    """Party Favors, Equipment and Being abilities (RC17)."""
    return source.card.kind & Kind.STOPPED_BY_SHIELDING != 0 or board.rules.shielding_stops_all


@final
class Gather(Operation):
    """Takes all of them, so that "them" means the same cards afterwards."""

    def __init__(self, slot: i64, cards: Subject) -> None:
        super().__init__()
        self.settles = False
        self.slot = slot
        self.cards = cards

    def run(self, board: Board, job: Job) -> None:
        job.slots[self.slot] = self.cards.select(board, job).copy()

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        job.slots[self.slot] = self.cards.imagine(board, job, judge.seat, Cap.PIECES).copy()
        return 0


@final
class Choose(Question):
    """A player picks cards or players one at a time. `text` is the verb on each button."""

    def __init__(self, slot: i64, among: Subject, amount: Amount, player: Subject) -> None:
        super().__init__()
        self.settles = False
        self.slot = slot
        self.among = among
        self.amount = amount
        self.player = player
        self.is_target = False
        self.is_cost = False  # it has to be done in full
        self.may_stop = False  # "up to"
        self.at_random = False
        self.repeats = False  # each pick is one share of something that is divided
        self.apart_from: Subject | None = None
        self.surcharge: Cost | None = None  # for each pick after the first

    def _stopped_by(self, board: Board, job: Job) -> i64:
        return Keyword.SHIELDING * i64(self.is_target and shielding_stops(board, job.source))

    def _allows(self, board: Board, job: Job, piece: Piece) -> bool:
        if piece.keywords and not piece.can_be_picked(job.owner, self._stopped_by(board, job)):
            return False
        return self.apart_from is None or not self.apart_from.includes(board, job, piece)

    def _left(self, board: Board, job: Job, pieces: list[Piece]) -> list[Piece]:
        """Those that can still be picked. Outside play, copies of a card are all alike."""
        left = pieces
        if not all(self._allows(board, job, piece) for piece in pieces):
            left = [piece for piece in pieces if self._allows(board, job, piece)]
        if job.picks_left < 0 or self.repeats or not job.slots[self.slot]:
            return left
        left = left.copy()
        for picked in job.slots[self.slot]:
            for place in range(len(left)):
                piece = left[place]
                if piece.id == picked.id and piece.card is picked.card:
                    left.pop(place)
                    break
        return left

    def is_possible(self, board: Board, job: Job) -> bool:
        if self.may_stop and not self.is_target:
            return True
        if not self.is_cost and self.apart_from is None:
            return self.among.has_one(board, job, self._stopped_by(board, job))
        needed = self.amount.value(board, job) if self.is_cost else i64(1)
        for piece in self.among.select(board, job):
            needed -= i64(self._allows(board, job, piece))
        return needed <= 0

    def wanted_being(self) -> i64:
        among = self.among
        if not isinstance(among, Matching) or not among.is_in_play() or among.traits:
            return 0
        is_plain = among.kinds == Kind.BEING and not among.other and self.apart_from is None
        return among.whose * i64(is_plain and self.is_target and not self.is_cost)

    def _seat(self, board: Board, job: Job) -> i64:
        for player in self.player.select(board, job):
            return player.owner
        return job.owner

    def run(self, board: Board, job: Job) -> None:
        if job.aimed and self.aims:
            self._drop_lost_targets(board, job)
            return
        if job.picks_left < 0:
            job.slots[self.slot] = NO_PIECES
            if self.is_cost and not self.is_possible(board, job):  # paying Energy used them up
                job.aiming = False
                job.position = len(job.ability.operations)
                return
            job.picks_left = max(min(self.amount.value(board, job), Cap.PIECES), 0)
        board.actor = self._seat(board, job)
        while job.picks_left and self._can_afford_more(board, job):
            left = self._left(board, job, self.among.select(board, job))
            if not left:
                break
            if not self.at_random:
                self._offer(board, job, left)
                return
            self._add(job, left[board.player(board.actor).rng.below(len(left))])
        self._finish(board, job)

    def _drop_lost_targets(self, board: Board, job: Job) -> None:
        """A target that is gone, or has since gained Shielding, is not affected (RT21)."""
        targets = job.slots[self.slot]
        if not all(self._is_still_there(board, job, piece) for piece in targets):
            board.record("lost_target", job.owner, job.source.card.name)
            job.slots[self.slot] = [p for p in targets if self._is_still_there(board, job, p)]

    def _is_still_there(self, board: Board, job: Job, piece: Piece) -> bool:
        return (
            (piece.zone <= Zone.WAITING or piece.zone == Zone.PLAYER)
            and self.among.includes(board, job, piece)
            and self._allows(board, job, piece)
        )

    def _can_afford_more(self, board: Board, job: Job) -> bool:
        cost = self.surcharge
        is_free = cost is None or not job.slots[self.slot]
        return is_free or (
            cost is not None and can_pay_energy(board, board.player(job.owner), cost)
        )

    def _offer(self, board: Board, job: Job, pieces: list[Piece]) -> None:
        """Cards outside play in order of id, which gives away nothing of the order of the Queue."""
        cards: list[int] = []
        for piece in pieces:
            if piece.zone == Zone.PLAYER:
                board.offer(Move.TARGET, 2 * Cap.PIECES + piece.owner)
            elif piece.zone == Zone.PLAY:
                place: i64 = 0
                while board.player(piece.controller).pieces[place] is not piece:
                    place += 1
                board.offer(Move.TARGET, 2 * place + piece.controller)
            elif piece.zone == Zone.WAITING:
                for place in range(len(board.waiting)):
                    if board.waiting[place].source is piece:
                        board.offer(Move.ANSWER, place)
            elif piece.printed.id >= 0:
                cards.append(2 * piece.printed.id + piece.owner)
        if cards:
            for card in sorted(set(cards)):
                board.offer(Move.PICK, card)
        if self.may_stop or len(board.actions) == 0:
            board.offer(Move.NO)

    def _picked(self, board: Board, job: Job, move: i64, index: i64) -> Piece:
        if move == Move.ANSWER:
            return board.waiting[index].source
        if move == Move.TARGET and index >> 1 != Cap.PIECES:
            return board.player(index & 1).pieces[index >> 1]
        among = self.among
        if move == Move.PICK and isinstance(among, Matching) and among.among is None:
            return Piece(board.cards[index >> 1], 0, index & 1, among.zone)
        taken = job.slots[self.slot]
        for piece in among.select(board, job):
            is_it = (
                piece.printed.id == index >> 1 if move == Move.PICK else piece.zone == Zone.PLAYER
            )
            if is_it and piece.owner == index & 1 and (self.repeats or not is_among(piece, taken)):
                return piece
        return NO_PIECE

    def _add(self, job: Job, piece: Piece) -> None:
        taken = job.slots[self.slot]
        job.slots[self.slot] = [*taken, piece] if taken else [piece]
        job.picks_left -= 1

    def decide(self, board: Board, job: Job, move: i64, index: i64) -> None:
        if move == Move.NO:
            job.picks_left = 0
            return
        piece = self._picked(board, job, move, index)
        if self.surcharge is not None and job.slots[self.slot]:
            pay_energy(board, board.player(job.owner), self.surcharge)
        self._add(job, piece)

    def _finish(self, board: Board, job: Job) -> None:
        job.picks_left = -1
        if self.is_target and not job.aiming:
            for piece in job.slots[self.slot]:
                raise_event(board, When.TARGETED, piece, job.source)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        """It takes the best each time. Outside play it does not tell one card from another."""
        if job.aimed and self.aims:
            return 0
        seat = self._seat(board, job)
        after = job.position + 1
        job.picks_left = -1
        picks = max(min(self.amount.value(board, job), MOST_PICKS_WEIGHED), 0)
        if picks == 1 and not self.may_stop:
            best = self._weigh_likely_side(judge, board, job, seat)
            if job.position >= after and judge.own(seat, best) >= 0:
                return best
            job.position = after - 1
        left = self._left(board, job, self.among.imagine(board, job, judge.seat, picks))
        source = job.source
        if not left and source.zone == Zone.PLAY and not source.id:  # a card that is to be played
            left = [source] if self.among.includes(board, job, source) else left
        picks = min(picks, 1) if self.surcharge is not None else picks
        job.slots[self.slot] = NO_PIECES
        if not left or not picks:
            return 0
        if judge.tries <= 0 or (left[0].zone > Zone.WAITING and left[0].zone != Zone.PLAYER):
            job.slots[self.slot] = left if len(left) <= picks else left[:picks]
            if not self.may_stop or judge.tries <= 0:
                return 0
            left = left[:1]
        taken = job.slots[self.slot]
        picks = i64(1) if taken else picks
        chosen = NO_PIECES
        best = self._gain_with(judge, job, after, chosen) if self.may_stop else i64(0)
        while picks and left and (judge.tries > 0 or not chosen):
            place: i64 = -1
            tried = taken or (chosen + [NO_PIECE] if chosen else [NO_PIECE])  # noqa: RUF005
            for candidate in range(len(left)):
                if not taken:
                    tried[len(chosen)] = left[candidate]
                gain = self._gain_with(judge, job, after, tried)
                if (place < 0 and not self.may_stop) or judge.own(seat, gain - best) > 0:
                    best = gain
                    place = candidate
            if place < 0:
                break
            picks -= 1
            if picks:
                chosen = [*chosen, left[place]]
                left = left if self.repeats else left[:place] + left[place + 1 :]
        job.position = len(job.ability.operations)
        return best

    def _likely_side(self, board: Board, job: Job, seat: i64) -> i64:
        """Whose card the player in `seat` would pick. In answer to a card, it may be any."""
        operations = job.ability.operations
        if len(board.waiting) > 0 or job.position + 1 >= len(operations):
            return NOBODY
        leaning = operations[job.position + 1].leaning(job, self.slot)
        return seat if leaning > 0 else 1 - seat if leaning < 0 else i64(NOBODY)

    def _weigh_likely_side(self, judge: Judge, board: Board, job: Job, seat: i64) -> i64:
        """The best of one side's cards in play. With none to try, the job stays where it is."""
        among = self.among
        side = self._likely_side(board, job, seat)
        if side == NOBODY or not isinstance(among, Matching) or not among.is_in_play():
            return 0
        after = job.position + 1
        best: i64 = 0
        is_first = True
        for piece in among.candidates(board.player(side)):
            if (is_first or judge.tries > 0) and among.includes(board, job, piece):
                if self._allows(board, job, piece):
                    gain = self._gain_with(judge, job, after, judge.only(self.slot, piece))
                    best = gain if is_first or judge.own(seat, gain - best) > 0 else best
                    is_first = False
        return best

    def _gain_with(self, judge: Judge, job: Job, position: i64, pieces: list[Piece]) -> i64:
        job.slots[self.slot] = pieces
        return judge.rest(job, position)

    def weigh_answer(self, judge: Judge, board: Board, job: Job, move: i64, index: i64) -> i64:
        gain: i64 = 0
        if move != Move.NO:
            if self.surcharge is not None and job.slots[self.slot]:
                gain = judge.energy(job.owner, -self.surcharge.total)
            piece = self._picked(board, job, move, index)
            taken = job.slots[self.slot]
            job.slots[self.slot] = [*taken, piece] if taken else judge.only(self.slot, piece)
        job.picks_left = -1
        return gain + judge.rest(job, job.position + 1)

    def describe(self, board: Board, job: Job, move: i64, index: i64) -> tuple[str, str]:
        if move == Move.NO:
            return "leave", "No more targets" if self.is_target else "Leave the rest"
        piece = self._picked(board, job, move, index)
        is_yours = piece.controller == board.actor
        name = piece.card.name
        if piece.zone == Zone.PLAYER:
            name = "yourself" if is_yours else "your opponent"
        elif piece.zone == Zone.PLAY:
            name = f"{'your' if is_yours else 'their'} {name}"
        return self.text.lower(), f"{self.text} {name}"
