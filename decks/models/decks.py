from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from cards.catalogue import Catalogue
from cards.models import Card, CardSet
from decks.models.contents import Contents, Held, Source
from decks.models.excerpts import excerpt
from ravebuilder.accounts.models import User
from ravebuilder.database import JSONTextField
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.interface import Format, Game
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.legality.verdict import Verdict
from ravebuilder.engine.names import tidy
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import Contender
from ravebuilder.sharing import Hideable, SharedQuerySet, Visibility

if TYPE_CHECKING:
    from decks.models.history import DeckVersion

LONGEST_NAME = 100
LONGEST_DESCRIPTION = 2000


def format_choices() -> dict[str, str]:
    return {slug: each.name for slug, each in FORMATS.items()}


def usual_sets(user: User | None) -> list[CardSet]:
    """What a new deck is offered: the user's own sets, then the site's default ones."""
    own = CardSet.objects.at_hand(user).owned_by(user)
    return [*dict.fromkeys([*own, *CardSet.objects.for_lookup((), user)])]


def require_legal(verdict: Callable[[], Verdict]) -> None:
    try:
        problems = verdict().problems
    except RefusalError as error:
        raise ValidationError(str(error), code=error.code) from error
    if problems:
        raise ValidationError([ValidationError(p.message, code=p.code) for p in problems])


class StaleRevisionError(Exception):
    """The deck has been changed since the revision that an edit was made to."""


class DeckQuerySet(SharedQuerySet["Deck"]):
    def visible_to(self, user: User | None, *, listed: bool = False) -> Self:
        return super().visible_to(user, listed=listed).filter(deleted_at=None)

    def deleted(self, user: User | None) -> Self:
        return self.owned_by(user).exclude(deleted_at=None).order_by("-deleted_at")

    def hidden_from(self, user: User | None) -> Self:
        hidden = self.exclude(former_visibility="")
        return hidden.exclude(owner=user) if user else hidden

    def starters(self) -> Self:
        return self.filter(owner=None).order_by("created_at")

    def with_sets(self) -> Self:
        """For many decks, whose entries would be too many to hold at once."""
        links = models.Prefetch("set_links", DeckSet.objects.select_related("card_set"))
        return self.select_related("owner").prefetch_related(links)

    def with_lists(self) -> Self:
        return self.with_sets().prefetch_related("entries")

    def with_origins(self) -> Self:
        return self.select_related("forked_from__owner")


