"""Rewords a sentence that did not read as written, where its meaning is not in doubt."""

import re

from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.idioms import BONUS, EFFECTS, SHORTHAND
from ravebuilder.engine.realm.text.openings import EVENT, OPENINGS, PRICE
from ravebuilder.engine.realm.text.symbols import spelt_out
from ravebuilder.engine.realm.text.words import KEYWORD, normalise
from ravebuilder.engine.sentences import LONGEST_LOOSE_SENTENCE, Synonyms

# The plain reading guesses at these: all your Beings, and that it is you who gains.
_DOUBTFUL = re.compile(
    r"(?<!all )(?<!of )your (?:opponent's )?(?:being|venue)(?![\w'])"
    r"|^(?:(?!(?:opponent|player) (?!controls)\w+s ).)*"
    r"(?:,| and| then) (?:gain|lose|draw)s (?:\d|a )"
)
# These hold only for a sentence that does not continue an ability. There, "Lose 2 at your Cool
# Down" would happen once, and "Pay 1 Kandi to draw" would be part of what came before.
_FIRST = Synonyms(
    {
        rf"^((?!when |at )[^:,]+?),? ({EVENT})$": r"\2, \1",
        rf"^(?:you (?:may|can) )?((?:tap|pay|sacrifice|give)\b{PRICE}) to(?! your op)": (r"\1:"),
        r"^enter tapped": "this enter tapped",
    }
)
_SUBJECT_LEFT_OUT = {
    CardType.BEING: Synonyms({r"^(get|has|can battle)": r"this \1"}),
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
_NO_TEXT = re.compile(r"-+|n/a|none|vanilla|no (?:abilit(?:y|ies)|effects?|text)")
_KANDI_RULE = re.compile(
    r"(?:collect|get|have) (?:10|ten)(?: kandi| of these)?(?: bracelets?)?(?: tokens)? "
    r"(?:to|and you) win(?: the game)?"
    r"|(?:this )?counts as (?:a|1|one) kandi(?: bracelet)?(?: token)?"
)


def loosened(reading: str, card: RealmCard, follows: bool) -> str:
    """In the grammar's words. `follows` is whether the sentence could continue an ability."""
    if len(reading) > LONGEST_LOOSE_SENTENCE:
        return normalise(reading)
    if re.fullmatch(r"\([^()]+:[^()]+\)", reading):  # a Venue's way of making Energy, say
        reading = reading[1:-1].rstrip(".")
    text = SHORTHAND.applied(spelt_out(reading.lstrip("•*· "), card))
    if _DOUBTFUL.search(text):
        return normalise(reading)
    text = normalise(_spaced(text))
    subject = _SUBJECT_LEFT_OUT.get(card.type)
    for synonyms in (OPENINGS, EFFECTS) if follows else (OPENINGS, _FIRST, EFFECTS, subject):
        text = _spaced(synonyms.applied(text)) if synonyms else text
    return text


def _spaced(text: str) -> str:
    return re.sub(r" (?=[,:])", "", " ".join(text.split())).rstrip(". ")


def is_remark(sentence: str, card: RealmCard) -> bool:
    """Whether the sentence only says what would be so without it."""
    text = fold(sentence).strip("().! ")
    if card.type is CardType.TOKEN and _KANDI_RULE.fullmatch(text):
        return name_key(card.name).removesuffix("token") in ("kandi", "kandibracelet")
    return bool(_NO_TEXT.fullmatch(text)) or (text == "legendary" and card.can_headline)
