"""Loose ways to write a trigger, a cost or a condition, after `words.normalise`."""

import re

from ravebuilder.engine.realm.text.words import KEYWORD
from ravebuilder.engine.sentences import Synonyms

_HAPPENING = r"(?:enter|battle|attack|defend|hit a player|is fatigued|die|leave play)"
EVENT = rf"when this (?:{_HAPPENING}(?: or {_HAPPENING})?|is played)|at your (?:recharge|cool down)"
_PRICE_WORD = r"tap|this|pay|sacrifice|give|and|a|\d+|(?:\w+ )?energy|kandi|ground score"
_PRICE_WORD += "|to your opponent|discard|card|another|being|stamina point"
PRICE = rf"(?:,? (?:{_PRICE_WORD})\b){{0,9}}"

_PLACE = r"the (?:battlefield|field|(?:festival )?ground|festival|dance ?floor|stage|board)"
_SOME = r"(?:a|another|no|\d+ or \w+|at least \d+)"
_YOUR_TURN = r"(?:each of )?your turn"
# Any of these in a heading, such as "Once a turn —", may be a rule and not just a name.
_RULE_WORD = (
    rf"{KEYWORD}|once|twice|only|limit|if|when|at|turn|game|each|per|choose|tap|tapped|pay|until"
    "|sacrifice|discard|camp|booth|hand|queue|equip|equipped|chapter|opponent|you|your|energy"
    "|kandi|instant|day|night|battle|battling|while|during|stun|stunned|next|first"
)


def _strictly(match: re.Match[str]) -> str:
    number = int(match[2])
    return f"{number + 1} or more" if match[1] == "more" else f"{number - 1} or less"


def _outlay(match: re.Match[str]) -> str:
    """What is paid has to be there, so the choice is offered only then."""
    verb, amount, what = match["verb"], match["amount"], match["what"]
    if (verb == "discard") != (what == "card") or (verb == "give" and what != "kandi"):
        return match[0]
    stock = "card in hand" if what == "card" else what
    payment = verb if verb in ("discard", "give") else "you pay"
    return f"if you has {amount} {stock}, you may {payment} {amount} {what} and"


