"""Lasting changes to the rules that a player is under."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.effects.lasting import Change
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import (
    BATTLE_DECK,
    SURE,
    Trait,
    Twist,
)


@final
class GrantBoom(Change):
    def alter(self, scene: Scene, player: Player) -> None:
        player.change().boomers |= self.traits

    def benefit(self, player: Player) -> i64:
        return SURE


@final
class ThreeWillDo(Change):
    def alter(self, scene: Scene, player: Player) -> None:
        player.change().threes |= self.traits

    def benefit(self, player: Player) -> i64:
        return SURE // 2


@final
class DeckSize(Change):
    def __init__(self, size: i64) -> None:
        super().__init__(0)
        self.size = size

    def alter(self, scene: Scene, player: Player) -> None:
        player.change().deck_size = self.size

    def benefit(self, player: Player) -> i64:
        return (self.size - BATTLE_DECK) * SURE // 2


@final
class CountAs(Change):
    def __init__(self, traits: i64, others: i64) -> None:
        super().__init__(traits)
        self.others = others

    def alter(self, scene: Scene, player: Player) -> None:
        changes = player.change()
        if self.traits == Trait.ANY:
            changes.traits |= self.others
        else:
            changes.aliases = (*changes.aliases, (self.traits, self.others))

    def benefit(self, player: Player) -> i64:
        return SURE


@final
class Restrict(Change):
    """Which cards can be played: only those with one of the traits, or only the rest."""

    def __init__(self, traits: i64, is_wanted: bool) -> None:
        super().__init__(traits)
        self.is_wanted = is_wanted

    def alter(self, scene: Scene, player: Player) -> None:
        changes = player.change()
        changes.restrictions = (*changes.restrictions, (self.traits, scene.card, self.is_wanted))

    def benefit(self, player: Player) -> i64:
        return -SURE // 2


@final
class Leeway(Change):
    def __init__(self, points: i64) -> None:
        super().__init__(0)
        self.points = points

    def alter(self, scene: Scene, player: Player) -> None:
        changes = player.change()
        changes.leeway = max(changes.leeway, self.points)

    def benefit(self, player: Player) -> i64:
        return 100 * self.points


@final
class KeepMore(Change):
    def __init__(self, count: i64, is_rivals: bool) -> None:
        super().__init__(0)
        self.is_rivals = is_rivals  # the Boom Score attack is
        self.count = count

    def alter(self, scene: Scene, player: Player) -> None:
        changes = player.change()
        if self.is_rivals:
            changes.chosen = max(changes.chosen, self.count)
        else:
            changes.kept = max(changes.kept, self.count)

    def benefit(self, player: Player) -> i64:
        return self.count * SURE // 2


@final
class Bend(Change):
    """Turns on a Twist, which the rule that it bends looks for."""

    def __init__(self, twist: i64) -> None:
        super().__init__(0)
        self.twist = twist

    def alter(self, scene: Scene, player: Player) -> None:
        player.change().twists |= self.twist

    def guards(self) -> bool:
        return self.twist & (Twist.PROTECTED | Twist.SILENCED) != 0

    def benefit(self, player: Player) -> i64:
        if self.twist == Twist.LOWEST_WINS:
            return 0
        return i64(-SURE // 2) if self.twist & Twist.HARMFUL else i64(SURE // 2)
