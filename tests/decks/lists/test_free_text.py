"""Lists with words in them that are not one card a line."""

import re

import pytest

from cards.catalogue import Catalogue
from cards.edits import save_card
from cards.models import Card, CardSet
from decks.lists.reader import read_text, with_bans
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist
from tests.examples import DECK_TEXT

HEADLINER = "DJ Moonbeam, First Light"
COUNTED = DECK_TEXT
BARE = re.sub(r"(?m)^1 ", "", DECK_TEXT)
SHORT = DECK_TEXT.replace("8 Forest", "7 Forest")


def verdict_on(text, catalogue):
    return FORMATS["rave-realm"].check(read_text(text, catalogue))


def cards(text, catalogue):
    deck = read_text(text, catalogue)
    assert not deck.unreadable
    return ", ".join(f"{e.count} {e.name}{'' if e.card else '?'}" for e in deck.entries)


@pytest.mark.parametrize(
    ("before", "after", "title"),
    [
        ("Loud Things\n\n", "", "Loud Things"),
        ("*Loud Things*\n\n", "", "Loud Things"),
        ("🔥 Sunrise v2 🔥\n\n", "", "🔥 Sunrise v2 🔥"),
        ("Moonbeam Aggro\nHeadliner\n", "", "Moonbeam Aggro"),
        ("Hey Sam,\n\nLoud Things\n\n", "\nCheers,\n", "Loud Things"),
        ("Hi all, this is what I'm bringing\n", "Let me know if it's ok\n", ""),
        ("", "\nSent from my iPhone\n", ""),
        ("", "🙏\n", ""),
        ("", "https://example.org/decks/12\n", ""),
        ("Hallo zusammen!\n", "Danke!\n", ""),
    ],
)
@pytest.mark.parametrize("deck", [COUNTED, BARE], ids=["counted", "bare"])
def test_a_title_or_chatter_is_set_aside_and_quoted(catalogue, deck, before, after, title):
    verdict = verdict_on(before + deck + after, catalogue)
    words = [line for line in (before + after).splitlines() if line not in ("", "Headliner")]
    quotes = [each.details["text"] for each in verdict.warnings if each.code == "set_aside"]
    assert (verdict.verdict, quotes, verdict.deck.title) == ("legal", words, title)
    assert verdict_on(before + SHORT + after, catalogue).verdict == "illegal"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"Loud Things\n{COUNTED}\nAnn", "legal"),
        (COUNTED.replace("8 Forest", "\nMana base\n8 Forest"), "legal"),
        (COUNTED.replace("8 Forest", "not sure about these\n8 Forest"), "legal"),
        (f"2026 Spring Deck\n{COUNTED}= 40", "legal"),
        (f"{HEADLINER} - aggro build\n{COUNTED}", "legal"),
        (f"is this {HEADLINER} deck ok?\n{COUNTED}", "legal"),
        (COUNTED.replace(f"1 {HEADLINER}", f"{HEADLINER} - my best card"), "legal"),
        # Either a 41st card or none.
        (f"Loud Things\n{BARE}", "unverified"),
        (f"{COUNTED}Zorblax", "unverified"),
        (f"{BARE}\nZorblax", "unverified"),
        (f"{COUNTED}\nZorblax\nQuux Prime", "unverified"),
        (f"{COUNTED}2 of us are running late", "unverified"),
        (f"{COUNTED}oh and a Forest Stage too!", "unverified"),
        (f"{COUNTED}\nplus one more Forest Stage", "unverified"),
        (f"{COUNTED}\nFrst Stag", "unverified"),
        (f"I also have a Pin\n{COUNTED}", "unverified"),
        (COUNTED.replace("8 Forest", "i added a Pin here\n8 Forest"), "unverified"),
        (COUNTED.replace("1 Glow Vendor", "1 Glow Vendor (and Pin)"), "unverified"),
        # A 41st card.
        (COUNTED.replace("8 Forest", "\nZorblax\nVenues\n8 Forest"), "illegal"),
        (f"{COUNTED}\n1 Zorblax", "illegal"),
        (f"{COUNTED}\nTokens\nZorblax", "illegal"),
        (f"{COUNTED}\nGlow Vender", "illegal"),
        (f"Headbanger\n\n{COUNTED}", "illegal"),  # of a set that is not in use
        (COUNTED.replace("8 Forest", "Zorblax\n8 Forest"), "illegal"),
        (COUNTED.replace("8 Forest", "Thank You DJ\n8 Forest"), "illegal"),
        (BARE.replace("8 Forest", "\nZorblax\n8 Forest"), "illegal"),
        (BARE.replace("8 Forest", "is this love\n8 Forest"), "illegal"),
        # The 40th.
        (f"{SHORT}Zorblax", "unverified"),
        (COUNTED.replace("1 Glow Vendor", "glo vndr"), "unverified"),
    ],
    ids=lambda value: value[:12],
)
def test_what_may_be_a_card_is_never_set_aside(catalogue, text, verdict):
    assert verdict_on(text, catalogue).verdict == verdict


