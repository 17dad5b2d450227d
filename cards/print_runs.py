"""The cards of a search as proxies to print, or as a zip of their faces."""

from io import BytesIO
from math import ceil
from zipfile import ZipFile

from django.db.models import Q
from django.utils.functional import cached_property

from cards.errata import changes_to
from cards.models import Card, CardSet, Snapshot
from cards.printing.art import looks_of
from cards.printing.images import FACE_SIZE, back_image, face_png, png_of, rounded
from cards.printing.proxies import DEFAULT_PAPER, MOST_PROXIES, proxies_pdf
from cards.search.filters import CardFilter
from cards.sheets import exporter
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.giving_way import give_way
from ravebuilder.web.downloads import check_kind, file_stem

EXTENSIONS = {"pdf": "pdf", "images": "zip"}
SET_EXPORTS = (*exporter.KINDS, *EXTENSIONS)
MOST_PICTURED = 144  # a face with a photo is up to a megabyte, and a file is made in memory


class PrintRun:
    """With `since`, only those of the set's cards that are new or changed after that revision."""

    def __init__(
        self, card_filter: CardFilter, card_set: CardSet | None = None, since: int | None = None
    ) -> None:
        if card_filter.error:
            raise card_filter.error
        self._filter, self._also, self._since = card_filter, Q(), since
        self.title = card_set.name if card_set else f"{card_filter.game.name} cards"
        if since is not None:
            self._also = _changed(card_set, since)
            self.title += f" since revision {since}"
        self._found = card_filter.results(self._also)
        self.count = len(self._found)

    @cached_property
    def part_size(self) -> int:
        pictured = self._filter.results(self._also & ~Q(card__picture=""))
        return MOST_PICTURED if len(pictured) > MOST_PICTURED else MOST_PROXIES

    @property
    def parts(self) -> range:
        return range(1, ceil(self.count / self.part_size) + 1)

    def first(self, count: int, part: int) -> list[Card]:
        start = (part - 1) * self.part_size
        return self._found[start : start + min(count, self.part_size)]

    def export(
        self, kind: str, part: int | None = None, paper: str = DEFAULT_PAPER, *, backs: bool = False
    ) -> tuple[bytes, str, str]:
        """The file, its title and its extension."""
        check_kind(kind, EXTENSIONS)
        cards, game = self._part(part), self._filter.game
        title = f"Part {part} of {self.title}" if len(self.parts) > 1 else self.title
        if kind == "pdf":
            each_once = [(card, 1) for card in cards]
            pdf = proxies_pdf(each_once, title=title, paper=paper, backs=game if backs else None)
            return pdf, title, EXTENSIONS[kind]
        file = BytesIO()
        with ZipFile(file, "w") as archive:
            for card in cards:  # with its id, a card has the same file in every export
                archive.writestr(f"{file_stem(card.name)}-{card.pk}.png", face_png(card))
            if backs:
                archive.writestr("back.png", png_of(rounded(back_image(game, FACE_SIZE[0]))))
        return file.getvalue(), title, EXTENSIONS[kind]

    def _part(self, part: int | None) -> list[Card]:
        if not self.count:
            since = "" if self._since is None else f" and has changed since revision {self._since}"
            raise RefusalError(f"No card matches{since}.")
        last = self.parts[-1]
        if part is None and last > 1:
            raise RefusalError(
                f"A file holds at most {self.part_size} of these {self.count:,} cards. "
                f"Narrow the search, or ask for each part from 1 to {last}.",
                "limit",
                "part",
            )
        if part is not None and part not in self.parts:
            raise RefusalError(f"These cards fill {counted(last, 'part')}, from 1.", field="part")
        return self.first(self.part_size, part or 1)


def _changed(card_set: CardSet | None, since: int) -> Q:
    if card_set is None:
        raise RefusalError("Only a set has revisions. Choose one.", field="since")
    if since > card_set.revision:
        message = f"There is no revision {since}: the set is at revision {card_set.revision}."
        raise RefusalError(message, field="since")
    return Q(card__added_in__gt=since) | Q(pk__in=_faces_changed(card_set, since))


def _faces_changed(card_set: CardSet, since: int) -> list[int]:
    """The ids of the cards that now look otherwise than at that revision, or have been restored."""

    def looks(snapshot: Snapshot) -> int:
        give_way()
        card = Card(card_set=card_set, **snapshot)
        return hash((card.is_retired, card.picture if card.picture_is_face else looks_of(card)))

    then, now = {}, {}
    later = changes_to(card_set).filter(revision__number__gt=since)
    for card_id, before, after in later.values_list("card", "before", "after").iterator():
        if card_id not in then:
            then[card_id] = looks(before)
        now[card_id] = looks(after)
    return [card_id for card_id in then if then[card_id] != now[card_id]]
