"""Sets, their imports and their history."""

from typing import Any

from rest_framework import serializers

from api.authentication import caller
from api.cards.serializers.cards import repeatable
from api.fields import EnumField, StringList, WholeNumber
from api.inputs import Paging, Strict
from cards.errata import Erratum
from cards.models import CardSet
from cards.models.sets import LONGEST_DESCRIPTION, LONGEST_NAME
from cards.print_runs import SET_EXPORTS
from cards.printing.proxies import DEFAULT_PAPER, PAPERS
from cards.sheets.importer import ImportPlan
from cards.sheets.renames import likely_renames
from ravebuilder.engine.formats import GAMES, RAVE_REALM
from ravebuilder.sharing import Visibility


class NewSet(Strict):
    name = serializers.CharField(max_length=LONGEST_NAME)
    description = serializers.CharField(
        max_length=LONGEST_DESCRIPTION, default="", allow_blank=True
    )
    visibility = serializers.ChoiceField(Visibility.values, default=Visibility.PRIVATE)
    game = serializers.ChoiceField(list(GAMES), default=RAVE_REALM.slug)

    example = {"name": "My box"}


class SetChange(Strict):
    name = serializers.CharField(max_length=LONGEST_NAME, required=False)
    description = serializers.CharField(
        max_length=LONGEST_DESCRIPTION, required=False, allow_blank=True
    )
    visibility = serializers.ChoiceField(Visibility.values, required=False)
    withdrawn = serializers.BooleanField(required=False)

    example = {"visibility": "unlisted"}


class SetExportOptions(Strict):
    vars()["as"] = EnumField(SET_EXPORTS, default="csv")  # a keyword
    q = serializers.CharField(
        default="", allow_blank=True, trim_whitespace=False, help_text="Only the cards that match."
    )
    since = WholeNumber(
        default=None, allow_null=True, help_text="Only cards added or changed after this revision."
    )
    part = WholeNumber(
        default=None, allow_null=True, help_text="From 1, if the cards are too many for one file."
    )
    paper = EnumField(PAPERS, default=DEFAULT_PAPER)
    backs = serializers.BooleanField(default=False)


class SetFilter(Paging):
    game = serializers.ChoiceField(list(GAMES), required=False)
    mine = serializers.BooleanField(default=False)
    default = serializers.BooleanField(default=False)


class ImportOptions(Strict):
    dry_run = serializers.BooleanField(default=False)
    retire_missing = serializers.BooleanField(default=False)
    worksheet = serializers.CharField(required=False)
    column = repeatable(200, "`HEADING=COLUMN`")
    rename = repeatable(500, "`OLD=NEW`")

    example = {"dry_run": True}


class SetSerializer(serializers.ModelSerializer[CardSet]):
    url = serializers.HyperlinkedIdentityField("set", lookup_url_kwarg="set_id")
    mine = serializers.SerializerMethodField()
    default = serializers.BooleanField(source="is_default")
    sample = serializers.BooleanField(source="is_sample")
    withdrawn = serializers.SerializerMethodField()
    hidden = serializers.BooleanField(source="is_hidden", help_text="By a moderator.")
    size = serializers.IntegerField()

    class Meta:
        model = CardSet
        fields = [
            *("id", "url", "name", "description", "game", "visibility", "mine", "default"),
            *("sample", "withdrawn", "hidden", "size", "revision", "created_at", "revised_at"),
        ]

    def get_mine(self, card_set: CardSet) -> bool:
        return card_set.is_owned_by(caller(self.context["request"]))

    def get_withdrawn(self, card_set: CardSet) -> bool:
        return card_set.withdrawn_at is not None


class DifferenceSerializer(serializers.Serializer[Any]):
    column = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class ChangedCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    change = serializers.CharField()
    differences = DifferenceSerializer(many=True)


class ErratumSerializer(ChangedCardSerializer):
    id = serializers.IntegerField()


def erratum_json(erratum: Erratum) -> dict[str, Any]:
    return {
        "id": erratum.after.pk,
        "name": erratum.after.name,
        "change": erratum.verb,
        "differences": [vars(each) for each in erratum.differences],
    }


class RevisionSummarySerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    summary = serializers.CharField()
    created_at = serializers.DateTimeField()


class AddedCardSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()


class RevisionSerializer(RevisionSummarySerializer):
    added = AddedCardSerializer(many=True)
    changed = ErratumSerializer(many=True)


class UnreadAbilitySerializer(serializers.Serializer[Any]):
    card = serializers.CharField()
    text = serializers.CharField()
    hint = serializers.CharField(allow_null=True)


class RowFaultSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField()
    column = serializers.CharField()
    message = serializers.CharField()
    worksheet = serializers.CharField(help_text="Blank unless several were read.")


class ImportSerializer(serializers.Serializer[Any]):
    saved = serializers.BooleanField()
    revision = serializers.IntegerField()
    columns = serializers.DictField(
        child=serializers.CharField(), help_text="What each heading was taken to mean."
    )
    new = StringList()
    changed = ErratumSerializer(many=True)
    unchanged = StringList()
    missing = StringList()
    retired = StringList()
    likely_renames = serializers.DictField(child=serializers.CharField())
    quantities = serializers.IntegerField()
    not_simulated = UnreadAbilitySerializer(many=True)
    notes = StringList()


def plan_json(plan: ImportPlan) -> dict[str, Any]:
    return {
        "new": [card.name for card in plan.new],
        "changed": [erratum_json(each) for each in plan.changed],
        "unchanged": [card.name for card in plan.unchanged],
        "missing": [card.name for card in plan.missing],
        "retired": [each.after.name for each in plan.retired],
        "likely_renames": likely_renames(plan.missing, plan.new),
        "quantities": len(plan.quantities),
        "not_simulated": [
            {"card": name, "text": each.text, "hint": each.hint or None}
            for name, each in plan.not_simulated
        ],
        "notes": plan.notes,
    }
