"""What each term of a search means, as a condition on `SearchEntry`."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from django.db.models import Exists, F, Q

from cards.models import CardSet, Holding
from cards.models.sets import searchable
from cards.search.index import whole, words_of
from cards.search.query import Term, parse
from cards.search.unsimulated import outdated
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.realm.play.terms import KEYWORD_NAMES

COLOURLESS = Q(colours="")
NUMBERS = ("cost", "vibe", "stamina", "crew", "pink", "blue", "boom")
_LOOKUPS = {":": "exact", "=": "exact", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
_SIMULATION = {"unsimulated": Q(is_unsimulated=True), "simulated": Q(is_unsimulated=False)}
_STATES = {
    "retired": Q(is_retired=True),
    "pictured": ~Q(card__picture=""),
    "vanilla": Q(text=""),
    **_SIMULATION,
}
_ALIASES = {
    **dict.fromkeys(("t", "subtype", "category", "kind"), "type"),
    **dict.fromkeys(("o", "oracle", "rules"), "text"),
    **dict.fromkeys(("c", "color"), "colour"),
    **dict.fromkeys(("s", "e"), "set"),
    **dict.fromkeys(("ft", "flavor"), "flavour"),
    **dict.fromkeys(("energy", "cmc", "mv"), "cost"),
    **{"n": "name", "kw": "keyword", "boomscore": "boom"},
}


class Search:
    """A parsed search: its `condition`, and what it asks for that is otherwise left out."""

    def __init__(self, search: str, user: User | None) -> None:
        self.user = user
        self.words: list[str] = []  # cards with these in their names come first
        self.set_ids: list[str] = []
        self.wants_retired = False
        self.needs_reading = False
        self._texts: dict[str, Callable[[Term], Q]] = {
            "name": lambda term: Q(name__contains=searchable(term.value)),
            "type": _of_type,
            "text": lambda term: Q(text__contains=searchable(term.value)),
            "flavour": lambda term: Q(flavour__contains=searchable(term.value)),
            "colour": _of_colour,
            "keyword": _with_keyword,
            "game": _of_game,
            "set": self._in_set,
            "is": self._is,
        }
        self.condition = parse(search, self._meaning)

    def owned(self, **lookup: int) -> Q:
        return Q(pk__in=Holding.objects.of(self.user).filter(**lookup).values("card"))

    def _meaning(self, term: Term, negated: bool) -> Q:
        if term.is_word("owned"):
            return self.owned()
        if term.operator == "!":
            return Q(card__key=name_key(term.value))
        if not term.operator:
            word = searchable(term.value)
            self.words += [] if negated else [word]
            in_types = Q(types__contains=words_of(word).strip() or word)
            return Q(name__contains=word) | in_types | Q(text__contains=word)
        key = _ALIASES.get(term.key, term.key)
        known = [*self._texts, *NUMBERS, "owned"]
        if key not in known:
            near = get_close_matches(key, known, 1)
            advice = f"Did you mean '{near[0]}'?" if near else f"Choose {listed(known, 'or', 20)}."
            raise term.error(
                f"{quoted(term.key)} is not something to search by. {advice} "
                "To look for these very words, put quotes around them."
            )
        if not term.value.strip():
            raise term.error(f"'{term.key}{term.operator}' needs a value after it.")
        if key not in self._texts:
            return self._compared(key, term)
        if term.operator not in (":", "=", "!="):
            raise term.error(f"{key} is not a number. Write '{term.key}:'.")
        found = ~self._texts[key](term) if term.operator == "!=" else self._texts[key](term)
        if key == "is" and _state(term) in _SIMULATION:
            # A card passes until it is read, so the search itself picks those that need reading.
            self.needs_reading = True
            return found & ~outdated() if negated else found | outdated()
        return found

    def _compared(self, key: str, term: Term) -> Q:
        """A number that is not given is neither equal nor unequal to any other."""
        other = term.value.lower() if term.value.lower() in NUMBERS else ""
        if not re.fullmatch("[0-9]{1,9}", term.value) and (not other or key == "owned"):
            raise term.error(f"{key} takes a whole number, not {quoted(term.value)}.")
        lookups = ("lt", "gt") if term.operator == "!=" else (_LOOKUPS[term.operator],)
        found = Q()
        for lookup in lookups:
            if key == "owned":
                found |= self._owned_count(lookup, int(term.value))
            else:
                found |= Q((f"{key}__{lookup}", F(other) if other else int(term.value)))
        return found

    def _owned_count(self, lookup: str, count: int) -> Q:
        """Only the cards that are owned have a row."""
        holds_for_none = {"exact": count == 0, "lt": count > 0, "lte": True, "gte": count == 0}
        held = self.owned(**{f"count__{lookup}": count})
        return held | ~self.owned() if holds_for_none.get(lookup) else held

    def _in_set(self, term: Term) -> Q:
        self.set_ids.append(term.value)
        named = Q(pk__iexact=term.value) | Q(search_name__contains=searchable(term.value))
        # An exact id means that set alone, though another's name may hold it.
        exact = CardSet.objects.visible_to(self.user).filter(pk=term.value)
        sets = CardSet.objects.filter(Q(pk=term.value) | named & ~Q(Exists(exact)))
        return Q(card_set__in=sets.values("pk"))

    def _is(self, term: Term) -> Q:
        self.wants_retired |= _state(term) == "retired"
        return (_STATES | {"owned": self.owned()})[_state(term)]


def _state(term: Term) -> str:
    return _one_of(term, ["owned", *_STATES])


def _one_of(term: Term, choices: list[str]) -> str:
    chosen = [each for each in choices if name_key(term.value) in each.replace("-", "")]
    chosen = [each for each in choices if each == fold(term.value)] or chosen
    if len(chosen) != 1:
        raise term.error(
            f"'{term.key}:' takes {listed(choices, 'or', 20)}, not {quoted(term.value)}."
        )
    return chosen[0]


def _of_type(term: Term) -> Q:
    typed = words_of(term.value).rstrip() or term.value
    start = typed.replace("favour", "favor")
    singular = start.removesuffix("s") if len(start.strip()) > 2 else start
    return Q(types__contains=typed) | Q(types__contains=singular)


def _of_colour(term: Term) -> Q:
    colour = searchable(term.value)
    if colour in ("none", "colourless", "colorless"):
        return COLOURLESS
    if colour in ("multi", "multicolour", "multicolor", "multicoloured", "multicolored"):
        return Q(colours__contains=" | ")
    return Q(colours__contains=f" {colour}")


def _with_keyword(term: Term) -> Q:
    return Q(keywords__contains=whole(_one_of(term, sorted(KEYWORD_NAMES))))


def _of_game(term: Term) -> Q:
    return of_game(_one_of(term, list(GAMES)))


def of_game(slug: str) -> Q:
    return Q(card_set__in=CardSet.objects.filter(game=slug).values("pk"))
