"""Excel's workbooks. openpyxl's reader sets no limit to the objects that it makes of one."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from cards.tables.allowance import Allowance
from cards.tables.markup import elements
from cards.tables.table import Merge, Worksheet
from cards.tables.values import date_text, number_text
from ravebuilder.decoding import with_newlines
from ravebuilder.engine.refusal import RefusalError

_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})""")
_LONGEST_FORMAT = 255  # as in Excel
_NOT_A_CODE = re.compile(r'"[^"]*"|[\\_*].')  # a format's own text and padding
_EAST_ASIAN_DATES = (*range(27, 37), *range(50, 59))  # built-in formats that openpyxl lacks
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def part_name(name: str) -> str:
    """Letter case does not count, and some writers use Windows' separator."""
    return unquote(name).replace("\\", "/").lower()


def worksheets(parts: Mapping[str, bytes], stored: Allowance) -> Iterator[Worksheet]:
    path = dict(_related("", parts, stored).values())["officeDocument"]
    related = _related(path, parts, stored)
    shared = {kind: parts[target] for kind, target in related.values()}
    strings = []
    for each in elements(shared.get("sharedStrings", b"<none/>"), whole={"si"}):
        strings.append(_string(each))
        stored.keep(strings[-1])
    settings = next(elements(parts[path], bare={"workbookPr"}), Element("none"))
    formats = list(_formats(shared.get("styles", b"<none/>"), stored))
    book = _Book(strings, formats, is_from_1904=settings.get("date1904") in ("1", "true"))
    unread = {target for kind, target in related.values() if kind == "worksheet"}
    for sheet in elements(parts[path], bare={"sheet"}):
        _, target = related.get(sheet.get("id", ""), ("", ""))
        is_hidden = sheet.get("state", "visible") != "visible"
        if not target and not is_hidden:
            raise KeyError("A worksheet is missing.")
        if target in unread:
            unread.remove(target)
            rows = partial(book.rows, parts[target])
            yield Worksheet(
                sheet.attrib["name"],
                is_hidden,
                rows,
                partial(rows, refuses=False),
                list(_merges(parts[target], stored)),
            )


def _related(
    path: str, parts: Mapping[str, bytes], stored: Allowance
) -> dict[str, tuple[str, str]]:
    """By id, the kind and path of each part that this one refers to."""
    folder, name = posixpath.split(path)
    related = {}
    for each in elements(
        parts[posixpath.join(folder, f"_rels/{name}.rels")], bare={"Relationship"}
    ):
        target = posixpath.join(folder, part_name(each.attrib["Target"]))
        target = posixpath.normpath(target).lstrip("/")
        stored.keep(target)
        if target in parts:
            related[each.attrib["Id"]] = posixpath.basename(each.attrib["Type"]), target
    return related


def _string(element: Element) -> str:
    """Without its phonetic reading, which is in `rPh`."""
    runs = (*element.findall("t"), *element.findall("r/t"))
    return _unescaped("".join(each.text or "" for each in runs))


def _unescaped(text: str) -> str:
    """Any character may be written as `_x000A_`, and an emoji as two of those."""
    if "_x" not in text:
        return text
    halves = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return with_newlines(halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def escaped(text: str) -> str:
    """For writing text that only looks like an escape."""
    return re.sub(f"(?={_ESCAPE.pattern})_", "_x005F_", text)


def _formats(styles: bytes, stored: Allowance) -> Iterator[str]:
    """The number format of each style that a cell can have."""
    from openpyxl.styles.numbers import BUILTIN_FORMATS  # slow to import, and seldom needed

    codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    codes |= dict.fromkeys(map(str, _EAST_ASIAN_DATES), "m/d")
    section = ""
    for each in elements(styles, bare={"numFmt", "xf", "cellXfs", "cellStyleXfs"}):
        stored.keep(each.get("formatCode", ""))
        if each.tag == "numFmt":
            codes[each.attrib["numFmtId"]] = each.get("formatCode", "")[:_LONGEST_FORMAT]
        elif each.tag != "xf":
            section = each.tag
        elif section == "cellXfs":
            yield codes.get(each.get("numFmtId", ""), "")


def _merges(sheet: bytes, stored: Allowance) -> Iterator[Merge]:
    """They are listed after the rows, and a search is far faster than parsing those."""
    from openpyxl.utils import column_index_from_string

    for left, row, right, last in map(re.Match.groups, _MERGE.finditer(sheet)):
        stored.keep()
        yield Merge(int(row), column_index_from_string(left.decode()) - 1, int(last), left != right)


@dataclass(frozen=True)
class _Book:
    strings: list[str]
    formats: list[str]
    is_from_1904: bool

    def rows(self, sheet: bytes, *, refuses: bool = True) -> Iterator[list[str]]:
        from openpyxl.utils import column_index_from_string

        number = 0
        for row in elements(sheet, whole={"row"}):
            number += 1
            while number < float(row.get("r", 0)):
                yield []
                number += 1
            cells: list[str] = []
            for cell in row.findall("c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else len(cells) + 1
                cells += [""] * (column - len(cells))
                cells[column - 1] = self._text(cell)
                # A formula whose result is empty text has the type "str".
                is_blank = not cells[column - 1] and cell.get("t", "n") == "n"
                if refuses and is_blank and cell.find("f") is not None:
                    raise RefusalError(
                        f"Cell {letters}{number} is a formula that was never worked out. "
                        "Open the workbook in a spreadsheet program and save it again."
                    )
            yield cells

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(map(_string, cell.findall("is")))
        if not value:
            return ""
        match kind:
            case "s":
                return self.strings[int(value)]
            case "n":
                style = int(cell.get("s") or 0)
                return self._number(float(value), "".join(self.formats[style : style + 1]))
            case "b":
                return "TRUE" if value.strip().lower() in ("1", "true") else "FALSE"
            case "d":
                return date_text(value.removesuffix("Z"))
        return _unescaped(value)

    def _number(self, value: float, code: str) -> str:
        from openpyxl.styles.numbers import is_date_format, is_timedelta_format
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        if not is_date_format(code):
            return number_text(value, is_percentage="%" in _NOT_A_CODE.sub("", code))
        epoch = MAC_EPOCH if self.is_from_1904 else WINDOWS_EPOCH
        try:
            time = from_excel(value, epoch, is_timedelta_format(code))
        except (OverflowError, ValueError):
            return "#VALUE!"
        return date_text(time.isoformat()) if isinstance(time, datetime) else str(time)
