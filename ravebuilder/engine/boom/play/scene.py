"""A Special's point of view: whose it is, whom they chose, and whom each of its words means."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.terms import Phase, Twist, Whom
from ravebuilder.engine.core.state import NOBODY


@final
@mypyc_attr(acyclic=True)
class Scene:
    def __init__(self, board: Board, owner: Player, target: i64 = NOBODY) -> None:
        self.board = board
        self.owner = owner
        self.target = target
        self.card: CardDef | None = None  # the only one that a change is about

    def aimed_at(self, seat: i64) -> "Scene":
        return Scene(self.board, self.owner, seat)

    def players(self, whom: i64, stopped_by: i64 = 0) -> list[Player]:
        """Clockwise from the owner, without those who are out or rivals who have the Twist."""
        if whom == Whom.YOU and not self.owner.out:
            return [self.owner]
        board = self.board
        found: list[Player] = []
        seat = self.owner.seat
        for _ in range(i64(len(board.players))):
            player = board.players[seat]
            if not player.out and self._means(whom, player):
                if player is self.owner or not player.has(stopped_by):
                    found.append(player)
            seat = board.left_of(seat)
        return found

    def reached(self, whom: i64) -> list[Player]:
        """Those of them whom the Special can affect."""
        return self.players(whom, Twist.PROTECTED)

    def _means(self, whom: i64, player: Player) -> bool:
        board = self.board
        if whom == Whom.YOU:
            return player is self.owner
        if whom == Whom.EACH_OPPONENT or whom == Whom.AN_OPPONENT or whom == Whom.SOME_OPPONENT:
            return player is not self.owner
        if whom == Whom.CHOSEN:
            return player.seat == self.target
        if whom == Whom.NEXT:
            return player.seat == board.next_to_play(self.owner.seat)
        if whom == Whom.PREVIOUS:
            return board.next_to_play(player.seat) == self.owner.seat
        if whom == Whom.ATTACKER:
            return player.seat == board.caller
        if whom == Whom.ANNOUNCER:
            return player.seat == board.interrupted
        if whom == Whom.OTHERS:
            return player is not self.owner and player.seat != self.target
        if whom == Whom.NEIGHBOURS:
            return self._means(Whom.NEXT, player) or self._means(Whom.PREVIOUS, player)
        if whom == Whom.WINNER:
            return player.seat == board.leader
        if whom == Whom.LOSERS:
            return (
                board.leader != NOBODY
                and player.seat != board.leader
                and not board.sits_out(player)
            )
        if whom == Whom.AHEAD:
            return player.held() > self.owner.held()
        if whom == Whom.MOST or whom == Whom.TOP_RIVAL or whom == Whom.HIGH_CARD:
            return self._leads(whom, player, 1)
        if whom == Whom.FEWEST or whom == Whom.LOW_RIVAL or whom == Whom.LOW_CARD:
            return self._leads(whom, player, -1)
        return True

    def _leads(self, whom: i64, player: Player, sign: i64) -> bool:
        is_rival = whom == Whom.TOP_RIVAL or whom == Whom.LOW_RIVAL
        among = self.players(i64(Whom.EACH_OPPONENT) if is_rival else Whom.EVERYONE)
        size = self._size(whom, player)
        for other in among:
            if sign * self._size(whom, other) > sign * size and self._size(whom, other) >= 0:
                return False
        return player in among and size >= 0

    def _size(self, whom: i64, player: Player) -> i64:
        """What they are ranked by, or -1 for a player who had no card in the round."""
        if whom < Whom.HIGH_CARD:
            return player.held()
        return player.scored if self.board.phase == Phase.AFTER else player.score(self.board.stat)

    def do_next(self, effects: list[Effect]) -> None:
        for effect in reversed(effects):
            self.board.agenda.append(effect)
