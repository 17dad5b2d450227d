from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

from ravebuilder.runtime.full_disk import skipped_on_a_full_disk
from ravebuilder.web.error_pages import disk_full


class SessionMiddleware(middleware.SessionMiddleware):
    """A page is still shown when its session cannot be renewed."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        with skipped_on_a_full_disk():
            return super().process_response(request, response)
        return response if request.method in ("GET", "HEAD") else disk_full(request)
