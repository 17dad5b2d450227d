import json

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cards.sheets.test_files import ROWS, workbook
from tests.cards.views.test_card_form import picture
from tests.examples import DECK_TEXT, SHEET_TEXT


def send(api, url, sheet, query=""):
    """With the Content-Type that curl gives a file."""
    return api.post(
        f"{url}import/?{query}", sheet, content_type="application/x-www-form-urlencoded"
    )


def new_set(api, **fields):
    return api.post("/api/v1/sets/", {"name": "Box"} | fields)["Location"]


def test_a_set_is_previewed_imported_and_used(api):
    url = new_set(api)
    trial = send(api, url, SHEET_TEXT, "dry_run=true").json()
    assert (trial["saved"], len(trial["new"]), api.get(url).json()["size"]) == (False, 45, 0)
    assert [each["card"] for each in trial["not_simulated"]] == ["Night Medic"]
    send(api, url, SHEET_TEXT)
    again = send(api, url, SHEET_TEXT).json()
    assert (again["revision"], len(again["unchanged"]), again["changed"]) == (1, 45, [])
    box = api.get(url).json()
    assert (box["visibility"], box["size"], box["mine"]) == ("private", 45, True)
    verdict = api.post("/api/v1/validate/", {"text": DECK_TEXT, "sets": [box["id"]]}).json()
    assert verdict["verdict"] == "legal"


def test_a_workbook_comes_as_a_form_with_its_options_in_the_url(api):
    url, rows = new_set(api), [["Nom", *ROWS[0][1:]], *ROWS[1:]]
    file = SimpleUploadedFile("a.xlsx", workbook(A=ROWS[:2], B=rows))
    reply = api.post(f"{url}import/?worksheet=b&column=nom%3Dname", {"file": file}, "multipart")
    assert (len(reply.json()["new"]), reply.json()["columns"]["Nom"]) == (45, "Name")


def test_a_bad_sheet_gives_each_fault(api):
    reply = send(api, new_set(api), "Name,Type,Vibe\nA,Being,x\nB,Thing,1")
    faults = [(each["row"], each["column"]) for each in reply.json()["faults"]]
    assert (reply.status_code, faults) == (400, [(2, "Vibe"), (3, "Type")])
    assert send(api, new_set(api), bytes(13 * 2**20)).status_code == 413


def test_the_apis_own_card_objects_import_to_the_same_cards(api):
    url = new_set(api)
    cards = api.get("/api/v1/sets/examples/cards/").json()["results"]
    send(api, url, json.dumps(cards))
    assert (
        api.get(f"{url}export/?as=json").content
        == api.get("/api/v1/sets/examples/export/?as=json").content
    )
    assert api.get(f"{url}export/?as=gif").json()["errors"][0]["code"] == "unknown_export"


def test_a_card_is_added_changed_retired_and_restored_each_as_a_revision(api):
    url = new_set(api)
    made = api.post(f"{url}cards/", {"name": "Owl", "type": "Being", "cost": 2, "text": "Rush."})
    card = made["Location"]
    assert (made.status_code, made.json()["abilities"][0]["simulated"]) == (201, True)
    assert api.patch(card, made.json()).json() == made.json()  # no change, and no revision
    changed = api.patch(card, {"name": "Night Owl", "cost": None, "extra": {"Art": "Sam"}}).json()
    assert (changed["id"], changed["cost"], changed["text"]) == (made.json()["id"], None, "Rush.")
    api.delete(card)
    assert api.get(f"{url}cards/").json()["count"] == 0
    assert api.get(f"{url}cards/?q=is:retired").json()["count"] == 1
    api.patch(card, {"retired": False})
    summaries = [each["summary"] for each in api.get(f"{url}revisions/").json()["results"]]
    assert summaries == ["Restored Night Owl.", "Retired Night Owl.", "Renamed Owl.", "Added Owl."]
    [change] = api.get(f"{url}revisions/2/").json()["changed"]
    assert [tuple(each.values()) for each in change["differences"]] == [
        ("Name", "Owl", "Night Owl"),
        ("Cost", "2", ""),
        ("Art", "", "Sam"),
    ]


def test_a_bad_card_names_its_field(api):
    url = f"{new_set(api)}cards/"
    fine = {"name": "A", "type": "Gear"}
    bad = {"vibe": -1, "pink": 1, "type": "Thing", "name": "", "extra": {"Color": "x"}}
    for field, value in bad.items():
        assert [e["attr"] for e in api.post(url, fine | {field: value}).json()["errors"]] == [field]
    assert api.post(url, [fine]).status_code == api.post(url, {"name": ["A"]}).status_code == 400


def test_a_picture_is_put_and_taken_away(api):
    card = api.post(f"{new_set(api)}cards/", {"name": "A", "type": "Gear"})["Location"]
    address = api.put(f"{card}picture/", picture(), content_type="image/jpeg").json()["picture"]
    assert api.get(address).content[8:12] == b"WEBP"
    api.delete(address)
    assert (api.get(address).status_code, api.get(card).json()["picture"]) == (404, None)


def test_deleting_withdraws_and_can_be_undone(api):
    url = new_set(api, visibility="public", game="boom-ravers")

    def listed(query=""):
        return "Box" in [
            each["name"] for each in api.get(f"/api/v1/sets/?{query}").json()["results"]
        ]

    api.delete(url)
    assert (api.get(url).json()["withdrawn"], listed(), listed("mine=true")) == (True, False, True)
    api.patch(url, {"withdrawn": False})
    assert (listed("game=boom-ravers"), listed("game=rave-realm")) == (True, False)
    assert api.get(url).json()["visibility"] == "public"
