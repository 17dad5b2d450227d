import io
import json

import pytest
from django.core.management import call_command


@pytest.fixture(scope="session")
def document():
    """The OpenAPI schema. Any warning from drf-spectacular fails the tests that use it."""
    out = io.StringIO()
    call_command("spectacular", "--fail-on-warn", "--format=openapi-json", stdout=out)
    return json.loads(out.getvalue())
