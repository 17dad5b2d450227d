"""Brings the ways of saying one thing down to the one that the grammar knows."""

import re
from functools import lru_cache

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.play.terms import KEYWORD_NAMES
from ravebuilder.engine.sentences import Synonyms, plain_words

KEYWORD = "(?:shielding|extend|opener|guard|stomp|evade|rush)"

SYNONYMS = Synonyms(
    {
        r"kandi(?: bracelet)?(?: token)?": "kandi",
        r"ground score token": "ground score",
        r"crew score": "crew",
        r"this (?:being|card|venue|gear|token|quest|equipment|headliner)": "this",
        r"(?<!when )(?<!whenever )this deal": "deal",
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
_VERB = r"(?:draw|discard|gain|lose|create|receive|give|mill)"
_DOER = re.compile(
    rf"\b(?:(?P<who>\w+ opponents?|(?:each|target) player|all players) (?={_VERB}(?P<own>s?)\b)"
    rf"|(?P<condition>if)\b|(?:you(?! control| have)|gets?)\b)"
    rf"|(?P<joint>^|, |\band |\bthen )(?P<verb>{_VERB}(?P<ending>s?))\b"
)
_SOME_STAMINA = re.compile(r" \w+ stamina")
_A_BEINGS_STAMINA = re.compile(
    rf"(\b(?:get|gain)(s?) (?:[+-]|{KEYWORD})(?:(?!\byou\b|opponent|player)[^.]){{0,80}}?"
    r"(?:,| and)) (gain|lose)\2 (\w+) stamina(?! p)"
)


def _repeat_subjects(text: str) -> str:
    """A verb belongs to the last subject that it agrees with, and otherwise it is an order.

    In "Your opponent discards a card and loses 2", only the "s" of "loses" says who does.
    """
    who = ending = ""

    def name_subject(match: re.Match[str]) -> str:
        nonlocal who, ending
        if match["condition"]:  # what follows one without an "s" is an order
            ending = "s"
        elif match["verb"] is None:
            who, ending = match["who"] or "", match["own"] or ""
        elif who and (match["ending"] or (not ending and not who.endswith("opponent"))):
            return f"{match['joint']}{who} {match['verb']}"
        elif match["ending"] and _SOME_STAMINA.match(text, match.end()):  # so not an order to you
            return f"{match['joint']}it {match['verb']}"
        return match[0]

    return _DOER.sub(name_subject, text)


def _stamina_boost(match: re.Match[str]) -> str:
    """ "Gets +1 Vibe and gains 2 Stamina" is all about the Being."""
    return f"{match[1]} {'+' if match[3] == 'gain' else '-'}{plain_words(match[4])} stamina"


@lru_cache(maxsize=4096)
def normalise(reading: str) -> str:
    text = _REMINDER.sub(r"\1", reading)
    if "stamina" in text:
        text = _A_BEINGS_STAMINA.sub(_stamina_boost, text)
    text = plain_words(_repeat_subjects(text))
    return _SHUFFLE.sub(r"\1", SYNONYMS.applied(text))


def keyword_bits(words: str | None) -> int:
    return sum({KEYWORD_NAMES.get(word, 0) for word in re.findall(r"\w+", words or "")})


def stem(word: str) -> str:
    """Equal for a subtype's singular and plural: Fairy and Fairies, Elf and Elves."""
    root = re.sub(r"(?<=\w\w)[es]+$", "", re.sub(r"men$", "man", word))
    return re.sub(r"f$", "v", re.sub(r"y$", "i", root))


@lru_cache(maxsize=1024)
def subtype_stems(subtypes: str) -> frozenset[str]:
    return frozenset(stem(word) for word in re.findall(r"[^\W\d][\w'-]*", fold(subtypes)))
