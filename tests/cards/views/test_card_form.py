import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from cards import collection
from cards.edits import save_card
from cards.models import Picture
from cards.pictures import as_webp
from cards.quick_add import add_names
from ravebuilder.engine.refusal import RefusalError

HTMX = {"HX-Request": "true"}


def picture(kind="JPEG", size=(1600, 1200), mode="RGB", colour="red", **options):
    data = io.BytesIO()
    Image.new(mode, size, colour).save(data, kind, **options)
    return data.getvalue()


def as_shown(browser, url):
    """What a browser would send back, untouched."""
    form = browser.get(url).context["form"]
    shown = {name: form[name].value() for name in form.fields if form[name].value() is not None}
    shown = {name: str(value).replace("\n", "\r\n") for name, value in shown.items()}
    return shown | {f"initial-{name}": value for name, value in shown.items()}


def test_a_new_card_is_read_as_a_sheets_row_is(browser, make_set, owner):
    box = make_set("")
    card = {"name": " Glow  Worm", "type": "Being", "cost": "2GG", "vibe": "3,0", "owned": 2}
    browser.post(f"/sets/{box.pk}/new-card/", card)
    [saved] = box.cards.all()
    assert (saved.name, saved.cost, saved.icons) == ("Glow Worm", 2, ["Green", "Green"])
    assert (saved.vibe, saved.stamina, collection.counts_of(owner)) == (3, None, {saved.pk: 2})


def test_each_error_stands_by_its_field_and_the_typing_is_kept(browser, make_set):
    box = make_set()
    card = {"name": "CAFE TENT", "vibe": "lots", "flavour": "A long story"}
    page = browser.post(f"/sets/{box.pk}/new-card/", card)
    assert (page.status_code, set(page.context["form"].errors)) == (400, {"name", "type", "vibe"})
    assert ("A long story" in page.text, box.cards.count()) == (True, 45)


def test_typing_shows_the_face_and_the_reading_and_saves_nothing(browser, make_set):
    box = make_set("")
    typed = {"name": "Owl", "type": "Being", "cost": "x!", "text": "Rush.\nDrwa 2 cards."}
    page = browser.post(f"/sets/{box.pk}/new-card/", typed, headers=HTMX).text
    for part in ("<b>Owl</b>", "Reads as", "<mark>Drwa</mark>", "Draw 2 cards.", "is not a cost"):
        assert part in page
    assert box.cards.count() == 0


def test_an_older_tab_changes_only_what_its_user_changed(browser, make_set):
    box = make_set('Name,Type,Cost,Text\nA,Being,1,"Rush.\nGuard."')
    url = f"{box.cards.get().get_absolute_url()}edit/"
    form = as_shown(browser, url)
    save_card(box.cards.get(), {"Cost": "5", "Text": "Evade."})
    browser.post(url, form | {"vibe": "9"})
    card = box.cards.get()
    assert (card.cost, card.text, card.vibe) == (5, "Evade.", 9)
    browser.post(url, as_shown(browser, url))
    assert box.revisions.count() == 3


def test_a_pile_of_names_is_added_and_counted(browser, make_set, owner):
    box = make_set("Name,Type\nOld,Gear")
    names = "4x Stage\r\n\r\n808 Crew\r\nstage\r\nTent x2\r\nOld"
    browser.post(f"/sets/{box.pk}/add/", {"type": "Venue", "names": names, "owned": "on"})
    held = [(h.card.name, h.card.type, h.count) for h in collection.holdings_of(owner)]
    assert held == [
        ("Old", "Venue", 1),
        ("Stage", "Venue", 5),
        ("808 Crew", "Venue", 1),
        ("Tent", "Venue", 2),
    ]


def test_a_pile_that_is_sent_again_counts_once(browser, make_set, owner):
    url = f"/sets/{make_set('').pk}/add/"
    for total in (2, 4):
        send_id = browser.get(url).context["form"]["send_id"].value()
        for _ in range(2):
            browser.post(url, {"type": "Gear", "names": "2x A", "owned": "on", "send_id": send_id})
            assert collection.holdings_of(owner).get().count == total


def test_a_tap_that_is_sent_again_counts_once(browser, make_set):
    card = make_set("Name,Type\nTent,Gear").cards.get()
    url = f"{card.get_absolute_url()}count/"
    answers = [browser.post(url, {"change": 1, "send_id": n}, headers=HTMX).text for n in "aab"]
    assert answers == ["1", "1", "2"]


def test_count_them_is_remembered_and_does_what_it_shows(browser, make_set, owner):
    url = f"/sets/{make_set('').pk}/add/"
    for name, ticked in (("A", {}), ("B", {"owned": "on"})):
        following = browser.post(url, {"type": "Gear", "names": name} | ticked).url
        for page in (following, url, f"{url}?owned=False"):
            box = str(browser.get(page).context["form"]["owned"])
            assert ("checked" in box, "value=" in box) == (bool(ticked), False)
    assert [h.card.name for h in collection.holdings_of(owner)] == ["B"]


