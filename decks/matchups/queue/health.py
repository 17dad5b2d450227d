"""Whether the site can play games."""

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from decks.matchups.models import Worker
from ravebuilder.engine.build.loader import build_name
from ravebuilder.engine.build.sources import engine_version


def ready_workers() -> list[str]:
    """The build of each."""
    ready = Worker.objects.alive().filter(engine_version=engine_version())
    return list(ready.values_list("build", flat=True))


def slowest_build(workers: list[str]) -> str:
    """This process's own, if there is no worker."""
    return "interpreted" if "interpreted" in (workers or [build_name()]) else "compiled"


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        database, workers = True, ready_workers()
    except Error:
        database, workers = False, []
    health = {"database": database, "workers": len(workers), "engine": slowest_build(workers)}
    response = JsonResponse(health, status=200 if workers else 503)
    response._has_been_logged = True  # type: ignore[attr-defined]  # an answer, not a fault
    return response
