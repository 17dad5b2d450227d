"""An ability on its way to being operations, and what its words have named so far."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import singledispatch

from ravebuilder.engine.realm.play import amounts, subjects
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.terms import Kind, When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.nouns import That, Trait
from ravebuilder.engine.realm.text.meaning.steps import Ability
from ravebuilder.engine.realm.text.meaning.terms import Deed, Type
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import UnreadError

SOMEWHERE = -1  # a zone that the text does not tell
ONE_SHOT_HINT = "A Party Favor or Instant acts once, when played, and never stays."
UNCLEAR = "Say which card is meant, such as 'this' or 'that Being'."


@dataclass(frozen=True)
class Mention:
    """Cards or players, with all that the text tells of them."""

    subject: runtime.Subject
    kinds: int = Kind.ANY  # 0 for a player
    zone: int = Zone.PLAY
    whose: int = Whose.BOTH
    is_plural: bool = False
    may_be_player: bool = False
    is_party: bool = False  # to the event that set the ability off
    is_chosen: bool = False  # it is in a slot
    is_late: bool = False  # which is filled only as the ability resolves
    deeds: frozenset[Deed] = frozenset()


def player_mention(subject: runtime.Subject, whose: int = Whose.BOTH) -> Mention:
    return Mention(subject, 0, Zone.PLAYER, whose, may_be_player=True)


ONE = amounts.Fixed(1)
THIS = subjects.This()
HOST = Mention(subjects.Host(), Kind.BEING)
YOU = player_mention(subjects.Players(Whose.YOURS), Whose.YOURS)
OPPONENT = player_mention(subjects.Players(Whose.THEIRS), Whose.THEIRS)
EVERYONE = replace(player_mention(subjects.Players(Whose.BOTH)), is_plural=True)
NOTHING = subjects.Union([])  # for what "it" could mean and no operation can find: a drawn card


@dataclass(frozen=True)
class Use:
    """What a step needs of the cards that it acts on."""

    verb: str = "Target"
    actor: Mention = YOU
    kinds: int = Kind.ANY
    zone: int = Zone.PLAY  # unless the text names one
    in_play: bool = False
    is_own: bool = False  # only the actor's cards will do
    is_subject: bool = False  # of its verb
    takes_players: bool = False
    apart_from: Mention | None = None
    traits: tuple[Trait, ...] = ()


@dataclass
class Program:
    card: CardDef
    vocabulary: Vocabulary
    when: int
    add_ability: Callable[[CardDef, Ability, Vocabulary], None]  # for a granted one
    operations: list[runtime.Operation] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    changed: dict[runtime.Subject, Mention] = field(default_factory=dict)  # since they were named
    last_subject: Mention | None = None
    that_many: runtime.Amount | None = None
    pays_for: runtime.Subject | None = None  # the only cards that its Energy may be spent on
    slots: int = 0
    options: int = 0
    layers: int = 0
    boost_layer: int = 0  # in a standing ability
    has_x: bool = False
    looks_back: bool = False  # some word of it means cards that were named before
    can_aim: bool = False
    is_paying: bool = False
    has_searched: bool = False
    has_flipped: bool = False
    # How often it has used a slot or X, and how often a slot that is filled late.
    unknowns: int = 0
    late_unknowns: int = 0
    # The choices that tell by themselves whether there is anything to use the ability on.
    needed: list[runtime.Operation] = field(default_factory=list)

    @property
    def stands(self) -> bool:
        return self.when == When.ALWAYS

    @property
    def this(self) -> Mention:
        zone = Zone.WAITING if self.card.kind & Kind.ONE_SHOT else Zone.PLAY
        return self.now(Mention(THIS, self.card.kind, zone, Whose.YOURS))

    @property
    def host(self) -> Mention:
        if not self.card.kind & Kind.EQUIPMENT:
            raise UnreadError("Only Equipment has an equipped Being.")
        return self.now(HOST)

    def now(self, mention: Mention) -> Mention:
        return self.changed.get(mention.subject, mention)

    def name(self, mention: Mention) -> Mention:
        self.mentions.append(mention)
        return mention

    def update(self, mention: Mention) -> None:
        self.changed[mention.subject] = mention

    def add(self, *operations: runtime.Operation) -> None:
        self.operations += operations

    def new_slot(self) -> int:
        if self.when & (When.ALWAYS | When.ARRIVING | When.COSTING):
            raise UnreadError("Nothing can be chosen here. Give it a trigger or a cost.")
        self.slots += 1
        return self.slots - 1

    @contextmanager
    def apart(self) -> Iterator[list[runtime.Operation]]:
        """Collects the operations that are added meanwhile, for the caller to place."""
        outer, self.operations = self.operations, []
        yield self.operations
        self.operations = outer

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For an amount or a description, whose cards are not what a later "it" means."""
        before = len(self.mentions)
        yield
        self.mentions[before:] = [m for m in self.mentions[before:] if m.is_chosen or not m.kinds]

    def recalled(self, mention: Mention) -> Mention:
        if mention.subject is NOTHING:
            raise UnreadError(UNCLEAR)
        self.unknowns += mention.is_chosen
        self.late_unknowns += mention.is_late
        return mention

    def earlier(self) -> list[Mention]:
        """The latest first, each once."""
        return list({each.subject: self.now(each) for each in reversed(self.mentions)}.values())

    def that_player(self) -> Mention:
        for mention in self.earlier():
            if mention.may_be_player and not mention.kinds:
                return self.recalled(mention)
        for moved in self.earlier()[:1]:
            if moved.deeds & {Deed.DESTROYED, Deed.EXILED, Deed.CANCELLED} and not moved.is_plural:
                return player_mention(subjects.Controller(self.recalled(moved).subject, False))
        raise UnreadError("Say which player: you, your opponent, or its controller.")

    def that(self, word: That, kinds: int, use: Use) -> Mention:
        """The latest mention that fits. `kinds` are those of its noun."""
        found = [each for each in self.earlier() if _fits(each, word, kinds, use)]
        if not found and word == That() and not any(each.kinds for each in self.mentions):
            found = [each for each in (self.implied(),) if _fits(each, word, kinds, use)]
        plurals = [each for each in found if each.is_plural]
        if word.is_plural and not word.deed and len(found) > 1 and found[0].zone == Zone.PLAY:
            found = plurals
        if not found and word.deed is Deed.EXILED:
            raise UnreadError("Write it as one ability: 'Exile it until this leaves play'.")
        if not found or (found[0].is_plural and not word.is_plural):
            raise UnreadError(UNCLEAR)
        if len(found) > 1 and found[0].is_party and found[1].is_party:
            if word.noun is None and not use.is_subject:
                raise UnreadError(UNCLEAR)
            return found[word.noun is None]
        return self.recalled(found[0])

    def implied(self) -> Mention:
        """The subject of a verb that has none."""
        return self.host if self.card.kind & Kind.EQUIPMENT else self.this


def _fits(mention: Mention, word: That, kinds: int, use: Use) -> bool:
    if use.apart_from is not None and mention.subject is use.apart_from.subject:
        return False
    if not mention.kinds:
        return use.takes_players and word.noun is Type.CARD
    if mention.subject is THIS and (word.is_plural or (word.noun and not word.deed)):
        return False
    is_there = not use.in_play or mention.zone in (Zone.PLAY, Zone.WAITING)
    is_done = word.deed is None or word.deed in mention.deeds
    return bool(mention.kinds & kinds & use.kinds) and is_there and is_done


@singledispatch
def write(step: object, program: Program) -> None:
    """Adds a step's operations. Each class of step registers its own function."""
    raise UnreadError
