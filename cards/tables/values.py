"""What spreadsheets put in a cell besides plain text."""

import html
import re

from ravebuilder.engine.names import fold
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

NUMERIC = re.compile(r"[-+'0-9.,]+(?:e[-+]?[0-9]+)?")
# Listed, since `#PLUR!` may well be a card's own words.
_ERROR = re.compile(
    r"#[¡¿]?(?:REF|RIF|BEZUG|VERW|NAME|NOM|NOME|NOMBRE|NAAM|VALUE|VALEUR|VALORE?|WERT|WAARDE"
    r"|DIV/0|NULL|NUM|SPILL|CALC|ERROR)[!?]|#N/[AD]|#NV|Err:\d{3}"
)
_TICKED = ("true", "yes", "y", "x", "checked", "wahr", "vrai", *"✓✔✅☑☒")
_UNTICKED = ("false", "no", "n", "unchecked", "falsch", "faux", *"☐✗✘❌")
_TICKS = dict.fromkeys(_TICKED, True) | dict.fromkeys(_UNTICKED, False)
_TIMES = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", re.IGNORECASE)
_LINE_BREAK = re.compile(r"(?:\\r)?\\n|<(?:/?br ?/?|/p|/div|/li)>", re.IGNORECASE)
_STYLE = re.compile(
    r"</?(?:[bipu]|em|strong|small|su[bp]|div|span|font|color|ul|li)(?:(?: [\w-]+)?=[^<>]{0,200})?>"
    r"|\*\*([^*\n]{1,200})\*\*",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))


def refuse_error(cell: str) -> str:
    if is_error(cell):
        raise RefusalError(
            f"{quoted(cell)} is the error of a formula. Mend it in the spreadsheet, where text "
            "that starts with =, + or - needs an apostrophe first."
        )
    return cell


def tick(cell: str) -> bool | None:
    """None unless it is a tick-box."""
    return _TICKS.get(fold(cell).rstrip("\ufe0f"))


def number_text(value: float, *, is_percentage: bool) -> str:
    """Without the noise that a spreadsheet's sums leave in the last digits."""
    return f"{value * 100:.15g}%" if is_percentage else f"{value:.15g}"


def date_text(iso_date: str) -> str:
    return iso_date.replace("T", " ").removesuffix(" 00:00:00")


def small_number(cell: str) -> int | None:
    return int(cell) if cell.isdecimal() and len(cell) < 9 else None


def without_times(count: str) -> str:
    return _TIMES.sub("", count)


def as_count(cell: str) -> str:
    """A tick is one copy, and `2x` is two."""
    is_ticked = tick(cell)
    return without_times(cell) if is_ticked is None else str(int(is_ticked))


def is_unfilled(cell: str) -> bool:
    """As in a row that is ready for a card, with an empty tick-box or a formula that gives 0."""
    return as_count(cell) in ("", "0")


def without_markup(cell: str) -> str:
    """Programs that lay out cards take line breaks and styles as they are written in HTML."""
    text = _STYLE.sub(lambda style: style[1] or "", _LINE_BREAK.sub("\n", cell))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
