"""A format's house rules as form fields."""

from collections.abc import Mapping
from typing import Any

from django import forms

from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.house_rules import Changes, Choice, HouseRule, spelled


def _field(rule: HouseRule, changes: Changes) -> forms.Field:
    """The engine checks the values, as it does for the API and the commands."""
    if isinstance(rule, Choice):
        options = [(spelled(value), meaning) for value, meaning in rule.meanings.items()]
        widget: forms.Widget = forms.Select(choices=options)
        hint = ""
    else:
        widget, hint = forms.NumberInput({"min": rule.least, "max": rule.most}), rule.hint
    initial = spelled(rule.of(changes))
    return forms.CharField(
        label=rule.label, widget=widget, help_text=hint, initial=initial, required=False
    )


class HouseRulesForm(forms.Form):
    def __init__(
        self,
        data: Any,
        deck_format: Format,
        changes: Changes,
        typed: Mapping[str, object],
        prefix: str = "rule",
    ) -> None:
        """It starts from `changes`, and from whatever is in `typed`."""
        super().__init__(data, prefix=prefix)
        for rule in deck_format.house_rules:
            self.fields[rule.name] = _field(rule, changes)
            value = typed.get(self.add_prefix(rule.name))
            if value and value != self.fields[rule.name].initial:
                self.initial[rule.name] = value

    @property
    def given(self) -> dict[str, str]:
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}
