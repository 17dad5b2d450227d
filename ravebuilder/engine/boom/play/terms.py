"""The vocabulary of Boom Ravers play, as constants: enums are far slower when compiled."""

from typing import Final

BATTLE_DECK: Final = 4
MATCHING_FOUR: Final = 4
TURNS_TO_REARRANGE: Final = 3

LAST_STANDING: Final = "last_standing"
MOST_CARDS: Final = "most_cards"
FINISHER: Final = "finisher"


class Cap:
    """Safety limits. A game that reaches ROUNDS or STEPS is unfinished."""

    ROUNDS: Final = 1000  # when `round_limit` is 0
    STEPS: Final = 3_000_000  # going through a pile costs a step a card
    GOES: Final = 100  # extra turns, or missed goes, that one player can have waiting
    BOOSTS: Final = 100  # on one player's cards at once
    REDEALS: Final = 50
    NUMBER: Final = 1 << 30  # more than any boosted stat


class Stat:
    """`1 - stat` is the other colour."""

    PINK: Final = 0
    BLUE: Final = 1
    BOOM: Final = 2


STAT_NAMES: Final = ["Pink", "Blue", "Boom Score"]


class Op:
    EXTRA_TURN: Final = 0
    MISS_A_GO: Final = 1
    BOOST: Final = 2
    SWAP: Final = 3
    STEAL: Final = 4
    SHUFFLE: Final = 5
    TAKE_BOOM_PILE: Final = 6
    TWIST: Final = 7  # its amount is the Twist
    REVERSE: Final = 8
    BURN: Final = 9
    BURN_THIS: Final = 10


class Twist:
    """How a Special bends the round for a player, as bits. `1 << stat` doubles that stat."""

    LOWEST_WINS: Final = 8
    WINS_TIES: Final = 16
    KEEPS_CARD: Final = 32


class Whom:
    YOU: Final = 0
    NEXT_PLAYER: Final = 1
    AN_OPPONENT: Final = 2
    EACH_OPPONENT: Final = 3
    EVERYONE: Final = 4


class Responder:
    """The readings of BB10."""

    AFTER_CALL: Final = 0
    BEFORE_CALL: Final = 1
    ATTACKER_PICKS: Final = 2


class FailedBoom:
    """The readings of BS6."""

    TO_TOP_SCORER: Final = 0
    TO_BOOM_PILE: Final = 1
    FULL_WIN: Final = 2


class Phase:
    """Each mode has its own way to play the cards. From COMPARE on, they share the round."""

    SETUP: Final = 0
    NEXT_TURN: Final = 1
    TURN: Final = 2  # Specials and rearranging
    BRING_IN: Final = 3
    PLEDGE: Final = 4
    CALL: Final = 5
    ANSWER: Final = 6
    COMPARE: Final = 7
    DEFEND: Final = 8
    PAY: Final = 9
    KEEP: Final = 10


class Move:
    """The comments say what an action's index points into."""

    # A call is its Stat. In Battle Mode the index is a place in the Battle Deck.
    CALL_PINK: Final = 0
    CALL_BLUE: Final = 1
    BOOM_SCORE: Final = 2
    ANSWER: Final = 3  # the answering player's Battle Deck
    BRING_IN: Final = 4  # the matchup's cards, by id
    PUT_AWAY: Final = 5  # the Battle Deck
    SPECIAL: Final = 6  # the row of Specials
    READY: Final = 7
    ACCEPT: Final = 8
    DEFEND: Final = 9
    PAY: Final = 10  # the Battle Deck
    KEEP: Final = 11  # the matchup's cards, by id
    TARGET: Final = 12  # the players
    BURN: Final = 13  # a card's id * the number of players + the seat that has it
