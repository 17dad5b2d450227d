"""The same rows in each kind of file."""

import io
from xml.sax.saxutils import escape

import openpyxl

from tests.decks.events.lists import as_csv, zipped

_SPACES = " ".join(
    f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
    for each in ("office", "style", "table", "text")
)


def xlsx(merged=(), hidden=(), **worksheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merged_cells.add(cells)
    book.save(data)
    return data.getvalue()


def ods_cell(text, attributes=""):
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
    return f"<table:table-cell {attributes}>{lines}</table:table-cell>"


def ods_row(*cells, times=1):
    cells = "".join(each if each.startswith("<") else ods_cell(each) for each in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods(*rows):
    """With the empty rows that LibreOffice writes, and a hidden worksheet."""
    empty = ods_row(ods_cell("", 'table:number-columns-repeated="16384"'), times=1_048_000)
    content = f"""<office:document-content {_SPACES}>
    <style:style style:name="h"><style:table-properties table:display="false"/></style:style>
    <table:table table:name="Cards">{"".join(rows)}{empty}</table:table>
    <table:table table:name="Old" table:style-name="h">{ods_row("Name", "Type")}</table:table>
    </office:document-content>"""
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "content.xml": content})


def markdown(rows):
    lines = [" | ".join(cell.replace("\n", "<br>") for cell in row) for row in rows]
    lines.insert(1, "|".join([":---"] * len(rows[0])))
    return "".join(f"| {line} |\n" for line in lines).encode()


def _in_two_rows(rows):
    first, second, *others = rows[0]
    return [[first, second, "Details", *[""] * len(others[1:])], ["", "", *others], *rows[1:]]


def _untidy(rows):
    blanks = [""] * len(rows[0][2:])
    total = ["Total", "3", *blanks]
    return [["Friday"], [], *rows[:2], total, [], ["More"], rows[0], *rows[2:], total]


FILES = {
    "csv": as_csv,
    "semicolons in UTF-16": lambda rows: as_csv(rows, ";").decode("utf-8-sig").encode("utf-16"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "markdown": markdown,
    "xlsx": lambda rows: xlsx(Sheet1=rows, Notes=[["Bring water"]]),
    "ods": lambda rows: ods(*(ods_row(*row) for row in rows)),
    "titles, totals and repeated headings": lambda rows: as_csv(_untidy(rows)),
    "headings in two rows": lambda rows: as_csv(_in_two_rows(rows)),
    "merged headings": lambda rows: xlsx(["A1:A2", "B1:B2", "C1:D1"], Sheet1=_in_two_rows(rows)),
}
