"""Effects that happen at once, and ask nothing."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import Cap, Phase, Twist, Whom, Zone
from ravebuilder.engine.boom.play.zones import cards_in, draw_up_to, put, remove, shuffle_pile
from ravebuilder.engine.core.state import NOBODY


class PlayerEffect(Effect):
    """It does the same to each player that it reaches."""

    def __init__(self, whom: i64, amount: i64) -> None:
        super().__init__()
        self.whom = whom
        self.amount = amount
        self.records = True

    @abstractmethod
    def affect(self, scene: Scene, player: Player) -> None: ...

    def run(self, scene: Scene) -> None:
        for player in scene.reached(self.whom):
            self.affect(scene, player)


@final
class ExtraTurn(PlayerEffect):
    def affect(self, scene: Scene, player: Player) -> None:
        player.extra_turns = min(player.extra_turns + self.amount, Cap.GOES)
        scene.board.record("gained_turns", player.seat, "", self.amount)

    def describe(self, card: CardDef) -> bool:
        card.extra_turns += self.amount * i64(self.whom == Whom.YOU)
        return self.whom == Whom.YOU


@final
class MissGo(PlayerEffect):
    def affect(self, scene: Scene, player: Player) -> None:
        if player is scene.owner or not player.has(Twist.NO_MISSING):
            player.missed_goes = min(player.missed_goes + self.amount, Cap.GOES)
            scene.board.record("will_miss", player.seat, "", self.amount)

    def describe(self, card: CardDef) -> bool:
        is_rivals = self.whom == Whom.NEXT or self.whom == Whom.EACH_OPPONENT
        if is_rivals:
            card.missing_a_go += [self.whom] * min(self.amount, Cap.GOES)
        return is_rivals


@final
class GoNext(PlayerEffect):
    def affect(self, scene: Scene, player: Player) -> None:
        scene.board.goes_next = player.seat
        scene.board.record("goes_next", player.seat)


@final
class Shuffle(PlayerEffect):
    def affect(self, scene: Scene, player: Player) -> None:
        shuffle_pile(scene.board, player)
        scene.board.record("shuffled", player.seat)

    def describe(self, card: CardDef) -> bool:
        """It changes nothing that the bot knows."""
        return True


@final
class Draw(PlayerEffect):
    """With an amount below 0, back up to four."""

    def _size(self, player: Player) -> i64:
        return player.deck_size() if self.amount < 0 else len(player.battle_deck) + self.amount

    def affect(self, scene: Scene, player: Player) -> None:
        before = len(player.battle_deck)
        if scene.board.rules.face_up:
            draw_up_to(scene.board, player, self._size(player))
        scene.board.handled = player.battle_deck[-1] if len(player.battle_deck) > before else None


@final
class Peek(PlayerEffect):
    def __init__(self, whom: i64, amount: i64, viewers: i64) -> None:
        super().__init__(whom, amount)
        self.viewers = viewers

    def affect(self, scene: Scene, player: Player) -> None:
        scene.board.handled = player.pile.at(0) if player.pile.size else None
        viewers = scene.players(self.viewers)
        for viewer in viewers:
            player.pile.show(viewer.seat, self.amount)
        journal.looked(scene.board, viewers, player, self.amount)


@final
class Reverse(Effect):
    def run(self, scene: Scene) -> None:
        scene.board.reversed = not scene.board.reversed
        scene.board.record("reversed", scene.owner.seat)


@final
class SkipAttack(Effect):
    """The round ends unplayed. Where no attack is to come, it is a missed go (BX26)."""

    def run(self, scene: Scene) -> None:
        board = scene.board
        if board.phase == Phase.TURN and not board.moment and board.caller == scene.owner.seat:
            board.leader = NOBODY
            board.phase = Phase.AFTER
            board.record("skipped", scene.owner.seat)
        else:
            scene.owner.missed_goes += 1
            board.record("will_miss", scene.owner.seat, "", 1)


@final
class Reclaim(Effect):
    """The last card that the player lost, if a rival still has it."""

    def __init__(self) -> None:
        super().__init__()
        self.records = True

    def run(self, scene: Scene) -> None:
        board = scene.board
        card = scene.owner.last_lost
        scene.owner.last_lost = None
        for rival in scene.players(Whom.EACH_OPPONENT, Twist.PROTECTED | Twist.GUARDED):
            for zone in (Zone.PILE, Zone.BATTLE_DECK):
                cards = cards_in(board, rival, zone)
                if card is not None and card in cards:
                    remove(board, rival, zone, cards.index(card))
                    put(board, "special", card, rival, zone, scene.owner, Zone.PILE)
                    return


@final
class ShareOut(Effect):
    """What cannot be shared equally stays in the Boom Pile (BX26)."""

    def __init__(self) -> None:
        super().__init__()
        self.records = True

    def run(self, scene: Scene) -> None:
        board = scene.board
        players = scene.reached(Whom.EVERYONE)
        for player in players * (len(board.boom_pile) // max(len(players), 1)):
            depth = board.rng.below(len(board.boom_pile))
            card = board.boom_pile[-1 - depth]
            remove(board, player, Zone.BOOM_PILE, depth)
            put(board, "special", card, player, Zone.BOOM_PILE, player, Zone.PILE)


@final
class EndGame(Effect):
    def __init__(self, rounds: i64) -> None:
        super().__init__()
        self.rounds = rounds

    def run(self, scene: Scene) -> None:
        board = scene.board
        final = board.rounds + self.rounds + i64(board.phase == Phase.AFTER)
        board.final_round = min(board.final_round or final, final)


@final
class AnotherSpecial(Effect):
    def __init__(self, count: i64) -> None:
        super().__init__()
        self.count = count

    def run(self, scene: Scene) -> None:
        scene.board.specials_left += self.count


@final
class Copy(Effect):
    def __init__(self) -> None:
        super().__init__()
        self.records = True

    def run(self, scene: Scene) -> None:
        last = scene.board.last_special
        if last is not None:
            scene.board.record("copied", scene.owner.seat, last.name)
            scene.do_next(last.effects)


@final
class Roll(Effect):
    def __init__(self, faces: list[str]) -> None:
        super().__init__()
        self.faces = faces

    def run(self, scene: Scene) -> None:
        board = scene.board
        board.rolled = board.rng.below(len(self.faces))
        board.told = f"It came up {self.faces[board.rolled]}."


@final
class Dispose(Effect):
    """The Special itself goes there, when it has resolved."""

    def __init__(self, zone: i64) -> None:
        super().__init__()
        self.zone = zone

    def run(self, scene: Scene) -> None:
        scene.board.fate = self.zone
