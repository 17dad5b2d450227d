"""Groups a card's sentences into abilities.

A new line starts a new ability, and so does a keyword, trigger, price, chapter or standing
boost. Any other sentence continues the ability before it, so an unread drawback takes its
whole ability out of the simulation rather than making the card better than it is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.play.definitions import Ability
from ravebuilder.engine.realm.play.terms import Op, Scope, When
from ravebuilder.engine.realm.text.clauses import BARE, read_sentence
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.sentences import UnreadError, readings, split_sentences

ONE_SHOTS = (CardType.PARTY_FAVOR, CardType.INSTANT)
_LOOKS_LIKE_A_START = re.compile(r"(when|whenever|at) |[^:]*:")
_UNFINISHED_LINE = re.compile(r"(?<=[:,]) *\n\s*|(?<=\w) *\n(?=(?:and|then|until|for|to|if) )")
_KEYWORD_LIST = re.compile(r"\w+(, \w+)+\.?")
_SHUFFLE = re.compile(r"(then )?shuffle( your queue)?\.?")


@dataclass
class Passage:
    """The sentences of one ability. `ability` is None when any of them could not be read."""

    ability: Ability | None
    sentences: list[str] = field(default_factory=list)
    hint: str = ""
    open: bool = True

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def is_chapter(self) -> bool:
        return bool(re.match(r"turn \w+ ?:", fold(self.text)))

    def extend(self, more: "Passage") -> None:
        self.sentences += more.sentences
        self.hint = self.hint or more.hint
        if self.ability is not None and more.ability is not None:
            self.ability.effects += more.ability.effects
        else:
            self.ability = None


def passages(card: RealmCard, vocabulary: Vocabulary) -> list[Passage]:
    found: list[Passage] = []
    for line in _UNFINISHED_LINE.sub(" ", card.text).splitlines():
        if found and not found[-1].is_chapter:
            found[-1].open = False
        for sentence in _sentences(line, card):
            if found and _ends_a_search(found[-1], sentence):
                found[-1].sentences.append(sentence)
                continue
            passage, starts = _read(sentence, card, vocabulary)
            if found and found[-1].open and (not starts or _belongs_to(found[-1], passage)):
                found[-1].extend(passage)
            else:
                found.append(passage)
    return found


def _sentences(line: str, card: RealmCard) -> Iterator[str]:
    """Each word of "Rush, Juggle." stands alone, so that an unknown keyword spoils no other."""
    for sentence in split_sentences(line, card.name):
        yield from sentence.split(", ") if _KEYWORD_LIST.fullmatch(sentence) else [sentence]


def _belongs_to(earlier: Passage, passage: Passage) -> bool:
    """Whether a boost that could stand alone is part of the ability before it.

    It is under a Quest's turn, and where it is a plain "This gets +2/+2", which nobody would print.
    """
    if passage.ability is None or passage.ability.when != When.ALWAYS:
        return False
    first = passage.ability.effects[0]
    numbers = first.boost.vibe or first.boost.stamina or first.boost.crew
    plain = first.group.scope == Scope.THIS and bool(numbers) and not first.measure.count
    return earlier.is_chapter or plain


def _ends_a_search(passage: Passage, sentence: str) -> bool:
    """A search shuffles the Queue whether the card says so or not."""
    searches = passage.ability is not None and passage.ability.effects[-1].op == Op.SEARCH
    return searches and bool(_SHUFFLE.fullmatch(fold(sentence)))


def _read(sentence: str, card: RealmCard, vocabulary: Vocabulary) -> tuple[Passage, bool]:
    """The sentence as a passage, and whether it starts an ability."""
    hint = ""
    for reading in readings(sentence, card.name):
        try:
            ability = read_sentence(reading, vocabulary)
        except UnreadError as error:
            hint = hint or error.hint
            continue
        starts = ability.when != BARE
        stands_alone = ability.when == When.ALWAYS
        if not starts:
            ability.when = _when_bare(ability, card)
            starts = stands_alone = ability.when == When.ALWAYS or _enters_tapped(ability)
        return Passage(ability, [sentence], open=not stands_alone), starts
    starts = bool(_LOOKS_LIKE_A_START.match(fold(sentence)))
    # A lone word is most likely a keyword that we do not know.
    is_keyword = " " not in sentence and card.type not in ONE_SHOTS
    return Passage(None, [sentence], hint, open=not is_keyword), starts or is_keyword


def _when_bare(ability: Ability, card: RealmCard) -> int:
    if card.type in ONE_SHOTS:
        return When.PLAYED
    standing = all(
        effect.op == Op.IF
        or (
            effect.op == Op.BOOST
            and not effect.expires
            and effect.group.scope not in (Scope.TARGET, Scope.IT)
        )
        for effect in ability.effects
    )
    return When.ALWAYS if standing else When.ENTERS


def _enters_tapped(ability: Ability) -> bool:
    return any(effect.op == Op.ENTER_TAPPED for effect in ability.effects)
