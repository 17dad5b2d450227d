"""Brings the ways of saying one thing down to the one that the grammar knows."""

import re
from functools import lru_cache

from ravebuilder.engine.names import fold
from ravebuilder.engine.sentences import Synonyms, plain_words

KEYWORD = "(?:shielding|extend|opener|guard|stomp|evade|rush)"

SYNONYMS = Synonyms(
    {
        r"kandi(?: bracelet)?(?: token)?": "kandi",
        r"ground score token": "ground score",
        r"crew score": "crew",
        r"this (?:being|card|venue|gear|token|quest|equipment|headliner)": "this",
        r"this deal": "deal",
        r"the equipped": "equipped",
        r"enter (?:the (?:festival )?ground|play)": "enter",
        r"whenever": "when",
        r"as long as|while": "if",
        r"(?:target|each|the|a) opponent": "your opponent",
        r"until (?:the )?end of (?:the |this )?turn|this turn": "until end of turn",
        r"at the (?:start|beginning) of": "at",
        r"recharge step": "recharge",
        r"cool-?down(?: step)?|cool down step": "cool down",
        r"party favour": "party favor",
        r"instant drop": "instant",
        r"color": "colour",
        r"all": "each",
        r"have": "has",
        r"steal": "receive",  # RK5
        r"fewer": "less",
        r"their owner'?s?'? hand": "its owner's hand",
        r"(?:its|their) owner's camp": "camp",
        r"target(?= [\w ]+ from your camp)": "a",
    }
)
_REMINDER = re.compile(rf"({KEYWORD})\.? ?\([^()]*\)")
_SHUFFLE = re.compile(r"(into your hand),? (?:and |then )+shuffle(?: your queue)?")
_THIRD_PERSON = re.compile(
    r"(?:(?P<who>\w+ opponent|each player)|(?P<joint>,|\band|\bthen)) "
    r"(?P<verb>draws|discards|gains|loses|creates|receives|gives)\b"
)


def _repeat_subjects(text: str) -> str:
    """ "Your opponent discards a card and loses 2": only the "s" of "loses" says who does."""
    who = ""

    def name_subject(match: re.Match[str]) -> str:
        nonlocal who
        who = match["who"] or who
        return f"{match['joint']} {who} {match['verb']}" if match["joint"] and who else match[0]

    return _THIRD_PERSON.sub(name_subject, text)


@lru_cache(maxsize=4096)
def normalise(reading: str) -> str:
    text = plain_words(_repeat_subjects(_REMINDER.sub(r"\1", reading)))
    return _SHUFFLE.sub(r"\1", SYNONYMS.applied(text))


def stem(word: str) -> str:
    """Equal for a subtype's singular and plural: Fairy and Fairies, Elf and Elves."""
    root = re.sub(r"(?<=\w\w)[es]+$", "", re.sub(r"men$", "man", word))
    return re.sub(r"f$", "v", re.sub(r"y$", "i", root))


@lru_cache(maxsize=1024)
def subtype_stems(subtypes: str) -> frozenset[str]:
    return frozenset(stem(word) for word in re.findall(r"[^\W\d][\w'-]*", fold(subtypes)))
