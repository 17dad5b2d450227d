"""Compiles the modules named on the command line as one group. Runs as a script, in a copy."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import setup

# Otherwise every call goes through a table, and none between our own functions is inlined.
DIRECT_CALLS = ["-fvisibility=hidden", *(["-fno-plt"] if sys.platform == "linux" else [])]
# Error handling makes the shortest function look too long to inline. Clang ignores this.
INLINE_MORE = ["--param=max-inline-insns-auto=120", "--param=inline-unit-growth=100"]
# In a file this long, that one check takes as long as all the rest.
NO_SLOW_WARNING = "-Wno-misleading-indentation"
FLAGS = [*DIRECT_CALLS, *INLINE_MORE, NO_SLOW_WARNING]

# Imports, and the ways in from Python, are two thirds of the C. Optimising them doubles the wait.
_COLD = re.compile(
    r"^(?=(?:PyObject \*CPyPy_|char CPyDef_\w+_top_level__|(?:static )?int CPyExec_"
    r"|PyObject \*CPyInit_|\w+_[gs]et_\w+\(.*void \*closure\)$)[^;\n]*$)",
    re.MULTILINE,
)
_DEFINE_COLD = """#if defined(__GNUC__) && !defined(__clang__)
#define COLD __attribute__((optimize("O0")))
#else
#define COLD
#endif
"""


def spare_cold_code(source: Path) -> None:
    code = _COLD.sub("COLD ", source.read_text(encoding="utf-8"))
    source.write_text(_DEFINE_COLD + code, encoding="utf-8")


if __name__ == "__main__":
    target, *paths = sys.argv[1:]
    modules: list[Any] = mypycify(
        ["--config-file", os.devnull, *paths],
        opt_level="2",
        debug_level="0",
        group_name="ravebuilder.engine.native",
    )
    spare_cold_code(Path(modules[0].sources[0]))
    if os.name != "nt":
        for module in modules:
            module.extra_compile_args = [*module.extra_compile_args, *FLAGS]
    # The group is one long job, and the stub of each module is built meanwhile.
    setup(
        name="ravebuilder-engine",
        packages=[],
        ext_modules=modules,
        script_args=["--quiet", "build_ext", "--build-lib", target, "--parallel", "2"],
    )
