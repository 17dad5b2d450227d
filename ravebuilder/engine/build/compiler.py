"""Compiles the modules named on the command line as one group. Runs as a script, in a copy."""

import os
import sys
from typing import Any

from mypyc.build import mypycify
from setuptools import setup

# Otherwise every call goes through a table, and none between our own functions is inlined.
DIRECT_CALLS = ["-fvisibility=hidden", *(["-fno-plt"] if sys.platform == "linux" else [])]

if __name__ == "__main__":
    target, *paths = sys.argv[1:]
    modules: list[Any] = mypycify(
        ["--config-file", os.devnull, *paths],
        opt_level="3",
        debug_level="0",
        group_name="ravebuilder.engine.native",
    )
    if os.name != "nt":
        for module in modules:
            module.extra_compile_args = [*module.extra_compile_args, *DIRECT_CALLS]
    setup(
        name="ravebuilder-engine",
        packages=[],
        ext_modules=modules,
        script_args=["--quiet", "build_ext", "--build-lib", target],
    )
