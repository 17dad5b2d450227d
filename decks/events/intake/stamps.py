"""The senders and times that chat apps write above or before each message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from decks.lists.files.plain import line_of
from decks.lists.likeness import is_chatter
from ravebuilder.engine.names import tidy

_LONGEST_STAMP = 200
_CLOCK = r"(?<!\d)\d{1,2}(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?(?!\d)"
_TIME = rf"{_CLOCK}(?: ?[ap]\.? ?m\.?)?"
_DATE = r"(?:\d{1,4}[./-] ?\d\d?(?:[./-] ?\d{1,4})?\.?|(?:\d\d? \w{3,9}|\w{3,9} \d\d?,) \d{4})"
_WORD = r"[^\s\d:]{1,12}"  # of any language: "at", "Uhr", "上午", a day or a month
_WORDS = rf"(?:[ ,،]*{_WORD}(?: {_WORD}){{0,2}})?[ ,،]*"
_BRACKETED = rf"\[[^\]]{{0,30}}?{_CLOCK}[^\]]{{0,30}}\]"
_MESSAGE = r"(?:(?P<name>[^:]{1,80}):(?: |$))"
_NAME = r"(?P<name>[^:]{1,80}?)"


def _compiled(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(each, re.IGNORECASE) for each in patterns]


_SURE = _compiled(
    rf"{_BRACKETED} ?{_MESSAGE}",  # Telegram, and WhatsApp on iOS or the web
    rf"{_DATE}(?!\d){_WORDS}{_TIME}{_WORDS} [-–] (?:{_MESSAGE}|(?P<notice>))",  # and on Android
    rf"\[(?=[^\]]*{_DATE})[^\]]{{0,50}}?{_CLOCK}[^\]]{{0,12}}\] {_NAME}$",  # an export of Discord
    rf"{_NAME},? {_BRACKETED}:?$",  # Telegram, and Slack
    rf"{_NAME} ?— (?:{_DATE})?{_WORDS}{_TIME}{_WORDS}$",  # Discord
    rf"{_NAME} [–-] (?:today at|yesterday at|{_DATE},?) {_TIME}$",
    rf"{_BRACKETED}$",  # another message from the same sender
)
# Slack's. "Doors open - 7:30" is no sender, so these count only in a text with no other kind.
_POSSIBLE = _compiled(rf"{_NAME}(?: :\w+:)?(?: [–-])? (?:\w+day at )?{_TIME}$")
_SET_OFF = re.compile(r"\S(?:\s\s|\t| [–-] )\S|\d\s?[AP]M$")
_TIME_ALONE = re.compile(rf"(?i)(?::\w+: |— )?(?:\w+day at |\w{{3}} \d\w* at |{_DATE},? )?{_TIME}")
# A day's divider, a thread's summary, or a reaction above its count.
_NOTICE = re.compile(rf"(?:{_DATE}(?<=\d{{4}})|\d+ repl(?:y|ies))\n.*|:\S+:\n\d+")
_AFTER_A_NAME = ("—", "OP", "APP", "BOT")  # Discord copies each as a line
_UNTIMED = re.compile(r"[*_]*(?P<name>\w[^:,]{0,39}?)[*_]*:[*_]*(?: |$)")
_MAIL = _compiled(r'From: "?(?P<name>[^<"]{1,80}).*', r"(?:Sent|Date|To|Cc|Subject): .*")
_HAS_A_TIME = re.compile(_CLOCK)


@dataclass(frozen=True)
class Stamp:
    sender: str | None  # None if it is the last one's, and blank for the app's own notice
    rest: str = ""  # of its row


def stamps_in(rows: Sequence[str]) -> dict[int, Stamp]:
    """By row. Where the name is above the time, each of those rows has one."""
    mail = _matching(_MAIL, {n: tidy(row) for n, row in enumerate(rows) if ": " in row[:9]})
    if sum(bool(each.sender) and n + 1 in mail for n, each in mail.items()) > 1:
        return mail
    timed = {n: tidy(row) for n, row in enumerate(rows) if _HAS_A_TIME.search(row[:_LONGEST_STAMP])}
    found = _matching(_SURE, timed)
    for number, text in timed.items():
        if ":" in text and _TIME_ALONE.fullmatch(text):
            found |= _above_a_time(rows, number)
    if not any(each.sender for each in found.values()):
        set_off = {n: text for n, text in timed.items() if _SET_OFF.search(rows[n])}
        possible = _matching(_POSSIBLE, set_off)
        named = {n: each for n, each in possible.items() if _is_a_name(each.sender or "")}
        found = named | found if len(named) > 1 else {}
    for number, (row, below) in enumerate(pairwise([*rows, ""]) if found else ()):
        if _NOTICE.fullmatch(f"{row.strip()}\n{below.strip()}"):
            found.setdefault(number, Stamp("", row))
    return dict(sorted(found.items()))


def untimed_stamps_in(rows: Sequence[str]) -> dict[int, Stamp]:
    """`Ann: …` may be a message, or only a list's own heading such as `Ramp: …`."""
    found = _matching([_UNTIMED], {n: tidy(row) for n, row in enumerate(rows) if ":" in row})
    return {n: each for n, each in found.items() if _is_a_name(each.sender or "")}


def _above_a_time(rows: Sequence[str], time: int) -> dict[int, Stamp]:
    """Slack also gives a time alone to a sender's next message, flush left and without AM or PM."""
    name = time - 1
    while name > 0 and rows[name].strip() in _AFTER_A_NAME:
        name -= 1
    sender = re.sub(r" ?:\w+:$", "", tidy(rows[name][:_LONGEST_STAMP])) if time else ""
    starts_a_block = name < 1 or not rows[name - 1].strip()
    is_bare = rows[time].rstrip().replace(":", "").isdigit()
    if _is_a_name(sender) and (starts_a_block or not is_bare):
        return dict.fromkeys(range(name, time + 1), Stamp(None)) | {name: Stamp(sender)}
    return {time: Stamp(None)}


def _matching(patterns: list[re.Pattern[str]], texts: dict[int, str]) -> dict[int, Stamp]:
    found = {}
    for number, text in texts.items():
        if match := next(filter(None, (each.match(text) for each in patterns)), None):
            name = match.groupdict().get("name") or match.groupdict().get("notice")
            found[number] = Stamp(name and name.strip("~, "), text[match.end() :])
    return found


def _is_a_name(text: str) -> bool:
    line = line_of(0, text)[2]
    is_talk = is_chatter(text) or text.endswith((" at", " by"))
    is_a_setting = line_of(0, f"{text}: x")[2].is_comment
    return bool(line.fallback) and not (line.is_counted or is_talk or is_a_setting)
