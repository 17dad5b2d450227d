"""Lines as a photo gives them, placed where the rules put each part of a card."""

import pytest

from cards.catalogue import Catalogue
from cards.models import CardSet
from cards.scanning.anatomy.drafts import draft_of
from cards.scanning.anatomy.lines import Line
from cards.scanning.matching import recognise


def at(x, y, text, size=0.022, **more):
    """With its left edge at x."""
    return Line(
        text, x, y - 0.7 * size, x + 0.9 * size * len(text), y + 0.7 * size, size=size, **more
    )


NAME = at(0.08, 0.08, "Tent Peg", 0.03)
CORNERS = [at(0.8, 0.08, "2"), at(0.82, 0.91, "3/4"), at(0.1, 0.91, "1")]


def being(*text, name=NAME, type_line="Being — Spirit", corners=CORNERS, **more):
    body = [at(0.1, 0.68 + 0.037 * n, each, **more) for n, each in enumerate(text)]
    return draft_of([name, at(0.08, 0.58, type_line), *body, *corners], "rave-realm")


def filled(draft):
    return {key: cell for key, cell in draft.cells.items() if cell}


def test_each_number_is_known_by_its_corner_and_only_the_icons_are_in_doubt():
    credit = at(0.1, 0.97, "014/180 Illus. Studio", 0.012)
    draft = being(
        "When this enters, draw a card and gain", "2 Stamina Points.", corners=[*CORNERS, credit]
    )
    assert filled(draft) == {
        **{"name": "Tent Peg", "type": "Being", "subtypes": "Spirit", "cost": "2"},
        **{"vibe": "3", "stamina": "4", "crew": "1"},
        "text": "When this enters, draw a card and gain 2 Stamina Points.",
    }
    assert draft.doubtful == {"cost"}


@pytest.mark.parametrize(
    ("printed", "card_type", "subtypes"),
    [
        ("Drop — Instant", "Instant", ""),
        ("PARTY FAVOUR DROP", "Party Favor", ""),
        ("Legendary DJ", "Headliner", "Legendary DJ"),
        ("Being — Legendary DJ", "Being", "Legendary DJ"),
        ("HEADLINERILEGENDARY DJ", "Headliner", "Legendary DJ"),
        ("BEING / CREW MEMBER", "Being", "Crew Member"),
        ("Quest Card", "Quest", ""),
        ("Equipmnent", "Equipment", ""),
    ],
)
def test_type_lines(printed, card_type, subtypes):
    cells = being(type_line=printed).cells
    assert (cells["type"], cells["subtypes"]) == (card_type, subtypes)


@pytest.mark.parametrize(
    ("read", "name", "cost"),
    [
        ("THE DJ OF THE DAWN'S EDGE 200", "The DJ of the Dawn's Edge", "2"),
        ("Marlowe of the Deep Moss 3 G G", "Marlowe of the Deep Moss", "3"),
        ("Instant Noodles", "Instant Noodles", ""),
        ("Gate 7", "Gate 7", ""),
    ],
)
def test_a_name_is_parted_from_its_cost_and_is_no_type_line(read, name, cost):
    cells = being(name=at(0.08, 0.08, read, 0.03), corners=CORNERS[1:]).cells
    assert (cells["name"], cells["cost"], cells["type"]) == (name, cost, "Being")


def test_a_name_may_be_under_the_art():
    lines = [at(0.08, 0.07, "Gear"), at(0.3, 0.57, "Squad Flag", 0.03)]
    cells = draft_of([*lines, at(0.2, 0.7, "Your Beings get +0/+1.")], "rave-realm").cells
    assert (cells["name"], cells["text"]) == ("Squad Flag", "Your Beings get +0/+1.")


def test_a_beings_missing_or_faint_numbers_are_doubtful():
    draft = being(corners=[at(0.82, 0.91, "314", confidence=0.6)])
    assert (draft.cells["vibe"], draft.cells["stamina"], draft.cells["crew"]) == ("3", "4", "")
    assert draft.doubtful == {"cost", "vibe", "stamina", "crew"}


def test_flavour_is_in_italics_or_quotes_but_rules_in_italics_are_still_rules():
    quoted = being("Guard.", '"Mind your step, and draw near."').cells
    assert (quoted["text"], quoted["flavour"]) == ("Guard.", '"Mind your step, and draw near."')
    assert being("Nobody draws like her.", is_italic=True).cells["text"] == ""
    assert being("When this enters, draw a card.", is_italic=True).cells["flavour"] == ""


@pytest.mark.parametrize(
    ("read", "text", "is_doubtful"),
    [
        ("Pay 2 Energy: Gain I Stamina Point.", "Pay 2 Energy: Gain 1 Stamina Point.", False),
        ("Your other Spirits get +1/+O.", "Your other Spirits get +1/+0.", False),
        ("Tap: Deal 1 fatigue toyour opponent.", "Tap: Deal 1 fatigue to your opponent.", True),
        (": Draw a card.", "Tap: Draw a card.", True),
        ("Tap: Wibble a card.", "Tap: Wibble a card.", True),
    ],
)
def test_slips_are_mended_and_a_guess_or_unread_text_is_doubtful(read, text, is_doubtful):
    draft = being(read)
    assert (draft.cells["text"], "text" in draft.doubtful) == (text, is_doubtful)


