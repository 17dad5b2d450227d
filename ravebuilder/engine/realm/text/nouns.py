"""Builds the noun phrases of a parsed sentence: who, which cards, how many, and when."""

from typing import Any

from lark import Token, Tree

from ravebuilder.engine.realm.play.definitions import Effect, Filter, Group, Measure
from ravebuilder.engine.realm.play.terms import Cap, Count, Kind, Op, Posture, Scope, Stat, Whose
from ravebuilder.engine.realm.text.words import keyword_bits, subtype_stems
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import UnreadError

# These stand where a subtype could, but reading them as one would match nothing, silently.
_NOT_SUBTYPES = subtype_stems(
    "player opponent card creature permanent energy kandi turn hand queue camp battler attacker "
    "defender one everyone anyone they them it this that thing colour point time target spell land "
    "random enemy ally friend ability effect trigger action other another different same type"
)
_ALWAYS_SUBTYPES = subtype_stems("Legendary DJ Headliner Crew Member Spirit Vendor Attendee")


class NoSubtypeError(UnreadError):
    """Words stand where a subtype would, but no card has them."""


def is_subtype(stem: str, vocabulary: Vocabulary) -> bool:
    return stem in vocabulary.subtypes or stem in _ALWAYS_SUBTYPES


def _gate(measure: Measure, bounds: tuple[int, int]) -> Effect:
    gate = Effect(Op.IF)
    gate.measure = measure
    gate.least, gate.most = bounds
    return gate


def _one_player(whose: int) -> int:
    if whose not in (Whose.YOURS, Whose.THEIRS):
        raise UnreadError
    return whose


def _scoped(group: Group, scope: int, whose: int = Whose.BOTH) -> Group:
    group.scope = scope
    group.whose &= whose
    if not group.whose:
        raise UnreadError
    return group


def _narrowed(group: Group, *filters: Filter) -> Group:
    """A card has to pass them all."""
    if not filters:
        return group
    if sum(each.stat != Stat.NONE for each in filters) > 1:
        raise UnreadError("Pick cards out by one number only.")
    wanted = group.filter = max(filters, key=lambda each: each.stat)
    for each in filters:
        wanted.posture |= each.posture
        wanted.keywords |= each.keywords
    any_card_can = wanted.stat in (Stat.NONE, Stat.COST) and wanted.posture <= Posture.UNTAPPED
    if wanted.keywords or not any_card_can:
        group.kinds &= Kind.BEING
    if not group.kinds:
        raise UnreadError("Only a Being has Vibe, Stamina, Crew or keywords, or battles.")
    return group


