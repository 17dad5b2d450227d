"""The link that fills in a study's form with the settings of an earlier study."""

from collections.abc import Container
from typing import Any

from django.urls import reverse
from django.utils.http import urlencode

from decks.matchups.forms.deck_menus import key_of
from decks.matchups.forms.matchups import DECK_FIELDS
from decks.matchups.forms.studies import SIDES, list_key
from decks.matchups.models import Entrant, Study
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.studies.comparison import Comparison
from ravebuilder.engine.studies.design import Single


def link_to_another(study: Study, visible: Container[str | None]) -> str:
    """It has a new seed, and leaves out the decks that are not `visible`."""

    def key(entrant: Entrant) -> str:
        deck_id = entrant.deck_id
        return key_of(deck_id, entrant.deck_version) if deck_id and deck_id in visible else ""

    entrants, bots = list(study.entrants.all()), study.options["bots"]
    options = study.options["options"]
    first, *rivals = entrants
    asked = {"deck": key(first), "games": study.options["games"], "bot": bots[0]}
    if FORMATS[first.contender["format"]].is_dealt_out:
        asked["players"] = len(bots)
    if study.kind == Single.kind:
        asked |= zip(DECK_FIELDS, map(key, entrants), strict=False)
        asked |= {"opponent_bot": bots[-1]} | _house_rules(first, "rule")
        return f"{reverse('matchups')}?{urlencode(asked)}"
    if study.kind == Comparison.kind:
        half = len(entrants) // 2
        rivals = entrants[1:half]
        sides = zip(SIDES, entrants[::half], options["set_revisions"], strict=True)
        for side, entrant, revisions in sides:
            asked[f"{side}-list"] = list_key(key(entrant), first.deck_id or "")
            asked |= {f"{side}-set-{set_id}": number for set_id, number in revisions.items()}
            asked |= _house_rules(entrant, f"{side}-rule")
    else:
        asked |= _house_rules(first, "rule")
    asked["field"] = [key(each) for each in rivals]
    if options.get("owned"):
        asked["owned"] = "on"
    asked |= {key: options[key] for key in ("locked", "most_swaps") if key in options}
    return f"{reverse('study-new', args=[study.kind])}?{urlencode(asked, doseq=True)}"


def _house_rules(entrant: Entrant, prefix: str) -> dict[str, Any]:
    """Those at their defaults too, since the deck's own may differ."""
    played = entrant.contender["house_rules"]
    rules = FORMATS[entrant.contender["format"]].house_rules
    return {f"{prefix}-{rule.name}": spelled(rule.of(played)) for rule in rules}
