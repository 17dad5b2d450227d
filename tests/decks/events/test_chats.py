import json
import random
import re
from collections import Counter

import pytest

from decks.events.checks import Checker, Conditions
from decks.events.intake.chat_exports import as_chat
from decks.events.intake.files import Parcel, take_in
from tests.decks.events.lists import LEGAL, SHORT, THREE, VERDICTS
from tests.decks.events.test_intake import read
from tests.examples import FOLDER

pytestmark = pytest.mark.django_db
LAYOUTS = [
    # WhatsApp
    "\u200e[1/3/26, 10:15:02\u202fAM] ~\u202f{}: {}\n",
    "[10:15, 01/03/2026] {}: {}\n",
    "[2026/3/1 上午10:15:02] {}: {}\n",
    "[1.3.2026 klo 10.15.02] {}: {}\n",
    "01.03.26, 10:15 - {}: {}\n",
    "1/3/26 10:15 a. m. - {}: {}\n",
    "2026. 3. 1. 오전 10:15 - {}: {}\n",
    "01/03/2026 à 10:15 - {}: {}\n",
    "2026-03-01, 10 h 15 - {}: {}\n",
    "١\u200f/٣\u200f/٢٠٢٦، ١٠:١٥ ص - {}: {}\n",
    "1 Mar 2026, 10:15 - {}: {}\n",
    # Telegram
    "{}, [01.03.2026 10:15]\n{}\n\n",
    "{}, [1 Mar 2026 at 10:15:02]:\n{}\n\n",
    "{}, [3/1/2026 10:15 AM]\n{}\n\n",
    # Slack
    "{}\n  10:15 AM\n{}\n",
    "{}\n  10:15\n{}\n\n",
    "{}\n:palm_tree:  10:15 AM\n{}\n",
    "{}  10:15 AM\n{}\n",
    "{}  [10:15 AM]\n{}\n",
    "{}\n  10:15 AM\n{}\n:+1:\n2\n\n3 replies\n\n",
    # Discord
    "March 1, 2026\n{} — 3/1/26, 10:15 AM\n{}\n",
    "{} — Yesterday at 10:15 PM\n{}\n",
    "{} — 01/03/2026 10:15\n{}\n",
    "{} — heute um 10:15 Uhr\n{}\n",
    "{}\n — \nToday at 10:15 AM\n{}\n",
    "{}\nOP\n — Today at 10:15 AM\n{}\n",
    "[01/03/2026 10:15] {}\n{}\n\n",
    "[10:15 AM]{}: {}\n",
]
CHATTER = [
    *("doors open 7:30", "is Rewind allowed?", "Rewind", "3 spare playmats here", "😂😂"),
    *("image omitted", "Parking\nNorth gate", "can I swap 1 Pin for 1 Sticker", "Bis morgen"),
]
HALVES = ["".join(LEGAL.splitlines(True)[part]).strip() for part in (slice(9), slice(9, None))]


def chat(messages, layout=LAYOUTS[1]):
    return "".join(layout.format(sender, text.strip()) for sender, text in messages)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_app_gives_the_same_lists_and_reports_its_chatter(layout):
    talk = [(["Org", "Bo"][n % 2], words) for n, words in enumerate(CHATTER) if words != "Rewind"]
    messages = [("Org", "Rewind"), ("Ann", HALVES[0]), *talk[:4], ("Ann", HALVES[1])]
    messages += [("Bo", SHORT), *talk[4:], ("Cy", THREE["Cy"].strip().replace("\n", ", "))]
    found, intake = read(chat(messages, layout))
    assert found == VERDICTS
    assert intake.doubts[0] == "No list was found from Org."
    assert all(words.replace("\n", " / ") in intake.doubts[1] for words in CHATTER)


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([("Ann", "Hello")], [("", "refused")]),
        ([("Ann", SHORT), ("Ann", LEGAL)], [("Ann", "illegal"), ("Ann", "legal")]),
        ([("Ann", SHORT), ("Ann", "oops forgot one\n1 Forest Stage")], [("Ann", "legal")]),
        ([("Ann", SHORT), ("Ann", "Forest Stage")], [("Ann", "legal")]),
        ([("Ann", LEGAL), ("Ann", "1 Forest Stage")], [("Ann", "illegal")]),
        ([("Ann", LEGAL), ("Ann", "Forest Stage")], [("Ann", "legal")]),
        ([("Ann", SHORT), ("Ann", "8 pm")], [("Ann", "illegal")]),
        ([("Ann", LEGAL), *(("Ann", half) for half in HALVES)], [("Ann", "legal")] * 2),
        ([("Ann", SHORT), ("Ann", "Sideboard"), ("Ann", "1 Forest Stage")], [("Ann", "illegal")]),
        (
            [("Ann", LEGAL), ("Ann", "I meant\n1 Glow Vendor\n1 Rewind")],
            [("Ann", "legal"), ("Ann", "illegal")],
        ),
        ([("Ann", "Player: Bo"), ("Ann", LEGAL)], [("Bo", "legal")]),
        ([("Ann", f"{LEGAL}Player: Bo\n{SHORT}")], [("Ann", "legal"), ("Bo", "illegal")]),
        ([("Ann", "\n".join(f"Zorb {c}" for c in "abcdefgh"))], [("Ann", "illegal")]),
        ([("Ann", line) for line in LEGAL.splitlines()], [("Ann", "legal")]),
    ],
)
def test_a_senders_messages_are_one_list_until_it_is_whole(messages, expected):
    assert read(chat([("Org", "Lists please"), *messages]))[0] == expected


