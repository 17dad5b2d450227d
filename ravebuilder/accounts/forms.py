from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.fields import EmailField
from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction


def _use_of_an_email() -> str:
    if settings.EMAIL_URL:
        return "Only for resetting a forgotten password. Nobody else sees it."
    return "Only for resetting a forgotten password, once this site is set up to send mail."


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "Shown on the decks and sets that you share."
        self.fields["email"].help_text = _use_of_an_email()


class EmailForm(allauth_forms.ReauthenticateForm):  # type: ignore[misc]
    """It asks for the password, since whoever sets the address can then reset that."""

    email = EmailField(label="Email (optional)", required=False, max_length=254)
    field_order = ["email", "password"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["email"] = self.user.email
        self.fields["email"].help_text = _use_of_an_email()

    @transaction.atomic
    def save(self) -> None:
        self.user.email = self.cleaned_data["email"]
        self.user.save(update_fields=["email"])
        # django-allauth's copy would still let the old address reset the password.
        EmailAddress.objects.filter(user=self.user).delete()
