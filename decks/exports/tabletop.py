"""A deck for Tabletop Simulator: its piles, their card sheets, and who may fetch those."""

from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from django.db import transaction
from django.urls import reverse

from cards.errata import snapshots_at
from cards.models import NO_PICTURE, Card
from cards.printing.card_sheets import CardSheet, back_jpeg, face_jpeg, sheets_of
from cards.printing.images import digest_of
from cards.printing.proxies import MOST_PROXIES
from decks.exports.faces import sections_of
from decks.exports.saved_object import HostedSheet, Pile, saved_object
from decks.models import Deck, DeckVersion, TabletopSheet
from decks.writes.versions import CheckedList
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Visibility
from ravebuilder.web.downloads import file_stem

MOST_SHEETS_KEPT = 100  # of the draft, and of each version
GONE = "No longer available"


class Tabletop(NamedTuple):
    deck: Deck
    version: DeckVersion | None
    viewer: User | None

    @property
    def is_owners(self) -> bool:
        """Whether its sheets show more than somebody who is signed out can open."""
        deck = self.deck
        is_closed = deck.visibility == Visibility.PRIVATE
        return deck.is_owned_by(self.viewer) and (is_closed or bool(self.closed_sets))

    @property
    def closed_sets(self) -> list[str]:
        """The names of the owner's unshared sets that it has cards of. A version has copies."""
        if self.version or not self.deck.is_owned_by(self.viewer):
            return []
        catalogue = self.deck.catalogue(self.viewer)
        held = (catalogue.find(entry.name) for entry in self.deck.list_in(catalogue).entries)
        ids = {each.row.card_set_id for each in held if each}
        sets = (each for each in self.deck.sets if each.pk in ids and not each.is_shared)
        return [each.name for each in sets if each.is_owned_by(self.viewer) and not each.is_hidden]

    def piles(self, checked: CheckedList) -> list[Pile]:
        """The main one, and the Headliner or Battle Deck if there is one."""
        total = checked.decklist.total
        if not total:
            raise RefusalError("There are no cards to export. Add some first.")
        if total > MOST_PROXIES:
            message = f"A deck for Tabletop Simulator has at most {MOST_PROXIES} cards"
            raise RefusalError(f"{message}, and this one has {total:,}.", "limit")
        main, apart = Pile(str(self.version or self.deck), []), []
        spotlight = self.deck.rules.spotlight
        for title, counts in sections_of(self.deck, checked):
            cards = [card for card, count in counts for _ in range(count)]
            if spotlight and title == spotlight.heading:
                apart.append(Pile(title, cards, is_face_up=spotlight.zone is Zone.HEADLINER))
            else:
                main.cards.extend(cards)
        return [pile for pile in (main, *apart) if pile.cards]

    def saved_object(self, url_of: Callable[[str], str]) -> bytes:
        """This gives its sheets their addresses. `url_of` makes a path absolute."""
        deck, is_owners = self.deck, self.is_owners
        if deck.is_hidden:
            message = "A moderator has hidden this deck, so its sheets cannot have addresses."
            raise RefusalError(message)
        checked = CheckedList.of(deck, self.version, _seen_by(deck, is_owners=is_owners))
        piles, catalogue = self.piles(checked), checked.catalogue
        revisions = {
            s.pk: catalogue.shelves[s.pk].revision for s in catalogue.sets if not s.is_hidden
        }
        different = list(dict.fromkeys(card for pile in piles for card in pile.cards))
        hosted = []
        for sheet in sheets_of(deck.rules.game, different):
            row = self._stored(sheet, revisions, is_owners=is_owners)
            hosted.append(HostedSheet(sheet, url_of(row.get_absolute_url())))
        back = url_of(reverse("tabletop-back", args=[deck.rules.game.slug]))
        return saved_object(str(self.version or deck), piles, hosted, back)

    def _stored(
        self, sheet: CardSheet, revisions: dict[str, int], *, is_owners: bool
    ) -> TabletopSheet:
        cards = [card.pk if isinstance(card, Card) else card for card in sheet.cards]
        digest = digest_of(sheet.digest, cards, self.version and self.version.number, is_owners)
        alike = self.deck.tabletop_sheets.filter(version=self.version, is_owners=is_owners)
        details = {"version": self.version, "is_owners": is_owners, "cards": cards}
        with transaction.atomic():
            row, is_new = self.deck.tabletop_sheets.update_or_create(
                digest=digest, defaults=details | {"revisions": revisions}
            )
            if is_new:
                oldest = alike.order_by("-exported_at")[MOST_SHEETS_KEPT:]
                alike.filter(pk__in=[each.pk for each in oldest]).delete()
        return row

    def files(self) -> bytes:
        """A zip to make the piles from by hand, so its sheets have every copy of a card."""
        game, file = self.deck.rules.game, BytesIO()
        piles = self.piles(CheckedList.of(self.deck, self.version, self.viewer))
        with ZipFile(file, "w") as archive:
            for number, pile in enumerate(piles):
                name = file_stem(pile.name) if number else "deck"
                for place, sheet in enumerate(sheets_of(game, pile.cards), 1):
                    if len(sheet.cards) == 1:
                        archive.writestr(f"{name}-{place}-one-card.jpg", face_jpeg(sheet.cards[0]))
                    else:
                        shape = f"width-{sheet.across}-height-{sheet.down}"
                        stem = f"{name}-{place}-{shape}-number-{len(sheet.cards)}"
                        archive.writestr(f"{stem}.jpg", sheet.jpeg())
            archive.writestr("back.jpg", back_jpeg(game))
        return file.getvalue()


def _seen_by(deck: Deck, *, is_owners: bool) -> User | None:
    """Whose view a sheet shows. No address may show a set that a moderator has hidden."""
    return deck.owner if is_owners and not any(each.is_hidden for each in deck.sets) else None


def jpeg_of(row: TabletopSheet) -> bytes:
    """Its cards as they are now, as far as its deck still shows them."""
    deck, viewer = row.deck, _seen_by(row.deck, is_owners=row.is_owners)
    catalogue = row.version.catalogue if row.version else deck.catalogue(viewer)

    def shown(card: int | str) -> Card | str:
        if isinstance(card, str):
            return card
        listed = catalogue.with_id(card)
        return listed.row if listed else _taken_out(card, row.revisions, viewer)

    return CardSheet(deck.rules.game, [*map(shown, row.cards)]).jpeg()


def _taken_out(card_id: int, revisions: dict[str, int], viewer: User | None) -> Card | str:
    """One of a closed set is shown as it was exported, so its later errata stay private."""
    card = (
        Card.objects.select_related("card_set").filter(pk=card_id, card_set__in=revisions).first()
    )
    if card is None or card.card_set.is_hidden:
        return GONE
    if card.card_set.is_open_to(viewer):
        return card
    earlier = snapshots_at(card.card_set, [card_id], revisions[card.card_set_id])
    return card.as_in(earlier.get(card_id, card.snapshot()) | NO_PICTURE)


def revoke(deck: Deck) -> None:
    deck.tabletop_sheets.all().delete()
