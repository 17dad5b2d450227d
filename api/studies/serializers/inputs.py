"""What a request for each kind of study holds."""

from typing import Any

from rest_framework import serializers

from api.fields import EnumField, HouseRulesField, StringList, WholeNumber
from api.inputs import Strict
from api.studies.serializers.players import PlayerField, PlayersField, player_in, players_in
from decks.matchups.contenders import Player, usual_field
from decks.matchups.models import Study
from decks.matchups.queue.submission import Order, Side
from ravebuilder.accounts.models import User
from ravebuilder.engine.simulation.matchup import BOTS, MOST_SEATS
from ravebuilder.sharing import Visibility

MOST_LOCKED = 200


class StudyInput(Strict):
    games = serializers.IntegerField(default=None)
    seed = serializers.IntegerField(default=None, allow_null=True)
    bots = serializers.ListField(
        child=EnumField(BOTS),
        max_length=MOST_SEATS,
        default=list,
        help_text="One for all, or one each.",
    )
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.PRIVATE)
    players = serializers.IntegerField(default=None, allow_null=True)
    house_rules = HouseRulesField(default=dict)

    @classmethod
    def queue(cls, data: Any, owner: User, **details: str) -> Study:
        fields = cls.checked(data)
        common = {name: fields.pop(name) for name in StudyInput().get_fields()}
        return cls.place(Order(owner, **common, **details), fields, common["house_rules"])

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        raise NotImplementedError


class NewMatchup(StudyInput):
    decks = PlayersField(max_length=MOST_SEATS)

    example = {"decks": ["mosh-pit", "bead-bazaar"], "games": 1000, "seed": 1}

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        return order.matchup(players_in("decks", fields["decks"], order.owner, rules))


class NewMatchupStudy(NewMatchup):
    kind = EnumField(["matchup"])


class NewGridStudy(NewMatchup):
    kind = EnumField(["grid"])

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        return order.grid(players_in("decks", fields["decks"], order.owner, rules))


class AgainstAField(StudyInput):
    field = PlayersField(max_length=MOST_SEATS, default=None)


def _field(order: Order, deck: Player, fields: dict[str, Any], rules: dict[str, Any]) -> list[Any]:
    if fields["field"] is None:
        return usual_field(deck)
    return players_in("field", fields["field"], order.owner, rules)


class NewGauntletStudy(AgainstAField):
    deck = PlayerField()
    kind = EnumField(["gauntlet"])

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        deck = player_in("deck", fields["deck"], order.owner, rules)
        return order.gauntlet(deck, _field(order, deck, fields, rules))


class NewTuneStudy(NewGauntletStudy):
    owned = serializers.BooleanField(default=False)
    locked = StringList(max_length=MOST_LOCKED, default=list, help_text="Cards that stay.")
    most_swaps = serializers.IntegerField(
        default=1, help_text="Above 1, it makes the best swap and tunes again, until none helps."
    )
    kind = EnumField(["tune"])

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        deck = player_in("deck", fields["deck"], order.owner, rules)
        options = {key: fields[key] for key in ("owned", "locked", "most_swaps")}
        return order.tune(deck, _field(order, deck, fields, rules), **options)


class SideInput(Strict):
    deck = PlayerField()
    house_rules = HouseRulesField(default=dict)
    set_revisions = serializers.DictField(child=WholeNumber(), default=dict)


class NewCompareStudy(AgainstAField):
    before = SideInput()
    after = SideInput()
    kind = EnumField(["compare"])

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        def side(name: str) -> Side:
            own = fields[name]
            deck = player_in(f"{name}.deck", own["deck"], order.owner, rules | own["house_rules"])
            return Side(deck, own["house_rules"], own["set_revisions"])

        before = side("before")
        return order.compare(before, side("after"), _field(order, before.deck, fields, rules))
