"""Operations that decide which of the others run. `span` is how many they can skip."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.activation import has_targets
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.program import Condition, Operation, Question, Subject
from ravebuilder.engine.realm.play.terms import Move


@final
class Skip(Operation):
    """Unless its condition holds. With none, it always skips."""

    def __init__(self, condition: Condition | None) -> None:
        super().__init__()
        self.settles = False
        self.condition = condition
        self.span: i64 = 0

    def run(self, board: Board, job: Job) -> None:
        if self.condition is None or not self.condition.holds(board, job):
            job.position += self.span

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        self.run(board, job)
        return 0


@final
class May(Question):
    """The first `checked` operations must be possible, or the player is not asked."""

    def __init__(self, player: Subject, is_optional: bool) -> None:
        super().__init__()
        self.settles = False
        self.player = player
        self.is_optional = is_optional
        self.checked: i64 = 0
        self.span: i64 = 0

    def _chooser(self, board: Board, job: Job) -> i64:
        """-1 if it cannot be done."""
        for position in range(job.position + 1, job.position + 1 + self.checked):
            if not job.ability.operations[position].is_possible(board, job):
                return -1
        for player in self.player.select(board, job):
            return player.owner
        return -1

    def run(self, board: Board, job: Job) -> None:
        seat = self._chooser(board, job)
        if seat < 0:
            job.position += self.span
        elif self.is_optional:
            board.actor = seat
            board.offer(Move.YES)
            board.offer(Move.NO)

    def decide(self, board: Board, job: Job, move: i64, index: i64) -> None:
        job.position += 1 + (self.span if move == Move.NO else i64(0))

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        seat = self._chooser(board, job)
        if seat < 0:
            job.position += self.span
        if seat < 0 or not self.is_optional or judge.tries <= 0:
            return 0
        declined = judge.rest(job.copy(), job.position + 1 + self.span)
        accepted = judge.rest(job, job.position + 1)
        return accepted if judge.own(seat, accepted - declined) > 0 else declined

    def weigh_answer(self, judge: Judge, board: Board, job: Job, move: i64, index: i64) -> i64:
        self.decide(board, job, move, index)
        return judge.rest(job, job.position)

    def describe(self, board: Board, job: Job, move: i64, index: i64) -> tuple[str, str]:
        return (
            ("yes", f"Yes: {self.text}") if move == Move.YES else ("no", f"No, do not: {self.text}")
        )


@final
class Option(Operation):
    """One of those that `ChooseOptions` offers."""

    def __init__(self, bit: i64) -> None:
        super().__init__()
        self.settles = False
        self.aims = True
        self.bit = bit
        self.span: i64 = 0
        self.needs: list[list[Operation]] = []  # as an ability's

    def run(self, board: Board, job: Job) -> None:
        if not job.options & self.bit:
            job.position += self.span

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        self.run(board, job)
        return 0


@final
class ChooseOptions(Question):
    """A played card chooses with its targets, and keeps to that as it resolves (RX6)."""

    def __init__(self, player: Subject, least: i64, most: i64) -> None:
        super().__init__()
        self.settles = False
        self.player = player
        self.least = least
        self.most = most
        self.options: list[Option] = []

    def _open(self, board: Board, job: Job) -> list[Option]:
        if (job.aimed and self.aims) or self._taken(job) >= self.most:
            return []
        free = [each for each in self.options if not job.options & each.bit]
        return [each for each in free if has_targets(board, job, each.needs)]

    def _taken(self, job: Job) -> i64:
        return len([each for each in self.options if job.options & each.bit])

    def _seat(self, board: Board, job: Job) -> i64:
        for player in self.player.select(board, job):
            return player.owner
        return job.owner

    def run(self, board: Board, job: Job) -> None:
        board.actor = self._seat(board, job)
        for option in self._open(board, job):
            board.offer(Move.YES, self.options.index(option))
        if len(board.actions) > 0 and self._taken(job) >= self.least:
            board.offer(Move.NO)

    def decide(self, board: Board, job: Job, move: i64, index: i64) -> None:
        if move == Move.YES:
            job.options |= self.options[index].bit
        else:
            job.position += 1

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        seat = self._seat(board, job)
        options = self._open(board, job)
        can_stop = self._taken(job) >= self.least or not options
        best = judge.rest(job.copy(), job.position + 1) if can_stop else i64(0)
        for option in options:
            if can_stop and judge.tries <= 0:
                break
            trial = job.copy()
            trial.options |= option.bit
            gain = judge.rest(trial, job.position)
            if not can_stop or judge.own(seat, gain - best) > 0:
                best = gain
                can_stop = True
        job.position = len(job.ability.operations)
        return best

    def weigh_answer(self, judge: Judge, board: Board, job: Job, move: i64, index: i64) -> i64:
        self.decide(board, job, move, index)
        return judge.rest(job, job.position)

    def describe(self, board: Board, job: Job, move: i64, index: i64) -> tuple[str, str]:
        if move == Move.NO:
            return "leave", "Choose no more"
        return "choose", f"Choose: {self.options[index].text}"


@final
class FlipCoin(Operation):
    def run(self, board: Board, job: Job) -> None:
        job.heads = board.player(job.owner).rng.below(2) == 1
        board.record("coin", job.owner, "heads" if job.heads else "tails")

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        tails = judge.rest(job.copy(), job.position + 1) if judge.tries > 0 else i64(0)
        job.heads = True
        return (tails + judge.rest(job, job.position + 1)) // 2
