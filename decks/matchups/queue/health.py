"""Whether the site can play games."""

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from decks.matchups.models import Worker
from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.build.sources import engine_version


def ready_workers() -> int:
    return Worker.objects.alive().filter(engine_version=engine_version()).count()


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        database, workers = True, ready_workers()
    except Error:
        database, workers = False, 0
    health = {"database": database, "workers": workers, "engine": build_name()}
    response = JsonResponse(health, status=200 if workers else 503)
    response._has_been_logged = True  # type: ignore[attr-defined]  # an answer, not a fault
    return response
