"""Makes every kind of stored data through the pages and the API. Add to it with each new kind."""

import io
from datetime import UTC, datetime
from urllib.parse import urlsplit

from django.core.management import call_command
from django.test import Client, override_settings
from PIL import Image

from cards.models import Picture
from cards.picture_hiding import hide_picture
from cards.scanning.models import Scan
from decks.matchups.working import work
from tests import examples

PASSWORD = "glow-sticks-4"
# What the people in the story typed. A page that showed one must go on showing it.
WORDS = ["Shoebox", "Robin’s opener", "Second thoughts", "Unsaved Marquee", "Guest list"]
WORDS += ["Café Tent", "Glow Vendor", "Friday heats", "Annika", "Bohdan"]
WORDS += ["Lantern Keeper", "Binned", "First cut", "Made at the gate ✨", "robin", "Spare Ravers"]
WORDS += ["Half-read Peg"]


class Story:
    def __init__(self):
        self.routes, self.pages = [], {"member": [], "guest": []}
        self.member, self.guest = (Client(headers={"Host": "localhost"}) for _ in range(2))
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        self.submit(
            self.member, "/accounts/signup/", username="robin", email="r@example.org", **passwords
        )
        call_command("issue_token", "robin", stdout=(out := io.StringIO()))
        self.token = out.getvalue().strip()
        self.bot = Client(headers={"Host": "localhost", "Authorization": f"Bearer {self.token}"})

    def submit(self, browser, path, **fields):
        reply = browser.post(path, fields)
        assert reply.status_code == 302, (path, reply.content.decode())
        return reply.url

    def api(self, method, route, body=None):
        kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        reply = getattr(self.bot, method)(f"/api/v1/{route}", body or {}, content_type=kind)
        assert reply.status_code < 300, (route, reply.content)
        return reply.json() if reply.content else None

    def keep(self, route, *more):
        self.routes += [route + each for each in ("", *more)]

    def show(self, made, *more):
        self.pages["member"] += [urlsplit(made["url"]).path + each for each in ("", *more)]

    def tell(self):
        box = self.sets()
        deck = self.decks(box)
        self.a_guest(deck)
        self.an_event(box)
        self.a_scan(box)
        self.games(deck)
        queued = self.studies(deck)
        self.pages["member"] += ["/accounts/", "/decks/", "/sets/", "/collection/", "/games/"]
        self.pages["member"] += ["/matchups/"]
        cookies = {who: getattr(self, who).cookies["sessionid"].value for who in self.pages}
        return {
            "token": self.token,
            "sign_in": {"login": "robin", "password": PASSWORD},
            "cookies": cookies,
            "routes": self.routes,
            "pages": self.pages,
            "words": WORDS,
            "queued": queued,
            "undone": {"deck": deck["id"], "banned": ["Glow Vendor"]},
            "unfinished_game": self.unfinished_game,
        }

    def sets(self):
        box = self.api("post", "sets/", {"name": "Shoebox", "description": "Made at the gate ✨"})
        route = f"sets/{box['id']}/"
        self.api("post", f"{route}import/", examples.SHEET.read_bytes())
        cards = {card["name"]: card for card in self.api("get", f"{route}cards/")["results"]}
        vendor, carrier = (
            f"{route}cards/{cards[n]['id']}/" for n in ("Glow Vendor", "Totem Carrier")
        )
        Image.radial_gradient("L").resize((24, 24)).save(picture := io.BytesIO(), "PNG")
        self.api("put", f"{vendor}picture/", picture.getvalue())
        self.api("put", f"{carrier}picture/?whole=true", picture.getvalue())
        self.api("put", f"{vendor}owned/", {"count": 3})
        self.errata = [(vendor, {"vibe": 3}), (carrier, {"name": "Lantern Keeper"})]
        sheet = "Name,Type\nUnsaved Marquee,Venue"
        self.pages["member"] += [self.submit(self.member, f"/{route}import/", text=sheet)]
        boom = self.api("post", "sets/", {"name": "Spare Ravers", "game": "boom-ravers"})
        self.api("post", f"sets/{boom['id']}/import/", examples.BOOM_SHEET.read_bytes())
        Image.new("RGB", (24, 24), "red").save(rude := io.BytesIO(), "PNG")
        hidden = cards["Forest Stage"]["id"]
        self.api("put", f"{route}cards/{hidden}/picture/", rude.getvalue())
        hide_picture(Picture.objects.get(card=hidden))
        self.keep(route, "revisions/", "revisions/3/")
        self.keep(vendor, "picture/")
        self.keep(carrier)
        self.routes += ["sets/?mine=true", "collection/", f"cards/?set={box['id']}&q=vibe=3"]
        self.routes += [f"cards/?set={boom['id']}&q=t:dj"]
        self.show(box, "history/", "history/3/", "export/")
        self.show(boom)
        self.show(cards["Glow Vendor"])
        return box

    def decks(self, box):
        fields = {"name": "Robin’s opener", "text": examples.DECK_TEXT, "sets": [box["id"]]}
        deck = self.api("post", "decks/", fields | {"visibility": "unlisted"})
        route = f"decks/{deck['id']}/"

        def change(**fields):
            self.api("patch", route, {"revision": self.api("get", route)["revision"], **fields})

        self.api("post", f"{route}versions/", {"notes": "**First cut**"})
        for card, erratum in self.errata:
            self.api("patch", card, erratum)
        change(house_rules={"mulligans": "none_free"})
        self.api("post", f"{route}versions/", {"notes": "With errata"})
        change(banned=["Glow Vendor"])
        self.api("post", f"{route}undo/")
        fork = self.api("post", f"{route}fork/", {"name": "Second thoughts", "version": 1})
        draft = self.api("post", "decks/", fields | {"name": "Binned", "text": "2 Glow Vender"})
        self.api("delete", f"decks/{draft['id']}/")
        self.keep(route, "versions/", "versions/1/", "versions/2/", "diff/?from=1&to=2")
        headliner = self.api("get", f"{route}export/?as=tts")["ObjectStates"][1]
        self.pages["guest"] += [urlsplit(headliner["CustomDeck"]["1"]["FaceURL"]).path]
        self.routes += [f"decks/{fork['id']}/", "decks/?deleted=true"]
        self.show(deck, "edit/", "versions/", "versions/1/", "export/?as=text")
        self.show(fork)
        return deck

    def a_guest(self, deck):
        editor = self.submit(self.guest, f"/decks/{deck['id']}/fork/")
        self.submit(self.guest, f"{editor}change/", edit="name\tGuest list")
        self.submit(self.guest, f"/decks/{deck['id']}/report/", reason="It is too loud.")
        self.pages["guest"] += ["/decks/", editor]

    def an_event(self, box):
        misspelt = examples.DECK_TEXT.replace("Glow Vendor", "Glow Vender")
        text = f"Player: Annika\n{examples.DECK_TEXT}\nPlayer: Bohdan\n{misspelt}"
        form = {"format": "rave-realm", "rave-realm-sets": [box["id"]], "text": text}
        table = self.submit(self.member, "/decks/events/", name="Friday heats", **form)
        self.submit(self.member, f"{table}corrections/", old="Glow Vender", new="Glow Vendor")
        self.pages["member"] += [table, f"{table}results.csv"]

    def a_scan(self, box):
        """As a worker leaves it, and dated so that it has not expired when it is next opened."""
        Image.radial_gradient("L").resize((24, 24)).save(file := io.BytesIO(), "JPEG")
        with override_settings(SCANNING=True):
            route = f"scans/?game=rave-realm&set={box['id']}"
            scans = Scan.objects.filter(pk=self.api("post", route, file.getvalue())["id"])
        scans.update(status="done", photo=b"", created_at=datetime(2200, 1, 1, tzinfo=UTC))
        scan = scans.get()
        cells = {"name": "Half-read Peg", "type": "Gear", "cost": "2"}
        scan.cards.create(cells=cells, doubtful=["cost"], count=2, webp=scan.thumbnail)
        self.show(box, "scan/")

    def games(self, deck):
        for decks, moves in (
            ([deck["id"], "mosh-pit"], 3),
            (["short-fuses", "bag-of-tricks"], 500),
        ):
            game = self.api("post", "games/", {"decks": decks, "first": 0})
            route = f"games/{game['id']}/"
            while game["status"] == "playing" and game["move"] < moves:
                move = {"move": game["move"], "action": game["actions"][0]["id"]}
                game = self.api("post", f"{route}actions/", move)
            more = ["replay/"] if game["status"] == "over" else []
            assert bool(more) == (moves > 3)
            if not more:
                self.unfinished_game = game["id"]
            self.keep(route, *more)
            self.show(game, *more)

    def studies(self, deck):
        ours, field = deck["id"], {"field": ["mosh-pit"]}
        first = {"deck": {"id": ours, "version": 1}}
        rules = {"house_rules": {"mulligans": "none_free"}}
        orders = [
            {"kind": "matchup", "decks": [ours, "mosh-pit"]},
            {"kind": "gauntlet", "deck": ours, **field},
            {"kind": "grid", "decks": ["all-style", "all-skill"], "house_rules": {}},
            {"kind": "compare", "before": first, "after": {"deck": ours}, **field},
            {"kind": "tune", "deck": "bead-bazaar", **field},
            {"kind": "balance", "set": "neon-meadow"},
            {"kind": "what_if", "set": "neon-meadow", "card": "Kilnmouth"},
            {"kind": "build", "sets": ["neon-meadow"], **field},
        ]
        usual = {"games": 20, "seed": 7, **rules}
        studies = [self.api("post", "studies/", usual | order) for order in orders]
        while self.api("get", f"matchups/{studies[0]['id']}/")["status"] != "done":
            work()
        studies.append(self.api("post", f"matchups/{studies[0]['id']}/second-opinion/"))
        for study in studies:
            route = f"studies/{study['id']}/"
            while (status := self.api("get", route)["status"]) in ("queued", "running"):
                work()
            assert status == "done"
            self.keep(route, *(["pairings/"] if study["kind"] == "gauntlet" else []))
            self.show(study)
        replays = f"matchups/{studies[0]['id']}/replays/"
        stored = self.api("get", replays)["results"][0]["game"]
        self.keep(replays, f"{stored}/")
        self.show(studies[0], f"replays/{stored}/")
        queued = self.api("post", "studies/", usual | orders[0] | {"games": 4})
        self.keep(f"studies/{queued['id']}/")
        return queued["id"]
