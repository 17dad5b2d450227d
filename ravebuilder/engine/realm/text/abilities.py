"""Groups a card's sentences into abilities.

A new line starts a new ability, and so does a keyword, trigger, price, chapter or standing
boost. Any other sentence continues the ability before it, so an unread drawback takes its
whole ability out of the simulation rather than making the card better than it is.
"""

import re
from dataclasses import dataclass, field

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.play.definitions import Ability, Effect
from ravebuilder.engine.realm.play.terms import Op, Scope, When
from ravebuilder.engine.realm.text.choices import fill_choice, find_choice, split_choice
from ravebuilder.engine.realm.text.clauses import BARE, ONCE, can_stand
from ravebuilder.engine.realm.text.limits import is_a_limit, without_limit
from ravebuilder.engine.realm.text.lines import TURN_LABEL, lines, sentences
from ravebuilder.engine.realm.text.loose import is_remark
from ravebuilder.engine.realm.text.wordings import WordingError, parsed
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import UnreadError

ONE_SHOTS = (CardType.PARTY_FAVOR, CardType.INSTANT)
_LOOKS_LIKE_A_START = re.compile(r"(when|whenever|at) |[^:]*:")
_SHUFFLE = re.compile(r"(then,? )?shuffle( your (queue|deck|library)| it| afterwards?)?\.?")
_WHEN_IT_DOES = re.compile(r"(?i)^when it does\b")
_SEQUELS = {
    Op.SEARCH: _SHUFFLE,
    Op.ATTACH: re.compile(r"this is played unattached\.?"),
    Op.CANCEL: re.compile(
        r"(it (goes|is sent)|send it) to (their |its owner's )?camp( with no effect| instead)?\.?"
        r"|it (has no effect|does nothing)\.?"
    ),
}


@dataclass
class Passage:
    """The sentences of one ability. `ability` is None when any of them could not be read."""

    ability: Ability | None
    sentences: list[str] = field(default_factory=list)
    hint: str = ""
    open: bool = True
    is_chapter: bool = False
    # The first sentence that did not read: its place, and the last wording of it that was tried.
    failure: tuple[int, str] | None = None

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def limit(self, sentence: str) -> None:
        self.sentences.append(sentence)
        if self.ability is not None:
            self.ability.once = 1

    def extend(self, more: "Passage") -> None:
        if self.failure is None and more.failure is not None:
            self.failure = len(self.sentences), more.failure[1]
        self.sentences += more.sentences
        self.hint = self.hint or more.hint
        if self.ability is not None and more.ability is not None:
            self.ability.effects += more.ability.effects
            self.ability.once |= more.ability.once
        else:
            self.ability = None


def passages(card: RealmCard, vocabulary: Vocabulary) -> list[Passage]:
    found: list[Passage] = []
    for line in lines(card):
        if found and not found[-1].is_chapter:
            found[-1].open = False
        for sentence in sentences(line, card):
            if found and _goes_without_saying(found[-1], sentence):
                found[-1].sentences.append(sentence)
                continue
            if found and is_a_limit(sentence):
                found[-1].limit(sentence)
                continue
            follows = bool(found) and found[-1].open
            before = found[-1].sentences[-1] if follows else ""
            wording = _with_its_trigger(sentence, found[-1]) if found else sentence
            passage, starts = _read(wording, card, vocabulary, before)
            passage.sentences = [sentence]
            passage.is_chapter = _is_chapter(sentence, card)
            starts = starts or passage.is_chapter
            if follows and (not starts or _belongs_to(found[-1], passage)):
                found[-1].extend(passage)
            else:
                found.append(passage)
    return found


def _is_chapter(sentence: str, card: RealmCard) -> bool:
    text = fold(sentence)
    is_labelled = card.type is CardType.QUEST and TURN_LABEL.match(text)
    return bool(is_labelled or re.match(r"turn \w+ ?:", text))


