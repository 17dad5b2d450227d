"""Effects that change the rules for a while, and the questions that the game asks of them."""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play.board import Board, InForce, Job, Memory
from ravebuilder.engine.realm.play.definitions import Ability, Boost, Trigger, capped
from ravebuilder.engine.realm.play.judge import CARD, Judge
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece
from ravebuilder.engine.realm.play.program import Amount, Operation, Subject
from ravebuilder.engine.realm.play.terms import Cap, Consulted, Layer, Until, When, Zone

# Values of `ends` that are no moment of a turn. Minus an id is when that piece leaves play.
STANDING: Final = 0
FOREVER: Final = 1 << 50
UNLIMITED: Final = 1 << 50
_FATIGUE: Final = When.HURT | When.HURT_IN_BATTLE | When.HITS | When.STRIKES | When.DEALS


def moment(turn: i64, part: i64) -> i64:
    return turn * 4 + part


def ending(board: Board, job: Job, until: i64) -> i64:
    """When an effect that begins now ends."""
    if until == Until.FOR_GOOD:
        return FOREVER
    board.expiring = True
    if until == Until.LEAVES:
        return -job.source.id
    if until == Until.NEXT_TURN:
        return moment(board.turn + (2 if board.active == job.owner else 1), until)
    return moment(board.turn, until)


def has_lapsed(job: Job, until: i64) -> bool:
    return until == Until.LEAVES and job.source.zone != Zone.PLAY


def is_about(board: Board, job: Job, trigger: Trigger, event: Memory) -> bool:
    subject = trigger.subject
    other = trigger.other
    return (
        trigger.events & event.events != 0
        and (subject is None or subject.includes(board, job, event.subject))
        and (other is None or other.includes(board, job, event.other))
        and (trigger.condition is None or trigger.condition.holds(board, job))
    )


class Rule(Operation):
    """Running it puts it in force. `limit` is how much of it there is to use up."""

    def __init__(self, trigger: Trigger, until: i64, limit: Amount | None) -> None:
        super().__init__()
        self.trigger = trigger
        self.until = until
        self.limit = limit

    def run(self, board: Board, job: Job) -> None:
        is_standing = job.ability.when == When.ALWAYS
        if (is_standing and board.layer != Layer.LATE) or has_lapsed(job, self.until):
            return
        ends = i64(STANDING) if is_standing else ending(board, job, self.until)
        board.enforce([*board.in_force, self.in_force(board, job, ends)])
        board.first.short_of_energy = board.second.short_of_energy = False
        if len(board.in_force) > Cap.TRIGGERS:
            board.finish(NOBODY, UNFINISHED)

    def in_force(self, board: Board, job: Job, ends: i64) -> InForce:
        left = i64(UNLIMITED) if self.limit is None else self.limit.value(board, job)
        return InForce(self, job.copy(), self.trigger.events, ends, left)

    @abstractmethod
    def changed(self, board: Board, held: InForce, number: i64, uses_it: bool) -> i64:
        """Its answer to a question that it is about, where the answer so far is `number`."""


