"""How many of each card a user owns."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import Count, QuerySet, Sum

from cards.models import CardSet, Holding
from cards.sheets.rows import MOST_OWNED
from ravebuilder.accounts.models import User
from ravebuilder.accounts.quotas import unlimited
from ravebuilder.engine.formats import GAMES

_IDS_A_QUERY = 900


def holdings_of(user: User | None) -> QuerySet[Holding]:
    """The counts of retired cards, and of closed or withdrawn sets, are kept but not shown."""
    sets = CardSet.objects.collected_by(user)
    held = Holding.objects.of(user).filter(card__card_set__in=sets, card__is_retired=False)
    return held.select_related("card__card_set").order_by("card__card_set", "card__position")


def totals_of(user: User | None) -> list[tuple[str, int, int]]:
    """Each collected game's name, with its number of copies and of different cards."""
    games = holdings_of(user).values_list("card__card_set__game").order_by("-card__card_set__game")
    totals = games.annotate(Sum("count"), Count("pk"))
    return [(GAMES[game].name, copies, cards) for game, copies, cards in totals]


def counts_of(user: User | None) -> dict[int, int]:
    return dict(Holding.objects.of(user).values_list("card", "count"))


@transaction.atomic
def set_counts(user: User, counts: Mapping[int, int]) -> None:
    """By the cards' ids."""
    none = [card_id for card_id, count in counts.items() if not count]
    for start in range(0, len(none), _IDS_A_QUERY):
        Holding.objects.of(user).filter(card__in=none[start : start + _IDS_A_QUERY]).delete()
    rows = [Holding(user=user, card_id=card, count=n) for card, n in counts.items() if n]
    is_recount = len(rows) == 1 and Holding.objects.of(user).filter(card=rows[0].card_id).exists()
    with unlimited(when=is_recount):
        Holding.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["user", "card"], update_fields=["count"]
        )


@transaction.atomic
def add_copies(user: User, changes: Mapping[int, int]) -> dict[int, int]:
    """Returns the new counts. Two tabs can never undo each other's taps."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    held = dict(Holding.objects.of(user).filter(card__in=changes).values_list("card", "count"))
    counts = {c: min(max(held.get(c, 0) + change, 0), MOST_OWNED) for c, change in changes.items()}
    set_counts(user, counts)
    return counts


def adopt_holdings(guest: User, user: User, **kwargs: Any) -> None:
    """Where both counted a card it is the same box, so the larger count stands."""
    own = counts_of(user)
    set_counts(user, {card: max(n, own.get(card, 0)) for card, n in counts_of(guest).items()})
