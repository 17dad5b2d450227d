"""Who is calling, and whether they may.

The limits and a token's access are checked here because every route passes here. A route may
replace its permissions, and a throttle would never see a token that failed.
"""

from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import (
    AuthenticationFailed,
    NotAuthenticated,
    PermissionDenied,
    Throttled,
)
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from ravebuilder.accounts.allowances import UsedUpError, address_of, spend
from ravebuilder.accounts.models import Token, User
from ravebuilder.accounts.turns import BusyError
from ravebuilder.web.turn_taking import take_turn

POSTS_THAT_CHANGE_NOTHING = {"/api/v1/validate/", "/api/v1/validate/batch/", "/api/v1/repair/"}


def changes_something(method: str | None, path: str) -> bool:
    return method not in SAFE_METHODS and path not in POSTS_THAT_CHANGE_NOTHING


def refuse_read_only(token: object) -> None:
    if isinstance(token, Token) and token.read_only:
        message = "This token is read-only. Make a read-write one on your account's page."
        raise PermissionDenied(message, "read_only_token")


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        found: tuple[User, Token] | None = None
        try:
            found = super().authenticate(request)
        finally:
            _admit(request, found[0] if found else None)
        if found and changes_something(request.method, request.path_info):
            refuse_read_only(found[1])
        return found

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = Token.find(key)
        if token is None:
            message = "This token is not known, or was revoked. Make one on your account's page."
            raise AuthenticationFailed(message)
        token.note_use()
        return token.user, token


def _admit(request: Request, user: User | None) -> None:
    visitor = str(user.pk) if user else address_of(request._request)
    try:
        spend("account" if user else "address", visitor)
        take_turn(request._request, visitor)
    except BusyError as error:
        raise Throttled(error.wait, str(error)) from error
    except UsedUpError as error:
        who = "One account" if user else "Without a valid token, one address"
        raise Throttled(error.wait, f"{who} may send {error.most:,} requests a minute.") from error


def caller(request: Request) -> User | None:
    return request.user if isinstance(request.user, User) else None


def token_holder(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated
    return request.user
