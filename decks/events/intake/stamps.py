"""The senders and times that chat apps write above or before each message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from decks.lists.files.plain import line_of
from decks.lists.likeness import is_chatter
from ravebuilder.engine.names import tidy

_LONGEST_STAMP = 200
_CLOCK = r"(?<!\d)\d{1,2}(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?(?!\d)"
_TIME = rf"{_CLOCK}(?: ?[ap]\.? ?m\.?)?"
_DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_WORD = r"[^\s\d:]{1,12}"  # of any language: "at", "Uhr", "上午", a day or a month
_WORDS = rf"(?:[ ,،]*{_WORD}(?: {_WORD}){{0,2}})?[ ,،]*"
_BRACKETED = rf"\[[^\]]{{0,30}}?{_CLOCK}[^\]]{{0,30}}\]"
_MESSAGE = r"(?:(?P<name>[^:]{1,80}):(?: |$))"
_NAME = r"(?P<name>[^:]{1,80}?)"


def _compiled(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(each, re.IGNORECASE) for each in patterns]


_SURE = _compiled(
    rf"{_BRACKETED} ?{_MESSAGE}",  # WhatsApp on iOS or the web, and Telegram
    rf"{_DATE}{_WORDS}{_TIME}{_WORDS} [-–] (?:{_MESSAGE}|(?P<notice>))",  # WhatsApp on Android
    rf"\[(?=[^\]]*{_DATE})[^\]]{{0,50}}?{_CLOCK}[^\]]{{0,12}}\] {_NAME}$",  # an export of Discord
    rf"{_NAME},? {_BRACKETED}:?$",  # Telegram, and Slack
    rf"{_NAME} ?— (?:{_DATE})?{_WORDS}{_TIME}{_WORDS}$",  # Discord
    rf"{_NAME} [–-] (?:today at|yesterday at|{_DATE},?) {_TIME}$",
    rf"{_BRACKETED}$",  # another message from the same sender
)
# "Doors open - 7:30" is no sender, so these count only in a text with none of those above.
_POSSIBLE = _compiled(
    rf"{_NAME}(?: :\w+:)?(?<! at)(?<! by)(?: [–-])? (?:(?:today|yesterday) at )?{_TIME}$"
)
_TIME_ALONE = re.compile(
    rf"(?:(?:today|yesterday|\w+day|\w{{3}} \d\w*) at )?{_TIME}", re.IGNORECASE
)
_HAS_A_TIME = re.compile(_CLOCK)


@dataclass(frozen=True)
class Stamp:
    sender: str | None  # None if it is the last one's, and blank for the app's own notice
    rest: str = ""  # of its row


def stamps_in(rows: Sequence[str]) -> dict[int, Stamp]:
    """By row. Where the name is a row above the time, as in Slack, both rows have one."""
    timed = {n: tidy(row) for n, row in enumerate(rows) if _HAS_A_TIME.search(row[:_LONGEST_STAMP])}
    found = _matching(_SURE, timed)
    if not found:
        possible = _matching(_POSSIBLE, {n: t for n, t in timed.items() if ":" in t[-9:]})
        found = {n: each for n, each in possible.items() if _is_a_name(each.sender or "")}
    for number, text in timed.items():
        if ":" in text and _TIME_ALONE.fullmatch(text):
            found[number] = Stamp(None)
            above = re.sub(r" ?:\w+:$", "", tidy(rows[number - 1])) if number else ""
            is_a_header = rows[number][0].isspace() or not text[-1].isdigit()
            starts_a_block = number < 2 or not rows[number - 2].strip()
            if (is_a_header or starts_a_block) and _is_a_name(above):
                found[number - 1] = Stamp(above)
    return dict(sorted(found.items())) if any(each.sender for each in found.values()) else {}


def _matching(patterns: list[re.Pattern[str]], texts: dict[int, str]) -> dict[int, Stamp]:
    found = {}
    for number, text in texts.items():
        if match := next(filter(None, (each.match(text) for each in patterns)), None):
            name = match.groupdict().get("name") or match.groupdict().get("notice")
            found[number] = Stamp(name and name.strip("~ "), text[match.end() :])
    return found


def _is_a_name(text: str) -> bool:
    line = line_of(0, text)[2]
    return bool(line.fallback) and not (line.is_counted or is_chatter(text))