@pytest.mark.parametrize("venues", ["", "7 Quux Hall\n5 Quux Yard\n"])
def test_a_list_of_unknown_names_keeps_them_all(catalogue, venues):
    names = ["Zorblax", "Hands up!", "Quux Prime", "see you there", "Wibble"]
    deck = read_text(f"{names[0]}\n\n{venues}" + "\n".join(names[1:]), catalogue)
    assert [entry.name for entry in deck.entries if entry.count == 1] == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Venues: 7x Forest Stage", "7 Forest Stage"),
        ("**Venues (12):** Forest Stage x7", "7 Forest Stage"),
        ("Venues - 7 Forest Stage", "7 Forest Stage"),
        ("Lands: 7 Forest Stage", "7 Forest Stage"),
        ("Tokens: Pin, Sticker", "1 Pin, 1 Sticker"),
        ("Tokens: Pin, Sticker and Rewind.", "1 Pin, 1 Sticker, 1 Rewind"),
        (
            "Venues: 7 Forest Stage. Tokens: Pin, Sticker; Drops: Rewind",
            "7 Forest Stage, 1 Pin, 1 Sticker, 1 Rewind",
        ),
        ("☑ 2 Pin\n>\n- [x] 3 Sticker\n```4 Rewind```", "2 Pin, 3 Sticker, 4 Rewind"),
        (f"2 {HEADLINER} (foil, signed)", f"2 {HEADLINER}"),
        ("Tokens: none\nPin", "1 Pin"),
        ("Deck: 2 Pin / 3 Sticker", "2 Pin, 3 Sticker"),
        ("Deck: Pin\nSticker", "1 Sticker"),
        (f"1 {HEADLINER}, 808 Crew; 2 Catch 22", f"1 {HEADLINER}, 1 808 Crew, 2 Catch 22"),
        ("Pin, Glow Vender, Zorblax", "1 Pin, 1 Glow Vender?, 1 Zorblax?"),
        ("DJ Monbeam, First Light", "1 DJ Monbeam, First Light?"),
        ("2 Zorblax, the Great", "2 Zorblax, the Great?"),
        *((f"{h}\n2 Pin", "2 Pin") for h in ("🎪 Venues", "Quests (2-4)", ":tent: Gear 2–3 ⚙️")),
        ("__Beings__ [12 of 10 to 13]\n2 Pin", "2 Pin"),
        *((f"2 {a}Pin{b}", "2 Pin") for a, b in ("“”", "‘’", "«»", "**", "„“")),
        ("3 [NM1] Pin\n1 [NM1:14] Sticker", "3 Pin, 1 Sticker"),
        ("1x Pin () 30 [Ramp]", "1 Pin"),
        ("Forest Stage (7 copies)", "7 Forest Stage"),
        ("2 Pin 🔥🔥", "2 Pin"),
        ("1 Pin (SB)\n1 Sticker (maybe)\n1 Rewind", "1 Rewind"),
        ("Forest Stage - seven of them", "7 Forest Stage - seven of them?"),
        *(
            (line, f"7 {line}?")
            for line in ("seven Forest Stage", "Seven Forrest Stage", "Forest Stage (x7, foil)")
        ),
        ("Pin (TEN) 3", "1 Pin"),
        ("Pin (twice)", "2 Pin (twice)?"),
        ("Pin (lent for 2 weeks)", "1 Pin (lent for 2 weeks)?"),
        ("Seven Zorblax", "1 Seven Zorblax?"),
        *((f"1 Pin\n{h}\n1 Sticker", "1 Pin") for h in ("Spares:", "Maybe", "Not in the deck:")),
        ("1 Pin - Sticker", "1 Pin - Sticker?"),
        *(
            (line, "7 Forrest Stage?")
            for line in ("Venues: 7x Forrest Stage", "Forrest Stage (x7)", "Forrest Stage 7")
        ),
        ("Run 7x Forest Stage", "7 Run 7x Forest Stage?"),
        ("Forrest Stage: 7", "7 Forrest Stage?"),
        ("7 Forrest Stage (my favourite)", "7 Forrest Stage?"),
    ],
)
def test_cards_and_counts_are_found(catalogue, text, expected):
    assert cards(text, catalogue) == expected


