"""A form's responses: a sheet with a row for each player, and a whole list in one cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cards.sheets.cells import is_blank
from cards.tables.files import read_tables
from cards.tables.headings import Header, header_of, headers_of, is_loose
from cards.tables.records import Kind, records_under
from cards.tables.table import Table
from cards.tables.values import refuse_error, without_markup
from decks.events import limits
from decks.events.checks import Checker
from decks.events.intake.headliners import with_headliner
from decks.events.intake.marks import CARD, mark_of
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.files.rows import SPELLINGS
from decks.lists.files.tables import MOST_WORKSHEETS
from decks.lists.likeness import mentioned
from decks.lists.lines import LONGEST_LINE, is_section
from ravebuilder.engine.names import fold
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

_FEWEST_CARDS = 3
_LINES_SAMPLED = 12
_MOST_COLUMNS = 100
# A one-line answer: "1 Kilnmouth, 7 Furnace Hangar; 3 Fern Hollow".
_RUN_ON = re.compile(r" ?[;,|] ?(?=\d{1,2}x? \S)")
_NOT_A_PLAYER = re.compile(r"\b(?:deck|list|event|team|headliner|card|file|id|number)\b")
_PART_OF_A_NAME = re.compile(r"\b(?:first|last|given|family|sur|fore) ?name")
# "Full name (as on your ID)" asks for a name.
_EXPLANATION = re.compile(r"(?<=\w) ?(?:[(\[?:,.]| - | (?:as|on)\b).*")
_HEADLINER = re.compile("headliner|commander")
# The likeliest headings first.
_PLAYERS = [
    re.compile(words)
    for words in (
        r"\b(?:player|participant|entrant|(?:sur|fore|first|last|full)?name|who)\b",
        r"nick|user|handle|discord|alias",
        r"e-?mail",
    )
]


def read(
    source: str, content: bytes | str, checker: Checker, player_column: str, list_column: str
) -> Intake | None:
    """None unless some cell holds a list."""
    is_closed = isinstance(content, str) and content.rstrip().endswith('"')
    found = [(t, _list_cells(t, checker, ends_in_a_quote=is_closed)) for t in _tables(content)]
    sheets = [each for each in found if each[1]]
    if not sheets:
        return None
    table, cells = max(sheets, key=_fit)
    header = _header(table, *cells[0])
    counts = (h for h, name in zip(header.headings, header.names, strict=True) if name == "Count")
    if not all(map(is_loose, counts)):  # one list, with notes on its cards
        return None
    headings = _headings(header.headings, max(map(len, table.top)))
    rows, errors = _rows(source, header)
    lists = sorted({column for _, column in cells})
    if list_column:
        lists = [_named(list_column, headings)]
    filled = [n for n in range(len(headings)) if any(_cell(row, n) for _, row in rows)]
    parts = [] if list_column else _parts_of_one_list(headings, lists, rows, checker)
    if parts:  # the whole list is put in the first one's place
        lists = parts[:1]
        rows = [(number, _gathered(row, parts, headings)) for number, row in rows]
    apart = [n for n in filled if n not in lists and _HEADLINER.search(fold(headings[n]))]
    headliners = dict(zip(lists, apart, strict=True)) if len(apart) == len(lists) else {}
    others = [n for n in filled if n not in (*lists, *parts, *apart)]
    players, doubts = _players(headings, others)
    if player_column:
        players, doubts = [_named(player_column, headings)], []
    submissions = [
        _submission(
            as_name(" ".join(_cell(row, each) for each in players)),
            f"{source}, row {number}" + f", {headings[column]}" * (len(lists) > 1),
            _cell(row, column),
            _cell(row, headliners[column]) if headliners else "",
            checker,
        )
        for number, row in rows
        for column in lists
        if _cell(row, column) or (column == lists[0] and not any(_cell(row, n) for n in lists))
    ]

    def named(columns: Sequence[int]) -> str:
        return listed(quoted(headings[column]) for column in columns)

    if len(lists) > 1:
        doubts.append(f"The columns {named(lists)} all hold lists. Each was checked on its own.")
    if apart and not headliners:
        doubts.append(f"{named(apart)} was not read: a list must name its own Headliner.")
    skipped = [t for t, _ in found if t.worksheet and t is not table]
    if unread := [quoted(t.worksheet) for t in skipped if t.is_filled or t.is_hidden]:
        doubts.append(f"Not read: {listed(unread)}. Add a worksheet that holds lists as a CSV.")
    how = f"one a row, from {named([*headliners.values(), *(parts or lists)])}"
    how += f", named by {named(players)}" if players else ""
    return Intake(source, submissions + errors, how, doubts, [headings[n] for n in filled])


def _tables(content: bytes | str) -> list[Table]:
    if isinstance(content, bytes):
        return read_tables(content, most_worksheets=MOST_WORKSHEETS)
    has_cells = any(sign in content for sign in ('"', "\t", "<br"))
    if has_cells or len(_RUN_ON.findall(content)) >= _FEWEST_CARDS:
        with suppress(RefusalError):
            return read_tables(content)
    return []


def _header(table: Table, row: int, column: int) -> Header:
    """The fullest row above the first list, which is in that row and column. There may be none."""
    above = [
        header
        for header in headers_of(table, SPELLINGS)
        if header.rows.stop <= row + 1 and _cell(header.headings, column)
    ]
    return max(above, key=lambda each: each.filled, default=header_of(table, range(0), [], {}))


def _list_cells(table: Table, checker: Checker, *, ends_in_a_quote: bool) -> list[tuple[int, int]]:
    """The row and column of each, among the first rows."""

    headings = (cell for row in table.top[:1] if len(row) > 1 for cell in row[:_MOST_COLUMNS])
    asks_who = any(words.search(fold(each)) for each in headings for words in _PLAYERS)

    def is_a_cell(number: int, row: list[str], cell: str) -> bool:
        """A line of cards is not, and nor is all that follows a stray quote."""
        if table.worksheet:
            return True
        if "\n" in cell:
            return len(row) > 1 or ends_in_a_quote
        return number > 0 and len(row) > 1

    return [
        (number, column)
        for number, row in enumerate(table.top)
        for column, cell in enumerate(row[:_MOST_COLUMNS])
        if is_a_cell(number, row, cell) and _holds_a_list(cell, checker, is_a_form=asks_who)
    ]


def _fit(sheet: tuple[Table, list[tuple[int, int]]]) -> tuple[int, int]:
    """The right separator gives the most lists, in rows as wide as their headings."""
    table, cells = sheet
    widths = [len(row) for row in table.top[: cells[0][0] + 1]]
    return len(cells), min(widths[-1], max(widths[:-1], default=widths[-1]))


def _holds_a_list(cell: str, checker: Checker, *, is_a_form: bool) -> bool:
    """Names with only commas between them are a list in a form. Elsewhere they are a note."""
    rows = [row for row in _as_lines(cell).splitlines() if row.strip()][:_LINES_SAMPLED]
    if len(rows) < _FEWEST_CARDS:
        found = (mark_of(row, checker.catalogue) for row in rows if is_a_form and "," in row)
        return sum(len(each.names) for each in found if each.is_known) > _FEWEST_CARDS
    return sum(mark_of(row, checker.catalogue).kind == CARD for row in rows) >= _FEWEST_CARDS


def _parts_of_one_list(
    headings: list[str], lists: list[int], rows: list[tuple[int, list[str]]], checker: Checker
) -> list[int]:
    """The columns, if a form asks for the Venues, the Beings and so on apart."""
    asked = [_EXPLANATION.sub("", fold(heading)) for heading in headings]

    def is_a_part(column: int) -> bool:
        if not is_section(asked[column]) or _HEADLINER.search(asked[column]):
            return False
        cells = (_cell(row, column)[:LONGEST_LINE] for _, row in rows[: limits.MOST_LISTS])
        # `Deck` may ask for a title, which may well name a card.
        return column in lists or (
            asked[column] != "deck" and any(mentioned(c, checker.catalogue) for c in cells)
        )

    sections = [n for n in range(len(headings)) if is_a_part(n)]
    rest = [n for n in lists if n not in sections]
    parts = [*rest, *sections]
    is_one = len(rest) <= 1 and len({asked[n] for n in parts}) == len(parts) > 1
    return parts if is_one else []


def _gathered(row: list[str], parts: list[int], headings: list[str]) -> list[str]:
    blocks = []
    for column in (n for n in parts if not is_blank(_cell(row, n))):
        heading = _EXPLANATION.sub("", headings[column])
        cards = _as_lines(_cell(row, column))
        between = "\n" if "\n" in cards else ": "  # where `none` is no card
        blocks.append(f"{heading}{between}{cards}" if is_section(heading) else cards)
    cells = [_cell(row, n) for n in range(len(headings))]
    cells[parts[0]] = "\n\n".join(blocks)
    return cells


def _as_lines(cell: str) -> str:
    cell = cell if "\n" in cell.strip() else without_markup(cell)
    return cell if "\n" in cell.strip() else _RUN_ON.sub("\n", cell)


def _headings(row: list[str], width: int) -> list[str]:
    """Distinct, so that each can be chosen by its name."""
    given = [as_name(_cell(row, n)) for n in range(min(width, _MOST_COLUMNS))]
    times = Counter(given)
    return [
        each if each and times[each] == 1 else f"{each or 'Column'} {number}"
        for number, each in enumerate(given, 1)
    ]


def _cell(row: list[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _rows(source: str, header: Header) -> tuple[list[tuple[int, list[str]]], list[Submission]]:
    """Those that can be read, and the error that stopped the reading."""
    rows = []
    try:
        for record in records_under(header, SPELLINGS):
            if record.kind in (Kind.DATA, Kind.ALONE) and not record.is_banner:
                rows.append((record.number, record.cells))
            if len(rows) > 10 * limits.MOST_LISTS:  # enough to be refused
                break
    except RefusalError as error:
        stopped = RefusalError(f"{error} No row from there on was read.", error.code)
        return rows, [Submission("", source, error=stopped)]
    return rows, []


def _named(heading: str, headings: list[str]) -> int:
    for column, each in enumerate(headings):
        if fold(each) == fold(heading):
            return column
    choices = listed(map(quoted, headings), "or", 20)
    raise RefusalError(f"There is no column {quoted(heading)}. Choose {choices}.")


def _players(headings: list[str], columns: list[int]) -> tuple[list[int], list[str]]:
    likely = next(filter(None, _likely_players(headings, columns)), [])
    if len(likely) == 1 or (
        likely and all(_PART_OF_A_NAME.search(fold(headings[n])) for n in likely)
    ):
        return likely, []
    if not likely:
        return [], ["No column is headed as the player's name, so choose one."]
    choices = listed((quoted(headings[column]) for column in likely), "or")
    return likely[:1], [f"The player's name could be in {choices}. The first was used."]


def _likely_players(headings: list[str], columns: list[int]) -> Iterator[list[int]]:
    folded = {n: fold(headings[n]).replace("_", " ") for n in columns}
    asked = {n: h for n, h in folded.items() if not _NOT_A_PLAYER.search(_EXPLANATION.sub("", h))}
    for words in _PLAYERS:
        yield [n for n, heading in asked.items() if words.search(heading)]
    yield columns if len(columns) == 1 and "time" not in folded[columns[0]] else []


def _submission(
    player: str, source: str, cell: str, headliner: str, checker: Checker
) -> Submission:
    try:
        if not cell or re.fullmatch(r"https?://\S+", cell):
            reason = "holds a link, which is not followed" if cell else "is empty"
            raise RefusalError(f"The cell for the list {reason}.")
        text = with_headliner(
            _as_lines(refuse_error(cell)), refuse_error(headliner), checker.catalogue
        )
    except RefusalError as error:
        return Submission(player, source, error=error)
    return Submission(player, source, text)
