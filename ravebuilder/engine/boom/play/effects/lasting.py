"""Effects that stand for a time: changes to numbers, and triggers."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.changes import Modifier
from ravebuilder.engine.boom.play.conditions import Measure
from ravebuilder.engine.boom.play.definitions import CardDef, Condition, Effect, Lasting, Standing
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.standing import renew
from ravebuilder.engine.boom.play.terms import (
    SURE,
    Cap,
    Phase,
    Role,
    Stat,
    Trait,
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

    def modify(self, scene: Scene, player: Player, stats: i64) -> Modifier:
        changes = player.change()
        modifier = Modifier(stats, self.traits, self.role == Role.DEFENDING, changes.latest)
        modifier.card = scene.card
        if modifier.place <= Cap.BOOSTS:
            changes.latest = modifier
        return modifier


class NumberChange(Change):
    def describe(self, card: CardDef) -> bool:
        is_sure = self.condition is None and self.role == Role.ANY and self.whom != Whom.CHOSEN
        if is_sure and not self.duration.delayed:
            card.changes.append(self)
            return True
        return False


@final
class Boost(NumberChange):
    def __init__(self, traits: i64, amounts: list[int]) -> None:
        super().__init__(traits)
        self.amounts = amounts  # by Stat

    def alter(self, scene: Scene, player: Player) -> None:
        times = i64(1) if self.per is None else self.per.total(scene)
        for stat in range(i64(len(self.amounts))):
            if self.amounts[stat]:
                self.modify(scene, player, 1 << stat).plus = self.amounts[stat] * times

    def benefit(self, player: Player) -> i64:
        return 50 * sum(self.amounts)

    def describe(self, card: CardDef) -> bool:
        is_described = super().describe(card)
        if is_described and self.whom == Whom.YOU and self.traits == Trait.ANY:
            card.lift += self.amounts[Stat.BOOM]
        return is_described


@final
class Scale(NumberChange):
    """With `times` 0 it halves."""

    def __init__(self, traits: i64, stats: i64, times: i64) -> None:
        super().__init__(traits)
        self.stats = stats
        self.times = times

    def alter(self, scene: Scene, player: Player) -> None:
        modifier = self.modify(scene, player, self.stats)
        modifier.times = self.times
        modifier.halves = self.times == 0

    def benefit(self, player: Player) -> i64:
        return (self.times - 1) * SURE // 2


@final
class Replace(NumberChange):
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

    def benefit(self, player: Player) -> i64:
        if self.sources:
            can_only_rise = self.sources > 1 << Stat.BOOM or self.sources == self.stats
            if self.sources == 1 << Stat.LOWER:
                return -SURE // 2
            return i64(SURE // 2) if can_only_rise else i64(1)
        return 10 * min(self.fixed - 50, 100)  # a middling stat is about 50


@final
class Limit(NumberChange):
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

    def benefit(self, player: Player) -> i64:
        return i64(-SURE // 2) if self.is_ceiling else i64(SURE // 2)


@final
class SwapStats(NumberChange):
    def alter(self, scene: Scene, player: Player) -> None:
        changes = player.change()
        changes.swapped = not changes.swapped

    def benefit(self, player: Player) -> i64:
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

    def benefit(self, player: Player) -> i64:
        """A card is taken to do its own player good."""
        return SURE // 2
