"""Groups a card's sentences into abilities.

A new line starts a new ability, and so does a keyword, trigger, cost, Quest turn or standing
boost. Any other sentence continues the ability before it, so an unread drawback takes its whole
ability out of the simulation rather than making the card better than it is.
"""

import re
from dataclasses import dataclass, field, replace

from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.play.terms import When
from ravebuilder.engine.realm.text.idioms import as_activated, counts_on_this, plainly
from ravebuilder.engine.realm.text.lines import lines
from ravebuilder.engine.realm.text.meaning.logic import is_delayed
from ravebuilder.engine.realm.text.meaning.nouns import Boost, Cards, During, Event, Moment, That
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Arrive,
    ByPlayer,
    Chapters,
    Create,
    Deal,
    Discount,
    Fight,
    Follows,
    If,
    Later,
    May,
    Modify,
    Move,
    Option,
    Options,
    Pick,
    Price,
    Quoted,
    Step,
    Trigger,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    How,
    Phase,
    Ref,
    Restriction,
    Role,
    Sequel,
    Type,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts, rewritten, swapped
from ravebuilder.engine.realm.text.omissions import completed
from ravebuilder.engine.realm.text.parsing import GRAMMAR, Parser
from ravebuilder.engine.realm.text.program.timing import timing
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import Span, UnreadError

MOST_SENTENCES = 40
_ONE_SHOTS = (CardType.PARTY_FAVOR, CardType.INSTANT)
_ON_ENTERING = Trigger((Event(Happening.ENTERS),))
_LOOKS_LIKE_A_START = re.compile(r"""(?i)(when(?!ever)(?! you do)|whenever|at) |[^:"“]*:""")
_LOOKS_LIKE_A_SEQUEL = re.compile(
    r"(?i)(if (you|they) (do|don't)|otherwise|activate|then)\b|.*\binstead\b"
)
_IF_YOU_DO = re.compile(r"(?i)(if|when) you (do( so)?|don't|can't),")
_ADDS_TO_THE_COST = re.compile(r"(?i)\bpay \w+ (more|additional|extra)\b")
_LOOKS_LIKE_A_CHOICE = re.compile(r"(?i).*\bchoose (one|two|any|up to)\b.*[:—–-]$")


@dataclass
class Passage:
    """The sentences of one ability. `ability` is None when any of them could not be read."""

    text: str
    ability: Ability | None
    hint: str = ""
    stop: Span | None = None
    unknown: tuple[Span, ...] = ()
    flavour: bool = False
    is_open: bool = True  # the next sentence can continue it
    spans_lines: bool = False

    def refuse(self, error: UnreadError) -> None:
        self.ability, self.hint = None, self.hint or error.hint

    def extend(self, more: "Passage", bullet: str = "") -> None:
        self.text += f" {bullet}"
        shift = len(self.text)
        self.text += more.text
        if self.ability is not None and more.stop is not None:
            self.stop = more.stop[0] + shift, more.stop[1] + shift
        self.unknown += tuple((start + shift, end + shift) for start, end in more.unknown)
        self.hint = self.hint or more.hint
        if self.ability is not None and more.ability is not None:
            ability, other = self.ability, more.ability
            self.ability = Ability(
                ability.opening, ability.steps + other.steps, ability.limits + other.limits
            )
        elif not more.flavour:
            self.ability = None


def passages(card: RealmCard, vocabulary: Vocabulary) -> list[Passage]:
    return _Reader(card, vocabulary).read()


