"""From files and pastes to players' lists. What a file is, its content tells."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from cards.tables import workbook
from cards.tables.files import read_tables
from decks.events import limits
from decks.events.checks import Checker
from decks.events.intake import archives, card_rows, responses, texts
from decks.events.intake.chat_exports import as_chat
from decks.events.intake.cuts import SPLITS
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.files import is_structured, opened
from decks.lists.limits import MOST_LINES, check_not_empty, check_size
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError

PASTE = "Paste"


@dataclass(frozen=True)
class Advice:
    """What the organiser says of how to read a file. Where it is blank, the content decides."""

    split: str = ""
    player_column: str = ""
    list_column: str = ""

    def __post_init__(self) -> None:
        if self.split and self.split not in SPLITS:
            message = f"There is no split {quoted(self.split)}. Choose {listed(SPLITS, 'or')}."
            raise RefusalError(message, field="split")


@dataclass(frozen=True)
class Parcel:
    """A file, or without a name a paste."""

    name: str
    data: bytes | str
    error: RefusalError | None = None
    player: str = ""  # whose it is, if its name does not say

    @property
    def source(self) -> str:
        return as_name(self.name[-limits.LONGEST_NAME :]) or PASTE

    @property
    def owner(self) -> str:
        return as_name(self.player or PurePosixPath(self.name).stem)


def parcels_in(parcel: Parcel) -> Iterator[Parcel]:
    """A zip's files, or else the parcel itself."""
    if not (isinstance(parcel.data, bytes) and archives.is_archive(parcel.data)):
        yield parcel
        return
    for path, player, content in archives.members(parcel.data):
        name = f"{parcel.name}/{path}" if parcel.name else path
        if isinstance(content, RefusalError):
            yield Parcel(name, b"", content, player)
        else:
            yield Parcel(name, content, player=player)


def take_in(
    parcels: Iterable[Parcel], checker: Checker, advice: Advice | None = None
) -> list[tuple[Parcel, Intake]]:
    """Refuses only what is too much in all. A bad file becomes a list with an error."""
    taken: list[tuple[Parcel, Intake]] = []
    size = unpacked = cells = found = lists = lines = 0
    for parcel in (inner for outer in parcels for inner in parcels_in(outer)):
        content = _content(parcel)
        # What is refused alone adds no lines, so that it spoils no other file.
        size += len(parcel.data) if len(parcel.data) <= limits.MOST_BYTES else 0
        lines += limits.count_lines(content) if isinstance(content, str) else 0
        limits.check_size(size)
        limits.check_lines(lines)
        if isinstance(content, bytes):
            more_unpacked, more_cells = _extent(content)
            unpacked, cells = unpacked + more_unpacked, cells + more_cells
            limits.check_workbooks(unpacked, cells)
        intake = _intake(parcel, content, checker, advice or Advice())
        lists += len(intake.submissions)
        found += sum(len(each.content) for each in intake.submissions)  # a workbook's cells repeat
        limits.check_count(lists)
        limits.check_size(found)
        taken.append((parcel, intake))
    return taken


def _content(parcel: Parcel) -> bytes | str | RefusalError:
    try:
        content = opened(parcel.data)
        limits.check_size(len(parcel.data))
        if isinstance(content, str):
            content = as_chat(content)
        limits.check_lines(limits.count_lines(content) if isinstance(content, str) else 0)
    except RefusalError as error:
        if error.code != "limit":
            return error
        return RefusalError(
            f"A decklist is at most 200 KB and {MOST_LINES:,} lines. {error}", "limit"
        )
    return parcel.error or content


def _extent(data: bytes) -> tuple[int, int]:
    """A workbook's size unpacked and its cells, as far as it can be read."""
    unpacked = cells = 0
    with suppress(RefusalError):
        if (size := workbook.unpacked_size(data)) <= workbook.MOST_UNPACKED:
            unpacked = size
        for table in read_tables(data):
            for row in table.rows():
                cells += len(row) + 1
    return unpacked, cells


def _intake(
    parcel: Parcel, content: bytes | str | RefusalError, checker: Checker, advice: Advice
) -> Intake:
    whole = Submission(parcel.owner, parcel.source, parcel.data)
    try:
        if isinstance(content, RefusalError):
            raise content
        check_not_empty(content)
        if isinstance(content, bytes) or not is_structured(content):
            columns = (advice.player_column, advice.list_column)
            if form := responses.read(parcel.source, content, checker, *columns):
                return form
            if shared := card_rows.read(parcel.source, content):
                return shared
            if isinstance(content, str):
                return texts.read(whole, content, checker, advice.split, is_paste=not parcel.name)
        check_size(len(parcel.data))
    except RefusalError as error:
        return Intake(parcel.source, [Submission(whole.player, whole.source, error=error)])
    return Intake(parcel.source, [whole])


def describe(intake: Intake) -> str:
    return f"{counted(len(intake.submissions), 'list')}, {intake.how}."
