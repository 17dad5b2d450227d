from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from ravebuilder.accounts.models import LONGEST_TOKEN_NAME, Token, User
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.management import base


class Command(base.Command):
    help = "Prints a new API token, and nothing else."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--create-user", action="store_true", help="if there is none yet")
        parser.add_argument("--read-only", action="store_true", help="it can change nothing")
        parser.add_argument("--name", default="", help="what the account's page calls it")

    @transaction.atomic
    def handle(
        self, username: str, create_user: bool, read_only: bool, name: str, **options: Any
    ) -> str:
        if len(name) > LONGEST_TOKEN_NAME or not name.isprintable():
            raise RefusalError(f"A token's name is one line of up to {LONGEST_TOKEN_NAME} letters.")
        user = User.objects.filter(username__iexact=username, is_guest=False).first()
        if user is None and not create_user:
            raise RefusalError(f"There is no user {quoted(username)}. Add --create-user.")
        if user is None:
            user = User(username=username)
            user.set_unusable_password()
            try:
                user.full_clean()
            except ValidationError as error:
                raise RefusalError(f"{quoted(username)}: {' '.join(error.messages)}") from error
            user.save()
        return Token.issue(user, name, read_only=read_only)
