"""How each mode of Boom Ravers shares its cards out."""

from collections.abc import Callable
from dataclasses import dataclass

from ravebuilder.engine.boom.house_rules import SPECIALS, battle_mode_rules, top_raver_rules
from ravebuilder.engine.boom.play.definitions import Rules
from ravebuilder.engine.boom.play.terms import BATTLE_DECK
from ravebuilder.engine.legality.house_rules import Changes

FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Mode:
    name: str
    rules: Callable[[Changes], Rules]
    keeps_specials: Callable[[Changes], bool]
    most_players: int | None
    smallest_hand: int
    largest_hand: int | None
    smallest_pool: int
    face_up: int  # the battle cards that each player needs
    leftovers: str  # where they go

    def pool_for(self, players: int) -> int:
        return max(self.smallest_pool, self.smallest_hand * players)

    def share_of_pool(self, ways: int) -> int:
        return -(-self.smallest_pool // ways)

    def dealt(self, cards: int, players: int) -> int:
        """Equal hands, as large as the pool and the mode allow (BT2, BB4)."""
        return min(cards // players, self.largest_hand or cards)


TOP_RAVER = Mode(
    name="Top Raver",
    rules=top_raver_rules,
    keeps_specials=lambda changes: bool(SPECIALS.of(changes)),  # BT5
    most_players=None,  # BT1
    smallest_hand=7,
    largest_hand=20,
    smallest_pool=0,
    face_up=0,
    leftovers="set_aside",  # BT3
)
BATTLE_MODE = Mode(
    name="Battle Mode",
    rules=battle_mode_rules,
    keeps_specials=lambda changes: True,
    most_players=8,
    smallest_hand=10,
    largest_hand=None,
    smallest_pool=32,  # BB1, BB2
    face_up=BATTLE_DECK,
    leftovers="boom_pile",  # BB5
)
