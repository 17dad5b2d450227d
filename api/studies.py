"""What a request for each kind of study holds, and a study as the API gives it."""

from typing import Any

from rest_framework import serializers

from api.inputs import Strict, WholeNumber
from api.players import player_in, players_in
from decks.matchups.contenders import Player, usual_field
from decks.matchups.models import Study
from decks.matchups.queue.submission import Order, Side
from decks.matchups.reports.exports import headline_of
from ravebuilder.accounts.models import User
from ravebuilder.engine.simulation.matchup import MOST_SEATS
from ravebuilder.sharing import Visibility


class StudyInput(Strict):
    games = serializers.IntegerField(default=None)
    seed = serializers.IntegerField(default=None, allow_null=True)
    bots = serializers.ListField(child=serializers.CharField(), max_length=MOST_SEATS, default=list)
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.PRIVATE)
    players = serializers.IntegerField(default=None, allow_null=True)
    house_rules = serializers.DictField(default=dict)

    @classmethod
    def queue(cls, data: Any, owner: User, **details: str) -> Study:
        fields = cls.checked(data)
        common = {name: fields.pop(name) for name in StudyInput().get_fields()}
        return cls.place(Order(owner, **common, **details), fields, common["house_rules"])

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        raise NotImplementedError


class MatchupInput(StudyInput):
    decks = serializers.ListField(max_length=MOST_SEATS)

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        return order.matchup(players_in("decks", fields["decks"], order.owner, rules))


class GridInput(MatchupInput):
    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        return order.grid(players_in("decks", fields["decks"], order.owner, rules))


class AgainstAField(StudyInput):
    field = serializers.ListField(max_length=MOST_SEATS, default=None)


def _field(order: Order, deck: Player, fields: dict[str, Any], rules: dict[str, Any]) -> list[Any]:
    if fields["field"] is None:
        return usual_field(deck)
    return players_in("field", fields["field"], order.owner, rules)


class GauntletInput(AgainstAField):
    deck = serializers.JSONField()

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        deck = player_in("deck", fields["deck"], order.owner, rules)
        return order.gauntlet(deck, _field(order, deck, fields, rules))


class TuneInput(GauntletInput):
    owned = serializers.BooleanField(default=False)

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        deck = player_in("deck", fields["deck"], order.owner, rules)
        return order.tune(deck, _field(order, deck, fields, rules), owned=fields["owned"])


class SideInput(Strict):
    deck = serializers.JSONField()
    house_rules = serializers.DictField(default=dict)
    set_revisions = serializers.DictField(child=WholeNumber(), default=dict)


class CompareInput(AgainstAField):
    before = SideInput()
    after = SideInput()

    @staticmethod
    def place(order: Order, fields: dict[str, Any], rules: dict[str, Any]) -> Study:
        def side(name: str) -> Side:
            own = fields[name]
            deck = player_in(f"{name}.deck", own["deck"], order.owner, rules | own["house_rules"])
            return Side(deck, own["house_rules"], own["set_revisions"])

        before = side("before")
        return order.compare(before, side("after"), _field(order, before.deck, fields, rules))


INPUTS: dict[str, type[StudyInput]] = {
    "matchup": MatchupInput,
    "gauntlet": GauntletInput,
    "grid": GridInput,
    "compare": CompareInput,
    "tune": TuneInput,
}


class StudySerializer(serializers.ModelSerializer[Study]):
    url = serializers.HyperlinkedIdentityField("matchup", lookup_url_kwarg="study_id")
    played = serializers.IntegerField()
    decks = serializers.SerializerMethodField()
    headline = serializers.SerializerMethodField()

    class Meta:
        model = Study
        fields = [
            *("id", "url", "status", "visibility", "decks", "seed", "games", "played", "result"),
            *("kind", "headline", "error", "created_at", "finished_at"),
        ]

    def get_headline(self, study: Study) -> str | None:
        return headline_of(study) or None

    def get_decks(self, study: Study) -> list[dict[str, Any]]:
        return [
            {
                "id": entrant.deck_id,
                "name": entrant.name,
                "revision": entrant.deck_revision,
                "version": entrant.deck_version,
            }
            for entrant in study.entrants.all()
        ]
