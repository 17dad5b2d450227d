from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from ravebuilder.accounts.models import Token, User


class BearerToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        user = Token.holder(key)
        if user is None:
            raise AuthenticationFailed("This token is not known. `issue_token` makes a new one.")
        return user, None


def caller(request: Request) -> User | None:
    return request.user if isinstance(request.user, User) else None


def token_holder(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated
    return request.user
