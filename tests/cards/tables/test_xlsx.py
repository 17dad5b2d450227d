import datetime
import io
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from cards.tables import workbook
from cards.tables.files import read_tables
from ravebuilder.engine.refusal import RefusalError
from tests.benchmarks import heavy_files as files
from tests.cards.tables.files import xlsx
from tests.decks.events.lists import zipped


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH])
def test_each_kind_of_value_reads_as_a_spreadsheet_shows_it(epoch):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.epoch = epoch
    day, time = datetime.datetime(2026, 2, 3), datetime.time(2, 30)
    book.active.append([0.25, 0, None, True, day, time, "#REF!", "a & b"])
    book.active["A1"].number_format = "0.0%"
    book.active["B3"] = 0.1 + 0.2
    book.save(data)
    [table] = read_tables(data.getvalue())
    first = ["25%", "0", "", "TRUE", "2026-02-03", "02:30:00", "#REF!", "a & b"]
    assert list(table.rows()) == [first, [], ["", "0.3"]]


def test_cells_as_other_programs_write_them():
    runs = "<r><t>Big </t></r><r><rPr><b/></rPr><t>Top</t></r><rPh><t>biggu</t></rPh>"
    cells = (
        f'<c t="inlineStr"><is>{runs}</is></c>',
        "<c><f>1+1</f><v>2</v></c>",
        '<c t="str"><f>""</f><v/></c>',
        '<x:c xmlns:x="x" r="E2" t="s"><x:v>2</x:v></x:c>',
    )
    [table] = read_tables(files.xlsx(f"<row>{''.join(cells)}</row>", ("a", "b", "c_x000D_\nd")))
    assert list(table.rows()) == [["a", "b"], ["Big Top", "2", "", "", "c\nd"]]


def rows_of(data):
    return [row for table in read_tables(data) for row in table.rows()]


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        ("Rush._x000a_Guard._x000D_Crew_x0020_1", "Rush.\nGuard.\nCrew 1"),
        ("Caf_x00E9_ _xD83C__xDF89_ _xD83C_", "Café 🎉 \ufffd"),
        ("a_x005F_x000D_b", "a_x000D_b"),
    ],
)
def test_escapes_are_read_in_every_kind_of_string(stored, text):
    cells = f'<c t="inlineStr"><is><t>{stored}</t></is></c><c t="str"><v>{stored}</v></c>'
    assert rows_of(files.xlsx(f"<row>{cells}</row>", (stored, "b")))[1] == [text, text]
    assert rows_of(files.xlsx("", (stored, "b"))) == [[text, "b"]]


def test_a_tick_may_be_spelt_out():
    cells = "".join(f'<c t="b"><v>{each}</v></c>' for each in ("true", "false", 0))
    assert rows_of(files.xlsx(f"<row>{cells}</row>"))[1] == ["TRUE", "FALSE", "FALSE"]


def test_what_is_written_reads_the_same_or_is_refused():
    row = ["art_x1080_x1920_.png", "a" * 32_767]
    assert rows_of(workbook.write([row])) == [row]
    with pytest.raises(RefusalError, match="32,767 characters"):
        workbook.write([row, ["a" * 32_768]])


def parts_of(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("style", "text"), [(164, "50"), (165, "5000%"), (166, "50"), (56, "1900-02-19")]
)
def test_a_format_says_what_a_number_is(style, text):
    parts = parts_of(xlsx(Cards=[[50]]))
    parts["xl/styles.xml"] = rf"""<styleSheet><numFmt numFmtId="164" formatCode="0\%"/>
    <numFmt numFmtId="165" formatCode="0%_)"/><numFmt numFmtId="166" formatCode='0" %"'/>
    <cellXfs><xf numFmtId="{style}"/></cellXfs></styleSheet>"""
    assert rows_of(zipped(parts)) == [[text]]


@pytest.mark.parametrize(
    "spelt",
    [
        lambda name: name.replace("sheet", "Sheet"),
        lambda name: name.replace("/", "\\"),
        lambda name: name.replace("2", "%32"),
    ],
)
def test_parts_are_found_however_their_names_are_spelt(spelt):
    parts = parts_of(xlsx(Beings=[["a"]], Gear=[["b"]]))
    assert rows_of(zipped({spelt(name): part for name, part in parts.items()})) == [["a"], ["b"]]


def test_a_missing_worksheet_is_not_passed_over():
    parts = parts_of(xlsx(Beings=[["a"]], Gear=[["b"]]))
    del parts["xl/worksheets/sheet3.xml"]
    with pytest.raises(RefusalError, match="damaged"):
        read_tables(zipped(parts))
