"""The real settings, on a data folder of their own and with no outside service."""

import atexit
import os
import shutil
import tempfile

os.environ["RAVEBUILDER_HOME"] = tempfile.mkdtemp(prefix="ravebuilder-tests-")
atexit.register(shutil.rmtree, os.environ["RAVEBUILDER_HOME"], ignore_errors=True)
for name in (
    "DATABASE_URL",
    "REDIS_URL",
    "ALLOWED_HOSTS",
    "SECRET_KEY",
    "SITE_URL",
    "RAVEBUILDER_SCAN",
):
    os.environ.pop(name, None)
for name in ("EMAIL_URL", "EMAIL_FROM", "RAVEBUILDER_PROXIES", "RAVEBUILDER_RATE_LIMITS"):
    os.environ.pop(name, None)

ON_POSTGRESQL = os.environ.get("TEST_DATABASE") == "postgresql"
if ON_POSTGRESQL:
    # The port is filled in once the tests have started their server.
    os.environ["DATABASE_URL"] = "postgresql://ravebuilder@127.0.0.1:1/postgres"

from ravebuilder.settings import *  # noqa: E402, F403

os.environ.pop("DATABASE_URL", None)  # a process that a test starts has a database of its own

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
