"""Loose ways to pick cards out, change their cost or look at them. `idioms.EFFECTS` uses them."""

import re

from ravebuilder.engine.sentences import Replacement

_STATS = {"power": "vibe", "attack": "vibe", "toughness": "stamina"}
_STAT = r"(?:total |energy )?(vibe|stamina|crew|cost|power|attack|toughness)"
_BOUND = r"(\d+)(?: energy)? or (less|more)"
_START = r"(?:^|(?<=, ))"
_CARDS = r"(?:each )?(?:other )?((?:(?!you |your |that )[\w-]+ ){1,9}?)"
_CHANGE = r"cost (\d+) (?:energy )?(less|more)(?: energy)?(?: to play)?"
_TOP = r"look at the top \d+ card of your queue"
_THEN = r"(?:[.,]|,? and|[.,]? then)"


def _limit(stat: str, number: str, side: str) -> str:
    return f"with {_STATS.get(stat, stat)} {number} or {side}"


def _change_of_cost(cards: str, who: str, number: str, side: str) -> str:
    verb = "reduce" if side == "less" else "increase"
    return f"{verb} the cost of {cards}{who} play by {number}"


def _taking(match: re.Match[str]) -> str:
    up_to = "up to " if match["may"] or match["up_to"] else ""
    rest = "into your camp" if "camp" in match["rest"] else "on the bottom"
    taken = f"{up_to}{match['amount']} {match['cards'] or 'card '}"
    return f"{match[1]} and put {taken}into your hand and the rest {rest}"


FILTERS: dict[str, Replacement] = {
    r"(?<=\d or )(?:greater|higher)": "more",
    r"(?<=\d or )lower": "less",
    rf"with (?:a )?{_STAT}(?: of)? {_BOUND}": lambda match: _limit(*match.groups()),
    rf"with {_BOUND} {_STAT}": lambda match: _limit(match[3], match[1], match[2]),
    rf"with (\d+) {_STAT} or (less|more)": lambda match: _limit(match[2], match[1], match[3]),
    rf"(?:that cost|costing) {_BOUND}": r"with cost \1 or \2",
    r"attacking or defending": "battling",
}
COSTS: dict[str, Replacement] = {
    rf"{_START}{_CARDS}(?:that )?(you|your opponent|each player) play {_CHANGE}": lambda match: (
        _change_of_cost(*match.groups())
    ),
    rf"{_START}your (opponent's )?{_CARDS}{_CHANGE}": lambda match: _change_of_cost(
        match[2], "your opponent" if match[1] else "you", match[3], match[4]
    ),
}
LOOKING: dict[str, Replacement] = {
    r"(?:look at|reveal) the top (?:(\d+) )?card (?:of|in) your queue": lambda match: (
        f"look at the top {match[1] or 1} card of your queue"
    ),
    r"(?<=bottom )of your queue": "",
    rf"({_TOP}){_THEN} (?P<may>you may )?(?:put|reveal|take|add) (?P<up_to>up to )?"
    r"(?P<amount>a|\d+) (?:of them |(?P<cards>(?:[\w-]+ ){1,8}?)(?:from among them )?)??"
    rf"(?:and put it )?(?:in|into|to) your hand{_THEN} (?:put )?the (?:rest|other)(?: goe?)? "
    r"(?P<rest>(?:on|at) the bottom|(?:in|into|to) (?:your )?camp)"
    r"(?:\s+in (?:any|a random) order)?": _taking,
    rf"look at the top (\d+) card of your queue{_THEN} put any(?: number)? of them on the bottom"
    r"\s+and the rest (?:back|on top|back on top) in any order": r"scry \1",
    r"look at the top 1 card of your queue[.,] you may put (?:it|that card) on the bottom": (
        "scry 1"
    ),
    rf"({_TOP}){_THEN} put them back(?: on top)? in any order": (
        r"\1 and put them back in any order"
    ),
    r"(?:put|send) the top (?:(\d+) )?card of your queue (?:in)?to (?:your )?camp": lambda match: (
        f"mill {match[1] or 1} card"
    ),
}