@pytest.mark.parametrize("layout", ["2 Pin ({})", "2 Pin - {}", "Pin x2 <- {}", "2\tPin\t{}"])
def test_a_remark_is_set_aside_and_a_sets_name_is_not_one(catalogue, layout):
    for remark, set_aside in (("lent by Bo", ("lent by Bo",)), (catalogue.sets[0].name, ())):
        text = layout.format(remark)
        assert (cards(text, catalogue), read_text(text, catalogue).set_aside) == (
            "2 Pin",
            set_aside,
        )


def test_a_name_may_hold_two_slashes(db):
    card_set = CardSet.objects.create(name="Splits", game="rave-realm")
    for name in ("Warm Up // Cool Off", "Warm Up"):
        save_card(Card(card_set=card_set), {"Name": name, "Type": "Instant"})
    text = "1 Warm Up // Cool Off (NM1) 12\n2 Warm Up // spare\n3 Warm Up // Cool Of"
    expected = "1 Warm Up // Cool Off, 2 Warm Up, 3 Warm Up // Cool Of?"
    assert cards(text, Catalogue([card_set])) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Headliner:\nGlow Vendor\nPin\nSticker",
        "Headliner\n\nGlow Vendor\n\nPin",
        "Headliner\nGlow Vendor\nTokens: Pin\nSticker",
        "Headliner: Glow Vendor, Pin, Sticker",
        "Glow Vendor (headliner)\nPin",
        "My headliner is Glow Vendor\nPin",
        "👑 Headliner - Glow Vendor\nPin",
        "[01/03/2026, 10:10] Ann: Headliner\nGlow Vendor\n\nPin",
    ],
)
def test_only_the_headliner_is_marked(catalogue, text):
    entries = read_text(text, catalogue).entries
    assert [each.name for each in entries if each.zone == "headliner"] == ["Glow Vendor"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("8 Forest Stage\n\n1 Pin\n", ("Pin",)),
        ("8 Forest Stage\n\n1 Pin\n\n1 Sticker", ()),
        ("8 Forest Stage\n\nTokens\n1 Pin", ()),
        ("1 Pin\n\n8 Forest Stage", ()),
    ],
)
def test_a_short_last_block_counts_and_may_be_a_sideboard(catalogue, text, names):
    verdict = verdict_on(text, catalogue)
    warned = [each.cards for each in verdict.warnings if each.code == "possible_sideboard"]
    assert (warned, verdict.deck.total >= 9) == ([names] if names else [], True)


