"""Operations on a player's Queue and hand."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.events import player_event
from ravebuilder.engine.realm.play.judge import Judge
from ravebuilder.engine.realm.play.operations.players import OnPlayers
from ravebuilder.engine.realm.play.piece import NO_PIECE, avatar
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.program import Amount, Question, Subject
from ravebuilder.engine.realm.play.rules_in_force import consult
from ravebuilder.engine.realm.play.terms import Move, When
from ravebuilder.engine.realm.play.zones import draw

AVERAGE_DRAW: Final = 115
_NEVER: Final = -1_000_000


@final
class Draw(OnPlayers):
    def apply(self, board: Board, player: Player, amount: i64) -> None:
        if amount > 0:
            amount = consult(board, When.DRAWS, avatar(player.seat), NO_PIECE, amount, True)
            draw(board, player, amount)

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return judge.draws(player.seat, min(amount, i64(len(player.queue))))


@final
class Shuffle(OnPlayers):
    def apply(self, board: Board, player: Player, amount: i64) -> None:
        player.shuffle()

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return 0


@final
class ShowHand(OnPlayers):
    def apply(self, board: Board, player: Player, amount: i64) -> None:
        player.shows_hand = True

    def gain(self, judge: Judge, board: Board, player: Player, amount: i64) -> i64:
        return 0


@final
class Scry(Question):
    """The cards stay in the Queue meanwhile: the top `picks_left` are still to be placed."""

    def __init__(self, player: Subject, amount: Amount, may_bury: bool) -> None:
        super().__init__()
        self.player = player
        self.amount = amount
        self.may_bury = may_bury

    def run(self, board: Board, job: Job) -> None:
        for each in self.player.select(board, job):
            player = board.player(each.owner)
            board.actor = player.seat
            size: i64 = len(player.queue)
            if job.picks_left < 0:
                job.picks_left = max(min(self.amount.value(board, job), size), 0)
                player.turn_up(job.picks_left)
                player_event(board, When.SCRIES, player.seat, i64(self.may_bury))
            cards = sorted({int(card.id) for card in player.queue[size - job.picks_left :]})
            for card in cards:
                board.offer(Move.YES, 2 * card + player.seat)
            for card in cards if self.may_bury else []:
                board.offer(Move.PICK, 2 * card + player.seat)
        if len(board.actions) == 0:
            job.picks_left = -1

    def decide(self, board: Board, job: Job, move: i64, index: i64) -> None:
        player = board.player(index & 1)
        card = board.cards[index >> 1]
        player.take_from_queue(card, False)
        job.picks_left -= 1
        if move == Move.YES:  # under those still to be placed, so the last one kept is drawn first
            player.put_under_top(card, job.picks_left)
        else:
            player.put_on_bottom(card)

    def weigh(self, judge: Judge, board: Board, job: Job) -> i64:
        """Cards that were kept on top already are not worth another look."""
        gain: i64 = 0
        for each in self.player.select(board, job):
            player = board.player(each.owner)
            seen = min(self.amount.value(board, job), i64(len(player.queue)))
            gain += judge.own(player.seat, min(max(seen - player.on_top, 0), 4) * 25)
        return gain

    def weigh_answer(self, judge: Judge, board: Board, job: Job, move: i64, index: i64) -> i64:
        """Poor cards go under, and the rest go back worst first, which leaves the best on top."""
        worth = judge.in_hand(index & 1, board.cards[index >> 1])
        stays = worth >= AVERAGE_DRAW or not self.may_bury
        return i64(_NEVER) if (move == Move.YES) != stays else -worth

    def describe(self, board: Board, job: Job, move: i64, index: i64) -> tuple[str, str]:
        name = board.cards[index >> 1].name
        if move == Move.YES:
            return "top", f"Put {name} on top"
        return "bottom", f"Put {name} on the bottom"
