import pytest

from cards.tables import workbook
from decks.events.checks import Checker, Conditions
from decks.events.intake.files import Advice, Parcel, take_in
from ravebuilder.engine.refusal import RefusalError
from tests.benchmarks.heavy_files import ods, ods_row
from tests.benchmarks.heavy_requests import many
from tests.decks.events.lists import LEGAL, SHORT, THREE, VERDICTS, as_csv, zipped
from tests.examples import DECKLISTS

pytestmark = pytest.mark.django_db
REST = LEGAL.replace("8 Forest Stage\n", "")
FORM = [
    ["Timestamp", "Email", "Deck name", "Your name", "Paste your list"],
    *(["2026-03-01 10:00", "a@example.org", "Sunrise", *each] for each in THREE.items()),
]


def read(data, name="", deck_format="rave-realm", **advice):
    checker = Checker(Conditions(deck_format))
    intakes = [each for _, each in take_in([Parcel(name, data)], checker, Advice(**advice))]
    results = checker.check_all(each for intake in intakes for each in intake.submissions)
    return [(each.submission.player, each.status) for each in results], intakes[0]


@pytest.mark.parametrize(
    ("layout", "is_sure"),
    [
        ("Player: {}\n{}", True),
        ("Player - {}\n{}", True),
        ("**Player 1:** {}\n{}\n", True),
        ("// Name: {}\n// Format: rave-realm\n\n{}", True),
        ("[01/03/2026, 10:15:02] {}: {}", True),
        ("3/1/26, 10:15 PM - {}: here is mine\n{}", True),
        ("{} — Today at 10:15\n{}", True),
        ("=== {} ===\nRamp:\n{}", False),
        ("# {}\n\n{}\n", False),
        ("{}:\n{}\n", False),
        ("{}\nHeadliner\n{}", False),
        ("{}\n{}-----\n", False),
    ],
)
def test_a_paste_is_split_and_named(layout, is_sure):
    paste = "".join(
        layout.format(name, text.replace("Light\n", "Light\n\n")) for name, text in THREE.items()
    )
    found, intake = read(paste)
    assert (found, not intake.doubts) == (VERDICTS, is_sure)


@pytest.mark.parametrize("between", ["\n", "\n\n", "---\n"])
def test_lists_without_names_are_split_and_said_to_have_none(between):
    found, intake = read(between.join(THREE.values()))
    assert found == [("", verdict) for _, verdict in VERDICTS]
    assert "Nothing says who sent 3 lists." in intake.doubts


def test_no_spelling_of_one_list_is_split_or_changed():
    for case in (each for each in DECKLISTS if "players" not in each):
        for name in ("", "ann.txt"):
            found, _ = read(case["text"], name, case["format"])
            assert [status for _, status in found] == [case["verdict"]], case["why"]


def test_what_is_unclear_is_said_and_not_guessed():
    found, intake = read(LEGAL + SHORT)
    assert (found, "79 cards it may be several" in intake.doubts[0]) == ([("", "illegal")], True)
    hands = "7 Neon DJ\n\n7 Neon MC"  # one hand of 14, or two of 7
    found, intake = read(hands, deck_format="top-raver-hand")
    assert (len(found), "could also be 2 lists" in intake.doubts[0]) == (1, True)
    assert len(read(hands, deck_format="top-raver-hand", split="blank")[0]) == 2
    assert read(f"{LEGAL}\n{LEGAL}", "ann.txt")[0] == [("ann", "illegal")]


def test_a_preamble_is_reported_and_an_empty_list_keeps_its_player():
    found, intake = read(f"Friday night\nPlayer: Ann\nPlayer: Bo\n{LEGAL}")
    assert found == [("Ann", "illegal"), ("Bo", "legal")]
    assert intake.doubts == ["Left out, with no card in them: line 1 ('Friday night')."]


def test_a_misspelt_first_card_is_not_taken_for_a_player():
    assert read(LEGAL.replace("1 DJ Moonbeam", "DJ Monbeam"))[0] == [("", "unverified")]


@pytest.mark.parametrize(
    "sheet",
    [
        lambda: as_csv(FORM),
        lambda: as_csv([["Entries"], [], *FORM], ";").decode().encode("utf-16"),
        lambda: as_csv([[*row[:4], row[4].strip().replace("\n", ", ")] for row in FORM]),
        lambda: as_csv(THREE.items(), "\t"),
        lambda: as_csv([row[::-1] for row in FORM]),
        lambda: workbook.write(FORM),
    ],
)
def test_a_form_has_a_list_in_each_row(sheet):
    found, intake = read(sheet(), "form")
    assert (found, intake.doubts) == (VERDICTS, [])


def test_an_unclear_column_is_named_and_can_be_chosen():
    sheet = as_csv([["Player", "Real name", "List"], ["a1", "Ann", LEGAL], ["b2", "Bo", ""]])
    found, intake = read(sheet, "form.csv")
    assert found == [("a1", "legal"), ("b2", "refused")]
    assert "'Player' or 'Real name'" in intake.doubts[0]
    assert read(sheet, "form.csv", player_column="real name")[0][0] == ("Ann", "legal")


def test_two_lists_a_row_are_both_checked_and_an_open_quote_loses_only_what_follows():
    sheet = as_csv([["Name", "Deck 1", "Deck 2"], ["Ann", LEGAL, SHORT]]) + b'Bo,"1 Pin'
    assert read(sheet, "form.csv")[0] == [("Ann", "legal"), ("Ann", "illegal"), ("", "refused")]


