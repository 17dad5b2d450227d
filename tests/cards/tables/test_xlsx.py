import datetime
import io

import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from cards.tables.files import read_tables
from tests.benchmarks import heavy_files as files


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