@pytest.mark.parametrize(
    ("typed", "in_force", "unknown"),
    [
        (["Pin, Sticker"], ["Pin", "Sticker"], []),
        (["Pin,Sticker;Rewind,"], ["Pin", "Sticker", "Rewind"], []),
        (["1 Pin\n2x Sticker", "- Rewind x1"], ["Pin", "Sticker", "Rewind"], []),
        (["Banned: Pin and Sticker"], ["Pin", "Sticker"], []),
        ([f"808 Crew, {HEADLINER}, 1 Catch 22"], ["808 Crew", HEADLINER, "Catch 22"], []),
        (["1. Pin (too strong)"], ["Pin"], []),
        (["Pin, 2 Glow Vender"], ["Pin"], ["Glow Vender"]),
        (["Zorblax, the Great"], [], ["Zorblax, the Great"]),
    ],
)
def test_bans_as_they_are_typed(catalogue, typed, in_force, unknown):
    deck = with_bans(Decklist(()), typed, catalogue)
    assert (deck.banned, deck.unknown_bans) == ((*in_force, *unknown), (*unknown,))


@pytest.mark.parametrize(
    "line",
    [
        *("Rewind (cut)", "1 Rewind (out)", "1 Rewind - removed", "~Rewind~", "~~1 Rewind~~"),
        *("1 Rewind [cut]", "1 Rewind // cut", "1 Rewind ❌", "Rewnd (cut)", "R\u0336ewind"),
    ],
)
def test_a_card_that_is_crossed_out_is_neither_counted_nor_dropped(catalogue, line):
    for text, total in ((COUNTED.replace("1 Rewind", line), 39), (COUNTED + line, 40)):
        verdict = verdict_on(text, catalogue)
        quotes = [each.text for each in verdict.deck.unreadable]
        assert (verdict.verdict, verdict.deck.total, quotes) == ("unverified", total, [line])


@pytest.mark.parametrize(
    ("after", "verdict"),
    [
        ("-1 Rewind\n+1 Pin", "unverified"),
        ("Out:\n1 Rewind\nIn:\n1 Pin", "unverified"),
        ("cut Rewind\n1 Pin", "unverified"),
        ("- 1 Rewind\n+ 1 Pin", "unverified"),
        ("Sideboard\n1 Pin (swap for Rewind)", "legal"),
    ],
)
def test_a_change_is_never_half_applied(catalogue, after, verdict):
    found = verdict_on(COUNTED + after, catalogue)
    assert (found.verdict, found.deck.total) == (verdict, 40)


def test_a_cards_own_name_is_no_change(db):
    card_set = CardSet.objects.create(name="Lights Out", game="rave-realm")
    save_card(Card(card_set=card_set), {"Name": "Power Cut", "Type": "Instant"})
    text = "2 Power Cut (Lights Out)\n1 Sold Out"
    assert cards(text, Catalogue([card_set])) == "2 Power Cut, 1 Sold Out?"


def test_cards_that_run_together_are_not_one_unknown_card(catalogue):
    text = COUNTED.replace("1 Rewind\n", "").replace("1 Glow Vendor", "1 Glow Vendor then Rewind")
    prose = "Headliner is " + COUNTED.replace("\n", ". Then ", 1).replace("\n", ", ")
    assert [verdict_on(each, catalogue).verdict for each in (text, prose)] == ["unverified"] * 2


@pytest.mark.parametrize("key", ["* = battle deck", "the first four are my battle deck"])
def test_a_battle_deck_that_is_marked_in_an_unknown_way_is_unreadable(catalogue, key):
    deck = read_text(f"4 Pin\n6 Sticker\n\n{key}", catalogue)
    assert ([each.text for each in deck.unreadable], deck.set_aside) == ([key], ())


def test_only_so_much_text_is_taken_apart(catalogue):
    deck = read_text(("2 Pin (lent by Bo)".ljust(99, "o") + ")\n") * 101, catalogue)
    assert (deck.total, [each.line for each in deck.unreadable]) == (200, [101])


@pytest.mark.parametrize("bullet", ["+ ", "+"])
def test_a_plus_before_every_card_is_a_bullet(catalogue, bullet):
    text = re.sub(r"(?m)^(?=\d)", bullet, COUNTED)
    assert verdict_on(text, catalogue).verdict == "legal"