@dataclass
class _Reader:
    card: RealmCard
    vocabulary: Vocabulary
    found: list[Passage] = field(default_factory=list)

    def read(self) -> list[Passage]:
        self._parser = Parser(self.card, self.vocabulary, self._quotation)
        pending = list(lines(self.card))[::-1]
        if sum(len(sentences) for _, sentences in pending) > MOST_SENTENCES:
            return [
                Passage(
                    self.card.rules_text, None, f"A card has at most {MOST_SENTENCES} sentences."
                )
            ]
        while pending:
            _, sentences = pending.pop()
            if self.found and not self.found[-1].spans_lines:
                self.found[-1].is_open = False
            for place, text in enumerate(sentences):
                self._take(*self._sentence(text, " ".join(sentences[:place][-1:]) + " "))
            if self.found and self._awaits_options(self.found[-1]):
                self._fill_options(self.found[-1], pending)
        for passage in self.found:
            others = tuple(each.ability for each in self.found if each is not passage)
            if (
                others
                and Sequel.ONCE in parts(passage.ability)
                and any(map(counts_on_this, parts(others)))
            ):
                passage.refuse(UnreadError("Write 'Then if this has …' in each of the abilities."))
            if passage.ability is not None:
                try:
                    passage.ability = self._settled(plainly(completed(passage.ability)))
                except UnreadError as error:
                    passage.refuse(error)
        return self.found

    def _quotation(self, text: str) -> Quoted | None:
        holder = replace(self.card, type=CardType.BEING, text=text, plays_as="")
        abilities = [each.ability for each in passages(holder, self.vocabulary)]
        read = tuple(each for each in abilities if each is not None and each.steps)
        return Quoted(read) if read and len(read) == len(abilities) else None

    def _sentence(self, text: str, follows: str = "") -> tuple[Passage, bool]:
        """It as a passage, and whether it begins with "then" or "and"."""
        tokens = self._parser.tokens(text, follows)
        if not tokens.words:  # only a reminder
            return Passage(text, Ability()), bool(follows.strip())
        try:
            sentence = self._parser.sentence(tokens)
        except UnreadError as error:
            lexicon = GRAMMAR.lexicon
            unknown = tuple(word.span for word in self._parser.unknown(tokens))
            stop = min((error.stop, *unknown)) if error.stop else None
            if lexicon.is_flavour(tokens.words) and self._parser.names_nothing(tokens):
                return Passage(text, None, flavour=True), False
            is_keyword = len(tokens.words) == 1 and self.card.type not in _ONE_SHOTS
            return Passage(text, None, error.hint, stop, unknown, is_open=not is_keyword), False
        return Passage(text, _at_its_step(sentence.ability)), sentence.continues

    def _take(self, passage: Passage, continues: bool) -> None:
        last = next((each for each in reversed(self.found) if not each.flavour), None)
        if last is not None and last.is_open and passage.ability is not None:
            passage.ability = self._as_a_sequel(passage.ability, last.ability)
        stays = self.card.type not in _ONE_SHOTS
        if passage.ability is not None and stays and not _ADDS_TO_THE_COST.search(passage.text):
            passage.ability = as_activated(passage.ability, last is not None and last.is_open)
        ability = passage.ability
        if passage.flavour:
            self.found.insert(len(self.found) - bool(last and last.is_open), passage)
        elif last is not None and (continues or self._continues(last, passage)):
            if (
                last.ability is not None
                and ability is not None
                and (doubt := self._doubt(last.ability, ability, passage.text))
            ):
                passage.refuse(UnreadError(doubt))
            last.extend(passage)
        else:
            if ability is None:
                passage.spans_lines = passage.text.endswith(":") or self._is_a_turn(passage.text)
            else:
                passage.spans_lines = isinstance(ability.opening, Chapters) or (
                    ability.opening is not None and not ability.steps
                )
                passage.is_open = bool(
                    ability.opening or (ability.steps and not self._stands(ability.steps))
                )
                if last is not None and last.is_open and That(Type.CARD) in parts(ability.opening):
                    passage.refuse(UnreadError("Say what 'it' is: 'When this enters'."))
            self.found.append(passage)

    def _as_a_sequel(self, ability: Ability, last: Ability | None) -> Ability:
        """A trigger that speaks of cards which were just picked waits for them once."""
        opening = ability.opening
        has_picked = last is not None and any(
            isinstance(each, Create) or (isinstance(each, Cards) and each.how is not How.ALL)
            for each in parts(last.steps)
        )
        if isinstance(opening, Trigger) and has_picked and ability.steps:
            event = opening.events[0]
            if isinstance(
                event.subject if isinstance(event, Event) else _subject_of(ability.steps[0]), That
            ):
                return Ability(None, (Later(opening, ability.steps),), ability.limits)
        return ability

    def _doubt(self, last: Ability, more: Ability, text: str) -> str:
        """Why it is not clear that the sentence belongs with the ability before it."""
        match last.steps[-1:], more.steps:
            case (Deal() | Fight() | Modify() | Move(),), (
                Later(Trigger((Event(Happening.DIES | Happening.FATIGUED), *_), False)),
            ):
                return "Write 'If it is fatigued this way', or 'When it dies this turn'."
            case (Options(options=(Option(text=""), *_)),), (_, *_) if not holds(last, Pick):
                return "Give each option a line of its own, after 'Choose one —'."
            case (ByPlayer(player=who) | May(player=who),), _ if who is not Who.YOU and (
                _IF_YOU_DO.match(text)
            ):
                return "Write 'If they do': the sentence before it is not only about you."
            case (Follows(Sequel.OTHERWISE),), _ if Who.THAT in parts(
                more
            ) and Who.OPPONENT in parts(last.steps[-1]):
                return "Say which player: you, or your opponent."
            case _, (Later(waited),) if not is_delayed(waited) and not holds(more, That):
                if self.card.type not in _ONE_SHOTS:
                    return "Write 'at the next …', or for every turn give it a line of its own."
        return ""

    def _is_a_turn(self, text: str) -> bool:
        return self.card.type is CardType.QUEST and bool(re.match(r"[\w, ]{1,12}[:—–.-]", text))

    def _stands(self, steps: tuple[Step, ...]) -> bool:
        if self.card.type not in _ONE_SHOTS:
            return bool(timing(steps))
        is_uncancellable = Restriction.CANNOT_BE_CANCELLED in parts(steps) and timing(steps)
        return bool(is_uncancellable) or timing(steps) in (When.COSTING, When.PLAYED)

    def _continues(self, last: Passage, passage: Passage) -> bool:
        ability = passage.ability
        if ability is None:
            starts = (
                _LOOKS_LIKE_A_START.match(passage.text)
                or not passage.is_open
                or self._is_a_turn(passage.text)
            )
            return bool(not starts and (last.is_open or _LOOKS_LIKE_A_SEQUEL.match(passage.text)))
        if ability.opening is not None:
            return False
        if not ability.steps:
            return bool(ability.limits) or last.is_open
        first = ability.steps[0]
        if isinstance(first, Follows):
            return True
        subject = _subject_of(first)
        if not last.is_open:
            return (
                self.card.type in _ONE_SHOTS
                and holds(ability.steps, That)
                and isinstance(subject, That)
            )
        if not self._stands(ability.steps) or last.spans_lines or isinstance(subject, That):
            return True
        modify = next((each for each in parts(ability.steps) if isinstance(each, Modify)), None)
        if modify is None:
            return False
        is_plain = (
            first is modify
            and subject is Ref.THIS
            and any(isinstance(c, Boost) and c.times == 1 for c in modify.changes)
        )
        return modify.happens or is_plain

    def _awaits_options(self, passage: Passage) -> bool:
        if passage.ability is None:
            return bool(_LOOKS_LIKE_A_CHOICE.match(passage.text))
        return any(
            isinstance(each, Options) and not each.options for each in parts(passage.ability.steps)
        )

    def _fill_options(self, passage: Passage, pending: list[tuple[bool, list[str]]]) -> None:
        """From the lines with bullets after it or, if there are none, all the lines after it."""
        has_bullets = bool(pending) and pending[-1][0]
        listed = []
        while pending and pending[-1][0] >= has_bullets:
            option, *others = (self._sentence(text)[0] for text in pending.pop()[1])
            for other in others:
                if other.ability is not None and other.ability.opening is not None:
                    other.refuse(UnreadError())
                option.extend(other)
            ability = option.ability
            if ability is not None and (ability.opening or not ability.steps):
                option.refuse(
                    UnreadError("An option is an effect, with no trigger or cost of its own.")
                )
            elif ability is not None:
                listed.append(Option(ability.steps, option.text))
                option.ability = Ability(limits=ability.limits)
            option.flavour = False
            passage.extend(option, "• ")
        if passage.ability is not None:
            header = next(
                each
                for each in parts(passage.ability.steps)
                if isinstance(each, Options) and not each.options
            )
            passage.ability = swapped(
                passage.ability, header, replace(header, options=tuple(listed))
            )
        passage.is_open = passage.spans_lines = False

    def _settled(self, ability: Ability) -> Ability:
        """With the opening and the subject that go without saying."""
        opening, steps = ability.opening, ability.steps
        is_one_shot = self.card.type in _ONE_SHOTS
        if not steps:
            if opening or ability.limits:
                raise UnreadError("Say what happens then.")
            return ability
        implied = Ref.HOST if self.card.type is CardType.EQUIPMENT else Ref.THIS
        match opening, steps:
            case None, (Unless(held),) if not is_one_shot and timing(held) == When.ALWAYS:
                raise UnreadError("Say when it is paid, such as 'At your opponent's Recharge'.")
            case None, (Later(waited, later),) if not is_one_shot and not is_delayed(waited):
                opening, steps = waited, later
                if timing(steps):
                    raise UnreadError("Say for how long: 'until end of turn', or 'for good'.")
        if opening is None and ability.limits and timing(steps) != When.ACTIVATED:
            opening = Price(())
        if isinstance(opening, Trigger):
            opening = replace(
                opening, events=tuple(_about(each, implied) for each in opening.events)
            )
        if opening in (None, Role.STANDING):
            steps = (_with_subject(steps[0], implied), *steps[1:])
        if opening is None and self._stands(steps):
            opening = Role.STANDING if timing(steps) == When.ALWAYS else None
        elif opening in (None, Role.PLAYED):
            opening = Role.PLAYED if is_one_shot else _ON_ENTERING
        return Ability(opening, rewritten(steps, _only_once), ability.limits)


