"""Cuts a card's text into lines, and a line into the sentences that are read one at a time."""

import re
from collections.abc import Iterator

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.choices import find_choice, with_choices_on_one_line
from ravebuilder.engine.realm.text.words import KEYWORD
from ravebuilder.engine.sentences import split_sentences

_NUMERAL = r"(?:[123]|i{1,3}|one|two|three)"
_TURN_WORD = r"(?:turn|chapter|ch\.?|day|night|part|act|step|stage|t)s? ?"
_ORDINAL_TURN = r"(?:first|second|third|1st|2nd|3rd) (?:turn|chapter)"
_TURNS = rf"(?:{_TURN_WORD})?{_NUMERAL}(?:(?:, ?| ?& ?| and |/){_NUMERAL}){{0,2}}|{_ORDINAL_TURN}"
# How a Quest's turn is headed, in folded text.
TURN_LABEL = re.compile(rf"[(\[]?({_TURNS})(?: ?[:)\]]|\.(?= |$)| -+|-+(?![\d>])| ?->)[ :-]*")

_UNFINISHED_LINE = re.compile(r"(?<=[:,]) *\n\s*|(?<=\w) *\n(?=(?:and|then|until|for|to|if) )")
_KEYWORD_LIST = re.compile(r"\w+(, \w+)+\.?")
_KEYWORD_HEADING = re.compile(  # RX9
    rf"(?i)({KEYWORD}(?:, {KEYWORD})*)(?: ?[—–-]+ ?(?=when|at )|, (?=can['’]t |cannot ))"
)
_AFTER_A_REMINDER = re.compile(rf"(?i)({KEYWORD}\.? ?\([^()]*\)) (?=\w\w)(?!and |until |this turn)")
_BEFORE_A_TURN = re.compile(rf"(?i) ?[;|/] (?=(?:{_TURNS}) ?[:)—–-])")
_NEEDS_A_REMINDER = re.compile(rf"(?i){KEYWORD}\.$|\bstun")
_PROVISO = re.compile(r"(?i)\((?:only|if|unless|while|as long|once|until|but)\b")
# These say more about the sentence before them, and mean nothing without it.
_RIDER = re.compile(r"(?i)if you do\b|(?:it|they|that being) (?:do|does|wo)\S* (?:not )?untap")
_LOOKING = re.compile(r"(?i)\b(?:look at|reveal) the top")
_PLACING = re.compile(r"(?i)(?:then )?(?:you may )?(?:put|reveal|keep|take|add|the rest)\b")


def lines(card: RealmCard) -> list[str]:
    return _UNFINISHED_LINE.sub(" ", with_choices_on_one_line(card.text)).splitlines()


def sentences(line: str, card: RealmCard) -> Iterator[str]:
    """Each word of "Rush, Juggle." stands alone, so that an unknown keyword spoils no other."""
    for sentence in _joined(split_sentences(line, card.name), card):
        if heading := _KEYWORD_HEADING.match(sentence):
            yield from (heading[1], sentence[heading.end() :])
        elif find_choice(sentence):
            yield sentence
        elif _KEYWORD_LIST.fullmatch(sentence):
            yield from sentence.split(", ")
        elif card.type is CardType.QUEST:
            yield from filter(None, _BEFORE_A_TURN.split(sentence))
        elif "(" in sentence and re.match(f"(?i){KEYWORD}", sentence):
            yield from _AFTER_A_REMINDER.sub("\\1\n", sentence).splitlines()
        else:
            yield sentence


def _joined(parts: list[str], card: RealmCard) -> list[str]:
    joined = parts[:1]
    for part in parts[1:]:
        heads_a_turn = card.type is CardType.QUEST and TURN_LABEL.fullmatch(fold(joined[-1]))
        if heads_a_turn or _is_rider(part, joined[-1]) or find_choice(joined[-1]):
            joined[-1] += f" {part}"
        else:
            joined.append(part)
    return joined


def _is_rider(part: str, before: str) -> bool:
    if part.startswith("("):  # a reminder of a rule
        return not _PROVISO.match(part) and bool(_NEEDS_A_REMINDER.search(before))
    return bool(_RIDER.match(part) or (_PLACING.match(part) and _LOOKING.search(before)))
