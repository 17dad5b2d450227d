"""Files that are small to send and large to read."""

import csv
import io
import json
import random
import struct
import zlib
from itertools import count, cycle, islice
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from PIL import Image

from tests.processes import CHECKOUT

MB = 1024 * 1024
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_SHARED_STRINGS = {
    "[Content_Types].xml": '<Override PartName="/xl/sharedStrings.xml" ContentType="application/'
    'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>',
    "xl/_rels/workbook.xml.rels": '<Relationship Id="s" Target="sharedStrings.xml" Type="http://'
    'schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"/>',
}


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def csv_of(headings, rows):
    return "".join(",".join(row) + "\n" for row in (headings, *rows)).encode()


def cards_with(headings, cell, cards=10_000):
    rows = ([f"Card {n}", "Gear", "1", *[cell] * len(headings)] for n in range(cards))
    return csv_of(["Name", "Type", "Cost", *headings], rows)


def sample_cards(cards=10_000):
    """The sample set over and over, under new names."""
    [path] = (CHECKOUT / "cards/samples").rglob("neon?meadow.csv")
    headings, *rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")))
    text = io.StringIO()
    renamed = ([f"{r[0]} {n}", *r[1:]] for n, r in enumerate(islice(cycle(rows), cards)))
    csv.writer(text).writerows([headings, *renamed])
    return text.getvalue().encode()


def wordy_cards(cards, sentence, first=0):
    """Each has the longest text, of `sentence(n)` for ever new numbers."""
    numbers = count(first * 1000)

    def text():
        return " ".join(sentence(next(numbers)) for _ in range(2000 // len(sentence(0))))[:2000]

    rows = ([f"Card {first + n}", "Gear", "1", f'"{text()}"'] for n in range(cards))
    return csv_of(["Name", "Type", "Cost", "Text"], rows)


def made_up_word(number):
    return "".join(chr(97 + number // 26**place % 26) for place in range(5))


def xlsx(rows="", strings=("Name", "Type"), after="", **parts):
    """Its first row has the first two strings. `parts` replaces those in `xl/`."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.save(data)
    with ZipFile(data) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    for name, entry in _SHARED_STRINGS.items():
        files[name] = files[name].replace("</", f"{entry}</")
    shared = "".join(f"<si><t>{each}</t></si>" for each in strings)
    files["xl/sharedStrings.xml"] = f"<sst {_MAIN}>{shared}</sst>"
    data = f"<sheetData><row>{string_cell(0)}{string_cell(1)}</row>{rows}</sheetData>"
    files["xl/worksheets/sheet1.xml"] = f"<worksheet {_MAIN}>{data}{after}</worksheet>"
    return zipped(files | {f"xl/{name}.xml": content for name, content in parts.items()})


def string_cell(number):
    return f'<c t="s"><v>{number}</v></c>'


def styles(number):
    return f"<styleSheet {_MAIN}><cellXfs>{'<xf/>' * number}</cellXfs></styleSheet>"


def ods(rows):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    table = f"<table:table>{ods_row('Name', 'Type')}{rows}</table:table>"
    content = f"<office:document-content {spaces}>{table}</office:document-content>"
    return zipped({"mimetype": "", "content.xml": content})


def ods_row(*cells, across=1, down=1):
    start = f'<table:table-cell table:number-columns-repeated="{across}">'
    inner = "".join(f"{start}<text:p>{each}</text:p></table:table-cell>" for each in cells)
    return f'<table:table-row table:number-rows-repeated="{down}">{inner}</table:table-row>'


def element_with(attributes):
    return "<a {}/>".format(" ".join(f'a{n}=""' for n in range(attributes)))


def understated(data, name):
    """The zip's directory says that this file is 1,000 bytes."""
    size = data.rindex(name.encode()) - 22
    return data[:size] + struct.pack("<I", 1000) + data[size + 4 :]


def long_directory(files):
    """One empty file, listed many times."""
    data = zipped({"a": ""})
    start, end = data.index(b"PK\1\2"), data.index(b"PK\5\6")
    entries = data[start:end] * files
    return (
        data[:start] + entries + data[end : end + 12] + struct.pack("<IIH", len(entries), start, 0)
    )


def as_json(value):
    return json.dumps(value, separators=(",", ":")).encode()


def picture(kind, size, mode="RGB", frames=1, **options):
    first, *others = (Image.new(mode, size, 40 * n) for n in range(frames))
    data = io.BytesIO()
    first.save(
        data, kind, **options, **({"save_all": True, "append_images": others} if others else {})
    )
    return data.getvalue()


def noise(seed):
    """The picture that takes most room once stored."""
    data = io.BytesIO()
    pixels = random.Random(seed).randbytes(800 * 800 * 4)
    Image.frombytes("RGBA", (800, 800), pixels).save(data, "PNG", compress_level=0)
    return data.getvalue()


def png_chunk(kind, content):
    checked = kind + content
    return struct.pack(">I", len(content)) + checked + struct.pack(">I", zlib.crc32(checked))


def png_with(chunks):
    data = picture("PNG", (8, 8))
    return data[:33] + chunks + data[33:]


def vast_animation(side):
    """Only its header is large."""
    data = picture("PNG", (8, 8), "RGBA", frames=2, disposal=1)
    return data[:8] + png_chunk(b"IHDR", struct.pack(">II", side, side) + data[24:29]) + data[33:]


def overlapping_exif(tags, size):
    """Each tag's value is the whole block."""
    entries = b"".join(struct.pack("<HHII", 1000 + n, 7, size - 8, 8) for n in range(tags))
    return (b"II*\0" + struct.pack("<IH", 8, tags) + entries).ljust(size, b"\0")


def jpeg_with_exif(exif):
    data = picture("JPEG", (8, 8))
    pieces = (b"Exif\0\0" + exif[at : at + 65_000] for at in range(0, len(exif), 65_000))
    segments = b"".join(b"\xff\xe1" + struct.pack(">H", len(each) + 2) + each for each in pieces)
    return data[:2] + segments + data[2:]


def jpeg_of_scans(size, scans):
    data = picture("JPEG", size, "L", progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * scans + data[-2:]


def gif_with_comment(blocks):
    data = picture("GIF", (8, 8), comment=b"x")
    return data.replace(b"!\xfe\1x", b"!\xfe" + b"\1x" * blocks)
