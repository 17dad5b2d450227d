"""A search and its menus, as the card browser, the editor and the API run them."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When

from cards.models import Card, CardSet
from cards.search.index import COLUMNS, whole
from cards.search.query import QueryError
from cards.search.terms import COLOURLESS, NUMBERS, Search
from ravebuilder.accounts.models import User
from ravebuilder.engine.format import Game
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.realm.play.terms import KEYWORD_NAMES

ORDERS: dict[str, Any] = {
    "name": "search_name",
    "newest": "-pk",
    "cost": F("total_cost").asc(nulls_last=True),
    **{name: F(column).desc(nulls_last=True) for name, column in NUMBERS.items() if name != "cost"},
}
_DEAREST = 6


def find_cards(
    search: Search, sets: Sequence[CardSet] | None, order: str = "", also: Q | None = None
) -> QuerySet[Card]:
    """In these sets or, with none given, in the user's listed sets and any that `set:` names."""
    scope: Any = sets
    if sets is None:
        listed = CardSet.objects.visible_to(search.user, listed=True)
        scope = listed | CardSet.objects.visible_to(search.user).filter(pk__in=search.set_ids)
    cards = Card.objects.filter(search.condition, also or Q(), card_set__in=scope)
    if not search.wants_retired:
        cards = cards.current()
    first = [ORDERS[order]] if order else []
    if search.words and not order:
        in_name = Q(*(("search_name__contains", word) for word in search.words))
        is_name = Q(search_name=" ".join(search.words))
        first = [Case(When(is_name, then=0), When(in_name, then=1), default=2)]
    return cards.order_by(*first, *_by_set(search.user, sets), "card_set_id", "position", "pk")


def _by_set(user: User | None, sets: Sequence[CardSet] | None) -> list[Case]:
    """In the order given, or else the user's own, then the site's, and then strangers'."""
    if sets is not None and len(sets) < 2:
        return []
    groups: list[Any] = [[each] for each in sets or ()]
    if sets is None:
        groups = [CardSet.objects.filter(owner=user), CardSet.objects.at_hand(None)]
    places = (When(card_set__in=group, then=place) for place, group in enumerate(groups))
    return [Case(*places, default=len(groups))]


def whole_cards(ids: Sequence[int], user: User | None) -> list[Card]:
    """A search sorts ids alone, which is several times faster than sorting whole rows."""
    cards = Card.objects.with_owned(user).select_related("card_set").defer(*COLUMNS).in_bulk(ids)
    return [cards[each] for each in ids if each in cards]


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
        self.game, self.user = game, user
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

        menus = {"type": holding("search_types", self.game.card_types)}
        if colours:
            menus["colour"] = holding("search_colours", colours) | {"Colourless": COLOURLESS}
        if self.game is RAVE_REALM:
            menus["cost"] = {str(cost): Q(total_cost=cost) for cost in range(_DEAREST)}
            menus["cost"][f"{_DEAREST}+"] = Q(total_cost__gte=_DEAREST)
            menus["keyword"] = holding("search_keywords", sorted(map(str.title, KEYWORD_NAMES)))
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
        also = Q(*(self.menus[name][choice] for name, choice in self.chosen.items()))
        if self.sets is None:
            also &= Q(card_set__in=CardSet.objects.filter(game=self.game.slug).values("pk"))
        elif first_of_a_name:
            for place, card_set in enumerate(self.sets[1:], 1):
                earlier = Card.objects.filter(card_set__in=self.sets[:place], key=OuterRef("key"))
                also &= ~Q(card_set=card_set) | ~Q(Exists(earlier))
        found = find_cards(self.search, self.sets, self.order, also)
        page: Page[Any] = Paginator(found.values_list("pk", flat=True), size).get_page(number)
        page.object_list = whole_cards(list(page.object_list), self.user)
        return page
