from urllib.parse import urlsplit

from django import template
from django.http import HttpRequest
from django.urls import reverse

register = template.Library()


@register.simple_tag(takes_context=True)
def url_and_back(context: template.Context, route: str) -> str:
    """An account page's address, with this page as the one to return to once signed in."""
    request = context.get("request")
    page = _page_to_return_to(request) if request else ""
    return reverse(route, query={"next": page} if page not in ("", "/") else None)


def _page_to_return_to(request: HttpRequest) -> str:
    """django-allauth refuses it later, if it is another site's."""
    if request.path.startswith(reverse("account")):
        return request.GET.get("next") or request.POST.get("next", "")
    if request.method == "GET":
        return request.get_full_path()
    try:  # A button's address cannot be opened, but the page that it was on can.
        return urlsplit(request.headers.get("Referer", "")).path
    except ValueError:
        return ""
