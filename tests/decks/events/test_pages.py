import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks.events.models import Bundle, Event, PlayerList
from tests.decks.events.lists import HEADLINER, LEGAL, PASTE, SELF_SERVING, TYPO, VERDICTS, rows_of

pytestmark = pytest.mark.django_db


def start(client, text=PASTE, **fields):
    form = {"format": "rave-realm", "rave-realm-sets": ["examples"], "text": text}
    return client.post("/decks/events/", form | fields)


def table(client, url):
    rows = client.get(url).context["rows"]
    return sorted((stored.player, result.status) for stored, result, *_ in rows)


def file(name, text):
    return SimpleUploadedFile(name, text.encode())


def test_a_fix_covers_every_list_and_can_be_taken_back(client):
    url = start(client).url
    assert table(client, url) == VERDICTS
    assert 'value="Glow Vendor">Use Glow Vendor' in client.get(url).text
    client.post(f"{url}corrections/", {"old": "Glow Vender", "new": "Glow Vendor"})
    client.post(url, {"uploads": [file("Di.txt", TYPO.upper())]})
    assert table(client, url)[2:] == [("Cy", "legal"), ("Di", "legal")]
    assert "Fixed in 2 lists" in client.get(url).text
    client.post(f"{url}corrections/", {"old": "Glow Vender"})
    assert table(client, url)[2:] == [("Cy", "unverified"), ("Di", "unverified")]
    reply = client.post(f"{url}corrections/", {"old": "Glow Vender", "new": "Glow Vendr"})
    assert (reply.status_code, 'value="Glow Vendr"' in reply.text) == (400, True)


def test_a_list_that_is_legal_only_without_a_line_is_named_and_comes_first(client):
    texts = {"Ann.txt": f"{LEGAL}Thanks!", "Ann (1).txt": LEGAL, "Bo": f"{LEGAL}\nZorblax"}
    files = [file(*each) for each in texts.items()]
    page = client.get(start(client, "", uploads=files).url)
    rows = [(stored.player, is_repeated) for stored, _, _, is_repeated in page.context["rows"]]
    assert rows == [("Bo", False), ("Ann", True), ("Ann (1)", True)]
    assert "meant otherwise: Bo." in page.text


def test_only_the_organiser_sets_the_conditions(client):
    own = {"text": LEGAL, "format": "battle-hand", "sets": ["absent"], "banned": ["Rewind"]}
    url = start(client, "", uploads=[file("a", SELF_SERVING), file("b", json.dumps(own))]).url
    assert table(client, url) == [("a", "illegal"), ("b", "legal")]
    assert "names its own format, sets and bans" in client.get(url).text
    form = {"format": "rave-realm", "rave-realm-sets": ["examples"]}
    client.post(f"{url}conditions/", form | {"rave-realm-rule-headliner_in_deck": "false"})
    assert table(client, url) == [("a", "legal"), ("b", "illegal")]


def test_a_ban_covers_the_headliner_and_a_misspelt_ban_is_shown(client):
    url = start(client, banned=HEADLINER.replace("oo", "o")).url
    assert "On your ban list" in client.get(url).text
    client.post(f"{url}corrections/", {"old": HEADLINER.replace("oo", "o"), "new": HEADLINER})
    assert {status for _, status in table(client, url)} == {"illegal"}


def test_not_a_card_is_a_fix_like_any_other(client):
    url = start(client, f"Player: Ann\n1 Loud Things\n{LEGAL}Player: Bo\n{LEGAL}Bo Diddley").url
    assert client.get(url).text.count('value="not a card">Not a card') == 2
    for old in ("Loud Things", "Bo Diddley"):
        client.post(f"{url}corrections/", {"old": old, "new": "not a card"})
    assert table(client, url) == [("Ann", "legal"), ("Bo", "legal")]
    assert client.get(url).text.count("Fixed in 1 list") == 2
    client.post(f"{url}corrections/", {"old": "Loud Things"})
    assert table(client, url) == [("Ann", "illegal"), ("Bo", "legal")]


def test_only_bans_that_match_a_card_are_shown_as_in_force(client):
    url = start(client, banned=f"1 {HEADLINER}, Zorblax").url
    assert {status for _, status in table(client, url)} == {"illegal"}
    assert f"Banned: {HEADLINER}." in client.get(url).text
    assert "match no card in the event’s sets: Zorblax." in client.get(url).text


def test_lists_are_replaced_removed_and_read_again(client):
    url = start(client).url
    ann, bo, _ = PlayerList.objects.all()
    client.post(f"{url}lists/{bo.pk}/", {"player": "Bob", "text": LEGAL})
    client.post(f"{url}lists/{ann.pk}/remove/")
    assert table(client, url) == [("Bob", "legal"), ("Cy", "unverified")]
    client.post(f"{url}bundles/{Bundle.objects.get().pk}/", {"split": "player"})
    assert table(client, url) == sorted([*VERDICTS, ("Bob", "legal")])


def test_users_text_stays_text(client):
    url = start(client, f"Player: @SUM(1)<i>\n{TYPO}", name="Friday").url
    assert "<i>" not in client.get(url).text
    (row,) = rows_of(client.get(f"{url}results.csv").content)
    assert (row["Player"], row["Verdict"], row["Cards"]) == ("'@SUM(1)<i>", "unverified", "40")
    assert "for Friday could not be fully checked:\n- No card named 'Glow Vender'" in row["Message"]


def test_500_files_are_taken_and_no_more(client):
    url = start(client, "", uploads=[file(f"{n}.txt", "Pin") for n in range(500)]).url
    reply = client.post(url, {"text": "Player: Late\nPin"})
    assert "At most 500 lists" in reply.text
    assert ("Player: Late" in reply.text, PlayerList.objects.count()) == (True, 500)
    reply = start(client, "", uploads=[file("a", "Pin") for _ in range(1001)])
    assert (reply.status_code, "at most 500 lists" in reply.text) == (400, True)


def test_an_error_keeps_what_was_typed(client):
    reply = start(client, banned="Rewind", **{"rave-realm-sets": []})
    assert (reply.status_code, Event.objects.count()) == (400, 0)
    assert ("Player: Cy" in reply.text, ">\nRewind</textarea>" in reply.text) == (True, True)


def test_an_event_outlives_its_set(browser, make_set):
    card_set = make_set()
    url = start(browser, **{"rave-realm-sets": [card_set.pk]}).url
    card_set.delete()
    assert "withdrawn or deleted" in browser.get(url).text
    browser.post(f"{url}conditions/", {"format": "rave-realm", "rave-realm-sets": ["examples"]})
    assert table(browser, url) == VERDICTS


def test_only_its_owner_reaches_an_event_and_can_delete_it(client, owner, stranger):
    client.force_login(owner)
    url = start(client, name="Xyzzy").url
    Event.objects.update(visibility="public")
    one, bundle = f"lists/{PlayerList.objects.first().pk}/", f"bundles/{Bundle.objects.get().pk}/"
    for leave in (client.logout, lambda: client.force_login(stranger)):
        leave()
        replies = [client.get(url + end) for end in ("", "results.csv", "conditions/", one)]
        ends = ("", "corrections/", "conditions/", "delete/", one, f"{one}remove/", bundle)
        replies += [client.post(url + end, {"text": "Pin"}) for end in ends]
        assert {each.status_code for each in replies} == {404}
        assert "Xyzzy" not in client.get("/decks/events/").text
    client.force_login(owner)
    client.post(f"{url}delete/")
    assert [each.objects.count() for each in (Event, Bundle, PlayerList)] == [0, 0, 0]
