"""Cards, their effects and the rules. Nothing here changes once it is made, so clones share it."""

from abc import abstractmethod
from typing import TYPE_CHECKING, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.terms import (
    Event,
    FailedBoom,
    Responder,
    Stat,
    Trait,
    Whom,
    Zone,
)

if TYPE_CHECKING:
    from ravebuilder.engine.boom.play.board import Player
    from ravebuilder.engine.boom.play.scene import Scene


class Effect:
    def __init__(self) -> None:
        self.words = ""  # for the log; none for an effect that only holds others
        self.records = False  # what it does in the journal, so silence means that it did nothing

    @abstractmethod
    def run(self, scene: "Scene") -> None: ...

    def describe(self, card: "CardDef") -> bool:
        """Note on its Special what it changes. False if the bot has to try it to find out."""
        return False

    def suits(self, scene: "Scene") -> bool:
        """False if it would do nothing with that target."""
        return True


class Condition:
    @abstractmethod
    def holds(self, scene: "Scene") -> bool: ...


@final
class Duration:
    def __init__(self) -> None:
        self.rounds: i64 = 0  # 0 for no limit
        self.delayed = False  # it begins with the next round
        self.wait: i64 = 0  # rounds more before it does
        self.while_active = False
        self.until: i64 = 0  # an Event
        self.personal = False  # the event is the affected player's, and not the owner's
        self.outlives_round = False  # the event does not end it in its first round

    def rounds_in(self, face_up: bool) -> i64:
        """In Top Raver a Special is active for the round in which it is turned up (BT6)."""
        return i64(1) if self.while_active and not face_up else self.rounds

    def is_this_round(self) -> bool:
        return self.rounds == 1 and not self.delayed


class Lasting(Effect):
    def __init__(self) -> None:
        super().__init__()
        self.whom: i64 = Whom.YOU
        self.duration = Duration()

    @abstractmethod
    def apply(self, scene: "Scene", player: "Player") -> None:
        """Make its changes, which is done afresh whenever anything lasting begins or ends."""

    @abstractmethod
    def benefit(self, player: "Player") -> i64:
        """To that player while it stands, in thousandths of a card."""

    def apply_to_all(self, scene: "Scene") -> None:
        if self.whom == Whom.YOU:  # which needs no list
            self.apply(scene, scene.owner)
        else:
            for player in scene.reached(self.whom):
                self.apply(scene, player)

    def guards(self) -> bool:
        """Whether it stops other Specials, and so has to be applied before them."""
        return False

    def keeps_active(self, face_up: bool) -> bool:
        return self.duration.delayed or self.duration.rounds_in(face_up) != 1

    def fires(self, player: "Player", events: i64) -> bool:
        return False

    def ends(self, player: "Player", events: i64) -> bool:
        return events & self.duration.until != 0


@final
@mypyc_attr(acyclic=True)
class CardDef:
    def __init__(self, name: str, category: i64, pink: i64, blue: i64, boom: i64) -> None:
        self.id: i64 = 0
        self.name = name
        self.category = category  # a bit, or 0 for none
        self.traits: i64 = category | Trait.BATTLE
        self.pink = pink
        self.blue = blue
        self.boom = boom
        # To the standard bot, by how its colours rank among the cards in play.
        self.pink_worth: i64 = 0
        self.blue_worth: i64 = 0
        self.worth: i64 = 0
        self.stars: i64 = 0
        self.danger: i64 = 0  # the same for its Boom Score
        self.holds_alone: i64 = 0  # the chance that it beats another card in both colours
        self.special = False
        self.has_stats = True
        self.booms = False  # a Boom or Super Boom card (BG8)
        self.needs: list[Condition] = []  # to be played
        self.effects: list[Effect] = []
        # What its effects say that they change, and whether that is all.
        self.is_described = False
        self.changes: list[Lasting] = []  # to numbers
        self.takes: i64 = 0  # cards from a rival's pile
        self.lift: i64 = 0  # that it gives its player's Boom Score
        self.extra_turns: i64 = 0  # for its player
        self.missing_a_go: list[int] = []  # rivals, each as a Whom
        self.end: i64 = Zone.BOOM_PILE  # where it goes once it has finished
        self.copies = False
        self.cue: i64 = 0  # the Event that a reaction is played at
        self.interrupts = False  # rounds have to stop at each Moment, and be recorded

    def gives_turn(self) -> bool:
        return self.extra_turns > 0 or len(self.missing_a_go) > 0

    def waits(self) -> bool:
        """It cannot be played on its player's turn."""
        return self.cue != 0 and not self.cue & Event.TURN

    def printed(self, stat: i64) -> i64:
        return self.pink if stat == Stat.PINK else self.blue if stat == Stat.BLUE else self.boom


@final
@mypyc_attr(acyclic=True)
class Play:
    """One playing of a Special, which tells it from another copy."""

    def __init__(self, card: CardDef, seat: i64) -> None:
        self.card = card
        self.seat = seat


@final
@mypyc_attr(acyclic=True)
class Standing:
    """A lasting effect that has been played, for the rounds from `first` to `last`."""

    def __init__(
        self, effect: Lasting, play: Play, seat: i64, target: i64, first: i64, last: i64
    ) -> None:
        self.effect = effect
        self.play = play
        self.seat = seat  # whom it affects, or NOBODY for whoever its words mean at the time
        self.target = target
        self.first = first
        self.last = last
        self.card: CardDef | None = None  # the only one that it is about


@final
class Rules:
    """What the mode, the house rules and the cards decide."""

    def __init__(self, face_up: bool, round_limit: i64, stake: i64) -> None:
        self.face_up = face_up  # Battle Mode, where cards are played from a Battle Deck
        self.round_limit = round_limit
        self.stake = stake  # what a lost Defend costs besides the played card
        self.failed_boom: i64 = FailedBoom.TO_TOP_SCORER
        self.defend = False
        self.caller_may_defend = False
        self.boom_attack = False
        self.finisher = False
        self.responder: i64 = Responder.AFTER_CALL
        self.rearrange_by_circuits = True
        self.any_four_owned = False
        self.first_boom_turn: i64 = 1
        self.interrupts = False  # some card does
