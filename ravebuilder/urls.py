from django.http import HttpRequest, HttpResponse
from django.urls import include, path


def livez(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


urlpatterns = [
    path("livez", livez),
    path("api/v1/", include("api.urls")),
    path("accounts/", include("ravebuilder.accounts.urls")),
    path("cards/", include("cards.urls")),
    path("", include("decks.urls")),
    path("", include("decks.matchups.urls")),
]

handler400 = "ravebuilder.error_pages.bad_request"
handler404 = "ravebuilder.error_pages.not_found"
