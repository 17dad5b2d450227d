"""The main job, in Chromium at a phone's width, against `up`."""

import re

from playwright.sync_api import expect

from ravebuilder.engine.build.loader import build_name
from tests.browser.conftest import tap

GAMES = 10_000 if build_name() == "compiled" else 800


def test_a_visitor_copies_a_starter_changes_it_and_plays_it(page, site):
    page.goto("/")
    tap(page, "Mosh Pit", "link")
    tap(page, "Copy and edit")

    tap(page, "Remove Headbanger")
    expect(page.locator("#legality")).to_contain_text("39 cards: a deck needs exactly 40. Add 1.")
    tap(page, "Add cards")
    page.get_by_label("Search cards").fill("bramble")
    expect(page.locator("#found li")).to_have_count(1)
    tap(page, "Bramble Bouncer", "link")
    expect(page.get_by_role("dialog")).to_contain_text("Your name is not on the leaf.")
    tap(page, "Close")
    tap(page, "Add Bramble Bouncer")
    expect(page.locator("#status .badge")).to_have_text("Legal")
    tap(page, "Deck")
    page.get_by_label("Name", exact=True).fill("Thorny Pit")
    tap(page, "Done")
    expect(page.get_by_role("heading", level=1)).to_have_text("Thorny Pit")
    decklist = page.request.get(f"{page.url}export/?as=text").text()
    assert ("Bramble Bouncer" in decklist, "Headbanger" in decklist) == (True, False)

    page.get_by_label("Against").select_option(label="Bead Bazaar")
    expect(page.get_by_label("Games", exact=True)).to_have_value("10000")
    page.get_by_label("Games", exact=True).fill(str(GAMES))
    tap(page, "Play the games")
    expect(page.get_by_label("Games played")).to_have_attribute("max", str(GAMES))
    expect(page.locator(".headline")).to_contain_text("%")

    seed = re.search(r"Seed (\d+)", page.locator("#matchup").text_content())[1]
    (site.home / "thorny.txt").write_text(decklist)
    expected = site.simulated(GAMES, seed, (site.home / "thorny.txt", "bead-bazaar"))
    wins = [f"{deck['wins']:,}" for deck in expected["decks"]]
    assert page.locator("[data-wins]").all_text_contents() == wins
    tap(page, "Played")
    plays = {card["name"]: card["played"] for card in expected["decks"][0]["cards"]}
    rows = page.locator(".card-figures").first.locator("tbody tr").all()
    in_order = [plays[row.get_attribute("data-name")] for row in rows]
    assert in_order == sorted(plays.values(), reverse=True)

    tap(page, "Sign in", "link")
    tap(page, "Sign up", "link")
    page.get_by_label("Username").fill("visitor")
    for label in ("Password", "Password (again)"):
        page.get_by_label(label, exact=True).fill("glow-sticks-4")
    tap(page, "Sign up")
    expect(page.get_by_role("link", name="Thorny Pit", exact=True)).to_be_visible()


def test_the_light_theme_is_remembered(page):
    page.goto("/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.locator("#theme").click()
    page.goto("/cards/")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_visitor_picks_a_battle_deck_and_plays_three_hands_under_a_house_rule(page):
    page.goto("/decks/deck-wreckers/")
    tap(page, "Copy and edit")
    page.get_by_role("button", name="back in the pile").first.click()
    expect(page.locator("#status")).to_contain_text("3 cards face up")
    page.get_by_role("button", name="in the Battle Deck").last.click()
    expect(page.locator("#status .badge")).to_have_text("Legal")
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("A beaten caller").select_option("false")
    expect(page.locator("#legality")).to_contain_text("A beaten caller: may not Defend")
    tap(page, "Done")
    page.get_by_text("More players").click()
    page.get_by_label("Seat 3").select_option(label="Bag of Tricks (16)")
    page.get_by_label("Games", exact=True).fill("300")
    tap(page, "Play the games")
    expect(page.locator("[data-wins]")).to_have_count(3)
    for words in ("may not Defend", "our variant", "Decided at the round limit", "stripped"):
        expect(page.locator("#matchup")).to_contain_text(words)


def test_one_tap_brings_a_second_opinion(page):
    page.goto("/matchups/?deck=all-style")
    page.get_by_label("Games", exact=True).fill("2")
    tap(page, "Play the games")
    tap(page, "Get a second opinion")
    expect(page.locator("#second-opinion")).to_contain_text("whether the experts agree")
    tap(page, "The experts’ report", "link")
    expect(page.locator("#matchup")).to_contain_text("This is a second opinion")