def _at_its_step(ability: Ability) -> Ability:
    """ "During your Recharge, draw a card" happens once, as the step begins."""
    match ability:
        case Ability(None, (If(During(who, Phase() as phase), steps, is_lasting=True),), limits):
            if not timing(steps) or phase not in (Phase.MAIN, Phase.DANCE_OFF):
                return Ability(Trigger((Moment(phase, who),)), steps, limits)
    return ability


def _only_once(part: object) -> object:
    """In an effect, "at end of turn" is the next one, whoever's turn that is."""
    match part:
        case Later(Trigger((Moment(),)), reaches_back=True):
            raise UnreadError("Say what waits: put the time first, or write two sentences.")
        case Later(Trigger((Moment() as moment,)) as waited):
            moment = replace(moment, player=moment.player if moment.has_owner else Who.EACH)
            return replace(part, trigger=replace(waited, events=(replace(moment, is_next=True),)))
    return part


def _subject_of(step: Step) -> object:
    return (
        _subject_of(step.steps[0])
        if isinstance(step, If | May | Later)
        else getattr(step, "cards", None)
    )


def _about(event: Event | Moment, implied: Ref) -> Event | Moment:
    if isinstance(event, Event) and isinstance(event.subject, That):
        return replace(event, subject=Ref.THIS if event.happening is Happening.ENTERS else implied)
    return event


def _with_subject(step: Step, implied: Ref) -> Step:
    if isinstance(step, If):
        return replace(step, steps=(_with_subject(step.steps[0], implied), *step.steps[1:]))
    if isinstance(step, Arrive | Discount) and step.cards in (Ref.SAME, That()):
        return replace(step, cards=Ref.THIS)
    words = (Ref.SAME, That(Type.BEING)) if implied is Ref.HOST else (Ref.SAME,)
    return (
        replace(step, cards=implied) if isinstance(step, Modify) and step.cards in words else step
    )
