"""Tries each wording of one sentence, from the plainest to the loosest, until one reads."""

import re
from collections.abc import Iterator

from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.play.definitions import Ability
from ravebuilder.engine.realm.text.clauses import read_sentence
from ravebuilder.engine.realm.text.hints import HINTS
from ravebuilder.engine.realm.text.loose import loosened
from ravebuilder.engine.realm.text.nouns import NoSubtypeError
from ravebuilder.engine.realm.text.singulars import with_singulars
from ravebuilder.engine.realm.text.words import normalise
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.sentences import readings
from ravebuilder.engine.text.reports import UnreadError

_ITS_BEING = re.compile(
    r"(?i)^(?:it|that being)(?= gets| has| gains| can)"
    r"|(?:(?<=^when )|(?<=^whenever ))(?:it|that being)(?= attacks| blocks| defends| battles)"
)


class WordingError(UnreadError):
    """No wording of a sentence read. `wording` is the loose one, with "this" for the name."""

    def __init__(self, hint: str, wording: str) -> None:
        super().__init__(hint)
        self.wording = wording


def _wordings(sentence: str, card: RealmCard, vocabulary: Vocabulary, before: str) -> Iterator[str]:
    """Loose wording is tried last, so that it can neither change nor slow what reads without."""
    if card.type is CardType.EQUIPMENT and not before:
        sentence = _ITS_BEING.sub("Equipped Being", sentence)
    texts = [with_singulars(each, vocabulary) for each in readings(sentence, card.name)]
    yield from map(normalise, texts)
    for text in texts:
        yield loosened(text, card, before)


def parsed(sentence: str, card: RealmCard, vocabulary: Vocabulary, before: str) -> Ability:
    hint = last_resort = ""
    tried = []
    for wording in _wordings(sentence, card, vocabulary, before):
        tried.append(wording)
        try:
            return read_sentence(wording, vocabulary)
        except NoSubtypeError as error:
            last_resort = error.hint
        except UnreadError as error:
            hint = hint or error.hint
    raise WordingError(hint or HINTS.about(sentence) or last_resort, tried[len(tried) // 2])