def results_of(deck_format, *messages):
    checker = Checker(Conditions(deck_format))
    text = chat([("Org", "Lists please"), *(("Ann", each) for each in messages)])
    ((_, intake),) = take_in([Parcel("", text)], checker)
    return checker.check_all(intake.submissions), intake.doubts


@pytest.mark.parametrize(
    ("deck_format", "messages", "totals"),
    [
        ("top-raver-hand", ["7 Neon DJ", "7 Neon DJ"], [7, 7]),
        ("top-raver-hand", ["3 Neon DJ\n3 Neon MC", "4 Neon DJ\n3 Neon MC"], [6, 7]),
        ("top-raver-hand", ["4 Neon DJ", "3 Neon MC"], [7]),
        ("battle-hand", ["4 Neon DJ\n5 Neon MC", "4 Neon DJ\n6 Neon MC"], [9, 10]),
    ],
)
def test_a_hand_that_is_sent_again_is_not_doubled(deck_format, messages, totals):
    results, doubts = results_of(deck_format, *messages)
    assert [each.verdict.deck.total for each in results] == totals
    assert any("Put together" in each for each in doubts) == (len(totals) == 1)


def test_a_battle_deck_ends_with_its_message():
    (result,), _ = results_of("battle-hand", "Battle Deck\n4 Neon DJ", "6 Neon MC")
    assert result.verdict.counts["battle_deck"] == 4


def test_another_message_with_no_name_is_the_same_senders():
    for layout, again in (("{}\n  10:15 AM\n{}\n", "10:16"), ("{} — 10:15\n{}\n", "[10:16 AM]")):
        text = chat([("Ann", f"{HALVES[0]}\n{again}\n{HALVES[1]}"), ("Bo", SHORT)], layout)
        assert read(text)[0] == VERDICTS[:2]


def test_an_apps_notice_is_nobodys_list():
    notice = "01.03.26, 10:00 - Messages and calls are end-to-end encrypted.\n"
    assert read(notice + chat(THREE.items(), LAYOUTS[4]) + notice)[0] == VERDICTS


@pytest.mark.parametrize(
    "export",
    [
        json.dumps(
            {"messages": [{"from": n, "text": [t, {"text": ""}]} for n, t in THREE.items()]}
        ),
        json.dumps([{"user_profile": {"real_name": n}, "text": t} for n, t in THREE.items()]),
        json.dumps({"messages": [{"author": {"name": n}, "content": t} for n, t in THREE.items()]}),
        "<!DOCTYPE html>"
        + chat(
            ((name, text.replace("\n", "<br>")) for name, text in THREE.items()),
            '<div class="message default"><div class="from_name">\n{}\n</div>'
            '<div class="text">\n{}\n</div></div>',
        ),
    ],
    ids=["telegram", "slack", "discord", "html"],
)
def test_an_exported_file(export):
    assert read(export.encode(), "export")[0] == VERDICTS


