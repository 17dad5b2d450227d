import sys

import pytest

from ravebuilder import platforms
from ravebuilder.engine.build import cache, loader


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "_cache", lambda: tmp_path / "engine")


@pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script")
def test_a_compiler_that_is_there_but_cannot_compile_is_named_with_the_fix(monkeypatch, tmp_path):
    stub = tmp_path / "cc"
    stub.write_text("#!/bin/sh\necho 'xcrun: error: invalid active developer path' >&2\nexit 1\n")
    stub.chmod(0o700)
    monkeypatch.setenv("CC", str(stub))
    with pytest.raises(cache.BuildError, match=r"no C compiler .*invalid active dev") as caught:
        cache.compiled_build()
    assert str(caught.value).endswith(platforms.compiler_advice())


@pytest.mark.parametrize(("setting", "waits"), [("", False), ("compiled", True)])
def test_a_service_waits_for_a_compile_only_if_the_setting_demands_it(monkeypatch, setting, waits):
    monkeypatch.setenv(loader.SETTING, setting)
    monkeypatch.setattr(cache, "compiled_build", lambda: "a build")
    monkeypatch.setattr(loader, "_may_compile", True)
    loader.start_without_compiling()
    assert loader._build.__wrapped__() == ("a build" if waits else None)
