"""Rewords a sentence that did not read as written, where its meaning is not in doubt."""

import re
from functools import lru_cache

from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.idioms import BONUS, EFFECTS, SHORTHAND
from ravebuilder.engine.realm.text.openings import EVENT, OPENINGS, PRICE
from ravebuilder.engine.realm.text.subjects import with_subjects
from ravebuilder.engine.realm.text.symbols import spelt_out
from ravebuilder.engine.realm.text.words import KEYWORD, normalise
from ravebuilder.engine.sentences import LONGEST_LOOSE_SENTENCE, Synonyms

# The grammar would guess at these: a subtype, and that it is you who gains.
_DOUBTFUL = re.compile(
    r"\b(?:artifact|enchantment|sorcer|planeswalker|blocker|minion|foe|units?\b|non)"
    r"|^(?:(?!(?:opponent|player) (?!controls)\w+s ).)*"
    r"(?:,| and| then) (?:gain|lose|draw)s (?:\d(?!\d* stamina(?! p))|a |\+\d+ stamina point)"
)
# These hold only for a sentence that does not continue an ability. There, "Lose 2 at your Cool
# Down" would happen once, and "Pay 1 Kandi to draw" would be part of what came before.
_FIRST = Synonyms(
    {
        # Not a boost, though: "gets +2 Vibe when this battles" would not be meant for good.
        rf"^(?!.*(?:[+-]\d|{KEYWORD}| vibe| crew))((?!when |at )[^:,]+?),? ({EVENT})$": r"\2, \1",
        rf"^(?:you (?:may|can) )?((?:tap|pay|sacrifice|give|discard)\b{PRICE}) to(?! your op)": (
            r"\1:"
        ),
        r"^enter tapped": "this enter tapped",
    }
)
_SUBJECT_LEFT_OUT = {
    CardType.BEING: Synonyms({r"^(get|has|can battle|can't)": r"this \1"}),
    CardType.EQUIPMENT: Synonyms(
        {
            rf"^(?:equip(?:ped)?(?: being)?: |grant |give |get )?({BONUS})": (
                r"equipped being get \1"
            ),
            rf"^(?:grant|give) ({KEYWORD})": r"equipped being has \1",
        }
    ),
    CardType.VENUE: Synonyms({r"^(?:this )?add(?= \d)": "tap: add"}),
}
_SUBJECT_LEFT_OUT[CardType.HEADLINER] = _SUBJECT_LEFT_OUT[CardType.BEING]
_DEFINED_KEYWORD = re.compile(rf"^({KEYWORD})(?::| ?-) ?([a-z' \"]+(?:, [a-z' ]+ abilities)?)$")
# What a keyword's rule says, which tells it from an ability that has the keyword for a heading.
_GISTS = {
    "shielding": r"(?:can't|cannot) be targeted",
    "extend": r"can (?:battle|block|defend).* evade",
    "opener": r"(?:deals|strikes|hits).* first",
    "guard": r"(?:doesn't|does not) tap",
    "stomp": r"(?:excess|extra|leftover) (?:fatigue|damage)",
    "evade": r"can only be.* extend",
    "rush": r"can (?:battle|attack).* turn (?:it|this)",
}
_NO_TEXT = re.compile(
    r"-+|n/a|none|vanilla|no (?:abilit(?:y|ies)|effects?|text)|this changes nothing in play"
)
_KANDI_RULE = re.compile(
    r"(?:collect|get|have) (?:10|ten)(?: kandi| of these)?(?: bracelets?)?(?: tokens)? "
    r"(?:to|and you) win(?: the game)?"
    r"|(?:this )?counts as (?:a|1|one) kandi(?: bracelet)?(?: token)?"
    r"|(?:this )?counts towards? (?:your |the )?(?:plur master|kandi)(?: win| total| collection)*"
)


def loosened(reading: str, card: RealmCard, before: str) -> str:
    """In the grammar's words. `before` is the sentence that this one could continue, if any."""
    return _loosened(reading, card.type, card.hues, before)


@lru_cache(maxsize=4096)
def _loosened(reading: str, card_type: CardType, hues: tuple[str, ...], before: str) -> str:
    if len(reading) > LONGEST_LOOSE_SENTENCE:
        return normalise(reading)
    if re.fullmatch(r"\([^()]+:[^()]+\)", reading):  # a Venue's way of making Energy, say
        reading = reading[1:-1].rstrip(".")
    named = with_subjects(spelt_out(reading.lstrip("•*· "), card_type, hues), before)
    text = SHORTHAND.applied(_DEFINED_KEYWORD.sub(_keyword_alone, named or ""))
    if not text or _DOUBTFUL.search(text):
        return normalise(reading)
    text = normalise(_spaced(text))
    subject = _SUBJECT_LEFT_OUT.get(card_type)
    for synonyms in (OPENINGS, EFFECTS) if before else (OPENINGS, _FIRST, EFFECTS, subject):
        text = _spaced(synonyms.applied(text)) if synonyms else text
    return text


def _keyword_alone(match: re.Match[str]) -> str:
    is_its_rule = re.match(rf"(?:this (?:being )?|it )?{_GISTS[match[1]]}", match[2])
    adds_more = re.search(r"\b(?:and|but|if|unless|while|when)\b", match[2])
    return match[1] if is_its_rule and not adds_more else match[0]


def _spaced(text: str) -> str:
    return re.sub(r" (?=[,:])", "", " ".join(text.split())).rstrip(". ")


def is_remark(sentence: str, card: RealmCard) -> bool:
    """Whether the sentence only says what would be so without it."""
    text = fold(sentence).strip("().! ")
    if card.type is CardType.TOKEN and _KANDI_RULE.fullmatch(text):
        return name_key(card.name).removesuffix("token") in ("kandi", "kandibracelet")
    return bool(_NO_TEXT.fullmatch(text)) or (text == "legendary" and card.can_headline)