@final
class Adjustment(Rule):
    """Multiplies a number and adds to it: a cost, an allowance, fatigue, or Kandi created.

    Where the number is 0 for no and 1 for yes, it forbids or allows. Its limit counts its uses.
    """

    def __init__(
        self, trigger: Trigger, until: i64, limit: Amount | None, times: i64, plus: Amount
    ) -> None:
        super().__init__(trigger, until, limit)
        self.times = times
        self.plus = plus

    def changed(self, board: Board, held: InForce, number: i64, uses_it: bool) -> i64:
        held.left -= i64(uses_it)
        return capped(number * self.times + self.plus.value(board, held.job))

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        events = self.trigger.events
        if events & _FATIGUE and job.ability.when != When.ALWAYS:
            return judge.fatigue_rule(self.in_force(board, job, FOREVER))
        more = max(-3, min(self.times - 1 + self.plus.value(board, job), 3))
        if events == Consulted.DEFENCE or events & (
            Consulted.COST | When.HURT | When.HURT_IN_BATTLE | When.GIVES_KANDI
        ):  # which has the attacker for its subject
            more = -more
        gain: i64 = 0
        subject = self.trigger.subject
        for piece in [job.source] if subject is None else subject.select(board, job)[:3]:
            gain += judge.own(piece.controller, more * CARD // 2)
        return gain


@final
class Shield(Rule):
    """Prevents the next so much fatigue."""

    def changed(self, board: Board, held: InForce, number: i64, uses_it: bool) -> i64:
        prevented = max(min(number, held.left), 0)
        held.left -= prevented * i64(uses_it)
        return number - prevented

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        return judge.fatigue_rule(self.in_force(board, job, FOREVER))


@final
class Restraint(Rule):
    """Keeps some Beings from doing something, those that arrive later included (RX37)."""

    def __init__(self, beings: Subject, boost: Boost, until: i64) -> None:
        super().__init__(Trigger(0, None, None), until, None)
        self.beings = beings
        self.boost = boost

    def run(self, board: Board, job: Job) -> None:
        super().run(board, job)
        board.unsettled = True

    def changed(self, board: Board, held: InForce, number: i64, uses_it: bool) -> i64:
        return number

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        return judge.boost(self.beings.select(board, job), self.boost, self.until >= Until.LEAVES)


@final
class Diversion(Rule):
    """Sends a card somewhere else in place of Camp."""

    def __init__(self, trigger: Trigger, until: i64, zone: i64) -> None:
        super().__init__(trigger, until, None)
        self.zone = zone

    def changed(self, board: Board, held: InForce, number: i64, uses_it: bool) -> i64:
        return self.zone

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain: i64 = 0
        subject = self.trigger.subject
        if subject is not None and self.zone == Zone.HAND:
            for piece in subject.select(board, job):
                gain += judge.own(piece.owner, CARD // 2)
        return gain


@final
class Delay(Rule):
    """Waits for an event, and then runs an ability with the cards that its job had chosen."""

    def __init__(self, ability: Ability, until: i64, limit: Amount | None) -> None:
        super().__init__(ability.trigger, until, limit)
        self.ability = ability

    def changed(self, board: Board, held: InForce, number: i64, uses_it: bool) -> i64:
        return number

    def later(self, job: Job) -> Job:
        later = Job(job.source, self.ability)
        later.owner = job.owner
        later.x = job.x
        later.cause = job.cause
        later.other = job.other
        for slot in range(min(len(job.slots), len(later.slots))):
            later.slots[slot] = job.slots[slot]
        return later

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        gain = judge.rest(self.later(job), 0)
        return max(-4 * CARD, min(gain, 4 * CARD)) // 2


def delayed_jobs(board: Board, event: Memory) -> list[Job]:
    jobs: list[Job] = []
    for held in board.in_force:
        rule = held.rule
        if isinstance(rule, Delay) and held.left > 0:
            if is_about(board, held.job, rule.trigger, event):
                held.left -= 1
                job = rule.later(held.job)
                if event.subject.zone != Zone.PLAYER or event.other is not NO_PIECE:
                    job.cause = event.subject
                    job.other = event.other
                job.amount = event.amount
                jobs.append(job)
    if jobs:
        board.enforce([held for held in board.in_force if held.left > 0])
    return jobs


def consult(
    board: Board, about: i64, subject: Piece, other: Piece, number: i64, uses_them: bool = False
) -> i64:
    """The number, after each rule in force has had its say."""
    if not board.consulted & about:
        return number
    return consult_these(board, board.in_force, Memory(0, about, subject, other, number), uses_them)


def consult_these(board: Board, rules: list[InForce], question: Memory, uses_them: bool) -> i64:
    number = question.amount
    for held in rules:
        rule = held.rule
        if held.left > 0 and isinstance(rule, Rule):
            if is_about(board, held.job, rule.trigger, question):
                number = rule.changed(board, held, number, uses_them)
    return number
