from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from api.cards.serializers.cards import CardSummarySerializer, ExportedCardSerializer, card_json
from api.decks.serializers.verdicts import VerdictSerializer
from api.fields import EnumField, StringList
from api.inputs import Strict
from cards.models import Card, CardSet
from cards.scanning.models import Scan, ScannedCard, Status
from cards.sheets.columns import LAYOUTS, key_of
from cards.sheets.exporter import card_object
from cards.sheets.grid import Row
from cards.sheets.rows import fill_in, read_rows
from decks.lists.scanned import ScannedList
from ravebuilder.engine.formats import GAMES


class ScanOptions(Strict):
    game = serializers.ChoiceField(list(GAMES))
    set = serializers.CharField(
        required=False, help_text="The set to match cards in. By default, yours and the site's."
    )
    deck = serializers.BooleanField(
        default=False,
        help_text="It shows a deck of known cards, of which only the names need show.",
    )

    example = {"game": "rave-realm"}


class ScannedCardSerializer(ExportedCardSerializer):
    doubtful = StringList(help_text="The keys to check.")
    match = CardSummarySerializer(allow_null=True, help_text="The known card that it is.")


class ScanSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    status = EnumField(Status.values)
    error = serializers.CharField(allow_null=True, help_text="Why it has no cards.")
    error_code = serializers.CharField(allow_null=True, help_text="Such as `no_card` or `blurred`.")
    cards = ScannedCardSerializer(many=True, help_text="One for each card found, copies too.")
    verdict = VerdictSerializer(allow_null=True, help_text="Of a `deck` that has been read.")
    expires_at = serializers.DateTimeField()


def scan_json(scan: Scan, request: Request) -> dict[str, Any]:
    rows = list(scan.cards.defer("webp"))
    stored = Card.objects.with_owned(scan.owner).select_related("card_set")
    matches = stored.in_bulk([each.match.row.pk for each in rows if each.match])
    found = [(_card_json(each, matches, request), each.count) for each in rows]
    deck = ScannedList.of(rows, scan.catalogue) if scan.is_deck and rows else None
    return {
        "id": scan.pk,
        "status": scan.status,
        "error": scan.error or None,
        "error_code": scan.error_code or None,
        "cards": [card for card, count in found for _ in range(count)],
        "verdict": deck.verdict.to_json() if deck else None,
        "expires_at": scan.expires_at,
    }


def _card_json(scanned: ScannedCard, matches: dict[int, Card], request: Request) -> dict[str, Any]:
    """Of a deck's known card only the name is read, so the other columns are the stored ones."""
    match = matches.get(scanned.match.row.pk) if scanned.match else None
    game = scanned.scan.game
    [fields], faults = read_rows(LAYOUTS[game], [Row(1, scanned.by_column)], [])
    is_only_named = scanned.cells.keys() == {"name"}
    card = match if match and is_only_named else fill_in(Card(card_set=CardSet(game=game)), fields)
    return card_object(card) | {
        "doubtful": sorted({*scanned.doubtful, *(key_of(each.column) for each in faults)}),
        "match": card_json(match, request) if match else None,
    }
