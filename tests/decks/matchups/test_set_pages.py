"""The pages of a balance and a what-if."""

import re
from html import unescape

import pytest

from cards.edits import save_card
from decks.matchups.models import Study
from decks.matchups.working import work

MARKUP = "<b>Xyzzy</b> & Co"
SHEET = "\n".join(
    [
        "Name,Category,Kind,Pink,Blue,Boom Score,Text",
        f"{MARKUP},DJ,,900,900,,",
        *(f"Raver {n},DJ,,{10 + n},{40 - n},," for n in range(20)),
        "Riddle,,Special,,,,Dance until dawn.",
        "Encore,,Special,,,,Take an extra turn.",
    ]
)
QUICK = {"format": "top-raver-hand", "seed": 1, "games": 20, "rule-round_limit": 10}


@pytest.fixture
def card_set(make_set):
    return make_set(SHEET, name="Xyzzy Set", game="boom-ravers")


@pytest.fixture
def card(card_set):
    return card_set.cards.get(name="Raver 5")


def finished(browser, path, **typed):
    reply = browser.post(path, QUICK | typed)
    assert reply.status_code == 302, reply.context["form"].errors
    while Study.objects.active().exists():
        work()
    return Study.objects.get(pk=reply.url.split("/")[-2])


def balance(browser, card_set, **typed):
    return finished(browser, f"{card_set.get_absolute_url()}balance/", **typed)


def what_if(browser, card, **typed):
    return finished(browser, f"{card.get_absolute_url()}what-if/", **typed)


def page_of(client, study):
    return client.get(study.get_absolute_url()).text


def link(page, words):
    return unescape(re.search(rf'href="([^"]*)"[^>]*>\s*{words}\s*<', page)[1])


def test_a_report_names_a_planted_card_as_text_and_leads_to_its_replay(browser, card_set):
    study = balance(browser, card_set, games=1000)
    page = page_of(browser, study)
    assert MARKUP not in page
    assert MARKUP in [unescape(each.strip()) for each in re.findall(r"<text[^>]*>([^<]*)", page)]
    assert "is played without Specials" in page
    assert "revised since" not in page
    replay = browser.get(link(page, "Replay"))
    seat = study.result["cards"][0]["replay"]["seat"]
    assert replay.context["to_watch"][0] == (f"Deck {seat + 1}", f"{MARKUP} (strong)")
    assert MARKUP not in replay.text
    form = browser.get(link(page, "What if")).context["form"]
    assert (form["pink"].value(), form["format"].value()) == ("900", "top-raver-hand")
    again = browser.get(link(page, "Set up another")).context["form"]
    assert (again["games"].value(), again["seed"].value()) == ("1000", None)
    assert again.rules["round_limit"].value() == "10"


def test_a_pair_leads_to_a_game_of_its_own_pairing(browser, card_set):
    study = balance(browser, card_set, games=200)
    names = [study.design.cards[n].name for n in study.pairings.all()[1].setup["pair"]]
    # So few games confirm no pair.
    pair = {"cards": names, "effect": 0.1, "interval": [0.05, 0.15]}
    pair["replay"] = {"pairing": 1, "game": 0, "seat": 0}
    Study.objects.update(reading=study.result | {"pairs": [pair]})
    replay = browser.get(link(page_of(browser, study).partition("Stronger together")[2], "Replay"))
    assert replay.context["to_watch"] == [("Deck 1", " and ".join(names))]
    assert set(names) <= set(replay.context["data"]["cards"])


def test_one_tap_starts_each_with_its_defaults(browser, card_set, card):
    for page in (card_set.get_absolute_url(), card.get_absolute_url()):
        action = re.search(r'action="([^"]*(balance|what-if)/)"', browser.get(page).text)[1]
        url = browser.post(action).url
        assert "Cancel" in browser.get(url).text
        assert "Set up another" in browser.post(f"{url}cancel/", follow=True).text
    # The card, 3 steps up (one down would pass 0) and an average card, at 4,000 games each.
    assert dict(Study.objects.values_list("kind", "planned")) == {
        "balance": 40_000,
        "what_if": 20_000,
    }
    panel = browser.get(f"{card_set.get_absolute_url()}balance/", headers={"HX-Request": "true"})
    assert [study.kind for study, _ in panel.context["rows"]] == ["balance"]


def test_two_reports_are_compared_alike_on_the_page_and_in_the_api(browser, api, card_set, card):
    before = balance(browser, card_set)
    save_card(card, {}, retired=True)
    after = balance(browser, card_set)
    assert "revised since" in page_of(browser, before)
    path = f"{after.pk}/changes/?since={before.pk}"
    assert all(path in page_of(browser, each) for each in (before, after))
    found = api.get(f"/api/v1/studies/{path}").json()
    assert found["removed"] == ["Raver 5"]
    assert browser.get(f"/matchups/{path}").context["changes"] == found