class Nouns:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def build(self, tree: Tree[Token]) -> Any:
        """Calls the method that is named for each rule. Lark's Transformer is far slower."""
        parts = [self.build(each) if isinstance(each, Tree) else each for each in tree.children]
        return getattr(self, tree.data)(*parts)

    def amount(self, number: Token | None = None) -> int:
        return 1 if number is None else int(number)

    def you(self) -> int:
        return Whose.YOURS

    def opponent(self) -> int:
        return Whose.THEIRS

    def both(self) -> int:
        return Whose.BOTH

    def target_player(self) -> int:
        return Whose.TARGET

    def controller(self, whose: int) -> int:
        return whose

    def holder(self, whose: int) -> int:
        return _one_player(whose)

    def kind(self, *words: Token) -> Group:
        kinds = 0
        for word in words:
            kinds |= getattr(Kind, word.upper().replace(" ", "_"))
        return Group(Scope.NONE, kinds)

    def subtype_of_kind(self, stems: list[str], word: Token) -> Group:
        group = self.kind(word)
        group.subtypes = self._known(stems)
        return group

    def subtype(self, *words: Token) -> list[str]:
        stems = sorted(subtype_stems(" ".join(words)))
        if len(words) > 1:
            return self._known(stems)
        is_no_subtype = stems[0] in _NOT_SUBTYPES or self.vocabulary.has_colour(words[0])
        return self._known(stems) if is_no_subtype or "'" in words[0] else stems

    def _known(self, stems: list[str]) -> list[str]:
        """Doubtful words are subtypes only if a card has them: "tapped Being" is not one."""
        if not all(is_subtype(each, self.vocabulary) for each in stems):
            raise NoSubtypeError("Name cards by their type, or by a subtype that one of them has.")
        return stems

    def of_subtype(self, stems: list[str]) -> Group:
        group = Group()
        group.subtypes = stems
        return group

    def cards(self, group: Group, limit: Filter | None) -> Group:
        return group if limit is None else _narrowed(group, limit)

    def any_card(self) -> Group:
        return Group()

    def other(self) -> str:
        return "other"

    def opposing(self) -> str:
        return "opposing"

    def qualifier(self, posture: Filter) -> Filter:
        return posture

    def posture(self, word: Token) -> Filter:
        wanted = Filter()
        wanted.posture = getattr(Posture, word.upper())
        return wanted

    def stat(self, word: Token) -> Filter:
        wanted = Filter()
        wanted.stat = getattr(Stat, word.upper())
        return wanted

    def stat_at_most(self, wanted: Filter, number: Token) -> Filter:
        wanted.most = int(number)
        return wanted

    def stat_at_least(self, wanted: Filter, number: Token) -> Filter:
        wanted.least = int(number)
        return wanted

    def with_keywords(self, words: Token) -> Filter:
        wanted = Filter()
        wanted.keywords = keyword_bits(words)
        return wanted

    def described(self, *parts: str | Filter | Group | int) -> Group:
        group = next(each for each in parts if isinstance(each, Group))
        group.other = "other" in parts
        _scoped(group, Scope.EACH, Whose.THEIRS if "opposing" in parts else Whose.BOTH)
        for whose in (each for each in parts if isinstance(each, int)):
            _scoped(group, Scope.EACH, whose)
        return _narrowed(group, *(each for each in parts if isinstance(each, Filter)))

    def pieces(self, group: Group) -> Group:
        return group

    def this(self) -> Group:
        return Group(Scope.THIS)

    def it(self) -> Group:
        return Group(Scope.IT)

    def that_being(self) -> Group:
        group = self.it()
        group.other = True
        return group

    def equipped(self) -> Group:
        return Group(Scope.EQUIPPED)

    def target(self, group: Group) -> Group:
        return _scoped(group, Scope.TARGET)

    def another(self, group: Group) -> Group:
        group.other = True
        return group

    def another_target(self, group: Group) -> Group:
        return self.target(self.another(group))

    def each(self, group: Group) -> Group:
        return group

    def your(self, group: Group) -> Group:
        return _scoped(group, Scope.EACH, Whose.YOURS)

    def their(self, group: Group) -> Group:
        return _scoped(group, Scope.EACH, Whose.THEIRS)

    def unmarked(self, group: Group) -> Group:
        """ "Beings you control" is a group; a lone word could be anything, a card's name say."""
        if group.whose == Whose.BOTH and not group.other:
            raise UnreadError
        return group

    def kandi(self) -> int:
        return Count.KANDI

    def ground_score(self) -> int:
        return Count.GROUND_SCORE

    def stamina_points(self) -> int:
        return Count.STAMINA_POINTS

    def per_stock(self, count: int, whose: int) -> Measure:
        return Measure(count, whose)

    def per_card(self, whose: int) -> Measure:
        return Measure(Count.HAND, whose)

    def per_piece(self, group: Group) -> Measure:
        return Measure(Count.PIECES, group.whose, group)

    def at_least(self, number: Token | int) -> tuple[int, int]:
        return int(number), Cap.NUMBER

    def at_most(self, number: Token) -> tuple[int, int]:
        return 0, int(number)

    def none(self) -> tuple[int, int]:
        return 0, 0

    def condition(self, gate: Effect) -> Effect:
        return gate

    def unless(self, gate: Effect) -> Effect:
        if gate.most < Cap.NUMBER:
            return _gate(gate.measure, self.at_least(gate.most + 1))
        if not gate.least:
            raise UnreadError
        return _gate(gate.measure, (0, gate.least - 1))

    def if_stock(self, whose: int, bounds: tuple[int, int], count: int) -> Effect:
        return _gate(Measure(count, _one_player(whose)), bounds)

    def if_cards(self, whose: int, bounds: tuple[int, int]) -> Effect:
        return self.if_stock(whose, bounds, Count.HAND)

    def if_pieces(self, whose: int, bounds: tuple[int, int], *described: Any) -> Effect:
        return _gate(self.per_piece(self.described(*described, _one_player(whose))), bounds)

    def if_another(self, whose: int, group: Group) -> Effect:
        return self.if_pieces(whose, (1, Cap.NUMBER), "other", group)
