"""Switching an account off and on. Signing in, sessions and tokens all check `is_active`."""

from django.apps import apps
from django.db import transaction

from ravebuilder.accounts.models import User
from ravebuilder.accounts.signals import account_switched_off
from ravebuilder.sharing import Hideable, Shared, Visibility


@transaction.atomic
def switch_off(user: User) -> None:
    User.objects.filter(pk=user.pk).update(is_active=False)
    account_switched_off.send(User, user=user)


def switch_on(user: User) -> None:
    User.objects.filter(pk=user.pk).update(is_active=True)


def hide_all_shared_by(user: User) -> None:
    """But for default sets, which the site relies on. Studies become private."""
    for model in apps.get_models():
        if issubclass(model, Shared):
            shared = model._base_manager.filter(owner=user).exclude(visibility=Visibility.PRIVATE)
            for each in shared:
                if not isinstance(each, Hideable):
                    shared.filter(pk=each.pk).update(visibility=Visibility.PRIVATE)
                elif not getattr(each, "is_default", False):
                    each.hide()
