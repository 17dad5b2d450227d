"""What a Special can count, and what it can depend on."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.definitions import Condition
from ravebuilder.engine.boom.play.history import margin_now
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import BATTLE_DECK, Moment, Phase, Whom, Zone
from ravebuilder.engine.boom.play.zones import cards_in
from ravebuilder.engine.core.state import NOBODY


class Measure:
    def __init__(self, whom: i64) -> None:
        self.whom = whom

    @abstractmethod
    def of(self, scene: Scene, player: Player) -> i64: ...

    def total(self, scene: Scene) -> i64:
        total: i64 = 0
        for player in scene.players(self.whom):
            total += self.of(scene, player)
        return total


@final
class CardCount(Measure):
    def __init__(self, whom: i64, zone: i64, traits: i64) -> None:
        super().__init__(whom)
        self.zone = zone
        self.traits = traits  # 0 for any card, face down or not

    def of(self, scene: Scene, player: Player) -> i64:
        board = scene.board
        played = cards_in(board, player, Zone.PLAYED) if board.rules.interrupts else []  # BX20
        if self.zone == Zone.HELD:
            return player.held() + len(played)
        cards = cards_in(board, player, self.zone)
        if self.zone == Zone.BATTLE_DECK and board.rules.face_up:
            cards += played
        elif self.zone == Zone.BATTLE_DECK and player is scene.owner:
            cards = (played + player.pile.cards())[:BATTLE_DECK]  # BX15
        if not self.traits:
            return len(cards)
        if self.zone == Zone.BOOM_PILE:
            cards = board.boom_pile[board.face_down :]
        return len([card for card in cards if player.traits(card) & self.traits])


@final
class PlayerCount(Measure):
    def of(self, scene: Scene, player: Player) -> i64:
        return 1


@final
class Outcome(Measure):
    """The number that was rolled, or of the cards that have just moved."""

    def __init__(self, is_roll: bool) -> None:
        super().__init__(Whom.YOU)
        self.is_roll = is_roll

    def of(self, scene: Scene, player: Player) -> i64:
        return scene.board.rolled + 1 if self.is_roll else scene.board.moved


@final
class Streak(Measure):
    def of(self, scene: Scene, player: Player) -> i64:
        return player.streak


@final
class Variety(Measure):
    """The Categories in a Battle Deck."""

    def of(self, scene: Scene, player: Player) -> i64:
        counts = [CardCount(self.whom, Zone.BATTLE_DECK, 1 << bit) for bit in range(4)]
        return len([each for each in counts if each.of(scene, player)])


@final
class Capped(Measure):
    def __init__(self, measure: Measure, most: i64) -> None:
        super().__init__(Whom.YOU)
        self.measure = measure
        self.most = most

    def of(self, scene: Scene, player: Player) -> i64:
        return min(self.measure.total(scene), self.most)


@final
class Between(Condition):
    """Of every player that the measure names, or for "an opponent", of any."""

    def __init__(self, measure: Measure, least: i64, most: i64, than: i64) -> None:
        self.measure = measure
        self.least = least
        self.most = most
        self.than = than  # whose own count is taken away first

    def holds(self, scene: Scene) -> bool:
        measure = self.measure
        some = measure.whom == Whom.SOME_OPPONENT or self.than == Whom.SOME_OPPONENT
        bases = [0]
        if self.than != Whom.NOBODY:
            bases = [int(measure.of(scene, rival)) for rival in scene.players(self.than)]
        players = scene.players(measure.whom)
        for player in players:
            for base in bases:
                if (self.least <= measure.of(scene, player) - base <= self.most) == some:
                    return some
        return not some and len(players) > 0


@final
class Every(Condition):
    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def holds(self, scene: Scene) -> bool:
        return all(each.holds(scene) for each in self.conditions)


@final
class Showing(Condition):
    """Of the card that one of those players has played, once all the cards are down (BX25)."""

    def __init__(self, whom: i64, traits: i64, stat: i64, least: i64, most: i64) -> None:
        self.whom = whom
        self.traits = traits  # 0 for the Category of the owner's card
        self.stat = stat  # -1 for the one that is called
        self.least = least
        self.most = most

    def holds(self, scene: Scene) -> bool:
        board = scene.board
        mine = scene.owner.played
        if mine is None or not board.moments & Moment.REVEAL:
            return False
        for player in scene.players(self.whom):
            card = player.played
            if card is not None and player.traits(card) & (self.traits or mine.category):
                number = card.printed(board.stat if self.stat < 0 else self.stat)
                if self.least <= number <= self.most:
                    return True
        return False


@final
class Call(Condition):
    def __init__(self, stat: i64) -> None:
        self.stat = stat

    def holds(self, scene: Scene) -> bool:
        return scene.board.stat == self.stat and scene.board.phase >= Phase.ANSWER


@final
class Margin(Condition):
    def __init__(self, least: i64, most: i64) -> None:
        self.least = least
        self.most = most

    def holds(self, scene: Scene) -> bool:
        return self.least <= margin_now(scene.board, scene.owner) <= self.most


@final
class Result(Condition):
    """Of the round that has just been decided."""

    def __init__(self, whom: i64, won: bool) -> None:
        self.whom = whom
        self.won = won

    def holds(self, scene: Scene) -> bool:
        named = scene.players(self.whom)
        for player in scene.players(i64(Whom.WINNER) if self.won else Whom.LOSERS):
            if player in named:
                return True
        return False


@final
class Negation(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, scene: Scene) -> bool:
        return not self.condition.holds(scene)


@final
class Rolled(Condition):
    def __init__(self, faces: i64) -> None:
        self.faces = faces  # as bits

    def holds(self, scene: Scene) -> bool:
        return self.faces & 1 << scene.board.rolled != 0


@final
class LastRound(Condition):
    def __init__(self, won: bool) -> None:
        self.won = won

    def holds(self, scene: Scene) -> bool:
        leader = scene.board.leader
        return leader != NOBODY and (leader == scene.owner.seat) == self.won


@final
class TopCardIs(Condition):
    def __init__(self, whom: i64, traits: i64) -> None:
        self.whom = whom
        self.traits = traits

    def holds(self, scene: Scene) -> bool:
        for player in scene.players(self.whom):
            if player.pile.size and player.pile.at(0).traits & self.traits:
                return True
        return False


@final
class HandledIs(Condition):
    def __init__(self, traits: i64) -> None:
        self.traits = traits

    def holds(self, scene: Scene) -> bool:
        card = scene.board.handled
        return card is not None and card.traits & self.traits != 0


@final
class Did(Condition):
    def holds(self, scene: Scene) -> bool:
        return scene.board.did
