"""A deck as a file, and all of somebody's decks as one."""

from collections.abc import Callable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from cards.printing.proxies import DEFAULT_PAPER, proxies_pdf
from decks.exports.faces import list_picture, sections_of
from decks.exports.tabletop import Tabletop
from decks.lists.details import Details
from decks.lists.exporter import KINDS, export_list
from decks.models import Deck, DeckVersion
from decks.writes.versions import CheckedList
from ravebuilder.accounts.models import User
from ravebuilder.web.downloads import check_kind, file_stem

EXTENSIONS = {kind: "txt" if kind == "text" else kind for kind in (*KINDS, "pdf")}
EXTENSIONS |= {"image": "png", "tts": "json", "sheets": "zip"}
_DECKS_AT_ONCE = 200


def export_deck(
    deck: Deck,
    viewer: User | None,
    kind: str,
    version: DeckVersion | None = None,
    paper: str = DEFAULT_PAPER,
    *,
    backs: bool = False,
    url_of: Callable[[str], str] = str,
) -> bytes:
    """`url_of` makes one of the site's paths absolute, for a file that links back to it."""
    if check_kind(kind, EXTENSIONS) == "tts":
        return Tabletop(deck, version, viewer).saved_object(url_of)
    if kind == "sheets":
        return Tabletop(deck, version, viewer).files()
    checked, title = CheckedList.of(deck, version, viewer), str(version or deck)
    if kind == "image":
        return list_picture(deck, checked, title)
    if kind == "pdf":
        cards = [each for section in sections_of(deck, checked) for each in section.cards]
        game = deck.rules.game if backs else None
        return proxies_pdf(cards, title=title, paper=paper, backs=game)
    details = Details(
        name=(version or deck).name,
        description=deck.description or None,
        sets=[
            each.card_set.pk
            for each in (version or deck).contents.sources
            if each.card_set.is_open_to(viewer) and each.card_set.is_open_to(deck.owner)
        ],
    )
    return export_list(checked.decklist, deck.rules, kind, details, checked.catalogue)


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