@pytest.mark.parametrize(
    ("headings", "cells", "verdicts"),
    [
        (["Venues (12-15)", "Beings", "Tokens"], ["8 Forest Stage", REST, "none"], ["legal"]),
        (["Decklist", "Tokens"], [LEGAL, "Pin"], ["illegal"]),
        (["Sideboard", "Your list"], ["1 Forest Stage", SHORT], ["illegal"]),
        (["Deck", "Decklist"], ["Rewind time", LEGAL], ["legal"]),
        (["List", "Cards"], [LEGAL, "40"], ["legal"]),
        (["Deck (round 1)", "Deck (round 2)"], [LEGAL, SHORT], ["legal", "illegal"]),
        (["Headliner", "List"], ["DJ Monbeam, First Light", LEGAL], ["legal"]),
        (["Headliner", "List"], ["see my list", LEGAL], ["legal"]),
        (["Headliner", "List"], ["Zorblax", LEGAL], ["illegal"]),
    ],
)
def test_a_form_may_ask_for_parts_of_a_list_apart(headings, cells, verdicts):
    found, _ = read(as_csv([["Name", *headings], ["Ann", *cells]]), "form.csv")
    assert found == [("Ann", each) for each in verdicts]


@pytest.mark.parametrize("write", [as_csv, workbook.write])
@pytest.mark.parametrize("is_on_every_row", [True, False])
def test_a_sheet_with_a_row_for_each_card_is_split_by_player(write, is_on_every_row):
    rows = [
        [name if is_on_every_row or not place else "", *line.split(" ", 1)]
        for name, text in THREE.items()
        for place, line in enumerate(text.splitlines())
    ]
    assert read(write([["Player", "Qty", "Card"], *rows]), "all")[0] == VERDICTS


def test_a_column_of_cells_pasted_alone():
    found, _ = read(as_csv([each] for each in THREE.values()).decode())
    assert found == [("", verdict) for _, verdict in VERDICTS]


def test_one_list_as_a_sheet_is_not_a_form():
    rows = [[*line.split(" ", 1), "Rewind\nBass Drop\nGroup Hug"] for line in LEGAL.splitlines()]
    assert read(as_csv([["Count", "Name", "Notes"], *rows]), "ann.csv")[0] == [("ann", "legal")]


def test_a_zip_from_finder_has_utf8_names_and_no_flag():
    data = zipped({"ZoXX.txt": LEGAL}).replace(b"ZoXX", "Zoë".encode())
    assert read(data, "all.zip")[0] == [("Zoë", "legal")]


@pytest.mark.parametrize("part", ["Index/Document.iwa", "ravebuilder-backup.json", "mimetype"])
def test_a_document_is_not_unpacked(part):
    assert read(zipped({part: "x", "a.txt": LEGAL}), "doc.zip")[0] == [("doc", "refused")]


def test_a_bad_file_in_a_zip_spoils_no_other():
    files = {f"{name}/deck.txt": text for name, text in THREE.items()}
    files |= {"__MACOSX/._deck.txt": "\0", "Di.pdf": "%PDF-1.7", "Ed.zip": zipped({"a": LEGAL})}
    files |= {"Flo.txt": "\n" * 3_000_000, "Gus.txt": "Pin\n" * 2001}
    refused = [(name, "refused") for name in ("Di", "Ed", "Flo", "Gus")]
    assert read(zipped(files), "all.zip")[0] == VERDICTS + refused


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (lambda: "Player: A\nPin\n" * 501, "500 lists"),
        (lambda: zipped(dict.fromkeys(map(str, range(501)), "Pin")), "500 lists"),
        (lambda: zipped(dict.fromkeys("abcdef", "%PDF" * 500_000)), "10 MB"),
        (lambda: zipped(dict.fromkeys("ab", "Pin\n" * 50_001)), "100,000 lines"),
        (lambda: many(3, ods(" " * 40_000)), "workbooks are at most 50 MB"),
        (lambda: many(3, ods(ods_row("Pin", down=200))), "1,000 cells in all"),
    ],
)
def test_too_much_in_all_is_refused_by_its_limit(monkeypatch, data, limit):
    monkeypatch.setattr("decks.events.limits.MOST_UNPACKED", 100_000)
    monkeypatch.setattr("decks.events.limits.MOST_CELLS", 1000)
    with pytest.raises(RefusalError, match=limit):
        read(data())


@pytest.mark.parametrize("name", ["", "hands.txt"])
@pytest.mark.parametrize("title", ["{}", "{}:", "# {}"])
def test_small_hands_under_names_never_pass_as_one(name, title):
    def verdicts(*sizes):
        hands = zip(("Ann", "Bo"), sizes, strict=True)
        text = "".join(f"{title.format(player)}\n{size} Neon DJ\n\n" for player, size in hands)
        return [status for _, status in read(text, name, "top-raver-hand")[0]]

    assert verdicts(7, 7) == verdicts(8, 4) == ["unverified"]
    assert verdicts(12, 9) == ["legal", "legal"]


@pytest.mark.parametrize("delimiter", ",\t")
def test_a_forms_cells_may_hold_names_with_only_commas_between(delimiter):
    four, six = ", ".join(["Neon DJ"] * 4), ", ".join(["Neon MC"] * 6)
    rows = [["Name", "Battle Deck", "Rest of your hand"], ["Ann", four, six], ["Bo", six, four]]
    found, _ = read(as_csv(rows, delimiter), "form.csv", "battle-hand")
    assert found == [("Ann", "legal"), ("Bo", "illegal")]
