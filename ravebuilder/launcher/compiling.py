"""The child of `up` that compiles the engine. It exits with status 0 if there is a build."""

import os
import signal
import sys

from ravebuilder import platforms
from ravebuilder.engine.build.loader import build_name
from ravebuilder.launcher.supervisor import stop_with_supervisor


def _stop(*_: object) -> None:
    platforms.kill_descendants(os.getpid())
    sys.exit(1)  # an exception, so that the unfinished build is deleted


if __name__ == "__main__":
    platforms.lower_priority()
    signal.signal(signal.SIGTERM, _stop)
    stop_with_supervisor()
    sys.exit(build_name() != "compiled")
