import pytest

from cards.edits import save_card
from cards.pictures import as_webp
from tests.cards.views.test_card_form import picture

STANDINGS = ["private", "unlisted", "public", "withdrawn"]


@pytest.fixture(params=STANDINGS)
def box(request, make_set):
    card_set = make_set("Name,Type\nHush Money,Gear", visibility="public")
    save_card(card_set.cards.get(), {}, webp=as_webp(picture(size=(9, 9))))
    card_set.standing = request.param
    withdrawn = request.param == "withdrawn"
    card_set.change(**{"withdrawn": True} if withdrawn else {"visibility": request.param})
    return card_set


def test_who_sees_a_set(client, api_as, owner, viewer, box):
    api, card = api_as(viewer), box.cards.get()
    opens = viewer == owner or box.standing in ("unlisted", "public")
    is_listed = box.standing == "public" or (viewer == owner and box.standing != "withdrawn")
    assert box.is_open_to(viewer) == opens
    pages = [f"/sets/{box.pk}/{p}" for p in ("", "export/", "gaps/", "history/", "history/1/")]
    pages += [f"/{p}/?set={box.pk}" for p in ("cards", "collection", "collection/import")]
    pages += [card.get_absolute_url(), card.picture_url, f"{card.get_absolute_url()}face.png"]
    routes = ["", "export/", "revisions/", "revisions/1/", "cards/", f"cards/{card.pk}/"]
    routes += [f"cards/{card.pk}/{end}/" for end in ("picture", "face")]
    replies = [*map(client.get, pages), *(api.get(f"/api/v1/sets/{box.pk}/{r}") for r in routes)]
    assert {reply.status_code for reply in replies} == {200 if opens else 404}
    by_id = [
        api.get("/api/v1/cards/", {"q": f"set:{box.pk}"}),
        api.get("/api/v1/cards/", {"set": box.pk}),
        api.get("/api/v1/cards/named/", {"set": box.pk, "name": "hush"}),
        api.post("/api/v1/validate/", {"sets": [box.pk], "text": "hush money"}),
        client.get("/cards/", {"q": f"set:{box.pk}"}),
    ]
    assert {"Hush Money" in reply.text for reply in by_id} == {opens}
    lists = [
        client.get("/cards/?q=hush"),
        client.get("/collection/?q=set:shoebox"),
        api.get("/api/v1/cards/?q=hush"),
        api.get("/api/v1/sets/"),
        api.post("/api/v1/validate/", {"text": "hush money"}),
    ]
    assert {box.pk in reply.text for reply in lists} == {is_listed}
    assert (box.pk in client.get("/sets/").text) == (is_listed or viewer == owner)
    assert client.get(f"/cards/examples/{card.pk}/picture/").status_code == 404
    counted = client.post(f"{card.get_absolute_url()}count/")
    assert counted.status_code == (302 if opens else 404)


def test_only_its_owner_changes_a_set(client, api_as, make_set, stranger):
    box = make_set("Name,Type\nA,Gear", visibility="public")
    card, upload = box.cards.get(), box.uploads.create(name="a", data=b"Name,Type\nB,Gear")
    actions = ["settings", "withdraw", "restore", "delete", "import", f"import/{upload.pk}"]
    pages = [f"/sets/{box.pk}/{action}/" for action in (*actions, "add", "new-card")]
    pages += [
        f"{card.get_absolute_url()}{action}/"
        for action in ("edit", "retire", "delete", "restore", "plays-as")
    ]
    assert {client.post(page).status_code for page in pages} == {404}
    client.force_login(stranger)
    assert {client.post(page).status_code for page in pages} == {404}
    one = f"cards/{card.pk}/"
    writes = [("patch", ""), ("delete", ""), ("post", "import/"), ("post", "cards/")]
    writes += [
        ("patch", one),
        ("delete", one),
        ("put", f"{one}picture/"),
        ("delete", f"{one}picture/"),
    ]
    for user, status in ((stranger, 403), (None, 401)):
        api = api_as(user)
        replies = [getattr(api, verb)(f"/api/v1/sets/{box.pk}/{to}", {}) for verb, to in writes]
        assert {reply.status_code for reply in replies} == {status}
