"""A study's numbers, as its pages write and draw them."""

from collections.abc import Sequence
from typing import Any

from django import template

from decks.matchups.forms.studies import FORMS
from decks.matchups.models import Entrant
from decks.models import Deck
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.legality.house_rules import describe
from ravebuilder.engine.phrases import percent
from ravebuilder.engine.simulation.matchup import Contender
from ravebuilder.engine.studies.measures import with_margin

register = template.Library()
register.filter("share", percent)
register.filter(with_margin)

SHADES = 5
SHADE_WIDTH = 0.05


@register.simple_tag
def study_kinds() -> list[str]:
    return list(FORMS)


@register.filter
def points(difference: float) -> str:
    return f"{100 * difference:+.1f}".replace("-", "−") if round(difference, 3) else "0.0"


@register.filter
def as_cell(value: object) -> str:
    return (
        " ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    ) or "blank"


@register.filter
def heat(cell: dict[str, Any]) -> str:
    """A cell is coloured only where its interval leaves out a half."""
    low, high = cell["interval"]
    shade = min(int(abs(cell["win_rate"] - 0.5) / SHADE_WIDTH) + 1, SHADES)
    return "even" if low <= 0.5 <= high else f"{'ahead' if low > 0.5 else 'behind'} shade-{shade}"


@register.filter
def edited_since(deck: Deck, entrant: Entrant) -> bool:
    """Sharing or renaming a deck raises its revision too, and changes nothing that was played."""
    if deck.revision == entrant.deck_revision:
        return False
    today = deck.rules.check(deck.decklist(deck.owner)).deck
    played = Contender.from_json(entrant.contender).deck
    return _copies(today) != _copies(played)


def _copies(deck: Decklist[Any]) -> set[tuple[str, int, Zone]]:
    return {(each.name, each.count, each.zone) for each in deck.entries}


@register.filter
def rules_in(house_rules: dict[str, Any], slug: str) -> list[str]:
    return describe(FORMATS[slug].house_rules, house_rules)


@register.inclusion_tag("matchups/_whisker.html")
def rate_whisker(measure: dict[str, Any], beside: Sequence[dict[str, Any]]) -> dict[str, Any]:
    reach = max(0.1, *(abs(end - 0.5) for each in beside for end in each["interval"]))
    return whisker(measure["win_rate"] - 0.5, [end - 0.5 for end in measure["interval"]], reach)


@register.inclusion_tag("matchups/_whisker.html")
def change_whisker(change: dict[str, Any], beside: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """On one scale with those beside it."""
    reach = 1.1 * max(0.02, *(abs(end) for each in (change, *beside) for end in each["interval"]))
    return whisker(change["difference"], change["interval"], reach)


@register.inclusion_tag("matchups/_whisker.html")
def whisker(value: float, interval: Sequence[float], reach: float) -> dict[str, Any]:
    at, low, high = (f"{50 + 50 * each / reach:.2f}%" for each in (value, *interval))
    lean = "ahead" if interval[0] > 0 else "behind" if interval[1] < 0 else "even"
    return {"at": at, "low": low, "high": high, "lean": lean}
