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
_LIMIT = r"(?:once|twice) (?:per|each|a) (?:turn|game)"

HINTS = Hints(
    {
        r"(?:choose|pick) (?:two|2|one or \w+)(?! of)": "Only 'Choose one' is simulated.",
        _LIMIT: "The only limit on uses is 'Once each turn'.",
        r"(?:is|becomes|isn't|is not) (?:un)?blocked": "No trigger waits for a defender. Try "
        "'When this attacks' or 'When this deals fatigue to a player'.",
        r"(?:first|second|third) [^,.]*each turn|you attack": "A trigger is about one card at a "
        "time: 'Whenever you play a Drop' or 'Whenever a Being you control attacks'.",
        r"discard an? \w+ card": "A discard is of any card: 'Discard a card'.",
        r"up to (?!one|1)\w+": "Write the number alone. An effect takes as many as there are.",
        r"additional cost": "Write a cost before a colon: 'Discard a card: Draw 2 cards.'",
        r"(?:gets?|earns?|adds?|takes?) \w+ kandi": "Write 'create' for new Kandi, or 'receive' "
        "to take your opponent's.",
        r"(?:look at|reveals?) (?:[\w']+ ){1,2}hand": "Looking at a hand is not simulated.",
        r"look at|reveals?|(?:top|bottom) (?:\w+ )?cards?": "Say where every card goes: 'Look at "
        "the top 3 cards of your Queue. Put one into your hand and the rest on the bottom.'",
        r"must (?:be )?(?:attack|block|defend|battl)\w*|if able": "No Being can be made to battle.",
        r"(?:can't|cannot|can not) (?:be )?(?:attack|block|defend|battl)\w*": "A Being "
        "'can't attack', 'can't defend' or 'can't be blocked', always or this turn.",
        r"costs? [^.]{0,20}(?:less|more)|for free|without paying": "Costs change only while a "
        "card is in play: 'Drops you play cost 1 less.'",
        r"random(?:ly)?|coin|dice|a die|d6": "The only chance is in discarding at random.",
        r"exile|banish|from the game": "Nothing leaves the game. Send it to Camp instead.",
        r"battlers?|attackers?|blockers?|defenders?|non-\w+|without": "Name a type or subtype, "
        "as in 'target attacking Being' or 'each DJ with Vibe 3 or less'.",
        r"creates? \w+ (?!kandi|ground)[a-z ]{1,30} tokens?": "Give a token its numbers: "
        "'Create a 1/1 Spirit token with Crew 1.'",
        r"until (?:your|their|the) next": "A boost lasts 'until end of turn', or for good.",
        r"equal to|x|doubles?": "Write a number, or '1 … for each DJ you control'.",
        r"spells?": "Name a type of card, such as Drop or Being.",
        r"prevent|instead|cop(?:y|ies)|gain control|extra turn": "Replacing, copying and taking "
        "over are not simulated, and only a whole turn's battle fatigue can be prevented.",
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
    r"your (Being|Venue|DJ)": r"target \1 you control",
    r"(?:gain|get|collect|earn|add)(s?)(?= \w+ kandi)": r"create\1",
    r"(?:exile|banish)": "destroy",
    r"spell": "Drop",
    r"up to(?! one| 1)|or battles|or attacks": "",
    r"(?:battler|attacker|blocker|defender)(s?)": r"Being\1",
    r"(creates? \w+) (?!kandi|ground)([a-z]+ tokens?)": r"\1 1/1 \2",
    r"until (?:your|their|the) next \w+": "until end of turn",
    r"twice(?= (?:per|each|a) turn)": "once",
    r"once per game": "once per turn",
    r"when it does": "When this enters",
    r"at (?:the )?end of turn": "At your Cool Down",
}
