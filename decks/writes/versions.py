"""Publishing a deck, restoring a version, and what differs between two."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from django.db import transaction

from cards.catalogue import Catalogue
from cards.errata import Erratum
from cards.models import NO_PICTURE, Card
from decks.models import LONGEST_NOTES, Deck, DeckVersion, StaleRevisionError, VersionCard
from decks.models.contents import Held
from decks.writes import undo_steps
from decks.writes.saving import apply_once, latest, next_revision, require_unchanged
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.legality.verdict import Verdict
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import IllegalDecksError
from ravebuilder.races import retried

MOST_VERSIONS = 500


class IllegalDraftError(IllegalDecksError):
    """The fault is in the saved deck, and in no field of the request."""


@retried
def publish(deck: Deck, notes: str = "", revision: int | None = None) -> DeckVersion:
    """Freeze the draft. `revision` is the one that the user saw."""
    if len(notes) > LONGEST_NOTES:
        raise RefusalError(f"Notes are at most {LONGEST_NOTES:,} characters.", "limit", "notes")
    deck = latest(deck.pk)
    if revision not in (None, deck.revision):
        raise StaleRevisionError
    catalogue = deck.catalogue(deck.owner)
    verdict = deck.rules.check(deck.list_in(catalogue))
    if not verdict.is_legal:
        raise IllegalDraftError([(0, deck.name, verdict)])
    rows = {e.name: found.row for e in verdict.deck.entries if (found := catalogue.find(e.name))}
    held = [Held(rows[e.name].pk, e.name, e.count, e.zone.value) for e in verdict.deck.entries]
    sources = [
        each._replace(revision=catalogue.shelves[each.card_set.pk].revision, kept=[])
        for each in deck.contents.sources
    ]
    stored = replace(deck.contents, cards=held, sources=sources).to_json()
    version = DeckVersion(deck=deck, name=deck.name, notes=notes, stored=stored)
    faces = [
        VersionCard(version=version, card_id=row.pk, face=_face(row).snapshot())
        for row in rows.values()
    ]
    with transaction.atomic():
        require_unchanged(deck)
        version.number = deck.versions.count() + 1
        if version.number > MOST_VERSIONS:
            raise RefusalError(f"A deck has at most {MOST_VERSIONS} versions. Fork it.", "limit")
        DeckVersion.objects.bulk_create([version])  # `save` would check the list again
        VersionCard.objects.bulk_create(faces)
    return version


def _face(card: Card) -> Card:
    return card.as_in(card.snapshot() | NO_PICTURE | {"extra": []})


def restore(version: DeckVersion, revision: int | None = None) -> Deck:
    """Make the draft hold the version's list again, with today's cards. It can be undone."""

    def edit(deck: Deck) -> Deck:
        decklist, catalogue = undo_steps.as_of_today(deck, version.contents)
        with next_revision(deck) as row:
            saved = row.store(decklist, catalogue)
            undo_steps.remember(saved, deck.contents, f"restoring version {version.number}")
        return saved

    return apply_once(version.deck, edit, revision=revision)


@dataclass(frozen=True)
class CheckedList:
    """The draft or a version: its verdict, and the catalogue that its names were looked up in."""

    verdict: Verdict
    catalogue: Catalogue

    @classmethod
    def of(cls, deck: Deck, version: DeckVersion | None, viewer: User | None) -> Self:
        """The version as it was published, or else the draft."""
        if version:
            return cls(version.verdict(), version.catalogue)
        catalogue = deck.catalogue(viewer)
        return cls(deck.rules.check(deck.list_in(catalogue)), catalogue)

    @classmethod
    def today(cls, version: DeckVersion, viewer: User | None) -> Self:
        """The version with any errata since."""
        catalogue = version.deck.catalogue(viewer, version.contents)
        decklist = version.contents.list_in(catalogue, version.deck.rules)
        return cls(version.deck.rules.check(decklist), catalogue)

    @property
    def decklist(self) -> Decklist[Any]:
        return self.verdict.deck

    def held(self) -> dict[tuple[int | str, Zone], "Change"]:
        """By the card's id, so that a renamed card is still the same card."""
        found = {}
        for entry in self.decklist.entries:
            listed = self.catalogue.find(entry.name)
            row = listed.row if listed else None
            found[row.pk if row else entry.name, entry.zone] = Change(
                entry.name, entry.zone, entry.count, row
            )
        return found


@dataclass(frozen=True)
class Change:
    name: str
    zone: Zone
    count: int  # negative for copies that were taken out
    card: Card | None


@dataclass(frozen=True)
class Setting:
    name: str
    before: str
    after: str


@dataclass(frozen=True)
class Diff:
    changes: list[Change]
    errata: list[Erratum]
    settings: list[Setting]

    def __bool__(self) -> bool:
        return bool(self.changes or self.errata or self.settings)

    def to_json(self) -> dict[str, Any]:
        return {
            "cards": [{"name": c.name, "zone": c.zone, "count": c.count} for c in self.changes],
            "errata": [
                {
                    "name": each.after.name,
                    "change": each.verb,
                    "differences": list(map(vars, each.differences)),
                }
                for each in self.errata
            ],
            "settings": list(map(vars, self.settings)),
        }


def diff(deck: Deck, before: CheckedList, after: CheckedList) -> Diff:
    old, new = before.held(), after.held()
    changes = [
        replace(each, count=count)
        for key, each in (old | new).items()
        if (count := (new[key].count if key in new else 0) - (old[key].count if key in old else 0))
    ]
    was, now = ({c.card.pk: c.card for c in side.values() if c.card} for side in (old, new))
    errata = [Erratum(_face(was[pk]), _face(now[pk])) for pk in was if pk in now]
    return Diff(
        sorted(changes, key=lambda change: (change.count < 0, change.name)),
        [each for each in errata if each.is_a_change],
        list(_settings(deck, before.decklist, after.decklist)),
    )


def _settings(deck: Deck, *lists: Decklist[Any]) -> Iterator[Setting]:
    values = {
        "players": [str(each.players or 2) for each in lists],
        "banned": [", ".join(sorted(each.banned)) for each in lists],
    }
    for rule in deck.rules.house_rules:
        values[rule.name] = [spelled(rule.of(each.house_rules)) for each in lists]
    return (Setting(name, *pair) for name, pair in values.items() if pair[0] != pair[1])
