"""What callers send about sets and cards."""

from rest_framework import serializers

from api.inputs import MOST_SETS, Paging, Strict
from cards.models.sets import LONGEST_DESCRIPTION, LONGEST_NAME
from cards.search.results import ORDERS
from cards.sheets.rows import MOST_OWNED
from ravebuilder.engine.formats import GAMES, RAVE_REALM
from ravebuilder.sharing import Visibility


def _repeatable(most: int) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), max_length=most, default=list)


class SetDetails(Strict):
    name = serializers.CharField(max_length=LONGEST_NAME)
    description = serializers.CharField(
        max_length=LONGEST_DESCRIPTION, default="", allow_blank=True
    )
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.PRIVATE)


class SetInput(SetDetails):
    game = serializers.ChoiceField(list(GAMES), default=RAVE_REALM.slug)


class SetChange(SetDetails):
    withdrawn = serializers.BooleanField()


class SetFilter(Paging):
    game = serializers.ChoiceField(list(GAMES), required=False)
    mine = serializers.BooleanField(default=False)
    default = serializers.BooleanField(default=False)


class CardSearch(Paging):
    q = serializers.CharField(default="", allow_blank=True, trim_whitespace=False)
    order = serializers.ChoiceField(list(ORDERS), default="")


class SearchOfSets(CardSearch):
    set = _repeatable(MOST_SETS)
    game = serializers.ChoiceField(list(GAMES), required=False)


class InSets(Strict):
    set = _repeatable(MOST_SETS)


class NameLookUp(InSets):
    name = serializers.CharField()
    game = serializers.ChoiceField(list(GAMES), required=False)


class ImportOptions(Strict):
    dry_run = serializers.BooleanField(default=False)
    retire_missing = serializers.BooleanField(default=False)
    worksheet = serializers.CharField(default="")
    column = _repeatable(200)
    rename = _repeatable(500)


class Retirement(Strict):
    retired = serializers.BooleanField(default=None, allow_null=True)


class Count(Strict):
    count = serializers.IntegerField(min_value=0, max_value=MOST_OWNED)
