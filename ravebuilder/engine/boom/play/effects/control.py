"""Effects that decide which other effects happen, and to whom."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.conditions import Measure
from ravebuilder.engine.boom.play.definitions import CardDef, Condition, Effect
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import Cap, Move, Whom
from ravebuilder.engine.core.state import MOVE_BITS, NOBODY


def describe_all(effects: list[Effect], card: CardDef) -> bool:
    described = [effect.describe(card) for effect in effects]
    return all(described)


class Question(Effect):
    """It offers actions, and runs again when `Board.answers` has the one that was taken."""

    @abstractmethod
    def label(self, scene: Scene, action: i64) -> str: ...


@final
class Aim(Question):
    """Choose the player that its effects are about."""

    def __init__(self, whom: i64, effects: list[Effect]) -> None:
        super().__init__()
        self.whom = whom
        self.effects = effects

    def _seats(self, scene: Scene) -> list[int]:
        seats = [int(player.seat) for player in scene.reached(self.whom)]
        if len(seats) == 1:
            return seats
        seats.sort()
        for effect in self.effects:
            suited = [seat for seat in seats if effect.suits(scene.aimed_at(seat))]
            if suited:
                return suited if len(self.effects) == 1 else seats
        return []

    def run(self, scene: Scene) -> None:
        board = scene.board
        if board.answers:
            board.target = board.answers[0] >> MOVE_BITS
            board.record("targeted", scene.owner.seat, "", board.target)
        else:
            board.target = NOBODY
            board.actor = scene.owner.seat
            for seat in self._seats(scene):
                board.offer(Move.TARGET, seat)
        if len(board.actions) == 0:
            scene.do_next(self.effects)

    def describe(self, card: CardDef) -> bool:
        return self.whom == Whom.AN_OPPONENT and describe_all(self.effects, card)

    def label(self, scene: Scene, action: i64) -> str:
        return f"Target seat {(action >> MOVE_BITS) + 1}"


@final
class InTurn(Effect):
    """Its effects are about each of some players, one after another."""

    def __init__(self, whom: i64, effects: list[Effect], seat: i64 = NOBODY) -> None:
        super().__init__()
        self.whom = whom
        self.effects = effects
        self.seat = seat  # the one whose turn it is

    def run(self, scene: Scene) -> None:
        scene.board.target = self.seat
        if self.seat == NOBODY:
            players = scene.reached(self.whom)
            scene.do_next([InTurn(self.whom, self.effects, each.seat) for each in players])
        else:
            scene.do_next(self.effects)


@final
class Either(Question):
    """An option without effects declines."""

    def __init__(
        self, options: list[list[Effect]], labels: list[str], is_theirs: bool = False
    ) -> None:
        super().__init__()
        self.is_theirs = is_theirs  # the chosen player picks
        self.options = options
        self.labels = labels

    def run(self, scene: Scene) -> None:
        board = scene.board
        chooser = scene.target if self.is_theirs else scene.owner.seat
        if board.answers:
            option = self.options[board.answers[0] >> MOVE_BITS]
            board.record("chose", chooser, self.label(scene, board.answers[0]))
            board.did = len(option) > 0
            scene.do_next(option)
        elif not self.is_theirs or scene.reached(Whom.CHOSEN):
            board.actor = chooser
            for place in range(i64(len(self.options))):
                board.offer(Move.OPTION, place)

    def label(self, scene: Scene, action: i64) -> str:
        return self.labels[action >> MOVE_BITS]


@final
class Branch(Effect):
    def __init__(self, condition: Condition, then: list[Effect], otherwise: list[Effect]) -> None:
        super().__init__()
        self.condition = condition
        self.then = then
        self.otherwise = otherwise

    def run(self, scene: Scene) -> None:
        effects = self.then if self.condition.holds(scene) else self.otherwise
        scene.do_next(effects)
        if not effects:
            scene.board.told = "A condition was not met."


@final
class Repeat(Effect):
    def __init__(self, measure: Measure, effect: Effect) -> None:
        super().__init__()
        self.measure = measure
        self.effect = effect

    def run(self, scene: Scene) -> None:
        scene.do_next([self.effect] * min(self.measure.total(scene), Cap.GOES))
