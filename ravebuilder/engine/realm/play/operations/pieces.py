"""Operations on cards in play that are over at once."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.amounts import counters_on
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import NO_BOOST, Boost, capped
from ravebuilder.engine.realm.play.events import raise_event
from ravebuilder.engine.realm.play.expiry import change
from ravebuilder.engine.realm.play.fatigue import deal
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.piece import NO_PIECES, Change, Piece, avatar, is_among
from ravebuilder.engine.realm.play.program import Amount, Operation, Subject
from ravebuilder.engine.realm.play.rules_in_force import FOREVER
from ravebuilder.engine.realm.play.subjects import is_slot
from ravebuilder.engine.realm.play.tapping import stun, tap, untap
from ravebuilder.engine.realm.play.terms import Keyword, Kind, When, Zone


class OnPieces(Operation):
    """A card that has left play is passed over."""

    def __init__(self, pieces: Subject) -> None:
        super().__init__()
        self.pieces = pieces

    @abstractmethod
    def apply(self, board: Board, job: Job, piece: Piece) -> None: ...

    @abstractmethod
    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64: ...

    def can(self, board: Board, job: Job, piece: Piece) -> bool:
        return True

    def run(self, board: Board, job: Job) -> None:
        for piece in self.pieces.select(board, job):
            if piece.zone <= Zone.WAITING:
                self.apply(board, job, piece)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain: i64 = 0
        for piece in self.pieces.select(board, job):
            if piece.zone <= Zone.WAITING:
                gain += self.gain(judge, board, job, piece)
        return gain

    def is_possible(self, board: Board, job: Job) -> bool:
        for piece in self.pieces.select(board, job):
            if piece.zone > Zone.WAITING or not self.can(board, job, piece):
                return False
        return True


@final
class Tap(OnPieces):
    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        tap(board, piece)

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        return judge.tap(piece, True, False)

    def leaning(self, job: Job, slot: i64) -> i64:
        return -i64(is_slot(self.pieces, slot))

    def can(self, board: Board, job: Job, piece: Piece) -> bool:
        return not piece.tapped


@final
class Untap(OnPieces):
    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        untap(board, piece)

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        return i64(0) if piece.stunned else judge.untap(piece)

    def can(self, board: Board, job: Job, piece: Piece) -> bool:
        return piece.tapped and not piece.stunned


@final
class Stun(OnPieces):
    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        stun(board, piece)

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        is_immune = piece.keywords & Keyword.CANNOT_BE_STUNNED != 0
        return i64(0) if is_immune else judge.tap(piece, True, True)

    def leaning(self, job: Job, slot: i64) -> i64:
        return -i64(is_slot(self.pieces, slot))


@final
class Unstun(OnPieces):
    """It untaps too (RX18)."""

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        if piece.stunned:
            piece.stunned = 0
            untap(board, piece)

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        return 2 * judge.untap(piece) if piece.stunned else i64(0)


@final
class Hold(OnPieces):
    """It does not untap at its next Recharge."""

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        piece.held = True

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        return judge.tap(piece, False, True) // (1 if piece.tapped else 2)


@final
class Heal(OnPieces):
    def __init__(self, pieces: Subject, amount: Amount) -> None:
        super().__init__(pieces)
        self.amount = amount

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        piece.fatigue = max(piece.fatigue - self.amount.value(board, job), 0)

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        healed = min(self.amount.value(board, job), piece.fatigue)
        return judge.boost([piece], Boost(0, healed, 0, 0), False) + judge.own(piece.owner, healed)


@final
class Attach(OnPieces):
    """Moves Equipment onto a Being."""

    def __init__(self, pieces: Subject, host: Subject) -> None:
        super().__init__(pieces)
        self.host = host

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        for host in self.host.select(board, job):
            if host.zone == Zone.PLAY and piece.card.kind & Kind.EQUIPMENT and host is not piece:
                piece.host = host.id
                board.unsettled = True

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        """Equipment that is on a Being is left there, or it would be passed to and fro."""
        for host in self.host.select(board, job):
            return i64(0) if piece.host else judge.attach(piece, host)
        return 0


@final
class ChangeCounters(OnPieces):
    """Puts them on, or with a negative amount takes them off. `boost` is what one gives."""

    def __init__(self, pieces: Subject, amount: Amount, name: str, boost: Boost) -> None:
        super().__init__(pieces)
        self.amount = amount
        self.name = name
        self.boost = boost

    def _change(self, board: Board, job: Job, piece: Piece) -> i64:
        return max(self.amount.value(board, job), -counters_on(piece, self.name))

    def apply(self, board: Board, job: Job, piece: Piece) -> None:
        added = self._change(board, job, piece)
        count = capped(counters_on(piece, self.name) + added)
        piece.counters = {name: n for name, n in piece.counters.items() if name != self.name}
        if count:
            piece.counters[self.name] = count
        size = self.boost.vibe + self.boost.stamina + self.boost.crew
        if self.boost is not NO_BOOST:
            change(board, piece, Change(FOREVER, NO_BOOST.plus(self.boost, added)))
        if added > 0 and size:
            event = i64(When.PLUS_COUNTERS) if size > 0 else i64(When.MINUS_COUNTERS)
            raise_event(board, event, piece, avatar(job.owner), added)

    def gain(self, judge: Judge, board: Board, job: Job, piece: Piece) -> i64:
        added = self._change(board, job, piece)
        if self.boost is NO_BOOST:
            return judge.own(piece.controller, 10 * max(-5, min(added, 5)))
        return judge.boost([piece], NO_BOOST.plus(self.boost, added), True)

    def can(self, board: Board, job: Job, piece: Piece) -> bool:
        return self._change(board, job, piece) == self.amount.value(board, job)


@final
class Deal(Operation):
    """A victim that is listed several times has that many shares."""

    def __init__(self, sources: Subject, victims: Subject, amount: Amount) -> None:
        super().__init__()
        self.sources = sources
        self.victims = victims
        self.amount = amount
        self.divided: Amount | None = None  # how many shares there are in all

    def dealt_to(self, board: Board, job: Job, victim: Piece) -> i64:
        shares = len([each for each in self.victims.select(board, job) if each is victim])
        return shares * self.amount.value(board, job)

    def _victims(self, board: Board, job: Job) -> list[Piece]:
        victims = self.victims.select(board, job)
        if self.divided is None:
            return victims
        return [victims[n] for n in range(len(victims)) if not is_among(victims[n], victims[:n])]

    def run(self, board: Board, job: Job) -> None:
        amount = self.amount.value(board, job)
        for source in self.sources.select(board, job):
            for victim in self._victims(board, job):
                amount = amount if self.divided is None else self.dealt_to(board, job, victim)
                deal(board, source, victim, amount, False)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain: i64 = 0
        amount = self.amount.value(board, job) * self.sources.count(board, job)
        for victim in self._victims(board, job) if amount > 0 else NO_PIECES:
            if self.divided is None:
                gain += judge.fatigue(victim, amount)
                continue
            dealt = self.dealt_to(board, job, victim)
            needed = victim.stamina - victim.fatigue
            to_come = self.divided.value(board, job) - self.victims.count(board, job)
            if dealt < needed and needed <= dealt + to_come:  # it is on the way to being tired
                gain += judge.fatigue(victim, needed) * dealt // needed
            else:
                gain += judge.fatigue(victim, dealt)
        return gain

    def leaning(self, job: Job, slot: i64) -> i64:
        return -i64(is_slot(self.victims, slot))


@final
class Fight(Operation):
    """It is no battle, so nobody taps and no keyword applies (RX3)."""

    def __init__(self, one: Subject, other: Subject) -> None:
        super().__init__()
        self.one = one
        self.other = other

    def _pair(self, board: Board, job: Job) -> list[Piece]:
        both = self.one.select(board, job)[:1] + self.other.select(board, job)[:1]
        return [piece for piece in both if piece.zone == Zone.PLAY]

    def run(self, board: Board, job: Job) -> None:
        pair = self._pair(board, job)
        if len(pair) == 2:
            deal(board, pair[0], pair[1], pair[0].vibe, False)
            deal(board, pair[1], pair[0], pair[1].vibe, False)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        pair = self._pair(board, job)
        if len(pair) < 2:
            return 0
        return judge.fatigue(pair[0], pair[1].vibe) + judge.fatigue(pair[1], pair[0].vibe)
