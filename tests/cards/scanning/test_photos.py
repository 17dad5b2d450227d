"""From a photo to the API's answer, with the real models."""

import io

import pytest
from PIL import Image, ImageDraw, ImageFilter

from cards.catalogue import Catalogue
from cards.models import Card, CardSet
from cards.scanning.models import Scan
from cards.scanning.tasks import read_photos
from tests.cards.scanning.photographs import faces_of, photo_of, require_the_extra

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("scanning")]


@pytest.fixture
def scanned(api):
    require_the_extra()

    def scan(photo, query="game=rave-realm"):
        if isinstance(photo, Image.Image):
            photo.save(file := io.BytesIO(), "PNG")
            photo = file.getvalue()
        sent = api.post(f"/api/v1/scans/?{query}", photo, content_type="application/octet-stream")
        read_photos()
        return api.get(sent["Location"]).json()

    return scan


def test_a_card_is_read_whichever_way_up_and_nothing_is_saved(scanned, make_set):
    photo = Image.open(io.BytesIO(photo_of("Shift Captain", layout="white"))).rotate(180)
    cards, empty = Card.objects.count(), make_set("")
    [card] = scanned(photo, f"game=rave-realm&set={empty.pk}")["cards"]
    printed = {"name": "Shift Captain", "type": "Being", "subtypes": "Crew Member", "cost": 3}
    printed |= {"vibe": 3, "stamina": 3, "crew": 2, "text": "Your other Crew Members get +1/+0."}
    assert {key: card[key] for key in printed} == printed
    assert ("cost" in card["doubtful"], card["match"]) == (True, None)
    assert (Card.objects.count(), bytes(Scan.objects.get().photo)) == (cards, b"")


def test_an_image_of_only_the_card_is_read_and_matched(scanned):
    [face] = faces_of(["Hype Heron"], "boom-ravers", "neon")
    [card] = scanned(face, "game=boom-ravers")["cards"]
    assert [card[key] for key in ("category", "pink", "blue", "boom_score")] == ["MC", 76, 23, 50]
    assert (card["match"]["name"], card["match"]["set"]) == ("Hype Heron", "bass-bunker")


def test_a_decks_cards_may_overlap(scanned):
    names = ["Fern Hollow", "Fern Hollow", "Kilnmouth", "Sugarglass"]
    table = Image.new("RGB", (800, 1050), "tan")
    for place, face in enumerate(faces_of(names)):
        table.paste(face := face.resize((420, 587)), (190, 50 + 110 * place), face)
    scan = scanned(table.transpose(Image.Transpose.ROTATE_90), "game=rave-realm&deck=true")
    assert sorted(each["match"]["name"] for each in scan["cards"]) == names
    assert scan["verdict"]["verdict"] == "illegal"


def test_a_name_in_two_pieces_is_one_card_and_a_name_in_a_sentence_is_none(db):
    require_the_extra()
    from cards.scanning.deck_names import names_among
    from cards.scanning.vision.ocr import rectangle
    from cards.scanning.vision.words import Words

    texts = {0: "WILD BOAR 2", 22: "SHUFFLER", 200: "Ground Score.", 300: "— Kilnmouth"}
    lines = [Words(text, rectangle(0, top, 150, top + 20)) for top, text in texts.items()]
    known = Catalogue([CardSet.objects.get(pk="neon-meadow")]).by_key
    assert [each.text for each in names_among(lines, known)] == ["WILD BOAR SHUFFLER"]


def test_glare_that_hides_the_end_of_a_name_makes_it_doubtful(scanned, make_set):
    [face] = faces_of(["Open Decks Hopeful"], layout="neon")
    glare = Image.new("L", face.size)
    ImageDraw.Draw(glare).ellipse((290, -30, 600, 180), 255)
    face.paste("white", mask=glare.filter(ImageFilter.GaussianBlur(22)))
    [card] = scanned(face, f"game=rave-realm&set={make_set('').pk}")["cards"]
    assert (card["name"][:9], "Hopeful" in card["name"]) == ("Open Deck", False)
    assert ("name" in card["doubtful"], "crew" in card["doubtful"]) == (True, False)


@pytest.mark.parametrize(
    ("names", "blur", "code"), [((), 0, "no_card"), (("Kilnmouth",), 20, "blurred")]
)
def test_a_photo_with_nothing_to_read_says_why(scanned, names, blur, code):
    scan = scanned(photo_of(*names, blur=blur))
    assert (scan["status"], scan["cards"], scan["error_code"]) == ("done", [], code)
