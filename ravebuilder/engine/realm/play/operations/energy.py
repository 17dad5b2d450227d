"""Operations that add or pay Energy, or change the cost of their own card."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.costs import Cost
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.operations.players import OnPlayers
from ravebuilder.engine.realm.play.payment import can_pay_energy, pay_energy, survey
from ravebuilder.engine.realm.play.piece import Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.program import Amount, Operation, Question, Subject
from ravebuilder.engine.realm.play.terms import Cap, Move, Zone

MOST_X: Final = 30


@final
class AddEnergy(OnPlayers):
    """Each is a piece that is used up by paying, or goes at the end of the turn (RX12)."""

    def __init__(self, players: Subject, amount: Amount, energy: CardDef) -> None:
        super().__init__(players, amount)
        self.energy = energy

    def apply(self, board: Board, player: Player, amount: i64) -> None:
        for _ in range(min(amount, Cap.PIECES // 2 - len(player.pieces))):
            player.enlist(Piece(self.energy, board.new_id(), player.seat, Zone.PLAY))

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return judge.energy(player.seat, amount)


@final
class PayEnergy(OnPlayers):
    """The cost's icons, and the amount in any colour."""

    def __init__(self, players: Subject, amount: Amount, icons: Cost) -> None:
        super().__init__(players, amount)
        self.icons = icons

    def apply(self, board: Board, player: Player, amount: i64) -> None:
        if self.can(board, player, amount):
            pay_energy(board, player, self.icons.changed(amount))

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return judge.energy(player.seat, -amount - self.icons.total)

    def can(self, board: Board, player: Player, amount: i64) -> bool:
        return can_pay_energy(board, player, self.icons.changed(max(amount, 0)))


@final
class ChooseX(Question):
    """And pay it."""

    def _most(self, board: Board, job: Job) -> i64:
        """A card that is only being weighed has the rest of its cost still to pay."""
        source = job.source
        due = job.ability.price.energy.total if source.id else source.card.cost.total
        return min(survey(board, board.player(job.owner)) - due * i64(board.job is None), MOST_X)

    def run(self, board: Board, job: Job) -> None:
        for x in range(self._most(board, job) + 1):
            board.offer(Move.YES, x)

    def decide(self, board: Board, job: Job, move: i64, index: i64) -> None:
        job.x = index
        if job.source.zone == Zone.WAITING:
            job.source.x = index
        pay_energy(board, board.player(job.owner), Cost(index, {}))
        job.position += 1

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        job.x = max(self._most(board, job), 0)
        return judge.energy(job.owner, -job.x)

    def weigh_answer(self, judge: Judge, board: Board, job: Job, move: i64, index: i64) -> i64:
        """What a card that stays in play does with X comes later, so there more is better."""
        job.x = index
        later = 40 * index * i64(len(job.source.card.abilities) > 0 and job.aiming)
        return later + judge.energy(job.owner, -index) + judge.rest(job, job.position + 1)

    def describe(self, board: Board, job: Job, move: i64, index: i64) -> tuple[str, str]:
        return "choose", f"Choose: X is {index}"


@final
class ChangeOwnCost(Operation):
    def __init__(self, amount: Amount) -> None:
        super().__init__()
        self.amount = amount

    def run(self, board: Board, job: Job) -> None:
        job.total += self.amount.value(board, job)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        return 0
