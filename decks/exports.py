"""A deck as a file, and all of somebody's decks as one."""

from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from cards.catalogue import Catalogue
from cards.printing.proxies import PAPERS, proxies_pdf
from decks.lists.details import Details
from decks.lists.exporter import KINDS, export_list
from decks.lists.writer import groups
from decks.models import Deck, DeckVersion
from decks.writes.versions import CheckedList
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.web.downloads import check_kind, file_stem

EXTENSIONS = {kind: "txt" if kind == "text" else kind for kind in (*KINDS, "pdf")}
DEFAULT_PAPER = PAPERS[0]
_DECKS_AT_ONCE = 200


def export_deck(
    deck: Deck,
    viewer: User | None,
    kind: str,
    version: DeckVersion | None = None,
    paper: str = DEFAULT_PAPER,
) -> bytes:
    check_kind(kind, EXTENSIONS)
    checked = CheckedList.of(deck, version, viewer)
    decklist, catalogue = checked.decklist, checked.catalogue
    if kind == "pdf":
        return _proxies(deck, decklist, catalogue, str(version or deck), paper)
    details = Details(
        name=(version or deck).name,
        description=deck.description or None,
        sets=[
            each.card_set.pk
            for each in (version or deck).contents.sources
            if each.card_set.is_open_to(viewer) and each.card_set.is_open_to(deck.owner)
        ],
    )
    return export_list(decklist, deck.rules, kind, details, catalogue)


def _proxies(
    deck: Deck, decklist: Decklist[Any], catalogue: Catalogue, title: str, paper: str
) -> bytes:
    cards = [
        (listed.row if (listed := catalogue.find(entry.name)) else entry.name, entry.count)
        for group in groups(decklist, deck.rules)
        for entry in group.entries
    ]
    return proxies_pdf(cards, title=title, paper=paper)


def archive_of(user: User | None) -> bytes:
    """A folder for each deck: its draft as text and JSON, and each version with its notes."""
    decks = Deck.objects.visible_to(user).owned_by(user).with_lists()
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for deck in decks.prefetch_related("versions__cards").iterator(_DECKS_AT_ONCE):
            folder = f"{file_stem(deck.name)}-{deck.pk[:6]}"
            for kind in ("text", "json"):
                archive.writestr(f"{folder}/deck.{EXTENSIONS[kind]}", export_deck(deck, user, kind))
            for version in deck.versions.all():
                stem = f"{folder}/version-{version.number}"
                archive.writestr(f"{stem}.json", export_deck(deck, user, "json", version))
                if version.notes:
                    archive.writestr(f"{stem}.md", version.notes)
    return file.getvalue()
