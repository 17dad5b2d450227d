#!/usr/bin/env python3
"""RaveBuilder's commands. Start with `python manage.py up`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("RaveBuilder needs Python 3.11 or newer.")

    from ravebuilder.launcher.environment import ensure_dependencies

    ensure_dependencies(for_tests=sys.argv[1:2] == ["test"])

    from ravebuilder.cli import main

    main()
