"""Effects that stand for a time: changes to numbers, and triggers."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.changes import Modifier
from ravebuilder.engine.boom.play.conditions import Call, Measure, Showing
from ravebuilder.engine.boom.play.definitions import Condition, Effect, Lasting, Standing
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.standing import renew
from ravebuilder.engine.boom.play.terms import (
    SURE,
    Cap,
    Event,
    Moment,
    Phase,
    Role,
    Stat,
    Whom,
)
from ravebuilder.engine.core.state import NOBODY


class Change(Lasting):
    """`traits` says which cards it is about. The program sets whom, how long and when."""

    def __init__(self, traits: i64) -> None:
        super().__init__()
        self.records = True
        self.traits = traits
        self.role: i64 = Role.ANY
        self.condition: Condition | None = None  # looked at afresh each turn
        self.per: Measure | None = None
        self.is_for_one = False  # the card that has just been picked

    @abstractmethod
    def alter(self, scene: Scene, player: Player) -> None: ...

    @abstractmethod
    def benefit(self, scene: Scene, player: Player) -> i64:
        """To that player, in thousandths of a card."""

    def is_foreseeable(self) -> bool:
        """Whether the bot sees all of it in the face-up cards."""
        return self.role < Role.DEFENDING and not isinstance(self.condition, (Showing, Call))

    def run(self, scene: Scene) -> None:
        board = scene.board
        duration = self.duration
        first = board.rounds + i64(duration.delayed or board.phase == Phase.AFTER) + duration.wait
        rounds = duration.rounds_in(board.rules.face_up)
        seats = [int(NOBODY)]
        if self.whom != Whom.YOU and (rounds or duration.personal):
            seats = [int(player.seat) for player in scene.reached(self.whom)]
        play = board.play
        assert play is not None
        last = first + rounds - 1 if rounds else i64(Cap.NUMBER)
        for seat in seats:
            if len(board.standing) < Cap.STANDING:
                place = 0 if self.guards() else len(board.standing)
                standing = Standing(self, play, seat, scene.target, first, last)
                standing.card = board.handled if self.is_for_one else None
                board.standing.insert(place, standing)
        if seats and self.words:
            board.record("effect", play.seat, self.words)
        renew(board)

    def apply(self, scene: Scene, player: Player) -> None:
        role = self.role
        if role != Role.ANY and role != Role.DEFENDING:
            attacker = scene.owner if role == Role.OWNER_ATTACKING else player
            if (attacker.seat == scene.board.caller) == (role == Role.ANSWERING):
                return
        if self.condition is None or self.condition.holds(scene):
            self.alter(scene, player)

    def foresee(self, scene: Scene) -> None:
        if not self.duration.delayed:
            self.apply_to_all(scene)

    def worth(self, scene: Scene) -> i64:
        worth: i64 = 0
        if not (scene.foreseen and self._ends_with_round() and self.is_foreseeable()):
            for player in scene.reached(self.whom):
                benefit = self.benefit(scene, player)
                worth += benefit if player is scene.owner else -benefit
        return worth

    def _ends_with_round(self) -> bool:
        duration = self.duration
        is_longer = duration.delayed or duration.outlives_round
        return duration.is_this_round() or (duration.until == Event.ATTACK and not is_longer)

    def modify(self, scene: Scene, player: Player, stats: i64) -> Modifier:
        changes = player.change()
        modifier = Modifier(stats, self.traits, self.role == Role.DEFENDING, changes.latest)
        modifier.card = scene.card
        if modifier.place <= Cap.BOOSTS:
            changes.latest = modifier
        return modifier


@final
class Boost(Change):
    def __init__(self, traits: i64, amounts: list[int]) -> None:
        super().__init__(traits)
        self.amounts = amounts  # by Stat

    def alter(self, scene: Scene, player: Player) -> None:
        times = i64(1) if self.per is None else self.per.total(scene)
        for stat in range(i64(len(self.amounts))):
            if self.amounts[stat]:
                self.modify(scene, player, 1 << stat).plus = self.amounts[stat] * times

    def benefit(self, scene: Scene, player: Player) -> i64:
        return 50 * sum(self.amounts)

    def threat(self, player: Player) -> i64:
        """The best numbers that it would change."""
        threat: i64 = 0
        for stat in range(i64(3)):
            threat += player.best_face_up(stat) if self.amounts[stat] else i64(0)
        return threat if player.battle_deck else player.held()


@final
class Scale(Change):
    """With `times` 0 it halves."""

    def __init__(self, traits: i64, stats: i64, times: i64) -> None:
        super().__init__(traits)
        self.stats = stats
        self.times = times

    def alter(self, scene: Scene, player: Player) -> None:
        modifier = self.modify(scene, player, self.stats)
        modifier.times = self.times
        modifier.halves = self.times == 0

    def benefit(self, scene: Scene, player: Player) -> i64:
        return (self.times - 1) * SURE // 2


@final
class Replace(Change):
    """With the sum of some of the card's Stats, given as bits, or without any with a number."""

    def __init__(self, traits: i64, stats: i64, sources: i64, fixed: i64) -> None:
        super().__init__(traits)
        self.stats = stats
        self.sources = sources
        self.fixed = fixed

    def alter(self, scene: Scene, player: Player) -> None:
        modifier = self.modify(scene, player, self.stats)
        modifier.sources = self.sources
        modifier.fixed = self.fixed

    def benefit(self, scene: Scene, player: Player) -> i64:
        if self.sources:
            can_only_rise = self.sources > 1 << Stat.BOOM or self.sources == self.stats
            if self.sources == 1 << Stat.LOWER:
                return -SURE // 2
            return i64(SURE // 2) if can_only_rise else i64(1)
        return 10 * min(self.fixed - 50, 100)  # a middling stat is about 50


@final
class Limit(Change):
    def __init__(self, traits: i64, stats: i64, number: i64, is_ceiling: bool) -> None:
        super().__init__(traits)
        self.stats = stats
        self.number = number
        self.is_ceiling = is_ceiling

    def alter(self, scene: Scene, player: Player) -> None:
        modifier = self.modify(scene, player, self.stats)
        if self.is_ceiling:
            modifier.most = self.number
        else:
            modifier.least = self.number

    def benefit(self, scene: Scene, player: Player) -> i64:
        return i64(-SURE // 2) if self.is_ceiling else i64(SURE // 2)


@final
class SwapStats(Change):
    def alter(self, scene: Scene, player: Player) -> None:
        changes = player.change()
        changes.swapped = not changes.swapped

    def benefit(self, scene: Scene, player: Player) -> i64:
        return 0


@final
class Trigger(Change):
    """When its player has had the event, with a card that has one of the traits."""

    def __init__(self, traits: i64, event: i64, effects: list[Effect]) -> None:
        super().__init__(traits)
        self.whom = Whom.YOU
        self.event = event
        self.effects = effects

    def alter(self, scene: Scene, player: Player) -> None:
        """It changes nothing until it fires."""

    def keeps_active(self, face_up: bool) -> bool:
        return True

    def fires(self, player: Player, events: i64) -> bool:
        return events & self.event != 0 and (not self.traits or player.used & self.traits != 0)

    def ends(self, player: Player, events: i64) -> bool:
        if self.duration.until == self.event:
            return self.fires(player, events)
        return super().ends(player, events)

    def is_foreseeable(self) -> bool:
        return False

    def benefit(self, scene: Scene, player: Player) -> i64:
        if scene.board.moment == Moment.RESULT:  # it is a reaction, and is about to fire
            return scene.worth(self.effects)
        unlikely = Event.TIE | (i64(Event.LOSE | Event.NO_WIN) if scene.wins else i64(Event.WIN))
        if self.duration.is_this_round() and self.event & unlikely:
            return 0
        return Scene(scene.board, player, scene.target).worth(self.effects)