class Deck(Hideable):
    """A draft. It may be saved while illegal; `full_clean` and a matchup refuse it."""

    name = models.CharField(max_length=LONGEST_NAME)
    description = models.TextField(blank=True)
    format = models.CharField(max_length=20, choices=format_choices, default=DEFAULT_FORMAT)
    revision = models.PositiveIntegerField(default=1)
    players = models.PositiveSmallIntegerField(null=True, blank=True)
    house_rules = JSONTextField(default=dict, blank=True)  # only those that were changed
    banned = JSONTextField(default=list, blank=True)
    # What a pasted list held besides cards: [line, text] pairs, and the names left out.
    unreadable = JSONTextField(default=list, blank=True)
    left_out = JSONTextField(default=list, blank=True)
    set_aside = JSONTextField(default=list, blank=True)
    forked_from = models.ForeignKey("self", models.SET_NULL, null=True, blank=True)
    forked_version = models.PositiveIntegerField(null=True, blank=True)
    # The editor's ids for its latest edits. One that is sent again is not applied twice.
    recent_edits = JSONTextField(default=list, blank=True)
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects = DeckQuerySet.as_manager()

    class Meta(Hideable.Meta):
        ordering = ["-updated_at", "id"]
        indexes = [models.Index(fields=["visibility", "-updated_at"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("deck", args=[self.pk])

    def clean(self) -> None:
        require_legal(self.verdict)

    @property
    def is_bundled(self) -> bool:
        return self.owner_id is None

    @property
    def rules(self) -> Format:
        return FORMATS[self.format]

    @property
    def sets(self) -> list[CardSet]:
        return [link.card_set for link in self.set_links.all()]

    def sets_named(self, ids: Sequence[str]) -> list[CardSet]:
        """Sets for the deck to use. It may keep one of its own that has since been closed."""
        own = {each.pk: each for each in self.sets}
        if not ids:
            return CardSet.objects.for_lookup((), self.owner)
        others = [each for each in ids if each not in own]
        found = {e.pk: e for e in CardSet.objects.for_lookup(others, self.owner)} | own
        return [found[each] for each in dict.fromkeys(ids)]

    @property
    def contents(self) -> Contents:
        return Contents(
            self._held(),
            [Source(link.card_set, link.revision, link.kept) for link in self.set_links.all()],
            self.players,
            self.house_rules,
            self.banned,
            self.unreadable,
            self.left_out,
            self.set_aside,
        )

    def _held(self) -> list[Held]:
        if "entries" in getattr(self, "_prefetched_objects_cache", ()):
            return [Held(e.card_id, e.name, e.count, e.zone) for e in self.entries.all()]
        return [Held(*row) for row in self.entries.values_list("card", "name", "count", "zone")]

    def catalogue(self, viewer: User | None = None, of: Contents | None = None) -> Catalogue:
        """The cards that the viewer may see through this deck, or through what it once held."""
        contents = of or self.contents
        return self.catalogue_of([each.card_set for each in contents.sources], viewer, contents)

    def catalogue_of(
        self,
        sets: Sequence[CardSet],
        viewer: User | None,
        of: Contents | None = None,
        game: Game | None = None,
    ) -> Catalogue:
        """Any of the sets that the deck does not have yet must be open to its owner."""
        contents = of or self.contents
        shelves = {
            source.card_set.pk: excerpt(self.pk, self.owner, source, contents.cards, viewer)
            for source in contents.sources
        }
        excerpts = {set_id: shelf for set_id, shelf in shelves.items() if shelf is not None}
        return Catalogue(sets, viewer, game or self.rules.game, excerpts)

    def locked(self) -> "Deck":
        """The row as it is now, which nobody else can change until the transaction ends."""
        return Deck.objects.select_for_update(no_key=True).get(pk=self.pk)

    def decklist(self, viewer: User | None = None) -> Decklist[Any]:
        return self.list_in(self.catalogue(viewer))

    def list_in(self, catalogue: Catalogue) -> Decklist[Any]:
        return self.contents.list_in(catalogue, self.rules)

    def verdict(self, viewer: User | None = None) -> Verdict:
        return self.rules.check(self.decklist(viewer))

    def contender(self, viewer: User | None = None) -> Contender:
        return Contender(self.name, self.rules, self.decklist(viewer))

    @transaction.atomic
    def store(self, decklist: Decklist[Any], catalogue: Catalogue) -> "Deck":
        """Save the deck with this list, whose names were looked up in this catalogue."""
        self.name = tidy(self.name)
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise RefusalError(f"A deck's name is 1 to {LONGEST_NAME} characters.", field="name")
        self.description = "\n".join(map(tidy, self.description.strip().splitlines()))
        if len(self.description) > LONGEST_DESCRIPTION:
            message = f"A deck's description is at most {LONGEST_DESCRIPTION:,} characters."
            raise RefusalError(message, "limit", "description")
        self.banned = list(decklist.banned)
        self.players = decklist.players
        self.house_rules = dict(decklist.house_rules)
        self.unreadable = [[line.line, line.text] for line in decklist.unreadable]
        self.left_out = list(decklist.left_out)
        self.set_aside = list(decklist.set_aside)
        self.save()
        DeckSet.objects.filter(deck=self).delete()
        DeckSet.objects.bulk_create(
            DeckSet(
                deck=self,
                card_set_id=set_id,
                revision=shelf.revision,
                kept=sorted(shelf.by_id) if shelf.is_excerpt else [],
            )
            for set_id, shelf in catalogue.shelves.items()
        )
        DeckEntry.objects.filter(deck=self).delete()
        DeckEntry.objects.bulk_create(
            DeckEntry(
                deck=self,
                card_id=listed.row.pk if (listed := catalogue.find(entry.name)) else None,
                name=entry.name,
                count=entry.count,
                zone=entry.zone,
            )
            for entry in decklist.entries
        )
        return Deck.objects.with_lists().get(pk=self.pk)

    def next_revision(self, edited: int | None = None) -> "Deck":
        """Inside a transaction: lock the deck, raise its revision and return it as it is now.

        `edited` is the revision that the user saw, where their edit depends on it.
        """
        this = Deck.objects.filter(pk=self.pk)
        unchanged = this if edited is None else this.filter(revision=edited)
        if not unchanged.update(revision=models.F("revision") + 1):
            raise StaleRevisionError
        return this.with_lists().get()

    def fork(
        self,
        owner: User,
        name: str = "",
        version: "DeckVersion | None" = None,
        deck_format: Format | None = None,
    ) -> "Deck":
        """A private draft of this draft, or of one of its versions with today's cards.

        In another format it keeps the settings that the two share. A hidden deck's is hidden too.
        """
        original, rules = version or self, deck_format or self.rules
        copy = Deck(
            owner=owner,
            name=name or f"{original.name[: LONGEST_NAME - 7]} (copy)",
            description=self.description,
            format=rules.slug,
            former_visibility=Visibility.PRIVATE if self.is_hidden else "",
            forked_from=self,
            forked_version=version.number if version else None,
        )
        contents = original.contents
        sets = [each.card_set for each in contents.sources]
        if rules is not self.rules:
            shared = {rule.name for rule in rules.house_rules if rule in self.rules.house_rules}
            contents = replace(
                contents,
                players=contents.players if rules.is_dealt_out else None,
                house_rules={k: v for k, v in contents.house_rules.items() if k in shared},
            )
        if rules.game is not self.rules.game:
            sets = [*dict.fromkeys(sets + [s for s in usual_sets(owner) if s.rules is rules.game])]
        catalogue = self.catalogue_of(sets, owner, contents, rules.game)
        return copy.store(contents.list_in(catalogue, rules), catalogue)

    def version(self, number: int | None) -> "DeckVersion | None":
        """None stands for the draft."""
        return None if number is None else get_object_or_404(self.versions, number=number)

    def origin_for(self, viewer: User | None) -> "Deck | None":
        """The deck that this was forked from, unless naming it would give away its link."""
        origin = self.forked_from
        if origin is None or origin.deleted_at:
            return None
        had_the_link = self.is_owned_by(viewer) and origin.visibility == Visibility.UNLISTED
        is_open = origin.visibility == Visibility.PUBLIC or origin.is_owned_by(viewer)
        return origin if is_open or had_the_link else None

    def discard(self) -> None:
        Deck.objects.filter(pk=self.pk).update(deleted_at=timezone.now())

    def restore(self) -> None:
        Deck.objects.filter(pk=self.pk).update(deleted_at=None)


class DeckSet(models.Model):
    """One of the sets that a deck's names are looked up in, in the order of these rows."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="set_links")
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+")
    revision = models.PositiveIntegerField(default=0)  # of the set, when the deck was last saved
    # If the set is closed to the deck's owner: the ids of the cards that they may still use.
    kept = JSONTextField(default=list, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["deck", "card_set"], name="a_set_once")]

    def __str__(self) -> str:
        return self.card_set_id


class DeckEntry(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="entries")
    card = models.ForeignKey(Card, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.TextField()
    count = models.PositiveSmallIntegerField()
    zone = models.CharField(
        max_length=12, choices=[(z.value, z.value) for z in Zone], default=Zone.MAIN.value
    )

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(name="an_entry_has_copies", condition=models.Q(count__gte=1)),
            models.UniqueConstraint(fields=["deck", "name", "zone"], name="a_name_once_a_zone"),
        ]

    def __str__(self) -> str:
        return f"{self.count} {self.name}"
