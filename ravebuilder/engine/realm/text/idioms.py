"""Loose ways to write an effect. Each means exactly what replaces it, or it is not here."""

import re

from ravebuilder.engine.realm.text.card_idioms import COSTS, FILTERS, LOOKING
from ravebuilder.engine.realm.text.words import KEYWORD
from ravebuilder.engine.sentences import Synonyms

WHOLE_HAND = 9999
BONUS = r"[+-]\d+(?:/[+-]\d+| vibe| stamina| crew)"

_N = r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
_STEP = r"(?:^|(?<=[,:] )|(?<=and )|(?<=then )|(?<=may ))"  # where an effect can begin
_KIND = r"being|venue|drop|party favor|instant|equipment|quest|gear|token|card"
_WORD = r"[a-z'][\w'-]*(?![\w'-])"
# Some cards: a few words that neither end the step nor begin another.
_CARDS = rf"(?:(?!(?:and|then|to|get|gain|has|from|until|for|if)\b){_WORD} ?){{1,7}}?"
_CARDS += r"(?:with \w+ \d+ or (?:less|more)(?: you control| your opponent control)? ?)?"
_IS_BOOSTED = rf"(?= {_CARDS}(?:get|gain) .*until end of turn)"
_END = r"(?=$|,| and | then | if )"
_PLACES = {"hand": "into your hand", "play": "into play"}
_CHANGE = rf"(?:{BONUS}|{KEYWORD})"
_ON_PIECES = (
    r"stun|tap|untap|destroy|bounce|return|send|put|cancel|fatigue to|counter on|attach to|fight"
)

# Before `words.normalise`, which takes away the plurals that these need or pass on.
SHORTHAND = Synonyms(
    {
        r"&": "and",
        r"w/": "with",
        r"(\d)(sp|hp|dmg)": r"\1 \2",
        r"(\w+);": r"\1,",
        rf"({KEYWORD})(?: ?[/|+•] ?| )({KEYWORD})": r"\1, \2",
        rf"({KEYWORD}) ?[/|+•] ?({KEYWORD})": r"\1, \2",
        r"(stun[^()]{1,80}?)\.? \((?:it|they|that being|(?:a )?stunned)\b"
        r"[^()]*untap[^()]*\)": r"\1",
        r"creature(s?)": r"being\1",
        r"land(s?)": r"venue\1",
        r"mana": "energy",
        r"(?<=your )(?:library|deck|draw pile)": "queue",
        r"graveyard|discard pile": "camp",
        r"fatigue damage|damage|dmg": "fatigue",
        r"combat(?= fatigue)": "battle",
        r"(?<!be )block(s?)": r"defend\1",
        r"blocking": "defending",
        r"cannot|can not|cant": "can't",
        r"points? of fatigue|fatigue fatigue": "fatigue",
        r"([+-]\d+) (?:power|attack|atk)": r"\1 vibe",
        r"([+-]\d+) (?:toughness|defen[cs]e)": r"\1 stamina",
        r"([+-]\d+) to (?:its |their )?(vibe|stamina|crew)": r"\1 \2",
        r"([+-]\d+ vibe) ?/ ?([+-]\d+ stamina)": r"\1 and \2",
        r"([+-]\d+)/0": r"\1/+0",
        r"(?<![+-])0/([+-]\d+)": r"+0/\1",
        r"sp|hp|life(?: points?)?|stamina pts?": "stamina points",
        r"(?<!kandi )bracelet(s?)": r"kandi bracelet\1",
        r"sac": "sacrifice",
        r"spend": "pay",
        r"cast(s?)": r"play\1",
        r"opp": "opponent",
        rf"{_STEP}opponent(?= \w+s )|the other player": "your opponent",
        r"everyone(?= draws| discards| loses| creates| gains \d)"
        r"|(?:both|all) players": "each player",
        r"every": "each",
        r"(opponent|each player|you) then": r"\1",
        rf"(opponent|player|you) take(s?) ({_N}) fatigue": r"\1 lose\2 \3 stamina points",
        r"^keywords?:": "",
        rf"(?:heal|restore|recover|regain)(?: yourself)?(?: for)? ({_N} stamina)": r"gain \1",
        r"(?:until|till|til|'til) (?:eot|(?:the )?end of (?:the )?turn|(?:the )?cool ?down)|u?eot"
        r"|for (?:the rest of )?(?:the|this) turn": "until end of turn",
        r"permanently": "for good",
        r"this (?:drop|instant|party favou?r|dj|spell|item)": "this",
        r"(?:the )?(?:attached being|wearer|bearer|being (?:equipped with|wearing) this)": (
            "equipped being"
        ),
        rf"({_N}) of your(?= kandi| ground score)": r"\1",
        rf"({_N}) of your opponent's kandi(?: bracelets?)?(?: tokens?)?": (
            r"\1 kandi from your opponent"
        ),
        r"(?:one|1) of your opponent's": "target opposing",
        r"(?:one|1) of your (other )?([\w-]+)": r"target \1\2 you control",
        rf"({_KIND})s? with the subtype \"([^\"]+)\"": lambda match: (
            match[2] if match[1] == "card" else f"{match[2]} {match[1]}"
        ),
    }
)


