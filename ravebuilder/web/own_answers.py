from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin


class OwnAnswerMiddleware(MiddlewareMixin):
    """Lets a page's scripts tell our answers from those of a proxy or a Wi-Fi login page."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response["Answered-By"] = "RaveBuilder"
        return response
