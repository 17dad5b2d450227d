"""A search and its menus, as the card browser and the editor show them."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Exists, OuterRef, Q

from cards.models import Card, CardSet
from cards.search.index import whole
from cards.search.query import QueryError
from cards.search.results import Results
from cards.search.terms import COLOURLESS, Search, of_game
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.interface import Game
from ravebuilder.engine.realm.cards import CardType, Slot
from ravebuilder.engine.realm.play.terms import KEYWORD_NAMES

_DEAREST = 6


class CardFilter:
    """A page's search box and menus. A choice that its menu does not offer is dropped."""

    def __init__(
        self,
        query: Mapping[str, Any],
        game: Game,
        sets: Sequence[CardSet],
        user: User | None,
        *,
        everywhere: bool = False,
    ) -> None:
        """It searches `sets`, or with `everywhere` takes only its menus from them."""
        self.game = game
        self.sets = None if everywhere else sets
        self.q = query.get("q", "")
        self.error: QueryError | None = None
        try:
            self.search = Search(self.q, user)
        except QueryError as error:
            self.search, self.error, self.sets = Search("", user), error, []
        self.menus = self._menus(sorted({colour for each in sets for colour in each.colours}))
        self.chosen = {
            name: query[name] for name, menu in self.menus.items() if query.get(name) in menu
        }
        numbers = (
            ("cost", "vibe", "stamina", "crew") if game is RAVE_REALM else ("pink", "blue", "boom")
        )
        self.orders = ["name", *numbers, "newest"]
        self.order = query["order"] if query.get("order") in self.orders else ""

    def _menus(self, colours: list[str]) -> dict[str, dict[str, Q]]:
        def holding(column: str, items: Sequence[str]) -> dict[str, Q]:
            return {item: Q((f"{column}__contains", whole(item))) for item in items}

        menus = {"type": holding("types", self.game.card_types)}
        if colours:
            menus["colour"] = holding("colours", colours) | {"Colourless": COLOURLESS}
        if self.game is RAVE_REALM:
            drops = (menus["type"][each] for each in CardType if each.slot is Slot.DROP)
            menus["type"][Slot.DROP.label] = Q(*drops, _connector=Q.OR)
            menus["cost"] = {str(cost): Q(cost=cost) for cost in range(_DEAREST)}
            menus["cost"][f"{_DEAREST}+"] = Q(cost__gte=_DEAREST)
            menus["keyword"] = holding("keywords", sorted(map(str.title, KEYWORD_NAMES)))
        return menus | {
            "collection": {"Owned": self.search.owned(), "Not owned": ~self.search.owned()}
        }

    @property
    def selects(self) -> list[tuple[str, list[str], str]]:
        """Each menu's name, its choices and the one that is chosen."""
        return [(name, list(menu), self.chosen.get(name, "")) for name, menu in self.menus.items()]

    @property
    def is_refined(self) -> bool:
        """Whether more is chosen than in the first two menus, which are always in view."""
        return bool(self.order or self.chosen.keys() - list(self.menus)[:2])

    @property
    def marked(self) -> tuple[str, str, str]:
        """The search before, at and after its error."""
        start, end = (self.error.start, self.error.end) if self.error else (0, 0)
        return self.q[:start], self.q[start:end], self.q[end:]

    def page(self, number: str | None, size: int, *, first_of_a_name: bool = False) -> "Page[Any]":
        """With `first_of_a_name`, a card is hidden by one of its name in an earlier set."""
        also = Q()
        if first_of_a_name and self.sets:
            for place, card_set in enumerate(self.sets[1:], 1):
                earlier = Card.objects.filter(
                    card_set__in=self.sets[:place], key=OuterRef("card__key")
                )
                also &= ~Q(card_set=card_set) | ~Q(Exists(earlier))
        found: Any = self.results(also)
        return Paginator(found, size).get_page(number)

    def results(self, also: Q) -> Results:
        also &= Q(*(self.menus[name][choice] for name, choice in self.chosen.items()))
        if self.sets is None:
            also &= of_game(self.game.slug)
        return Results(self.search, self.sets, self.order, also)
