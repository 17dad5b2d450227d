"""Each kind of write, as a request about a deck, a set or an event that is made when needed."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.functional import cached_property
from PIL import Image

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.events.models import Event
from decks.lists.reader import read_text
from decks.models import Deck
from decks.writes import edits, versions
from tests import examples

SHEET = "Name,Type,Cost,Text\nHead Torch,Gear,1,\nWhistle,Gear,2,"
NEW_ROWS = "Name,Type,Cost,Text,Quantity\nHead Torch,Gear,3,,1\nFlag,Instant,1,Draw a card.,2"
LIST = "1 Forest Stage\n1 Forrest Staje"


def picture():
    file = io.BytesIO()
    Image.new("RGB", (8, 8)).save(file, "PNG")
    return file.getvalue()


class Things:
    def __init__(self, owner, browser, api, make_set, make_deck):
        self.owner, self.browser, self.api = owner, browser, api
        self._make_set, self._make_deck = make_set, make_deck

    @cached_property
    def set(self):
        return self._make_set(SHEET)

    @cached_property
    def card(self):
        return self.set.cards.first()

    @cached_property
    def upload(self):
        return self.set.uploads.create(name="new.csv", data=NEW_ROWS.encode())

    @cached_property
    def deck(self):
        return self._make_deck()

    @cached_property
    def edited(self):
        return edits.revise(self.deck, banned=["Forrest Staje"])

    @cached_property
    def version(self):
        return versions.publish(self.deck)

    @cached_property
    def illegal(self):
        catalogue = Catalogue([CardSet.objects.get(pk="examples")])
        decklist = read_text(f"{examples.DECK_TEXT}\n1 Forrest Staje", catalogue)
        return Deck.objects.get(pk=self.deck.pk).store(decklist, catalogue)

    @cached_property
    def event(self):
        return Event.objects.create(owner=self.owner, sets=["examples"])

    @cached_property
    def list(self):
        return self.event.lists.create(player="Ana", content=LIST.encode())

    def request(self, name):
        """Makes what it needs, and gives a function that sends it."""
        _, method, url, data = WRITES[name]
        url = url.format(self)
        if not url.startswith("/api/"):
            data = {key: value.format(self) for key, value in data.items()}
            if "file" in data:
                data["file"] = SimpleUploadedFile("new.csv", data["file"].encode())
            return lambda: self.browser.post(url, data)
        kind = {} if isinstance(data, dict) else {"content_type": "application/octet-stream"}
        return lambda: getattr(self.api, method)(url, data, **kind)


DECK, SET = "/api/v1/decks/{0.deck.pk}", "/api/v1/sets/{0.set.pk}"
EVENT = "/decks/events/{0.event.pk}"
CARD, EDIT = SET + "/cards/{0.card.pk}", "/decks/{0.deck.pk}/edit"
# What it is about, the method, the address and the body.
WRITES = {
    "fork": ("deck", "post", f"{DECK}/fork/", {}),
    "publish": ("deck", "post", "/decks/{0.deck.pk}/versions/", {"revision": "1"}),
    "restore": ("deck", "post", DECK + "/versions/{0.version.number}/restore/", {}),
    "change a deck": ("deck", "patch", f"{DECK}/", {"text": LIST, "revision": 1}),
    "tap": ("deck", "post", f"{EDIT}/change/", {"edit": "add\tmain\tForest Stage", "id": "a"}),
    "import a list": ("deck", "post", f"{EDIT}/import/", {"text": LIST, "mode": "add"}),
    "undo": ("deck", "post", "/api/v1/decks/{0.edited.pk}/undo/", {}),
    "repair": ("deck", "post", "/api/v1/decks/{0.illegal.pk}/repair/", {"revision": 1}),
    "use a set": ("set", "post", f"{EDIT}/change/", {"edit": "set\t{0.set.pk}"}),
    "import a sheet": ("set", "post", f"{SET}/import/", NEW_ROWS),
    "upload": ("set", "post", "/sets/{0.set.pk}/import/", {"file": NEW_ROWS}),
    "confirm": ("set", "post", "/sets/{0.set.pk}/import/{0.upload.pk}/", {"import": "1"}),
    "change a card": ("set", "patch", f"{CARD}/", {"cost": 5}),
    "picture": ("set", "put", f"{CARD}/picture/", picture()),
    "pile": (
        "set",
        "post",
        "/sets/{0.set.pk}/add/",
        {"names": "Flag", "type": "Gear", "owned": "1"},
    ),
    "count": ("set", "put", f"{CARD}/owned/", {"count": 2}),
    "add lists": ("event", "post", f"{EVENT}/", {"text": LIST}),
    "correct": ("event", "post", f"{EVENT}/corrections/", {"old": "Staje", "new": "Forest Stage"}),
    "replace": ("event", "post", EVENT + "/lists/{0.list.pk}/", {"text": "2 Forest Stage"}),
}
