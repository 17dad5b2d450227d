"""Hatch's build hook: a wheel carries the compiled engine, or is pure where there can be none."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompiledEngine(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # that is a checkout, which builds on first use
            return
        sys.path.insert(0, self.root)
        from ravebuilder.engine.build.cache import CARRIED, compiled_build
        from ravebuilder.engine.build.loader import build_name
        from ravebuilder.engine.build.sources import ENGINE

        if build_name() == "compiled":
            folder = compiled_build()
            inside = (CARRIED / folder.name).relative_to(ENGINE.parent.parent)
            build_data["force_include"][str(folder)] = inside.as_posix()
            build_data.update(pure_python=False, infer_tag=True)
