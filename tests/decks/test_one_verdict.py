"""The model, the page, the API and the command give one verdict."""

import json
import re

import pytest
from django.core.exceptions import ValidationError

from decks.models import Deck
from tests.examples import DECK_TEXT, DECKLISTS

UNREADABLE = {
    "why": "an unreadable line",
    "text": DECK_TEXT.replace("8 Forest", "7.5 Forest"),
    "verdict": "unverified",
    "codes": ["unreadable_line"],
    "total": 32,
}
STRAY = {
    "why": "a card of the other game",
    "format": "top-raver-hand",
    "text": "7 Neon DJ\nForest Stage",
    "verdict": "illegal",
    "codes": ["wrong_game"],
    "total": 8,
}


def model_codes(deck):
    try:
        deck.full_clean()
    except ValidationError as error:
        return [each.code for each in error.error_dict["__all__"]]
    return []


@pytest.mark.parametrize("case", [*DECKLISTS, UNREADABLE, STRAY], ids=lambda case: case["why"])
def test_one_verdict(case, client, api, api_as, run, file_of):
    text = case["text"]
    options = {"format": "rave-realm"} | {k: case[k] for k in ("format", "players") if k in case}
    verdict = api_as(None).post("/api/v1/validate/", {"text": text, **options}).json()
    codes = [problem["code"] for problem in verdict["problems"]]
    assert (verdict["verdict"], verdict["total"]) == (case["verdict"], case["total"])
    assert sorted(set(codes)) == case["codes"]

    path = file_of(text)
    command = run("check_deck", path, "--json", *(f"--{k}={v}" for k, v in options.items()))
    assert json.loads(command.out) == {"file": str(path), **verdict}
    assert command.status == (0 if case["verdict"] == "legal" else 1)

    saved = api.post("/api/v1/decks/", {"text": text, **options}).json()
    assert saved["legality"] == verdict
    assert model_codes(Deck.objects.get(pk=saved["id"])) == codes

    form = {"name": "Pasted", "text": text, "sets": saved["sets"][:2], **options}
    page = client.post(f"/decks/new/?format={options['format']}", form, follow=True).text
    assert re.findall(r'data-verdict="(\w+)"', page) == [case["verdict"]]
    assert re.findall(r'data-code="(\w+)"', page) == codes