def test_a_card_typed_again_is_corrected_and_not_counted_twice(make_set, owner):
    box = make_set("Name,Type,Cost,Quantity\nCafé,Gear,,4\ndome,Venue,,3\nLake,Venue,,1")
    save_card(box.cards.get(name="dome"), {}, retired=True)
    add_names(box, "4x cafe\n3x Dome\nLake", {"Type": "Venue"}, owned=True)
    held = [(h.card.name, h.card.type, h.card.cost, h.count) for h in collection.holdings_of(owner)]
    assert held == [
        ("Café", "Venue", None, 4),
        ("Dome", "Venue", None, 3),
        ("Lake", "Venue", None, 2),
    ]


def test_the_wrong_pile_changes_no_card_that_has_details(make_set, owner):
    box = make_set("Name,Type,Vibe,Quantity\nGlow Worm,Being,2,3")
    with pytest.raises(RefusalError, match="'Glow Worm' under Being"):
        add_names(box, "Tent\nglow worm", {"Type": "Gear"}, owned=True)
    assert (box.cards.get().type, collection.holdings_of(owner).get().count) == ("Being", 3)


def test_a_pile_of_no_category_only_counts_the_cards_that_have_one(make_set, owner):
    box = make_set("Name,Category,Pink,Blue,Quantity\nNora,DJ,50,60,3", game="boom-ravers")
    add_names(box, "Nora\nNewcomer", {"Category": "", "Kind": ""}, owned=True)
    held = [(h.card.name, h.card.category, h.count) for h in collection.holdings_of(owner)]
    assert held == [("Nora", "DJ", 4), ("Newcomer", "", 1)]


def test_a_bad_line_adds_no_card_and_keeps_the_pile(browser, make_set):
    box = make_set("")
    page = browser.post(f"/sets/{box.pk}/add/", {"type": "Gear", "names": "Fine\n" + "x" * 121})
    assert ("Line 2: 121 characters" in page.text, "Fine" in page.text) == (True, True)
    assert box.cards.count() == 0


def test_a_number_that_may_be_a_count_or_part_of_a_name_is_asked_about(browser, make_set):
    box = make_set("")
    url = f"/sets/{box.pk}/add/"
    assert "6x Dome" in browser.post(url, {"type": "Venue", "names": "Lake\n6 Dome"}).text
    assert box.cards.count() == 0
    browser.post(url, {"type": "Venue", "names": "1x 2 Step"})
    assert browser.post(url, {"type": "Venue", "names": "2 Step"}).status_code == 302
    assert box.cards.get().name == "2 Step"


def test_a_picture_is_turned_upright_shrunk_and_stripped(browser, make_set):
    card = make_set("Name,Type\nA,Gear").cards.get()
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "SecretCam"})  # on its side, and the camera's make
    upload = SimpleUploadedFile("a.png", picture(exif=exif) + b"<script>")
    browser.post(f"{card.get_absolute_url()}edit/", {"picture": upload})
    card.refresh_from_db()
    reply = browser.get(card.picture_url)
    image = Image.open(io.BytesIO(reply.content))
    assert (reply["Content-Type"], image.format, image.size) == ("image/webp", "WEBP", (600, 800))
    assert (b"SecretCam" in reply.content, b"<script>" in reply.content) == (False, False)
    assert card.picture_url in browser.get(card.get_absolute_url()).text
    assert (
        browser.get(card.picture_url, headers={"If-None-Match": reply["ETag"]}).status_code == 304
    )
    browser.post(f"{card.get_absolute_url()}edit/", {"no_picture": "on"})
    assert (browser.get(card.picture_url).status_code, Picture.objects.count()) == (404, 0)


@pytest.mark.parametrize(
    ("kind", "mode", "grey"),
    [
        ("PNG", "I;16", 0x8080),
        ("PNG", "LA", (128, 255)),
        ("GIF", "L", 128),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
    ],
)
def test_a_picture_keeps_its_shade_in_any_mode(kind, mode, grey):
    shown = Image.open(io.BytesIO(as_webp(picture(kind, (9, 9), mode, grey))))
    assert shown.convert("L").getpixel((4, 4)) == pytest.approx(128, abs=3)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG"),
        (lambda: picture("BMP"), "not a JPEG"),
        (lambda: picture("PNG")[:200], "damaged"),
        (lambda: picture("PNG", (8000, 8000), "1", 0), "52 megapixels"),
        (lambda: bytes(10 * 2**20 + 1), "10 MB"),
    ],
)
def test_a_file_that_is_no_picture_is_refused(make, reason):
    with pytest.raises(RefusalError, match=reason):
        as_webp(make())


def test_a_colour_too_many_is_refused_and_leaves_the_set_usable(browser, make_set):
    box = make_set("Name,Type,Colour\n" + "".join(f"V{n},Venue,Hue{n}\n" for n in range(40)))
    card = {"name": "One More", "type": "Venue", "colour": "Puce"}
    page = browser.post(f"/sets/{box.pk}/new-card/", card)
    assert ("over 40 colours" in page.text, "One More" in page.text) == (True, True)
    assert (box.cards.count(), browser.get(f"/sets/{box.pk}/gaps/").status_code) == (40, 200)
