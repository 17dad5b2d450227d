"""For the processes that these tests start. As an app, this package has its `tasks` imported."""

from ravebuilder import settings
from ravebuilder.settings import *  # noqa: F403

INSTALLED_APPS = [*settings.INSTALLED_APPS, "tests.faults"]
