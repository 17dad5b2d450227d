"""Cuts a card's text into lines, and a line into the sentences that are read one at a time."""

import re
from collections.abc import Iterator

from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.keywords import KEYWORD
from ravebuilder.engine.text.words import sentences_of

_BULLET = re.compile(r"(?:[•●▪*]|[-–—] |\(?[a-e]\) )\s*")
_INLINE_BULLET = re.compile(r"\s*(?=[•●▪])")
_RUNS_ON = re.compile(
    r"(?:(?<=,)|(?<=turn:)|(?<=game:)) *\n\s*|(?<=\w) *\n(?=(?:and|then|until|for|to|if) )"
)
_WORD_LIST = re.compile(r"\w+(?: \w+)?(, \w+(?: \w+)?)+\.?")
_KEYWORD_HEADING = re.compile(  # RX9
    rf"(?i)({KEYWORD}(?:, {KEYWORD})*)(?: ?[—–-]+ ?(?=when|at )|, (?=can['’]t |cannot ))"
)
_AFTER_A_REMINDER = re.compile(rf"(?i)({KEYWORD}\.? ?\([^()]*\)) (?=\w\w)(?!and |until |this turn)")
_BEFORE_A_TURN = re.compile(r"(?i) ?[;|/] (?=(?:[a-z]+ ?)?(?:[123]|i{1,3}) ?[:)—–-])")


def lines(card: RealmCard) -> Iterator[tuple[bool, list[str]]]:
    """The sentences of each line, after whether it has a bullet."""
    for whole in _RUNS_ON.sub(" ", card.rules_text).splitlines():
        for line in _INLINE_BULLET.split(whole.strip()):
            bullet = _BULLET.match(line)
            found = sentences_of(
                re.sub(r"[,;] or$", "", line[bullet.end() :]) if bullet else line, card.name
            )
            if found:
                yield bool(bullet), [part for each in found for part in _parts(each, card)]


def _parts(sentence: str, card: RealmCard) -> list[str]:
    """Each word of "Rush, Juggle." stands alone, so that an unknown keyword spoils no other."""
    if heading := _KEYWORD_HEADING.match(sentence):
        return [heading[1], sentence[heading.end() :]]
    listed = sentence.split(", ")
    if _WORD_LIST.fullmatch(sentence) and any(
        re.fullmatch(f"(?i){KEYWORD}\\.?", w) for w in listed
    ):
        return listed
    if re.match(r"(?i)tap for ", sentence):
        return re.split(r"(?i), or (?=pay |tap )", sentence)
    if card.type is CardType.QUEST:
        return [part for part in _BEFORE_A_TURN.split(sentence) if part]
    if "(" in sentence and re.match(f"(?i){KEYWORD}", sentence):
        return _AFTER_A_REMINDER.sub("\\1\n", sentence).splitlines()
    return [sentence]
