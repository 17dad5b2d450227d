import pytest

from tests.ravebuilder.engine.realm.table import Table


@pytest.fixture
def table():
    paused = Table()
    paused.pause()
    return paused


@pytest.fixture
def bare_table():
    """Without the free Instant, so the game runs on wherever nobody has a choice."""
    return Table()