def _counters(match: re.Match[str]) -> str:
    times = 1 if match[1] == "a" else int(match[1])
    return f"{match[4]} get {int(match[2]) * times:+}/{int(match[3]) * times:+} for good"


def _two(match: re.Match[str]) -> str:
    verb, may, cards = match[1], "you may " if match[2] else "", match[3]
    return f"{may}{verb} target {cards} and {may}{verb} another target {cards}"


EFFECTS = Synonyms(
    {
        **FILTERS,
        **COSTS,
        **LOOKING,
        # Whose cards, and which.
        r"on either side": "",
        r"the same target": "it",
        r"enemy|(?<=target )opponent's|(?<=each )opponent's|(?<=a )opponent's": "opposing",
        rf"{_STEP}opponent's|the opposing(?= headliner)": "your opponent's",
        r"you (?:don't|do not) control|controlled by your opponent": "your opponent control",
        r"(?:cancel|counter) (?:a|the|target) ([\w ]{1,20}?) (?:that )?your opponent "
        r"(?:has |is )?(?:just )?play(?:ed|ing)?": r"cancel target opposing \1",
        r"under your control|on your side|you has in play": "you control",
        r"(?:friendly|allied) ([\w-]+)": r"\1 you control",
        r"(?:other target|target other|target another)": "another target",
        r"any target(?=$|,| and | then | if | for )"
        r"|(?:target|a|any) player or (?:target |a )?being": "target being or player",
        r"your opponent or (?:target |a )?being": "target being or your opponent",
        r"(?<=or )(?:target|a) player": "any player",
        r"(?<=or )opponent": "your opponent",
        r"(?:a|any) player of your choice": "target player",
        r"(?:1|any|a) target(?= (?!and |then |if |for )[a-z])": "target",
        rf"{_STEP}counter(?= target| a )|negate": "cancel",
        r"^(?:attach|equip)(?: this)?(?: only)? to": "attach to",
        r"^equip(?: cost)?(?::| -+)? (?:pay )?(\d+)(?: energy)?$": r"equip \1 energy",
        r"^equip(?: cost)?(?::| -+)? ((?:\d+ (?:\w+ )?energy,? ?)+)$": (
            r"\1: attach this to target being you control"
        ),
        rf"{_STEP}(stun|tap|untap|destroy|bounce) (up to )?2 (?:target )?({_CARDS})$": _two,
        rf"{_STEP}(?<!may )((?:{_ON_PIECES}|deal \d+ fatigue to) )up to (?:1 )?(?:target )?"
        rf"({_CARDS}(?:to (?:its owner's hand|camp))?)$": r"you may \1target \2",
        r"(?:a|1|target) ([\w ]{1,30}?) of your choice": r"a \1",
        rf"({_ON_PIECES}|give) (?:a|1|any)(?= (?![+-]|kandi|target|ground|random))(?![\w ]* from )"
        r"(?![\w ]* and the rest )"
        r"(?![^:]*:)": r"\1 target",
        rf"({_ON_PIECES}|give) another(?! target)(?![\w ]* from )(?![^:]*:)": r"\1 another target",
        rf"{_STEP}(?:a|1){_IS_BOOSTED}": "target",
        rf"{_STEP}another(?! target){_IS_BOOSTED}": "another target",
        # Fatigue and Stamina Points.
        r"(?<!when )(?:it|this) deal": "deal",
        r"inflict": "deal",
        r"deal (\d+)(?= to )": r"deal \1 fatigue",
        rf"{_STEP}(\d+ fatigue to)": r"deal \1",
        r"(?:directly )?to (?:your |the |target )?(?:opponent's|opposing) stamina(?: point)?": (
            "to your opponent"
        ),
        r"directly to": "to",
        rf"(deal \d+ fatigue to) (each {_CARDS}) and (?:to )?(each player|your opponent){_END}": (
            r"\1 \2 and \1 \3"
        ),
        r"prevent each (?:battle fatigue|fatigue (?:from|in) battle)(?: that would be dealt)?": (
            "prevent each battle fatigue"
        ),
        r"fatigue to (?:opponent|the opposing player)": "fatigue to your opponent",
        r"fatigue to yourself": "fatigue to you",
        rf"{_STEP}((?:target|each) {_CARDS}) take (\d+ fatigue)": r"deal \2 to \1",
        r"(?:^|(?<=: )|gain )\+(\d+ stamina point)": r"gain \1",
        # Counts.
        r"(draw|gain|lose|deal|create) (card|stamina(?: point)?|fatigue|kandi)"
        rf"( to {_CARDS})? equal to the number of": r"\1 1 \2\3 for each",
        r"per(?= [\w ]+ you (?:control|has))": "for each",
        rf"{_STEP}(for each [\w' ]+), ((?:(?! and | then )[^,])+)$": r"\2 \1",
        # Moving cards.
        rf"destroy ({_CARDS}){_END}": r"send \1 to camp",
        rf"bounce ({_CARDS}){_END}": r"return \1 to its owner's hand",
        r"destroy": "send",
        r"bounce": "return",
        r"back to": "to",
        rf"(?:put|send|return) ({_CARDS}) (?:in)?to (?:the |their |its owner's )?camp": (
            r"send \1 to camp"
        ),
        rf"(?:send|return) ({_CARDS}) to (?:their|its (?:owner|controller)'s|owner's) hand": (
            r"return \1 to its owner's hand"
        ),
        rf"return (this|{_CARDS}you control) to your hand": r"return \1 to its owner's hand",
        r"(?:on|in)?to (?:the (?:battlefield|field|(?:festival )?ground|stage)|your stage)"
        r"(?: you control)?": "into play",
        rf"(?:return|put|take|bring) (?:target|a|(\d+)) ({_CARDS}) from (?:your )?camp "
        r"(?:and put it )?(?:in)?to (?:your )?(hand|play)": lambda match: (
            f"return {match[1] or 'a'} {match[2]} from your camp {_PLACES[match[3]]}"
        ),
        r"(search your queue for [\w ]+?),? (?:(?:and )?reveal (?:it|them),? )?(?:and |then )?"
        r"(?:put|add) (?:it|them|that card) (?:into|in|to) (?:your )?(hand|play)( tapped)?"
        r"(?:,? (?:and |then )*shuffle(?: your queue)?)?": lambda match: (
            f"{match[1]} and put it {_PLACES[match[2]]}{match[3] or ''}"
        ),
        r"discard (a|\d+) random card|randomly discard (a|\d+) card": (
            r"discard \1\2 card at random"
        ),
        r"(draw|discard|mill) (\d+)(?=$|[,:]| and | then | at random)": r"\1 \2 card",
        r"draw (a|\d+) (?:extra|additional|more) card": r"draw \1 card",
        r"(discard \w+ card) (?:from (?:your|their) hand|of (?:your|their) choice)": r"\1",
        r"discard your hand": f"discard {WHOLE_HAND} card",
        rf"tap ({_CARDS})(?:\.|,| and) (?:it|they|that being) "
        r"(?:doesn't|don't|doe not|do not|won't) untap (?:during|on|in) "
        r"(?:its|their)(?: \w+'s)? next (?:recharge|untap step)": r"stun \1",
        r"tap and stun": "stun",
        rf"{_STEP}((?:target|each) {_CARDS}) (?:is|become) stunned": r"stun \1",
        # Kandi, tokens and Energy.
        r"(?:make|craft|generate|spawn|summon)(?= \w+ (?:kandi|ground score|\d+/\d+))": "create",
        r"^(when [^,]+ hit a player, (?:receive|take) \w+ kandi from) (?:them|that player)": (
            r"\1 your opponent"
        ),
        r"take(?= \w+ kandi from your opponent)": "receive",
        r"give (?:your )?opponent (\w+ kandi)": r"give \1 to your opponent",
        r"(your opponent give) you (\w+ kandi)": r"\1 \2",
        r"with (\d+) crew|with a crew of (\d+)": r"with crew \1\2",
        r"(?:gain|get|generate|produce|provide|make|add) \+?(a|\d+)"
        r"(?= (?:\w+ )?energy)": lambda match: f"add {match[1].replace('a', '1')}",
        r"(?<=: )\+(\d+)(?= (?:\w+ )?energy)": r"add \1",
        r"(?<=energy )to your (?:energy )?pool": "",
        r"energy of any (?:1 )?colour|any-colour energy": "energy of any colour",
        r"add 1 (\w+)(?: energy)? or (?:1 )?(\w+)(?: energy)?$": r"add 1 \1 or \2 energy",
        r"(?<=: )add (\d+) (?!energy)([a-z]+)$": r"add \1 \2 energy",
        # Boosts.
        rf"put (a|\d{{1,2}}) ([+-]\d{{1,4}})/([+-]\d{{1,4}}) counter "
        rf"on ({_CARDS}){_END}": _counters,
        rf"(?:give|grant) ({_CARDS}) (?=[+-]|{KEYWORD})({_CHANGE})": r"\1 get \2",
        rf"{_STEP}({BONUS}) to ({_CARDS})(?=$| until)": r"\2 get \1",
        r"(?<=and )its (vibe|stamina|crew) (?:goe up|increase|is increased) by (\d+)": r"+\2 \1",
        r"(?:gain|get) (\d+) (vibe|crew)": r"get +\1 \2",
        r"lose (\d+) (vibe|crew)": r"get -\1 \2",
        r"(it|this|being|control) (gain|lose) (\d+) stamina(?! point)": lambda match: (
            f"{match[1]} get {'+' if match[2] == 'gain' else '-'}{match[3]} stamina"
        ),
        r"can't (?:battle|defend or attack|attack and can't defend)(?! being)": (
            "can't attack or defend"
        ),
        r"(?:(?:is|are|become|has|gain) )?unblockable|can't be defended(?: against)?": (
            "can't be blocked"
        ),
        rf"(?:gain|has|get a additional|get a extra) ({BONUS})(?! point)": r"get \1",
        rf"get ({KEYWORD})": r"gain \1",
        rf"({BONUS})(?:,| and|, and) ({KEYWORD})": r"\1 and gain \2",
        r"(?:can|may) (?:attack|battle) (?:other |opposing )?being directly"
        r"|(?:can|may) directly (?:attack|battle) (?:other |opposing )?being": (
            "can battle being directly"
        ),
    }
)