@pytest.mark.parametrize("seed", [*range(6), 36, 43, 113])
def test_no_line_and_no_sender_is_dropped_in_silence(seed):
    """Each line has a word of its own, which must come out as a card or in a report."""
    rng, checker = random.Random(seed), Checker(Conditions())
    shapes = [
        *("{}", "2 {}", "{} x3", "thanks {}!", "2 of us are {}", "1.5 {}", "- {}", "{}?", "0 {}"),
        *("Gear: Pin, {}", "1 Pin ({} lent it)", "1 Pin - {}", "{}: 2 Pin", "Pin, {}, Sticker"),
    ]
    for layout in (*rng.sample(LAYOUTS, 6), "Player: {}\n{}\n", "{}\n{}\n\n\n", "=== {} ===\n{}\n"):
        words = iter(["".join(rng.choices("bcdfgkqz", k=9)) for _ in range(99)])
        messages = []
        for _ in range(rng.randint(1, 5)):
            lines = LEGAL.splitlines()[: rng.choice([0, 0, 2, 12, 99, 99])]
            for shape in rng.choices([*shapes, "", "Venues", "Sideboard"], k=rng.randint(0, 4)):
                lines.insert(rng.randint(0, len(lines)), shape.format(next(words)))
            messages.append((next(words), "\n".join(lines) or next(words)))
        text = chat(messages, layout)
        ((_, intake),) = take_in([Parcel("", text)], checker)
        shown = [*intake.doubts]
        for result in checker.check_all(intake.submissions):
            shown += [result.submission.player, result.verdict and result.verdict.to_json()]
        assert set(re.findall("[bcdfgkqz]{9}", text)) == {*re.findall("[bcdfgkqz]{9}", str(shown))}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("chats/*")), ids=lambda path: path.stem)
def test_an_event_of_thirty_from_each_app(path):
    checker = Checker(Conditions(sets=["neon-meadow"], banned=["Air Horn"]))
    ((_, intake),) = take_in([Parcel(path.name, path.read_bytes())], checker)
    results = checker.check_all(intake.submissions)
    assert len({each.submission.player for each in results}) == 30
    assert Counter(each.status for each in results) == {"legal": 13, "unverified": 3, "illegal": 14}


@pytest.mark.parametrize(
    "change",
    [
        *("swap Rewind for Pin please", "-1 Rewind / +1 Pin", "-1 Rewind\n+1 Pin"),
        *("- 1 Rewind\n+ 1 Pin", "Out:\n1 Rewind\nIn:\n1 Pin", "cut Rewind\n1 Pin"),
    ],
)
def test_a_later_change_is_quoted_whole_and_not_applied(change):
    for messages in ([change], change.split(" / ")[::-1]):
        (result,), _ = results_of("rave-realm", LEGAL, "thanks!", *messages)
        quotes = "\n".join(result.verdict.deck.set_aside)
        assert (result.status, quotes) == ("legal", "\n".join(messages))


@pytest.mark.parametrize("between", ["\n", ", "])
@pytest.mark.parametrize(
    "layout", ["{}: {}\n", "**{}:** {}\n\n", "From: {} <a@example.org>\nSubject: Friday\n\n{}\n"]
)
def test_senders_without_times(layout, between):
    lists = [(name, text.strip().replace("\n", between)) for name, text in THREE.items()]
    assert read(chat([lists[0], ("Org", "thanks!"), *lists[1:]], layout))[0] == VERDICTS


def test_a_lists_own_labels_are_no_senders():
    labelled = LEGAL.replace("8 Forest", "Lands: 8 Forest").replace("1 Rewind", "Tricks: 1 Rewind")
    assert read(labelled)[0] == [("", "legal")]


@pytest.mark.parametrize("bullet", ["+ ", "+"])
def test_a_message_with_a_plus_before_every_card_is_a_list(bullet):
    messages = [(name, re.sub(r"(?m)^(?=\d)", bullet, text)) for name, text in THREE.items()]
    assert read(chat(messages))[0] == VERDICTS


def test_a_page_with_an_endless_tag_is_not_read_as_a_chat():
    page = '<div class="message default"><div class="from_name" {}>Ann</div></div>'
    assert as_chat(page.format("")) == "[0:00] Ann: <no text>\n"
    assert as_chat(page.format(" " * 300_000)).startswith("<div")