OPENINGS = Synonyms(
    {
        # Triggers.
        rf"^(?!(?:[a-z']+ ){{0,2}}(?:{_RULE_WORD})\b)(?:[a-z']+!? ){{1,3}}- "
        r"(?=when |at |tap[:,])(when|at|tap)": r"\1",
        rf"(?:enter|arrive at|hit|come onto|come into) {_PLACE}|come into play": "enter",
        r"^(?:when|as|once) (?:it|this|he|she|they) (?:enter|arrive)": "when this enter",
        r"^(?:etb|(?:up)?on (?:entry|enter|entering|arrival|etb)|(?:enter|entrance)(?=:))": (
            "when this enter"
        ),
        r"^on play|when (?:played|you play this)": "when this is played",
        r"(?<!can't )(?:(?:attack|battle) or defend|defend or attack)": "battle",
        r"^(?:up)?on attack(?=[:,]| -)": "when this attack",
        r"^(?:up)?on death(?=[:,]| -)": "when this die",
        r"^(when [^,:]+ )(?:is|get|become) (?:defeated|knocked out|tired(?: out)?|fatigued)": (
            r"\1is fatigued"
        ),
        r"^(when [^,:]+ )(?:is (?:sent to|put into)|goe to) camp from play": r"\1die",
        r"^(when (?:this|equipped being|[^,:]*being[^,:]*) )"
        r"(?:is destroyed|(?:is sent|goe) to (?:the )?camp)": r"\1die",
        rf"leave {_PLACE}": "leave play",
        r"^(when [^,:]+ )(?:deal (?:battle )?fatigue to|hit) "
        r"(?:(?:a|the) player|your opponent(?:'s stamina point)?)(?: in battle)?": (
            r"\1hit a player"
        ),
        r"^when your headliner(?: dj)?": "when a headliner you control",
        r"(?<=^when this attack, )(?:the )?defending player": "your opponent",
        r"^when this or another being": "when a being",
        r"^(when [^,:]+ )enter under (your|your opponent's) control": lambda match: (
            f"{match[1]}{'you' if match[2] == 'your' else 'your opponent'} control enter"
        ),
        r"^when (?:1|any) of your (other )?([\w-]+)": r"when a \1\2 you control",
        r"^when fatigued": "when this is fatigued",
        r"^when (?:he|she|they) battle": "when this battle",
        r"^(?:passive|ongoing|static)(?::| -)": "if this is in play,",
        r"^(?:each|every) time": "when",
        r"^when you play another": "when you play a",
        r"(?:during|on|in|at)(?: each(?: of)?)? your (?:recharge|upkeep|untap)(?: step| phase)?": (
            "at your recharge"
        ),
        rf"at {_YOUR_TURN}|^(?:start|beginning) of {_YOUR_TURN}": "at your recharge",
        rf"(?:at the |at |^)end of {_YOUR_TURN}": "at your cool down",
        r"(?:during|on|in|at)(?: each(?: of)?)? your (?:cool down|end step)(?: phase)?": (
            "at your cool down"
        ),
        rf"^({EVENT}|if this is in play)(?: ?[:-]+)? (?!or )(\w+|\+\d+)": r"\1, \2",
        r"^(when (?:(?:you|your opponent) play a|a|another|equipped) [\w ]+?)(?::| -+)": r"\1,",
        rf"^if this is (?:on|in) {_PLACE}": "if this is in play",
        # Costs.
        r"^(?:this )?tap(?: this)? for": "tap: add",
        r"(tap|this|energy|kandi) [+/](?= [^:]*:)": r"\1,",
        r"(tap|energy)(?= (?:pay|\d+|tap|sacrifice|discard)\b[^:]*:)": r"\1,",
        r"(?:^|(?<=, )|(?<=^pay ))(\d+)(?=(?:,[^:]*)?:)": r"\1 energy",
        r"sacrifice(?: it)?(?=(?:,[^:]*)?:)": "sacrifice this",
        r"^((?:tap|pay|sacrifice|discard)[\w ,]{0,40}?) ?(?:-+>|=>|→| -+(?= ))": r"\1:",
        r"you may (?P<verb>pay|sacrifice|give|discard) (?P<amount>a|\d+) "
        r"(?P<what>kandi|ground score|card)(?: to your opponent)?[.;,] if you do,?": _outlay,
        r"(?<=[,:] )you may (?P<verb>pay|sacrifice|give|discard) (?P<amount>a|\d+) "
        r"(?P<what>kandi|ground score|card) to(?! your opponent)": _outlay,
        # Conditions.
        r"if you choose,|you may has(?= this| it| target| your| each)": "you may",
        r"(more|less) than (\d{1,4})": _strictly,
        r"(\d+)\+(?= )": r"\1 or more",
        r"at most (\d+)": r"\1 or less",
        r"if your hand is empty": "if you has no card in hand",
        r"if your stamina(?: point)? (?:is|are) (\d+ or \w+)": r"if you has \1 stamina point",
        r"(if you has \d+) (kandi|stamina(?: point)?) (or more|or less)": r"\1 \3 \2",
        r"(?<=card in )their(?= hand)": "",
        rf"(if you|if your opponent) has ({_SOME} [\w ]{{1,30}}?) (?:in play|(?:on|in) {_PLACE})": (
            r"\1 control \2"
        ),
        rf"(if you|if your opponent) has(?= {_SOME} (?:other )?"
        r"(?:being|venue|gear|quest)(?:,|$))": (r"\1 control"),
        rf"if your headliner(?: dj)? is (?:in play|(?:on|in) {_PLACE})": (
            "if you control a headliner"
        ),
    }
)
