"""Times requests in this process, through the whole of Django."""

import statistics
import time

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from ravebuilder.accounts.models import User

RUNS = 21


def signed_in(name):
    user = User.objects.create_user(name)
    client = Client(headers={"Host": "localhost"})
    client.force_login(user)
    return user, client


def timed(request):
    """The median and the slowest of the runs after a first, and the number of queries."""
    with CaptureQueriesContext(connection) as queries:
        assert request().status_code in (200, 404)
    count, times = len(queries), []
    for _ in range(RUNS):
        began = time.perf_counter()
        request()
        times.append(1000 * (time.perf_counter() - began))
    return f"{statistics.median(times):4.0f} ms (slowest {max(times):3.0f}), {count:2} queries"