def raver(*stats):
    return draft_of([NAME, at(0.08, 0.58, "DJ · Super Boom"), *stats], "boom-ravers")


@pytest.mark.parametrize(
    "stats",
    [
        [
            at(0.2, 0.68, "Footwork 37", pinkness=-0.3),
            at(0.2, 0.77, "Outfit Charge: 90", pinkness=0.3),
            at(0.2, 0.86, "Boom Score 5"),
        ],
        [
            *(at(0.2, 0.8, "90", pinkness=0.1), at(0.1, 0.86, "OUTFIT CHARGE")),
            *(at(0.7, 0.8, "37", pinkness=-0.1), at(0.63, 0.86, "FOOTWORK")),
            *(at(0.82, 0.17, "5"), at(0.75, 0.22, "BOOM")),
        ],
        [
            *(at(0.2, 0.77, "90", pinkness=0.2), at(0.43, 0.77, "37", pinkness=-0.2)),
            *(at(0.63, 0.77, "5"), at(0.1, 0.87, "Outfit Charge Footwork Boom Score")),
            at(0.6, 0.1, "1", confidence=0.7),
        ],
        [
            *(at(0.1, 0.68, "Blue - Footwork"), at(0.82, 0.68, "37")),
            *(at(0.1, 0.77, "Pink Outfit Charge"), at(0.82, 0.77, "90")),
            *(at(0.1, 0.86, "Boom Score"), at(0.82, 0.86, "5")),
        ],
    ],
)
def test_a_stat_is_pink_or_blue_by_its_colour_or_its_words_and_not_by_its_place(stats):
    draft = raver(*stats)
    assert filled(draft) == {
        **{"name": "Tent Peg", "category": "DJ", "kind": "Super Boom", "boom_score": "5"},
        **{"pink": "90", "pink_label": "Outfit Charge", "blue": "37", "blue_label": "Footwork"},
    }
    assert draft.doubtful == set()


def test_stats_with_no_colour_to_tell_them_apart_are_doubtful():
    draft = raver(at(0.2, 0.68, "Footwork 37"), at(0.2, 0.77, "Swagger 90"))
    assert {"pink", "blue", "boom_score"} <= draft.doubtful


@pytest.mark.parametrize(
    ("read", "numbers", "name", "is_doubtful"),
    [
        ("RAIL BREAKER", "3/2", "Rail Breaker", False),
        ("Rail Brcaker", "3/2", "Rail Breaker", True),
        ("Rail Breakers", "5/5", "Rail Breakers", True),
        ("Tent Peg", "3/2", "Tent Peg", False),
    ],
)
def test_a_near_name_is_a_known_card_unless_its_numbers_differ(
    db, read, numbers, name, is_doubtful
):
    draft = being(name=at(0.08, 0.08, read, 0.03), corners=[at(0.82, 0.91, numbers)])
    recognise(draft, Catalogue([CardSet.objects.get(pk="neon-meadow")]).by_key)
    assert (draft.cells["name"], "name" in draft.doubtful) == (name, is_doubtful)


@pytest.mark.parametrize(
    "corner",
    [
        [
            at(0.7, 0.87, "VIBE", 0.012),
            at(0.84, 0.87, "STAMINA", 0.012),
            at(0.72, 0.92, "0"),
            at(0.87, 0.92, "12"),
        ],
        [at(0.7, 0.87, "Stamina 12"), at(0.7, 0.92, "Vibe: 0")],
        [at(0.55, 0.92, "VIBE 0 STAMINA 12", 0.02)],
    ],
)
def test_vibe_and_stamina_may_stand_apart_with_labels(corner):
    cells = being("Guard.", corners=corner).cells
    assert (cells["vibe"], cells["stamina"], cells["text"]) == ("0", "12", "Guard.")


def test_labels_may_stand_above_their_numbers_and_take_two_lines():
    draft = raver(
        *(at(0.08, 0.75, "FOOTWORK", pinkness=-0.1), at(0.14, 0.85, "37", 0.04)),
        *(at(0.46, 0.8, "BOOM"), at(0.45, 0.835, "SCORE"), at(0.48, 0.91, "5", 0.04)),
        *(at(0.75, 0.75, "SWAGGER", pinkness=0.1), at(0.78, 0.85, "90", 0.04)),
    )
    keys = ("pink", "pink_label", "blue", "blue_label", "boom_score", "text")
    assert [draft.cells[key] for key in keys] == ["90", "Swagger", "37", "Footwork", "5", ""]


@pytest.mark.parametrize("name", ["DJ Special K", "MC Boom"])
def test_a_name_made_of_the_games_words_is_still_the_name(name):
    cells = draft_of(
        [at(0.08, 0.08, name.upper(), 0.03), at(0.08, 0.6, "RAVER")], "boom-ravers"
    ).cells
    assert (cells["name"], cells["category"], cells["kind"]) == (name, "Raver", "")
