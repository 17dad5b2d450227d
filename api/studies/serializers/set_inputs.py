"""What a request for a study of a set holds."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, StringList
from api.inputs import MOST_SETS
from api.studies.serializers.inputs import MOST_LOCKED, AgainstAField, StudyInput
from api.studies.serializers.players import PlayerField, player_in, players_in
from cards.models import CardSet
from decks.matchups.models import Study
from decks.matchups.queue import set_orders
from decks.matchups.queue.submission import Order
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.what_if import MOST_VARIANTS


def _format_field() -> EnumField:
    return EnumField(FORMATS, default=None, help_text="By default `rave-realm` or `battle-hand`.")


def _the_set(order: Order, fields: dict[str, Any]) -> CardSet:
    try:
        return CardSet.objects.for_lookup([fields["set"]], order.owner)[0]
    except RefusalError as error:
        raise RefusalError(str(error), error.code, "set") from error


class NewBalanceStudy(StudyInput):
    kind = EnumField(["balance"])
    set = serializers.CharField()
    format = _format_field()

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        return set_orders.balance(order, _the_set(order, fields), fields["format"])


class NewWhatIfStudy(NewBalanceStudy):
    kind = EnumField(["what_if"])
    card = serializers.CharField()
    variants = serializers.ListField(
        child=serializers.DictField(),
        max_length=MOST_VARIANTS,
        default=list,
        help_text="Each is the columns to change, as in a card's `PATCH`. By default, a sweep.",
    )

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        asked = (fields[key] for key in ("card", "variants", "format"))
        return set_orders.what_if(order, _the_set(order, fields), *asked)


class NewBuildStudy(AgainstAField):
    kind = EnumField(["build"])
    sets = StringList(min_length=1, max_length=MOST_SETS)
    format = _format_field()
    owned = serializers.BooleanField(default=False)
    locked = StringList(max_length=MOST_LOCKED, default=list, help_text="A name for each copy.")
    deck = PlayerField(default=None)

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        field, deck, owner = fields["field"], fields["deck"], order.owner
        return set_orders.build(
            order,
            CardSet.objects.for_lookup(fields["sets"], owner),
            fields["format"],
            None if field is None else players_in("field", field, owner, rules),
            owned=fields["owned"],
            locked=fields["locked"],
            start=None if deck is None else player_in("deck", deck, owner, rules),
        )
