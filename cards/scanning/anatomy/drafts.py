"""Puts a card's parts together."""

from collections.abc import Sequence

from cards.models import LONGEST_TEXT, Card, CardSet
from cards.scanning.anatomy import boom, realm
from cards.scanning.anatomy.lines import Draft, Line
from cards.scanning.anatomy.prose import read_prose
from cards.scanning.anatomy.titles import in_phrases, without_small_print
from ravebuilder.engine.formats import BOOM_RAVERS, RAVE_REALM
from ravebuilder.engine.legality.decklist import PrintedCard
from ravebuilder.engine.text.reports import Explained

_ANATOMIES = {RAVE_REALM.slug: realm, BOOM_RAVERS.slug: boom}


def draft_of(lines: Sequence[Line], game: str, among: Sequence[PrintedCard] = ()) -> Draft:
    draft, anatomy = Draft(), _ANATOMIES[game]
    rest = anatomy.read_fields(draft, in_phrases(without_small_print(lines)))
    words = {key: draft.cells.get(key, "") for key in ("name", "subtypes", "category", "kind")}
    card = Card(card_set=CardSet(game=game), type=draft.cells.get("type") or "Being", **words)

    def explain(text: str) -> Sequence[Explained]:
        card.text = text[:LONGEST_TEXT]
        card.x_cost = draft.cells.get("cost") == "X"
        return card.card_set.rules.explain(card.printed, among)

    read_prose(draft, rest, explain, needs_text=anatomy.needs_text(draft))
    if not draft.cells["name"]:  # another field may have taken it, or half of the card is lost
        draft.doubtful |= {key for key, cell in draft.cells.items() if cell}
    return draft
