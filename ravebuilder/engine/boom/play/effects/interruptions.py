"""Effects on a round that is under way, or on a Special that has been announced (BX21)."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.definitions import Effect
from ravebuilder.engine.boom.play.effects.twists import Bend
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import (
    STAT_NAMES,
    SURE,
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
        self.foresees = self.records = True

    def run(self, scene: Scene) -> None:
        board = scene.board
        if board.stat != Stat.BOOM and board.stat != self.stat:
            board.stat = 1 - board.stat
            board.record("recalled", scene.owner.seat, STAT_NAMES[board.stat])

    def foresee(self, scene: Scene) -> None:
        self.run(scene)

    def worth(self, scene: Scene) -> i64:
        return i64(0) if scene.board.moment else i64(SURE // 2)


@final
class Replay(Effect):
    """The cards go back, and the same player attacks again."""

    def __init__(self, changes_call: bool) -> None:
        super().__init__()
        self.changes_call = changes_call
        self.foresees = True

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

    def foresee(self, scene: Scene) -> None:
        board = scene.board
        scene.replayed = True
        for attacker in scene.reached(Whom.ATTACKER) if self.changes_call else []:
            attacker.change().twists |= 1 << board.stat

    def worth(self, scene: Scene) -> i64:
        return i64(0) if scene.replayed else _relief(scene)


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

    def worth(self, scene: Scene) -> i64:
        return i64(0) if scene.board.stat == Stat.BOOM else _relief(scene)


def _relief(scene: Scene) -> i64:
    """What it is worth that the round is not won as it stands."""
    board = scene.board
    if scene.wins:
        return -SURE
    at_stake = scene.owner.held() if board.stat == Stat.BOOM else i64(len(board.boom_pile))
    return SURE * (at_stake + 3) // 2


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

    def worth(self, scene: Scene) -> i64:
        is_needed = (
            scene.board.countered == Zone.SPECIALS and len(scene.reached(Whom.ANNOUNCER)) > 0
        )
        return 3 * SURE // 2 * i64(is_needed)
