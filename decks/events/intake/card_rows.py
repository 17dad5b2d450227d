"""A sheet of several lists, with a row for each card and a column that says whose it is."""

from contextlib import suppress

from cards.tables import delimited
from cards.tables.files import read_tables
from cards.tables.headings import Header, headers_of, heading_key
from cards.tables.records import Kind, records_under
from decks.events import limits
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.files.rows import SPELLINGS
from decks.lists.files.tables import MOST_WORKSHEETS, could_be_headings
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_PLAYER = ("player", "playername", "participant", "entrant")


def read(source: str, content: bytes | str) -> Intake | None:
    """None unless such a column names several players."""
    tables = []
    if isinstance(content, bytes) or could_be_headings(content.splitlines()):
        with suppress(RefusalError):  # it may be no table at all
            tables = read_tables(content, most_worksheets=MOST_WORKSHEETS)
    for header in (each for table in tables for each in headers_of(table, SPELLINGS)):
        columns = [n for n, each in enumerate(header.headings) if heading_key(each) in _PLAYER]
        if not (columns and "Name" in header.names):
            continue
        lists = _rows_by_player(header, columns[0])
        if len(lists) < 2:
            continue
        submissions = [
            Submission(player, source, delimited.write([header.headings, *rows]))
            for player, rows in lists.items()
        ]
        others = [t for t in tables if t.worksheet and t.is_filled and t is not header.table]
        doubts = [f"Not read: {quoted(table.worksheet)}." for table in others]
        how = f"split by the column {quoted(header.headings[columns[0]])}"
        return Intake(source, submissions, how, doubts)
    return None


def _rows_by_player(header: Header, column: int) -> dict[str, list[list[str]]]:
    """A name may be written only on its player's first row."""
    lists: dict[str, list[list[str]]] = {}
    player = ""
    for record in records_under(header, SPELLINGS):
        limits.check_lines(record.number)
        if record.kind in (Kind.DATA, Kind.ALONE):
            named = as_name("".join(record.cells[column : column + 1]))
            player = named or player
            rows = lists.setdefault(player, [])
            if not (named and record.kind is Kind.ALONE):
                rows.append(record.cells)
    return lists
