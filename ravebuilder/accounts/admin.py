from functools import partial
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest

from ravebuilder.accounts.deletion import delete_account
from ravebuilder.accounts.models import User
from ravebuilder.accounts.switching import hide_all_shared_by, switch_off, switch_on
from ravebuilder.engine.phrases import counted
from ravebuilder.moderation.model_admin import Button, ModerationAdmin, lines, link_to, link_to_list
from ravebuilder.sharing import Hideable


def _set_staff(user: User, is_staff: bool) -> None:
    User.objects.filter(pk=user.pk).update(is_staff=is_staff)


PROMOTE = Button(
    "promote",
    "Make a moderator",
    partial(_set_staff, is_staff=True),
    lambda user: user.is_active and not (user.is_staff or user.is_guest),
    "They will be able to see, hide and delete every deck, set and ordinary account.",
)


@admin.register(User)
class UserAdmin(ModerationAdmin):
    list_display = ["username", "is_active", "date_joined"]
    list_filter = ["is_active", "is_guest", "is_staff"]
    ordering = ["-pk"]
    search_fields = ["username", "email"]
    link_lookups = {"deck": "deck", "set": "cardset", "matchup": "study", "author": "username"}
    fields = ["name", "state", "owns", "email", "date_joined", "last_login"]
    buttons = [
        Button("off", "Switch off", switch_off, lambda user: user.is_active),
        Button("on", "Switch on", switch_on, lambda user: not user.is_active),
        Button(
            "hide",
            "Hide all it shares",
            hide_all_shared_by,
            warning="Its public and unlisted decks and sets are hidden, except default sets. "
            "Its matchups become private.",
        ),
        PROMOTE,
        Button(
            "demote",
            "Stop being a moderator",
            partial(_set_staff, is_staff=False),
            lambda user: user.is_staff,
        ),
        Button(
            "delete",
            "Delete",
            delete_account,
            warning="The account and all that it owns go for good, and its name is free again. "
            "Default sets stay, and other people’s decks keep the cards that they hold.",
        ),
    ]

    def allows(self, request: HttpRequest, button: Button, row: Any) -> bool:
        """Nobody can lock themselves out, and only a superuser decides who moderates."""
        is_about_staff = row.is_staff or row.is_superuser or button is PROMOTE
        may = row != request.user and (request.user.is_superuser or not is_about_staff)
        return may and super().allows(request, button, row)

    def summary(self, row: User) -> str:
        return link_to(row, f"{row} ({self.state(row)})")

    @admin.display(description="Username")
    def name(self, user: User) -> str:
        """The field itself would come with Django's advice on choosing one."""
        return user.username

    def state(self, user: User) -> str:
        kind = "moderator" if user.is_staff else "guest" if user.is_guest else "member"
        return kind if user.is_active else f"{kind}, switched off"

    def owns(self, user: User) -> str:
        kinds = [each for each in apps.get_models() if issubclass(each, Hideable)]
        links = []
        for kind in kinds:
            count = kind._base_manager.filter(owner=user).count()
            text = counted(count, str(kind._meta.verbose_name))
            links.append(link_to_list(kind, f"owner={user.pk}", text))
        return lines(links)
