"""What the heaviest requests cost: `python -m tests.benchmarks.heavy_requests [WORD ...]`.

Each case whose name has one of the words goes to a new web process with a new database.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from zipfile import ZIP_BZIP2

import psutil

from tests.benchmarks import heavy_files as files
from tests.benchmarks.heavy_files import MB
from tests.processes import CHECKOUT, environment_for, free_port, manage, wait_for

JSON, FILE = "application/json", "application/octet-stream"


def made(send, route, body, media_type=JSON):
    status, reply = send(route, files.as_json(body) if media_type == JSON else body, media_type)
    assert status < 300, reply[:500]
    return json.loads(reply)


def no_ids(send):
    return {}


def a_set(send, sheets=()):
    ids = {"set": made(send, "POST /api/v1/sets/", {"name": "Heavy", "game": "rave-realm"})["id"]}
    for sheet in sheets:
        made(send, IMPORT.format(**ids), sheet, FILE)
    return ids


def a_card(send):
    ids = a_set(send)
    card = made(send, "POST /api/v1/sets/{set}/cards/".format(**ids), {"name": "A", "type": "Gear"})
    return ids | {"card": card["id"]}


def a_wordy_set(send):
    """As much text as one sheet holds."""
    return a_set(send, [files.cards_with(["Flavour"], "Loud " * 200)])


def a_wide_set(send):
    return a_set(send, [files.cards_with([f"Note {n}" for n in range(20)], "ab")])


def a_deck(send, pictures=360):
    """The most proxies, each with the longest texts and the largest picture."""
    ids = a_set(send, [files.cards_with(["Text", "Flavour"], "Wide " * 400, 360)])
    for number in range(pictures):
        [card, *_] = made(
            send, f"GET /api/v1/cards/?set={ids['set']}&q=%22Card+{number}%22", b"", FILE
        )["results"]
        made(send, PICTURE.format(**ids, card=card["id"]), files.noise(number), FILE)
    text = "".join(f"1 Card {n}\n" for n in range(360))
    deck = {"name": "Heavy", "format": "rave-realm", "sets": [ids["set"]], "text": text}
    return ids | {"deck": made(send, "POST /api/v1/decks/", deck)["id"]}


@dataclass(frozen=True)
class Case:
    """`prepare(send)` makes what the route needs, and gives the ids that go in its braces.

    `send(route, body, media_type)` gives the status and the body of the reply.
    """

    name: str
    route: str  # the method, a space and the path
    body: Callable[[], bytes] = bytes
    prepare: Callable[..., dict] = no_ids
    media_type: str = FILE

    def ready(self, send):
        """A function that sends it."""
        return partial(send, self.route.format(**self.prepare(send)), self.body(), self.media_type)


IMPORT = "POST /api/v1/sets/{set}/import/"
PICTURE = "PUT /api/v1/sets/{set}/cards/{card}/picture/"
BATCH = "POST /api/v1/validate/batch/?format=rave-realm"
EXPORT = "GET /api/v1/sets/{set}/export/?as="


def sheet(name, body, prepare=a_set):
    return Case(f"sheet: {name}", IMPORT, body, prepare)


def picture(name, body):
    return Case(f"picture: {name}", PICTURE, body, a_card)


def event(name, file):
    start = b'--heavy\r\nContent-Disposition: form-data; name="file"; filename="lists"\r\n\r\n'
    form = "multipart/form-data; boundary=heavy"
    return Case(
        f"event: {name}", BATCH, lambda: start + file() + b"\r\n--heavy--\r\n", no_ids, form
    )


def many(number, file):
    return files.zipped({f"player {n}": file for n in range(number)})


def headings(number, length):
    return [f"Note {n} ".ljust(length, "x") for n in range(number)]


def repeated_string(text, across, down):
    row = f"<row>{files.string_cell(2) * across}</row>"
    return files.xlsx(row * down, ("Name", "Type", text))


CASES = [
    sheet("10,000 sample cards", files.sample_cards),
    sheet(
        "39 abilities on every card",
        lambda: files.cards_with(["Text"], "1: Draw a card.\\n" * 39),
    ),
    sheet("the longest texts, of new words", lambda: files.wordy_cards(4900, files.made_up_word)),
    sheet("letters that unfold", lambda: files.cards_with(["Flavour"], "\ufdfa" * 2000, 1700)),
    sheet("a heading of 99,000 characters", lambda: files.cards_with(headings(1, 99_000), "x")),
    sheet("long headings on every card", lambda: files.cards_with(headings(40, 500), "x")),
    sheet("every cell filled", lambda: files.cards_with(headings(247, 1), "ab")),
    sheet("the most filled cells", lambda: files.cards_with(headings(20, 45), "ab")),
    sheet(
        "every card changed",
        lambda: files.cards_with([f"Note {n}" for n in range(20)], "cd"),
        a_wide_set,
    ),
    sheet("250 empty columns", lambda: files.cards_with(headings(247, 1), "")),
    sheet("16,000 empty columns", lambda: files.cards_with([""] * 16_000, "", 500)),
    sheet("one endless row", lambda: b"Name,Type\n" + "ā,".encode() * 3 * MB),
    sheet("stray quotes", lambda: b'"a\n' * 3 * MB),
    sheet("stray quotes between tabs", lambda: b'"a"b\t' * (9 * MB // 5)),
    sheet("JSON of empty objects", lambda: files.as_json([{}] * 3 * MB)),
    sheet("deep JSON", lambda: b'[{"a":' * MB),
    sheet(
        "JSON with one long cell",
        lambda: ('[{"name":"A","type":"Gear","text":"%s"}]' % ("\ufdfa" * MB)).encode(),
    ),
    sheet("xlsx with a string down a column", lambda: repeated_string("ab " * 1600, 3, 10_000)),
    sheet(
        "xlsx with a string along a row", lambda: repeated_string("_x000D_" + "a" * 99_000, 9000, 1)
    ),
    sheet("xlsx of many strings", lambda: files.xlsx(strings=["ā"] * 2_800_000)),
    sheet("xlsx of styles", lambda: files.xlsx(styles=files.styles(2_000_000))),
    sheet("xlsx with one endless row", lambda: files.xlsx(f"<row>{'<c/>' * 2_900_000}</row>")),
    sheet("xlsx of merged cells", lambda: files.xlsx(after='<mergeCell ref="A1:B2"/>' * 2_000_000)),
    sheet(
        "xlsx that understates its size",
        lambda: files.understated(files.xlsx(styles=bytes(600 * MB)), "xl/styles.xml"),
    ),
    sheet("ods of repeated cells", lambda: files.ods(files.ods_row("ab", across=125, down=10_000))),
    sheet("ods of unknown elements", lambda: files.ods("<a/>" * 12 * MB)),
    sheet(
        "ods of attributes",
        lambda: files.ods(files.element_with(3_000_000)),
    ),
    sheet(
        "ods packed with bzip2",
        lambda: files.understated(
            files.zipped({"content.xml": bytes(600 * MB)}, ZIP_BZIP2), "content.xml"
        ),
    ),
    sheet("a zip of 200,000 files", lambda: files.long_directory(200_000)),
    picture("a 50 megapixel JPEG", lambda: files.picture("JPEG", (8160, 6120))),
    picture(
        "a progressive JPEG",
        lambda: files.picture("JPEG", (8160, 6120), progressive=True, subsampling=0),
    ),
    picture("a CMYK JPEG", lambda: files.picture("JPEG", (7200, 7200), "CMYK", progressive=True)),
    picture("a narrow JPEG", lambda: files.picture("JPEG", (29_000, 1590))),
    picture("a JPEG of 2,000 scans", lambda: files.jpeg_of_scans((7200, 7200), 2000)),
    picture(
        "a JPEG of overlapping Exif", lambda: files.jpeg_with_exif(files.overlapping_exif(900, MB))
    ),
    picture(
        "a 7,200 x 7,200 WebP", lambda: files.picture("WEBP", (7200, 7200), lossless=True, method=0)
    ),
    picture(
        "the largest animated WebP",
        lambda: files.picture("WEBP", (4096, 4096), "RGBA", 2, lossless=True, method=0),
    ),
    picture("the largest PNG", lambda: files.picture("PNG", (4096, 4096), "RGBA")),
    picture("the largest 16-bit PNG", lambda: files.picture("PNG", (4096, 4096), "I;16")),
    picture("a PNG one pixel wide", lambda: files.picture("PNG", (1, 16_000_000), "1")),
    picture("a vast animated PNG", lambda: files.vast_animation(13_000)),
    picture(
        "a PNG of empty chunks", lambda: files.png_with(files.png_chunk(b"abCd", b"") * 800_000)
    ),
    picture("the largest GIF", lambda: files.picture("GIF", (4096, 4096), "P", 2, transparency=0)),
    picture("a GIF with an endless comment", lambda: files.gif_with_comment(MB)),
    event(
        "500 lists in a zip", lambda: many(500, "".join(f"1 Card {n % 5}\n" for n in range(200)))
    ),
    event("workbooks in a zip", lambda: many(20, files.xlsx("<row/>" * 900_000))),
    event(
        "repeated cells in a zip",
        lambda: many(100, files.ods(files.ods_row("ab", across=100, down=14_000))),
    ),
    event("short lines", lambda: "ā\n".encode() * 3 * MB),
    event("JSON of empty objects", lambda: files.as_json([{}] * 3 * MB)),
    event(
        "a chat's page of attributes", lambda: b'<div class="from_name" ' + b"a " * 4 * MB + b">"
    ),
    event(
        "a wide sheet",
        lambda: files.csv_of(
            ["Player", "Name", *headings(248, 1)],
            [[f"P{n % 400}", *["ā"] * 249] for n in range(13_000)],
        ),
    ),
    *(
        Case(f"export: a wordy set as {kind}", EXPORT + kind, prepare=a_wordy_set)
        for kind in ("csv", "xlsx", "json")
    ),
    *(
        Case(f"export: a wide set as {kind}", EXPORT + kind, prepare=a_wide_set)
        for kind in ("xlsx", "json")
    ),
    Case("export: 360 proxies", "GET /api/v1/decks/{deck}/export/?as=pdf", prepare=a_deck),
    Case(
        "export: a poster", "GET /api/v1/decks/{deck}/picture/", prepare=partial(a_deck, pictures=3)
    ),
]


def send_to(port, token, route, body, media_type):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": media_type}
    with closing(HTTPConnection("127.0.0.1", port, timeout=900)) as connection:
        connection.request(*route.split(" "), body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()


@contextmanager
def serving(home, token):
    """Its `send`, and the process that answers."""
    port = free_port()
    command = [sys.executable, CHECKOUT / "manage.py", "serve", f"--port={port}"]
    environment = environment_for(home, {"RAVEBUILDER_RATE_LIMITS": "off"})
    server = subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    send = partial(send_to, port, token)

    def answers():
        with suppress(ConnectionError):
            return send("GET /api/v1/formats/", b"", FILE)

    try:
        wait_for(answers)
        parent = psutil.Process(server.pid)
        yield send, max(parent.children(recursive=True) or [parent], key=lambda p: p.memory_info())
    finally:
        server.terminate()
        server.wait(30)


def peak_megabytes(process):
    """Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def stored_megabytes(home):
    with closing(sqlite3.connect(home / "ravebuilder.sqlite3")) as database:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return database.execute(query).fetchone()[0] / MB


def measure(case, home, token):
    """A second process takes the request, so that preparing for it adds nothing to the peak."""
    with serving(home, token) as (send, _):
        route = case.route.format(**case.prepare(send))
    body, stored = case.body(), stored_megabytes(home)
    with serving(home, token) as (send, web):
        began, worked = time.perf_counter(), sum(web.cpu_times()[:2])
        status, _ = send(route, body, case.media_type)
        seconds, worked = time.perf_counter() - began, sum(web.cpu_times()[:2]) - worked
        return (
            f"{case.name:48} {len(body) / 1024:6.0f} KB  {status}  {seconds:5.1f} s  "
            f"{worked:5.1f} s of CPU  peak {peak_megabytes(web):4.0f} MB  "
            f"database {stored_megabytes(home) - stored:+4.0f} MB"
        )


def main(words):
    with tempfile.TemporaryDirectory() as folder:
        blank, home = Path(folder, "blank"), Path(folder, "home")
        token = manage(blank, "issue_token", "heavy", "--create-user").stdout.strip()
        for case in CASES:
            if any(word in case.name for word in words or [""]):
                print(measure(case, shutil.copytree(blank, home), token), flush=True)
                shutil.rmtree(home)


if __name__ == "__main__":
    main(sys.argv[1:])