def test_only_finished_balances_of_one_set_are_compared(browser, api, make_set, card_set, card):
    study, others = balance(browser, card_set), {"not_a_balance": what_if(browser, card)}
    others["different_sets"] = balance(browser, make_set(SHEET, game="boom-ravers"))
    browser.post(f"{card_set.get_absolute_url()}balance/")
    others["no_result"] = Study.objects.active().get()
    for code, other in others.items():
        path = f"{study.pk}/changes/?since={other.pk}"
        assert code in api.get(f"/api/v1/studies/{path}").text
        assert browser.get(f"/matchups/{path}").status_code == 400


def test_typed_values_go_together_and_the_owner_applies_one(browser, card):
    study = what_if(browser, card, pink="50, 5", blue="7")
    tried = [(each["changes"], each["is_current"]) for each in study.result["variants"]]
    assert tried == [
        ({"pink": "5", "blue": "7"}, False),
        ({"pink": "15", "blue": "35"}, True),
        ({"pink": "50", "blue": "7"}, False),
    ]
    page = page_of(browser, study)
    assert ("as it is)" in page, "Applied" in page) == (True, False)
    again = browser.get(link(page, "Set up another")).context["form"]
    assert (again["pink"].value(), again["blue"].value()) == ("5, 50", "7")
    page = browser.post(f"{study.get_absolute_url()}variants/2/", follow=True).text
    card.refresh_from_db()
    assert (card.pink, card.blue) == (50, 7)
    assert ("as it was)" in page, page.count("Applied"), "variants/2/" in page) == (True, 1, False)


def test_text_that_is_not_simulated_can_be_tried_in_other_words(browser, card_set):
    riddle = card_set.cards.get(name="Riddle")
    study = what_if(browser, riddle, text="Take an extra turn.", format="battle-hand")
    assert [each["changes"] for each in study.result["variants"]] == [
        {"text": "Take an extra turn."}
    ]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"text": "Dance until noon."}, "not simulated"),
        ({"pink": "1, lots"}, "not a number"),
        ({"pink": "1, 2", "blue": "1, 2, 3"}, "as many values"),
    ],
)
def test_a_refused_what_if_keeps_what_was_typed(browser, card, typed, said):
    reply = browser.post(f"{card.get_absolute_url()}what-if/", typed)
    assert reply.status_code == 400
    assert all(each in reply.text for each in (said, *typed.values()))


def test_a_set_too_small_is_refused_on_the_form(browser, make_set):
    small = make_set("Name,Type,Cost\nLamp,Gear,1")
    reply = browser.post(f"{small.get_absolute_url()}balance/", {"games": 1234})
    assert reply.status_code == 400
    assert all(each in reply.text for each in ("No legal deck can be made", 'value="1234"'))


def test_others_read_them_only_with_their_set_and_cannot_apply(
    browser, api_as, stranger, card_set, card
):
    report, trial = balance(browser, card_set), what_if(browser, card)
    Study.objects.update(visibility="public")
    assert "that it uses is private" in page_of(browser, report)
    browser.force_login(stranger)
    changes = f"{report.pk}/changes/?since={report.pk}"
    ends = ("", "export/", "replays/0/")
    paths = [f"{study.get_absolute_url()}{end}" for study in (report, trial) for end in ends]
    paths += [f"{card_set.get_absolute_url()}balance/", f"{card.get_absolute_url()}what-if/"]
    paths += [f"/matchups/{changes}"]

    def statuses():
        replies = [*map(browser.get, paths), api_as(stranger).get(f"/api/v1/studies/{changes}")]
        return {each.status_code for each in replies}

    apply = f"{trial.get_absolute_url()}variants/0/"
    assert statuses() | {browser.post(apply).status_code} == {404}
    card_set.change(visibility="public")
    assert statuses() == {200}
    page = page_of(browser, trial)
    assert ("Only a set’s owner" in page, "variants/" in page) == (True, False)
    assert "Only a set&#x27;s owner" in browser.post(apply, follow=True).text
    assert card_set.cards.get(pk=card.pk).pink == 15
    theirs = balance(browser, card_set)
    Study.objects.filter(pk=report.pk).update(visibility="private")
    hidden = f"{theirs.pk}/changes/?since={report.pk}"
    assert browser.get(f"/matchups/{hidden}").status_code == 404
    assert api_as(stranger).get(f"/api/v1/studies/{hidden}").status_code == 404


def test_their_pages_outlast_the_set(browser, card_set, card):
    studies = balance(browser, card_set), what_if(browser, card)
    card_set.delete()
    for study in studies:
        page = page_of(browser, study)
        assert ("since been deleted" in page, "Set up another" in page) == (True, False)
