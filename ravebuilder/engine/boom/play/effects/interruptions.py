"""Effects on a round that is under way, or on a Special that has been announced (BX21)."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.definitions import Effect
from ravebuilder.engine.boom.play.effects.twists import Bend
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import (
    STAT_NAMES,
    Moment,
    Phase,
    Stat,
    Twist,
    Whom,
    Zone,
)
from ravebuilder.engine.boom.play.zones import put
from ravebuilder.engine.core.state import NOBODY


@final
class Recall(Effect):
    """The call becomes that colour or, with -1, the other one."""

    def __init__(self, stat: i64) -> None:
        super().__init__()
        self.stat = stat
        self.records = True

    def run(self, scene: Scene) -> None:
        board = scene.board
        if board.stat != Stat.BOOM and board.stat != self.stat:
            board.stat = 1 - board.stat
            board.record("recalled", scene.owner.seat, STAT_NAMES[board.stat])


@final
class Replay(Effect):
    """The cards go back, and the same player attacks again."""

    def __init__(self, changes_call: bool) -> None:
        super().__init__()
        self.changes_call = changes_call

    def run(self, scene: Scene) -> None:
        board = scene.board
        for player in board.players:
            card = player.played
            if card is not None:
                put(board, "replayed", card, player, Zone.PLAYED, player, Zone.BATTLE_DECK)
                if board.moment == Moment.RESULT and not board.rules.face_up:  # it was turned up
                    for viewer in board.players:
                        player.pile.show(viewer.seat, 1)
            player.played = None
            player.defending = False
            player.defended_in = -1
            player.owes = 0
        board.phase = i64(Phase.TURN) if board.rules.face_up else i64(Phase.CALL)
        board.interrupted = board.caller
        board.specials_left = board.unasked = board.moments = 0
        board.pending.clear()
        ban = Bend(Twist.NO_REARRANGE | i64(self.changes_call) << board.stat)
        ban.duration.rounds = 1
        ban.whom = Whom.ATTACKER
        ban.run(scene)


@final
class Tie(Effect):
    """A Boom Score attack cannot be made one."""

    def __init__(self) -> None:
        super().__init__()
        self.records = True

    def run(self, scene: Scene) -> None:
        board = scene.board
        if board.stat != Stat.BOOM:
            for player in board.players:
                player.defending = False
                player.owes = 0
            board.leader = board.interrupted = NOBODY
            if board.moment != Moment.RESULT:
                board.unasked = 0
            board.phase = Phase.PAY
            board.record("tied", scene.owner.seat)


@final
class Counter(Effect):
    def __init__(self, zone: i64) -> None:
        super().__init__()
        self.zone = zone
        self.records = True

    def run(self, scene: Scene) -> None:
        if scene.reached(Whom.ANNOUNCER):
            scene.board.countered = self.zone
            scene.board.record("countered", scene.board.interrupted)
