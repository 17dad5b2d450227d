"""The vocabulary of Boom Ravers play, as constants: enums are far slower when compiled."""

from typing import Final

BATTLE_DECK: Final = 4
MATCHING_FOUR: Final = 4
TURNS_TO_REARRANGE: Final = 3
SURE: Final = 1000  # chances are in thousandths, and so are cards when the bot weighs them

LAST_STANDING: Final = "last_standing"
MOST_CARDS: Final = "most_cards"
FINISHER: Final = "finisher"


class Cap:
    """Safety limits. A game that reaches ROUNDS or STEPS is unfinished."""

    ROUNDS: Final = 1000  # when `round_limit` is 0
    STEPS: Final = 3_000_000  # going through a pile costs a step a card
    GOES: Final = 100  # extra turns, or missed goes, that one player can have waiting
    BOOSTS: Final = 100  # on one player's cards at once
    STANDING: Final = 200  # lasting effects at once
    PLAYS: Final = 100  # Specials that have an effect in one round
    REDEALS: Final = 50
    NUMBER: Final = 1 << 30  # more than any boosted stat


class Stat:
    """`1 - stat` is the other colour."""

    PINK: Final = 0
    BLUE: Final = 1
    BOOM: Final = 2
    # What else a Special can use in place of one.
    HIGHER: Final = 3  # of Pink and Blue
    ITSELF: Final = 4
    LOWER: Final = 5


STAT_NAMES: Final = ["Pink", "Blue", "Boom Score"]


class Trait:
    """What a card is, as bits. Its Category is one of the first four."""

    CATEGORIES: Final = 15
    BOOM: Final = 16
    SPECIAL: Final = 32
    BATTLE: Final = 64
    ANY: Final = 127


class Twist:
    """How a Special bends the rules for a player, as bits. `1 << stat` bans that call."""

    NO_PINK: Final = 1
    NO_BLUE: Final = 2
    NO_BOOM: Final = 4
    NO_DEFEND: Final = 8
    NO_SPECIALS: Final = 16
    NO_REARRANGE: Final = 32
    SILENCED: Final = 64  # their Specials have no effect
    CANCELLED: Final = 128  # their next Special has none
    STEERED: Final = 256  # the attacker picks the card that they answer with
    WINS_TIES: Final = 1 << 9
    WINS: Final = 1 << 10
    KEEPS_CARD: Final = 1 << 11
    MAY_DEFEND: Final = 1 << 12
    FREE_DEFEND: Final = 1 << 13
    BOOM_PROOF: Final = 1 << 14  # against a rival's Boom Score
    SAFE_BOOM: Final = 1 << 15  # against the failure of their own
    PROTECTED: Final = 1 << 16  # against rivals' Specials
    LOWEST_WINS: Final = 1 << 17
    SITS_OUT: Final = 1 << 18  # of a rival's attack
    STEADY: Final = 1 << 19  # nothing lowers their numbers
    NO_MISSING: Final = 1 << 20
    FROM_PILE: Final = 1 << 21  # the card that they play
    AT_RANDOM: Final = 1 << 22
    ANSWERS_LOWEST: Final = 1 << 23
    KEEPS_IN_PILE: Final = 1 << 24
    BURNS_LOSS: Final = 1 << 25  # the card that they lose with
    KEEPS_WINNER: Final = 1 << 26  # face up
    WINS_DEFEND: Final = 1 << 27
    GUARDED: Final = 1 << 28  # no rival's Special moves their cards
    PRINTED: Final = 1 << 29  # no number changes
    NO_BOOM_PILE: Final = 1 << 30
    LOSES_NOTHING: Final = KEEPS_CARD | FREE_DEFEND | BOOM_PROOF | SAFE_BOOM
    DIVERTED: Final = KEEPS_CARD | KEEPS_IN_PILE | BURNS_LOSS
    BLIND: Final = FROM_PILE | AT_RANDOM
    HARMFUL: Final = 511 | NO_BOOM_PILE | BURNS_LOSS | BLIND | ANSWERS_LOWEST


