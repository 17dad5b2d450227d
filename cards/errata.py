"""Every change to a set's cards is a numbered revision that keeps what it replaced."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cards.models import Card, CardChange, CardSet, SetRevision, Snapshot
from cards.search.index import entries_of, index_cards
from cards.set_size import check_growth
from cards.sheets.columns import cells_of
from cards.sheets.grid import MOST_CARDS
from cards.sheets.rows import fill_in
from ravebuilder.database import PreparedRows
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.races import ConflictError

MOST_FORMER_NAMES = 10


class StaleSetError(ConflictError):
    def __init__(self) -> None:
        super().__init__("The set was changed")


@dataclass(frozen=True)
class Difference:
    column: str
    before: str
    after: str


@dataclass(frozen=True)
class Erratum:
    """One card, before and after."""

    before: Card
    after: Card

    @classmethod
    def of(cls, card: Card, before: Snapshot, after: Snapshot) -> "Erratum":
        return cls(card.as_in(before), card.as_in(after))

    @property
    def is_a_change(self) -> bool:
        return self.before.snapshot() != self.after.snapshot()

    @property
    def verb(self) -> str:
        if self.before.is_retired != self.after.is_retired:
            return "retired" if self.after.is_retired else "restored"
        return "changed" if self.before.name == self.after.name else "renamed"

    @property
    def differences(self) -> list[Difference]:
        before, after = _shown(self.before), _shown(self.after)
        if self.before.picture != self.after.picture:
            before["Picture"] = "the old one" if self.before.picture else ""
            after["Picture"] = "a new one" if self.after.picture else ""
        if self.before.pictured_as != self.after.pictured_as and self.after.picture:
            before["Picture shows"] = _pictured(self.before)
            after["Picture shows"] = _pictured(self.after)
        return [
            Difference(column, before.get(column, ""), after.get(column, ""))
            for column in before | after
            if before.get(column, "") != after.get(column, "")
        ]


def erratum(card: Card, **fields: Any) -> Erratum:
    """The card, and a copy of it with these fields."""
    return Erratum(card, fill_in(copy(card), fields))


def _shown(card: Card) -> dict[str, str]:
    cells = cells_of(card) | dict(card.extra)
    return {column: "" if cell is None else str(cell) for column, cell in cells.items()}


def _pictured(card: Card) -> str:
    if card.picture_is_outdated:
        return "the whole card, before errata"
    return "the whole card" if card.picture_is_whole else card.picture and "its art"


def revise(
    card_set: CardSet,
    added: Sequence[Card] = (),
    errata: Sequence[Erratum] = (),
    moved: Sequence[Card] = (),
    deleted: Sequence[Card] = (),
    also: Callable[[], object] = lambda: None,
) -> None:
    """Save these as the set's next revision, if nothing has changed it since it was loaded.

    `also` writes in the same transaction, once the added cards have their ids.
    """
    if not (added or errata or moved or deleted):
        with transaction.atomic():
            also()
        return
    number = card_set.revision + 1
    changed = [each.after for each in errata]
    if card_set.owner_id:
        check_growth(card_set, [each.before for each in errata], [*added, *changed])
    for card in (*added, *changed):
        card.key = name_key(card.name)
    for card in added:
        card.added_in = number
    for each in errata:
        keys = dict.fromkeys([*each.after.former_keys, name_key(each.before.name)])
        each.after.former_keys = [key for key in keys if key != each.after.key][-MOST_FORMER_NAMES:]
    rewritten = [*{card.pk: card for card in (*moved, *changed)}.values()]
    old_rows, new_rows = PreparedRows(Card, rewritten), PreparedRows(Card, added)
    entries = entries_of([*rewritten, *added])
    changes = PreparedRows(CardChange, map(_change, errata))
    summary = _summary(errata, {"added": added, "deleted": deleted})
    with transaction.atomic():
        if card_set._state.adding:
            card_set.save()
        unchanged = CardSet.objects.filter(pk=card_set.pk, revision=card_set.revision)
        if not unchanged.update(revision=number, revised_at=timezone.now(), game=card_set.game):
            raise StaleSetError
        Card.objects.filter(pk__in=[card.pk for card in deleted]).delete()
        old_rows.write()
        new_rows.write()
        ids = dict(card_set.cards.filter(added_in=number).order_by().values_list("key", "pk"))
        for card in added:
            card.pk, card._state.adding = ids[card.key], False
        if card_set.owner_id and card_set.cards.current().count() > MOST_CARDS:
            raise RefusalError(f"A set holds at most {MOST_CARDS:,} cards.", "limit")
        revision = SetRevision.objects.create(card_set=card_set, number=number, summary=summary)
        changes.write(revision_id=[revision.pk] * len(errata))
        index_cards(card_set, [*rewritten, *added], entries)
        Vocabulary(card_set.colours)  # refuses more colours than the set's text could be read with
        also()
    card_set.refresh_from_db(fields=["revision", "revised_at"])


def _summary(errata: Sequence[Erratum], by_verb: dict[str, Sequence[Card]]) -> str:
    names = {verb: [card.name for card in cards] for verb, cards in by_verb.items() if cards}
    for each in errata:
        names.setdefault(each.verb, []).append(each.before.name)
    summary = " ".join(
        f"{verb.title()} {listed(cards) if len(cards) <= 3 else counted(len(cards), 'card')}."
        for verb, cards in names.items()
    )
    return summary or "Put the cards in another order."


def _change(erratum: Erratum) -> CardChange:
    before, after = erratum.before, erratum.after
    return CardChange(card_id=after.pk, before=before.snapshot(), after=after.snapshot())


def changes_to(card_set: CardSet) -> QuerySet[CardChange]:
    changes = CardChange.objects.filter(revision__card_set=card_set)
    return changes.select_related("card__card_set", "revision")


def errata_in(changes: Iterable[CardChange]) -> list[Erratum]:
    return [Erratum.of(change.card, change.before, change.after) for change in changes]


def snapshots_at(card_set: CardSet, card_ids: Collection[int], number: int) -> dict[int, Snapshot]:
    """As they were at that revision, those of the cards that have changed since."""
    if number >= card_set.revision or not card_ids:
        return {}
    later = CardChange.objects.filter(card__in=card_ids, revision__number__gt=number)
    return dict(later.order_by("-pk").values_list("card", "before"))
