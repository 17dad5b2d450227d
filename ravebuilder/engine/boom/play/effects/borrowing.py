"""Effects that use another card: its numbers, or what it does (BX22)."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Player
from ravebuilder.engine.boom.play.definitions import CardDef, Condition, Effect
from ravebuilder.engine.boom.play.effects.control import Question
from ravebuilder.engine.boom.play.effects.lasting import Boost, Change, Replace
from ravebuilder.engine.boom.play.effects.twists import Restrict
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import Move, Trait, Zone
from ravebuilder.engine.core.state import MOVE_BITS


class Borrow(Question):
    def __init__(self, verb: str) -> None:
        super().__init__()
        self.verb = verb

    @abstractmethod
    def options(self, scene: Scene) -> list[CardDef]: ...

    @abstractmethod
    def effects_of(self, card: CardDef) -> list[Effect]: ...

    def use(self, scene: Scene, card: CardDef) -> None:
        if scene.board.rules.face_up or card.special:  # in Top Raver any other may be face down
            scene.board.record("picked", scene.owner.seat, card.name)
        scene.do_next(self.effects_of(card))

    def run(self, scene: Scene) -> None:
        board = scene.board
        cards = self.options(scene)
        if len(cards) > 1 and not board.answers:
            board.actor = scene.owner.seat
            board.offer_each_card(Move.OPTION, cards, True)
        elif cards:
            self.use(
                scene, board.cards[board.answers[0] >> MOVE_BITS] if board.answers else cards[0]
            )
        else:
            _fail(scene, f"there is no card to {self.verb.lower()}")

    def label(self, scene: Scene, action: i64) -> str:
        return f"{self.verb} {scene.board.cards[action >> MOVE_BITS].name}"


def _fail(scene: Scene, reason: str) -> None:
    scene.board.told = f"It has no effect: {reason}."
    scene.board.did = False


def _next_to_battle(player: Player, count: i64) -> list[CardDef]:
    """From the top of the pile, past any Specials."""
    return [card for card in player.pile.cards() if card.has_stats][:count]


def _in_play(player: Player) -> list[CardDef]:
    """The played card, or those that could be (BX15)."""
    played = player.played
    return (player.battle_deck or _next_to_battle(player, 1)) if played is None else [played]


def _this_round(change: Change) -> Effect:
    change.duration.rounds = 1
    return change


@final
class Partner(Borrow):
    """A second card joins the round, and adds some of its Stats, given as bits."""

    def __init__(self, traits: i64, stats: i64) -> None:
        super().__init__("Add")
        self.traits = traits
        self.stats = stats

    def options(self, scene: Scene) -> list[CardDef]:
        me = scene.owner
        played = me.played
        needed = 1 + i64(played is None)
        cards = me.battle_deck if scene.board.rules.face_up else _next_to_battle(me, needed)
        cards = [card for card in cards if me.traits(card) & self.traits]
        if len(cards) < needed or (played is not None and not me.traits(played) & self.traits):
            return []
        return cards if scene.board.rules.face_up else cards[:1]

    def effects_of(self, card: CardDef) -> list[Effect]:
        amounts = [int(card.printed(stat) * (self.stats >> stat & 1)) for stat in range(3)]
        return [_this_round(Boost(self.traits, amounts)), _this_round(Restrict(self.traits, True))]

    def use(self, scene: Scene, card: CardDef) -> None:
        board, me = scene.board, scene.owner
        if board.rules.face_up:
            me.battle_deck.remove(card)
        else:
            me.pile.pull_out(card)
        board.extras.insert(0, card)
        origin = i64(Zone.BATTLE_DECK) if board.rules.face_up else i64(Zone.PILE)
        journal.move(board, "added", card, me, origin, me, Zone.ROUND)
        scene.do_next(self.effects_of(card))


@final
class HasPair(Condition):
    def __init__(self, partner: Partner) -> None:
        self.partner = partner

    def holds(self, scene: Scene) -> bool:
        return len(self.partner.options(scene)) > 0


@final
class Mimic(Borrow):
    """The player's card has some Stats, given as bits, of a rival's."""

    def __init__(self, whom: i64, stats: i64) -> None:
        super().__init__("Copy")
        self.whom = whom
        self.stats = stats

    def options(self, scene: Scene) -> list[CardDef]:
        cards: list[CardDef] = []
        for rival in scene.reached(self.whom):
            cards += _in_play(rival)
        return cards

    def effects_of(self, card: CardDef) -> list[Effect]:
        stats = [stat for stat in range(3) if self.stats >> stat & 1]
        return [_this_round(Replace(Trait.ANY, 1 << n, 0, card.printed(n))) for n in stats]


@final
class Single(Borrow):
    """Picks the one card that a change is about."""

    def __init__(self, change: Change) -> None:
        super().__init__("Pick")
        self.change = change
        change.is_for_one = True

    def options(self, scene: Scene) -> list[CardDef]:
        change = self.change
        return [
            card
            for player in scene.reached(change.whom)
            for card in _in_play(player)
            if player.traits(card) & change.traits
        ]

    def effects_of(self, card: CardDef) -> list[Effect]:
        return [self.change]

    def use(self, scene: Scene, card: CardDef) -> None:
        scene.board.handled = card
        super().use(scene, card)


@final
class Absorb(Effect):
    """Stats of the card just handled go into the player's: `sources` has one for each, or -1."""

    def __init__(self, sources: list[int]) -> None:
        super().__init__()
        self.sources = sources

    def run(self, scene: Scene) -> None:
        card = scene.board.handled
        if card is None or not card.has_stats:
            _fail(scene, "there are no numbers to add")
        else:
            amounts = [int(card.printed(stat)) if stat >= 0 else 0 for stat in self.sources]
            scene.do_next([_this_round(Boost(Trait.ANY, amounts))])


@final
class CopyActive(Borrow):
    def __init__(self, whom: i64) -> None:
        super().__init__("Copy")
        self.whom = whom

    def options(self, scene: Scene) -> list[CardDef]:
        cards = [card for player in scene.players(self.whom) for card in player.specials()]
        return [card for card in cards if card.effects and not (card.copies or card.cue)]

    def effects_of(self, card: CardDef) -> list[Effect]:
        return card.effects