class Whom:
    NOBODY: Final = -1
    YOU: Final = 0
    NEXT: Final = 1
    PREVIOUS: Final = 2
    EACH_OPPONENT: Final = 3
    EVERYONE: Final = 4
    MOST: Final = 5
    FEWEST: Final = 6
    WINNER: Final = 7
    LOSERS: Final = 8
    CHOSEN: Final = 9
    AN_OPPONENT: Final = 10  # to choose from
    A_PLAYER: Final = 11
    SOME_OPPONENT: Final = 12  # in a condition
    LEFT: Final = 13  # of the player who passes a card
    RIGHT: Final = 14
    AHEAD: Final = 15  # with more cards than the Special's player
    TOP_RIVAL: Final = 16
    ATTACKER: Final = 17
    ANNOUNCER: Final = 18  # of the Special that is being reacted to
    OTHERS: Final = 19  # the opponents but for the chosen one
    NEIGHBOURS: Final = 20
    LAST_WINNER: Final = WINNER  # until this round has a leader
    LOW_RIVAL: Final = 21
    HIGH_CARD: Final = 22  # of the round, in the called stat
    LOW_CARD: Final = 23


class Zone:
    PILE: Final = 0  # a card that is put there goes under it
    BATTLE_DECK: Final = 1
    SPECIALS: Final = 2
    BOOM_PILE: Final = 3
    BURNED: Final = 4
    TOP: Final = 5  # of the pile
    SHUFFLED: Final = 6  # into the pile
    HELD: Final = 7  # all of a player's
    PLAYED: Final = 8
    ROUND: Final = 9  # at stake, besides the played cards


class Pick:
    TOP: Final = 0
    BOTTOM: Final = 1
    RANDOM: Final = 2
    CHOSEN: Final = 3
    HIGHEST: Final = 4
    LOWEST: Final = 5


class Role:
    ANY: Final = 0
    ATTACKING: Final = 1
    OWNER_ATTACKING: Final = 2  # the Special's player, whoever is affected
    DEFENDING: Final = 3
    ANSWERING: Final = 4


class Event:
    """What can happen to a player, as bits."""

    TURN: Final = 1
    ROUND_END: Final = 2
    WIN: Final = 4
    NO_WIN: Final = 8
    LOSE: Final = 16
    TIE: Final = 32
    ATTACK: Final = 64
    DEFEND: Final = 1 << 7
    WIN_DEFEND: Final = 1 << 8
    LOSE_DEFEND: Final = 1 << 9
    BOOM: Final = 1 << 10
    LOSE_BOOM: Final = 1 << 11
    RIVAL_BOOM: Final = 1 << 12
    OUT: Final = 1 << 13
    CALLED: Final = 1 << 14  # Pink or Blue, by a rival
    ATTACKED: Final = 1 << 15
    RIVAL_SPECIAL: Final = 1 << 16
    REVEALED: Final = 1 << 17
    LOSING: Final = 1 << 18
    RIVAL_DEFEND: Final = 1 << 19
    CALL: Final = 1 << 20  # by anyone
    WIN_TIE: Final = 1 << 21
    TYING: Final = 1 << 22
    ROUND_START: Final = 1 << 23
    ANY_TIME: Final = TURN | ATTACKED


class Moment:
    """When a round stops for reactions, as bits (BX20)."""

    SPECIAL: Final = 1
    CALL: Final = 2
    REVEAL: Final = 4
    DEFEND: Final = 8
    RESULT: Final = 16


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
    AFTER: Final = 11  # the triggers of the round that has been decided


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
    READY: Final = 7  # for the attack, or with no more cards to pick, or no reaction
    ACCEPT: Final = 8
    DEFEND: Final = 9
    PAY: Final = 10  # the Battle Deck
    KEEP: Final = 11  # the matchup's cards, by id
    TARGET: Final = 12  # the players
    PICK: Final = 13  # the matchup's cards, by id
    OPTION: Final = 14  # what a Special offers
