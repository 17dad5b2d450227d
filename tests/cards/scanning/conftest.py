import io

import pytest
from PIL import Image

from cards.scanning.models import Scan


@pytest.fixture
def scanning(settings):
    settings.SCANNING = True


@pytest.fixture
def jpeg():
    Image.new("RGB", (60, 40), "red").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


@pytest.fixture
def make_scan(owner):
    """One that has been read, with a card for each of these sets of cells."""

    def make(card_set, *cards, **fields):
        game = card_set.game if card_set else "rave-realm"
        usual = {"owner": owner, "game": game, "status": "done", "thumbnail": b"whole"}
        scan = Scan.objects.create(card_set=card_set, **usual | fields)
        for cells in cards:
            count, doubtful = cells.pop("count", 1), cells.pop("doubtful", [])
            scan.cards.create(
                cells=cells, count=count, doubtful=doubtful, webp=cells["name"].encode()
            )
        return scan

    return make
