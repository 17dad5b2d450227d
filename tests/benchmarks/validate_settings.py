"""The real settings, for `tests.benchmarks.validate`, with one more route."""

from ravebuilder.settings import *  # noqa: F403
from ravebuilder.settings import ALLOWANCES

ROOT_URLCONF = "tests.benchmarks.validate_urls"
# Every request is counted as usual, and none is refused.
ALLOWANCES |= {"address": (10**9, 60), "account": (10**9, 60)}
