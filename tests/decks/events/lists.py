"""Lists whose verdicts follow from the rules: 40 cards, 39 cards, and one misspelt name."""

import csv
import io
import zipfile

from tests.examples import DECK_TEXT

LEGAL = DECK_TEXT
SHORT = DECK_TEXT.replace("8 Forest", "7 Forest")
TYPO = DECK_TEXT.replace("Glow Vendor", "Glow Vender")
HEADLINER = "DJ Moonbeam, First Light"
THREE = {"Ann": LEGAL, "Bo": SHORT, "Cy": TYPO}
VERDICTS = [("Ann", "legal"), ("Bo", "illegal"), ("Cy", "unverified")]
PASTE = "".join(f"Player: {name}\n{text}" for name, text in THREE.items())
# Legal only under the house rule that it names: 40 cards besides the Headliner.
SELF_SERVING = "// House rule: headliner_in_deck=false\n" + LEGAL.replace("8 Forest", "9 Forest")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
