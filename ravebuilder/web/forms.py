"""Kinds of form that several pages use."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.conf import settings


class ChangesForm(forms.Form):
    """Gives only what this tab's user changed, so that an older tab undoes nothing."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.remember({})

    def remember(self, initial: Mapping[str, Any]) -> None:
        """Have the page send back what each field so far held when it was shown."""
        self.initial.update(initial)
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class FileOrPasteForm(forms.Form):
    file_label = "A file"
    paste_label = "Or paste it"
    placeholder = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        box = forms.Textarea({"rows": 6, "spellcheck": "false", "placeholder": self.placeholder})
        self.fields["file"] = forms.FileField(
            label=self.file_label, required=False, allow_empty_file=True
        )
        self.fields["text"] = forms.CharField(
            label=self.paste_label, required=False, strip=False, widget=box
        )

    def clean(self) -> None:
        given = [self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()]
        if all(given):
            raise forms.ValidationError("Either choose a file or paste, not both.")
        if not any(given) and not self.errors:
            raise forms.ValidationError("Choose a file, or paste.")

    def read(self) -> bytes:
        return given_bytes(self.cleaned_data)


def given_bytes(fields: Mapping[str, Any]) -> bytes:
    """Of the `file` if one was chosen, and else of the `text`."""
    upload = fields["file"]
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    data: bytes = upload.read(limit) if upload else fields["text"].encode()
    return data
