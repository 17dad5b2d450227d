"""The schema against the routes. `FUZZ_CASES=300 pytest tests/api/test_schema.py` tries harder."""

import io
import os
import re
from collections import Counter
from contextlib import contextmanager

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.db import connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft4Validator
from openapi_spec_validator import validate
from PIL import Image
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi import checks

from cards.scanning.models import Scan
from decks.matchups.models import Study
from decks.matchups.working import work
from ravebuilder.accounts.models import Token
from tests import examples

CASES = int(os.environ.get("FUZZ_CASES", "5"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
NAMES = [f"Raver {letter}" for letter in "ABCDEFGH"]
FEW = "Name,Category,Pink,Blue,Boom Score\n" + "".join(
    f"{name},DJ,{n},{n},{n}\n" for n, name in enumerate(NAMES, 1)
)
SHORT = {"house_rules": {"round_limit": 10}, "seed": 7, "games": 4}


def png():
    file = io.BytesIO()
    Image.new("RGB", (30, 20), "red").save(file, "PNG")
    return file.getvalue()


class World:
    """One of everything, in a state that lets each route succeed."""

    def __init__(self, api, make_set, make_deck):
        self.api, card_set = api, make_set()
        self.set, self.card = card_set.pk, card_set.cards.first().pk
        picture = f"/api/v1/sets/{self.set}/cards/{self.card}/picture/"
        api.put(picture, png(), content_type="image/png")
        self.fresh = make_deck().pk
        self.deck = self.post("decks/mosh-pit/fork/")
        self.post(f"decks/{self.deck}/versions/")
        for revision in (1, 2):
            change = {"revision": revision, "text": f"{revision} Fern Hollow"}
            api.patch(f"/api/v1/decks/{self.deck}/", change)
        self.post(f"decks/{self.deck}/undo/")
        self.broken = make_deck(f"{examples.DECK_TEXT}\nForest Stage").pk
        self.game, self.over = (
            self.post("games/", decks=["mosh-pit", "bead-bazaar"], first=0) for _ in range(2)
        )
        self.post(f"games/{self.over}/concede/")
        self.matchup = self.post("matchups/", decks=["mosh-pit", "bead-bazaar"], games=4, seed=1)
        few = make_set(FEW, game="boom-ravers").pk
        hand = self.post("decks/", format="top-raver-hand", sets=[few], text="\n".join(NAMES[:7]))
        self.tune = self.study("tune", deck=hand, field=[hand])
        of_few = {"format": "top-raver-hand"}
        self.balance = self.study("balance", set=few, **of_few)
        self.what_if = self.study("what_if", set=few, card=NAMES[0], **of_few)
        self.build = self.study("build", sets=[few], field=[hand], **of_few)
        self.scan = self.scan_of(card_set)
        self.finish()
        # So few games find no swap worth making.
        tuned = Study.objects.get(pk=self.tune)
        shift = {"before": 0.25, "after": 0.5, "difference": 0.25, "interval": [0, 0.5]}
        swap = {"out": NAMES[0], "in": NAMES[7], "zone": "main", "gained": 1, "lost": 0}
        shift |= {"games": 4}
        found = {"swaps": [swap | shift], "steps": [swap | shift], "change": swap | shift}
        Study.objects.filter(pk=self.tune).update(reading=tuned.result | found)

    def post(self, path, **body):
        reply = self.api.post(f"/api/v1/{path}", body)
        assert reply.status_code < 300, reply.json()
        return reply.json().get("id")

    def scan_of(self, card_set):
        scan = Scan.objects.create(owner=card_set.owner, game=card_set.game, is_deck=True)
        for cells in ({"name": "Kilnmouth"}, {"name": "Tent Peg", "type": "Gear", "cost": "X"}):
            scan.cards.create(cells=cells)
        return scan.pk

    def study(self, kind, **fields):
        return self.post("studies/", kind=kind, **SHORT | fields)

    def finish(self):
        while Study.objects.active().exists():
            work()

    def ids(self, operation):
        special = {
            "PATCH /api/v1/decks/{id}/": self.fresh,
            "POST /api/v1/decks/{id}/repair/": self.broken,
            "POST /api/v1/decks/{deck_id}/versions/": self.fresh,
            "GET /api/v1/decks/{deck_id}/deal/": "house-party",
            "GET /api/v1/decks/{deck_id}/hand/": self.fresh,
            "PATCH /api/v1/studies/{id}/": self.matchup,
            "POST /api/v1/studies/{id}/second-opinion/": self.matchup,
            "GET /api/v1/studies/{id}/changes/": self.balance,
            "POST /api/v1/studies/{id}/variants/{number}/": self.what_if,
            "POST /api/v1/studies/{id}/decks/{number}/": self.build,
            "GET /api/v1/games/{id}/replay/": self.over,
        }
        usual = {"decks": self.deck, "sets": self.set, "cards": self.card, "games": self.game}
        usual |= {"matchups": self.matchup, "studies": self.tune, "replays": 0, "scans": self.scan}
        return {
            name: special.get(operation.label) or usual.get(section, 1)
            for section, name in re.findall(r"(\w+)/\{(\w+)\}", operation.path)
        } | ({"number": 0} if re.search(r"/studies/.*\{number\}", operation.path) else {})


@pytest.fixture
def world(api, make_set, make_deck):
    return World(api, make_set, make_deck)


@pytest.fixture
def schema(document, settings, monkeypatch):
    settings.RATE_LIMITS, settings.SCANNING = False, True
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    loaded = schemathesis.openapi.from_dict(document)
    loaded.app = get_wsgi_application()
    # The end of a real request would close the connection that holds the test's transaction.
    monkeypatch.setattr(connections["default"], "close_if_unusable_or_obsolete", lambda: None)
    return loaded


@pytest.fixture
def signed(owner):
    return {"Authorization": f"Bearer {Token.issue(owner)}"}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def body_example(content, document):
    """The body's own example, or else its component's. A picture has none."""
    if "examples" in content:
        return next(iter(content["examples"].values()))["value"]
    schema = content["schema"]
    if "$ref" in schema:
        return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]["example"]
    return schema.get("example", png())


def example_of(operation, world):
    raw = operation.definition.raw
    in_query = [each for each in raw.get("parameters", ()) if each["in"] == "query"]
    asked = {"query": {each["name"]: each["example"] for each in in_query if "example" in each}}
    if operation.path.endswith("/changes/"):
        asked["query"]["since"] = world.balance
    for media_type, content in list(raw.get("requestBody", {}).get("content", {}).items())[:1]:
        body = body_example(content, operation.schema.raw_schema)
        asked |= {"media_type": media_type, "body": body}
    return operation.Case(path_parameters=world.ids(operation), **asked)


def test_the_served_schema_is_valid_and_every_operation_is_described(client, db, document):
    assert client.get("/api/v1/schema/").json() == document
    validate(document)
    operations = [each for path in document["paths"].values() for each in path.values()]
    assert [each["operationId"] for each in operations if "summary" not in each] == []


def test_each_shapes_example_fits_it(document):
    shapes = document["components"]["schemas"]
    shown = {name: shape["example"] for name, shape in shapes.items() if "example" in shape}
    assert len(shown) >= 5
    for name, example in shown.items():
        whole = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
        faults = Draft4Validator(whole).iter_errors(example)
        assert [e.message for e in faults if e.instance is not None] == []


def for_each(schema, check):
    """Every route's fault in one run."""
    faults = []
    for operation in (each.ok() for each in schema.get_all_operations()):
        try:
            check(operation)
        except (AssertionError, FailureGroup) as error:
            said = getattr(error, "exceptions", [error])[0]
            faults.append(f"{operation.label}: {str(said)[:400]}\n{str(error)[-500:]}")
    if faults:
        pytest.fail("\n\n".join(faults), pytrace=False)


def test_every_routes_example_succeeds_and_needs_a_token_where_it_says(schema, world, signed):
    def check(operation):
        case = example_of(operation, world)
        with undone():
            reply = case.call_and_validate(headers=signed, checks=CHECKS)
        assert reply.status_code < 300, reply.text
        with undone():
            status = case.call_and_validate(checks=CHECKS).status_code
        assert (status == 401) == ({} not in operation.definition.raw["security"])

    for_each(schema, check)
    studies = {
        "GauntletResult": world.study("gauntlet", deck="all-style"),
        "GridResult": world.study("grid", decks=["all-style", "all-skill"]),
        "CompareResult": world.study(
            "compare", before={"deck": "all-style"}, after={"deck": "all-rounders"}
        ),
        "CompareResult of a table": world.study(
            "compare", before={"deck": "house-party"}, after={"deck": "house-party"}
        ),
        "MatchupResult of Boom Ravers": world.study("matchup", decks=["house-party"]),
    }
    studies |= {"Balance": world.balance, "WhatIf": world.what_if, "Build": world.build}
    boom_game = world.post("games/", decks=["house-party"])
    world.finish()
    others = [("/api/v1/studies/{id}/", {"id": pk}) for pk in studies.values()]
    others += [("/api/v1/games/{id}/", {"id": boom_game})]
    others += [("/api/v1/decks/{deck_id}/cards/", {"deck_id": "house-party"})]
    for path, ids in others:
        case = schema[path]["GET"].Case(path_parameters=ids)
        assert case.call_and_validate(headers=signed, checks=CHECKS).status_code == 200
    batch = schema["/api/v1/validate/batch/"]["POST"].Case(
        body={"decks": [{"name": "Ann", "text": "1 Kilnmouth"}, {"name": "Bo"}], "messages": True},
        media_type="application/json",
    )
    verdict, error = batch.call_and_validate(checks=CHECKS).json()["results"]
    assert ("verdict" in verdict, "errors" in error) == (True, True)


def fuzz(operation, world, signed):
    """Most objects sent are the example with a field or two replaced, to get further in."""
    ids, example, statuses = world.ids(operation), example_of(operation, world).body, []
    modes = [GenerationMode.POSITIVE]
    raw = operation.definition.raw
    if "requestBody" in raw or any(each["in"] == "query" for each in raw.get("parameters", ())):
        modes.append(GenerationMode.NEGATIVE)
    cases = st.one_of([operation.as_strategy(mode, path_parameters=ids) for mode in modes])

    @settings(max_examples=CASES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases, st.sampled_from([None, 1, 2]))
    def attempt(case, kept):
        if kept and isinstance(case.query, dict):
            case.query.pop("page", None)  # nearly every number is past the last page
        if kept and isinstance(case.body, dict) and isinstance(example, dict):
            case.body = example | dict(list(case.body.items())[-kept:])
        with undone():
            statuses.append(case.call_and_validate(headers=signed, checks=CHECKS).status_code)

    attempt()
    return statuses


@pytest.mark.slow
def test_schemathesis_finds_no_fault_and_no_reply_off_the_schema(schema, world, signed):
    statuses = []
    for_each(schema, lambda operation: statuses.extend(fuzz(operation, world, signed)))
    print(Counter(statuses))
    assert sum(each < 300 for each in statuses) > len(statuses) / 5
    assert statuses.count(400) > len(statuses) / 10
    assert statuses.count(404) < len(statuses) / 5
