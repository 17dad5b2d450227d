"""What designers write that the engine cannot play, and what they can write instead."""

from ravebuilder.engine.sentences import Hints

_BORROWED_KEYWORDS = {
    "flying": "Evade",
    "haste": "Rush",
    "trample": "Stomp",
    "first strike": "Opener",
    "vigilance": "Guard",
    "reach": "Extend",
    "hexproof|shroud": "Shielding",
}
_LEAVES = (
    r"dies|is destroyed|leaves (?:play|the \w+(?: grounds)?)|(?:is sent|goes) to (?:\w+ )?camp"
)
_ATTACKS = r"attacks|blocks|defends|deals (?:combat )?(?:damage|fatigue) to (?:an?|your) \w+"
_ANYTHING = r"any target|target (?:being|creature) or (?:player|opponent)"
_OTHER_COSTS = r"discard|sacrifice (?:an?|another) (?!kandi|ground)|pay \w+ (?:sp|life|stamina)"
_LIMIT = r"(?:once|twice) (?:per|each|a) (?:turn|game)"
_BY_NUMBER = r"with (?:an? )?(?:vibe|stamina|crew|cost|power)(?: score| of)* \d+ or \w+"
_BY_NUMBER += r"|with \d+ or \w+ (?:vibe|stamina|crew|power)"

HINTS = Hints(
    {
        r"(?:choose|pick) (?:one|two|1|2)(?! of)": "A choice of effects is not simulated. "
        "Keep one of them.",
        _LIMIT: "A limit on uses is not simulated. 'Tap:' as a cost allows one use a turn.",
        rf"when(?:ever)? [^,]*(?:{_ATTACKS})(?! or)": "Write 'When this battles', which covers "
        "both attacking and defending.",
        rf"when(?:ever)? [^,]*(?:{_LEAVES})": "Write 'When this is fatigued'. No trigger covers "
        "other ways of leaving play.",
        r"when(?:ever)? (?:another|an?) [^,]*enters": "Write 'Whenever you play a Being', which "
        "leaves out created tokens.",
        _ANYTHING: "Name one kind of target: 'target Being' or 'your opponent'.",
        r"target player": "Say which player: 'you' or 'your opponent'.",
        r"(?:gets?|earns?|adds?|takes?) \w+ kandi": "Write 'create' for new Kandi, or 'receive' "
        "to take your opponent's.",
        r"scry|mill|look at|reveals?|(?:top|bottom) (?:\w+ )?cards?": "Looking at cards and "
        "ordering the Queue are not simulated. Draw cards, or search your Queue for one.",
        r"(?:can't|cannot|can not|must) (?:be )?(?:attack|block|defend|battl|declared)\w*"
        r"|unblockable": ("Only keywords limit who battles. Try Evade, or stun a Being."),
        r"costs? [^.]{0,20}(?:less|more)|for free|without paying": "Costs cannot be changed. "
        "Try 'Tap: add 1 Energy.'",
        r"equip(?= ?[{(\d:])": "Equipment attaches as it is played, at no extra cost.",
        rf"(?:{_OTHER_COSTS})[^:.]*:": (
            "A cost is tapping, Energy, Kandi, a Ground Score or sacrificing this card."
        ),
        r"random(?:ly)?|coin|dice|die|d6": "Chance is not simulated, so leave it out.",
        r"exile|banish|from the game": "Nothing leaves the game. Send it to Camp instead.",
        r"fights?": "Beings battle only in the Dance Off. Try 'Deal 2 fatigue to target Being.'",
        r"onto the \w+|into play(?<!comes into play)": "A card that is found goes to your hand: "
        "'and put it into your hand'.",
        rf"{_BY_NUMBER}|(?:target|each|all) (?:un)?(?:tapped|attacking|battling|stunned)"
        r"|battlers?|attackers?|blockers?|defenders?|non-\w+": (
            "Cards are picked out only by type, subtype and who controls them."
        ),
        r"creates? \w+ (?!kandi|ground)[a-z ]{1,30} tokens?": "Give a token its numbers: "
        "'Create a 1/1 Spirit token with Crew 1.'",
        r"until (?:your|their|the) next": "A boost lasts 'until end of turn', or for good.",
        r"equal to|x|doubles?": "Write a number, or '1 … for each DJ you control'.",
        r"spells?": "Name a type of card, such as Drop or Being.",
        r"prevent|instead|cop(?:y|ies)|gain control|extra turn": "Preventing, replacing, copying "
        "and taking over are not simulated.",
        r"when(?:ever)? (?:it|you) do(?:es)?|if you do": "Give the effect its own trigger, such as "
        "'When this enters'.",
        r"^\"[^\"]*\"?": "Flavour text belongs in the Flavour column.",
    }
    | {
        word: f"Rave Realm's nearest keyword is {keyword}."
        for word, keyword in _BORROWED_KEYWORDS.items()
    }
)

# Wordings that differ in meaning, so they are only ever suggested.
SWAPS = _BORROWED_KEYWORDS | {
    rf"(?:{_ATTACKS})(?! or)": "battles",
    _LEAVES: "is fatigued",
    r"(?:another|an?) (\w+) (?:you control )?enters[^,]*": r"you play a \1",
    _ANYTHING: "target Being",
    r"target player": "your opponent",
    r"(?:gain|get|collect|earn|add)(s?)(?= \w+ kandi)": r"create\1",
    r"(?:exile|banish)": "destroy",
    r"spell": "Drop",
    r"up to(?! one| 1)|or battles|or attacks": "",
    r"(?:battler|attacker|blocker|defender)(s?)": r"Being\1",
    r"(creates? \w+) (?!kandi|ground)([a-z]+ tokens?)": r"\1 1/1 \2",
    r"unblockable|(?:can't|cannot) be blocked": "has Evade",
    r"scry (\d+)": r"draw \1 cards",
    r"(?:onto the \w+(?: grounds)?|(?<=it )into play)(?: tapped)?": "into your hand",
    r"until (?:your|their|the) next \w+": "until end of turn",
    rf"(?:activate |use )?(?:this )?(?:only )?{_LIMIT}[,:.]?|at random|{_BY_NUMBER}": "",
    r"(?<=target )(?:(?:un)?tapped|attacking|battling|stunned)": "",
    r"^equip(?= ?[{(\d]).*": "Attach to target Being",
    r"when it does": "When this enters",
    r"at (?:the )?end of turn": "At your Cool Down",
}
