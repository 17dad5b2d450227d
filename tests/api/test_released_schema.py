"""A client generated from the released schema must keep working."""

import json
import re

import pytest

from tests.api.outline import RELEASED, outline

# What that release's schema said, but its replies did not keep to.
MISTAKES = set()


@pytest.fixture(scope="module")
def released():
    return json.loads(RELEASED.read_text())


@pytest.fixture(scope="module")
def today(document, released):
    return outline(document, released.keys())


def pairs(found):
    return {(name, fact) for name, facts in found.items() for fact in facts}


def test_every_released_operation_and_field_is_still_there(released, today):
    assert sorted(pairs(released) - pairs(today) - MISTAKES) == []


def test_no_request_needs_more_than_it_did(document, released, today):
    components = document["components"]["schemas"]
    inputs = {n for n, each in components.items() if each.get("additionalProperties") is False}

    def required(found):
        return {
            (name, match[0])
            for name, fact in pairs(found)
            if name in released
            and (match := re.match(r"\w+:" if name in inputs else r"(query|header) [\w-]+:", fact))
        }

    assert sorted(required(today) - required(released)) == []
