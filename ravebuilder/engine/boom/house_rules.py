"""Boom Ravers' house rules, and the rules of play that follow from them."""

from ravebuilder.engine.boom.play.definitions import Rules
from ravebuilder.engine.legality.house_rules import Changes, Choice, Number, Value

ROUND_LIMIT = Number(
    "round_limit",
    "Round limit",
    "BT12",
    default=200,
    least=0,
    most=10_000,
    hint="Then most cards wins. With 0, a game is unfinished after 1,000 rounds.",
)
DEFEND_STAKE = Choice(
    "defend_stake",
    "Losing a Defend costs",
    "BD4",
    {
        "one_more": "the card and one more",
        "two_more": "the card and two more",
        "table_only": "only the played card",
    },
)
FAILED_BOOM_SCORE = Choice(
    "failed_boom_score",
    "After a failed Boom Score",
    "BS6",
    {
        "to_top_scorer": "top scorer takes the attacker's",
        "to_boom_pile": "Boom Pile takes the attacker's",
        "full_win": "top scorer takes everyone's",
    },
)
SPECIALS = Choice("specials", "Specials", "BT5", {False: "taken out", True: "played"})
DEFEND = Choice("defend", "Defend", "BD1", {False: "off", True: "on"})
BOOM_SCORE = Choice(
    "boom_score",
    "Boom Score",
    "BT13",
    {
        "off": "off",
        "attack": "as an attack",
        "finisher": "decides at the round limit",
        "both": "as an attack, and at the round limit",
    },
)
RESPONDER_CARD = Choice(
    "responder_card",
    "Answering cards are picked",
    "BB10",
    {
        "after_call": "after the call",
        "before_call": "in secret, before the call",
        "attacker_picks": "by the attacker",
    },
)
CALLER_MAY_DEFEND = Choice(
    "caller_may_defend", "A beaten caller", "BD7", {True: "may Defend", False: "may not Defend"}
)
REARRANGE = Choice(
    "rearrange",
    "Rearrange after three",
    "BB18",
    {"circuits": "circuits of the table", "turns": "turns of any players"},
)
FOUR_OF_A_CATEGORY = Choice(
    "four_of_a_category",
    "Four of a Category",
    "BS1",
    {"battle_deck": "must be the Battle Deck", "owned": "may be any four owned"},
)
FIRST_BOOM_TURN = Number(
    "first_boom_turn",
    "First turn for a Boom Score",
    "BS3",
    default=1,
    least=1,
    most=100,
    hint="The first of a player's turns on which they may Boom Score. As printed it is 1.",
)

_BOTH = (ROUND_LIMIT, DEFEND_STAKE, FAILED_BOOM_SCORE)
TOP_RAVER = (*_BOTH, SPECIALS, DEFEND, BOOM_SCORE)
BATTLE_MODE = (
    *_BOTH,
    *(RESPONDER_CARD, CALLER_MAY_DEFEND, REARRANGE, FOUR_OF_A_CATEGORY, FIRST_BOOM_TURN),
)

_STAKES: dict[Value, int] = {"one_more": 1, "two_more": 2, "table_only": 0}


def _either_mode(changes: Changes, *, face_up: bool) -> Rules:
    rules = Rules(face_up, ROUND_LIMIT.of(changes), _STAKES[DEFEND_STAKE.of(changes)])
    rules.failed_boom = FAILED_BOOM_SCORE.reading(changes)
    return rules


def top_raver_rules(changes: Changes) -> Rules:
    rules = _either_mode(changes, face_up=False)
    rules.defend = bool(DEFEND.of(changes))
    rules.boom_attack = BOOM_SCORE.of(changes) in ("attack", "both")
    rules.finisher = BOOM_SCORE.of(changes) in ("finisher", "both")
    return rules


def battle_mode_rules(changes: Changes) -> Rules:
    rules = _either_mode(changes, face_up=True)
    rules.defend = rules.boom_attack = True  # BD1
    rules.caller_may_defend = bool(CALLER_MAY_DEFEND.of(changes))
    rules.responder = RESPONDER_CARD.reading(changes)
    rules.rearrange_by_circuits = REARRANGE.of(changes) == "circuits"
    rules.any_four_owned = FOUR_OF_A_CATEGORY.of(changes) == "owned"
    rules.first_boom_turn = FIRST_BOOM_TURN.of(changes)
    return rules