def _belongs_to(earlier: Passage, passage: Passage) -> bool:
    """Whether a boost that could stand alone is part of the ability before it.

    It is under a Quest's turn, and where it is a plain "This gets +2/+2", which nobody would print.
    """
    if passage.ability is None or passage.ability.when != When.ALWAYS:
        return False
    if not passage.ability.effects:
        return False
    first = passage.ability.effects[0]
    numbers = first.boost.vibe or first.boost.stamina or first.boost.crew
    plain = first.group.scope == Scope.THIS and bool(numbers) and not first.measure.count
    return earlier.is_chapter or plain


def _goes_without_saying(passage: Passage, sentence: str) -> bool:
    """A search shuffles the Queue, and a cancelled Drop goes to Camp, whatever the card says."""
    effects = passage.ability.effects if passage.ability else []
    sequel = _SEQUELS.get(effects[-1].op) if effects else None
    return bool(sequel and sequel.fullmatch(fold(sentence)))


def _with_its_trigger(sentence: str, before: Passage) -> str:
    """ "When it does" is plain only after "This enters tapped"."""
    effects = before.ability.effects if before.ability else []
    if len(effects) == 1 and effects[0].op == Op.ENTER_TAPPED:
        return _WHEN_IT_DOES.sub("When this enters", sentence)
    return sentence


def _option(text: str, card: RealmCard, vocabulary: Vocabulary) -> list[Effect]:
    option = Passage(Ability(BARE, []))
    before = "Choose one."
    for sentence in sentences(text, card):
        if not _goes_without_saying(option, sentence):
            ability = parsed(sentence, card, vocabulary, before)
            if ability.when not in (BARE, ONCE):
                raise UnreadError("An option is an effect, with no trigger or cost of its own.")
            option.extend(Passage(ability))
        before = sentence
    return option.ability.effects if option.ability else []


def _ability(sentence: str, card: RealmCard, vocabulary: Vocabulary, before: str) -> Ability:
    """With any limit on its uses, and any choice of effects."""
    text, limit_is_first = without_limit(sentence)
    head, options = split_choice(text) if find_choice(text) else (text, [])
    ability = parsed(head, card, vocabulary, "" if limit_is_first else before)
    if options:
        fill_choice(ability, {each: _option(each, card, vocabulary) for each in options})
    ability.once = int(text != sentence)
    if limit_is_first and ability.when in (BARE, ONCE):
        ability.when = When.ACTIVATED
    return ability


def _read(
    sentence: str, card: RealmCard, vocabulary: Vocabulary, before: str
) -> tuple[Passage, bool]:
    """The sentence as a passage, and whether it starts an ability.

    `before` is the sentence that it could continue, if there is one.
    """
    try:
        ability = _ability(sentence, card, vocabulary, before)
    except UnreadError as error:
        return _unread(sentence, card, error)
    starts = ability.when not in (BARE, ONCE)
    stands_alone = ability.when == When.ALWAYS
    if not starts or ability.when == When.PLAYED:
        ability.when = _when_bare(ability, card)
    if not starts:
        starts = stands_alone = ability.when == When.ALWAYS or _enters_tapped(ability)
    return Passage(ability, [sentence], open=not stands_alone), starts


def _unread(sentence: str, card: RealmCard, error: UnreadError) -> tuple[Passage, bool]:
    if is_remark(sentence, card):
        return Passage(Ability(When.ALWAYS, []), [sentence], open=False), True
    starts = bool(_LOOKS_LIKE_A_START.match(fold(sentence)))
    # A lone word is most likely a keyword that we do not know.
    is_keyword = " " not in sentence and card.type not in ONE_SHOTS
    is_keyword = is_keyword and not _SHUFFLE.fullmatch(fold(sentence))
    passage = Passage(None, [sentence], error.hint, open=not is_keyword)
    if isinstance(error, WordingError):
        passage.failure = 0, error.wording
    return passage, starts or is_keyword


def _when_bare(ability: Ability, card: RealmCard) -> int:
    if card.type in ONE_SHOTS:
        return When.PLAYED
    return When.ALWAYS if ability.when == BARE and can_stand(ability.effects) else When.ENTERS


def _enters_tapped(ability: Ability) -> bool:
    return any(effect.op == Op.ENTER_TAPPED for effect in ability.effects)
