from allauth.account.decorators import secure_admin_login
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from ravebuilder.moderation.finding import find


def livez(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


admin.site.site_header = admin.site.site_title = "RaveBuilder"
admin.site.index_title = "Moderation"
admin.site.unregister([EmailAddress, Group])  # the site uses neither
# Through the site's own form, with its limit on failures.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("livez", livez),
    path("api/v1/", include("api.urls")),
    path("accounts/", include("ravebuilder.accounts.urls")),
    path("admin/find/", admin.site.admin_view(find), name="admin-find"),
    path("admin/", admin.site.urls),
    path("", include("cards.urls")),
    path("", include("cards.scanning.urls")),
    path("decks/events/", include("decks.events.urls")),
    path("", include("decks.urls")),
    path("", include("decks.matchups.urls")),
    path("", include("decks.games.urls")),
]

handler400 = "ravebuilder.web.error_pages.bad_request"
handler403 = "ravebuilder.accounts.views.not_allowed"
handler404 = "ravebuilder.web.error_pages.not_found"
handler429 = "ravebuilder.accounts.views.too_many_tries"  # django-allauth's
