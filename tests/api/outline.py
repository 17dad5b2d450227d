"""An OpenAPI schema as short facts: a list for each operation and for each component.

At a release, empty `MISTAKES` in `test_released_schema.py`, and record the schema:

    python manage.py spectacular --format openapi-json | python -m tests.api.outline
"""

import json
import sys
from pathlib import Path

RELEASED = Path(__file__).with_name("released_schema.json")


def outline(document, names):
    """A component that is not in `names` is spelt out wherever it is used."""
    components = document["components"]["schemas"]

    def facts(place, schema, null=""):
        """Such as `cards[].name: string` or `max?: integer or null`. `?` marks an optional key."""
        null = " or null" if schema.get("nullable") else null
        for each in (*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ())):
            yield from facts(place, each, null)
        if name := schema.get("$ref", "").rpartition("/")[2]:
            if name in names:
                yield f"{place}: {name}{null}"
            else:
                yield from facts(place, components[name], null)
        if "type" in schema and place:
            yield f"{place}: {schema['type']}{null}"
        yield from (f"{place}={value}" for value in schema.get("enum", ()))
        for key, inner in schema.get("properties", {}).items():
            mark = "" if key in schema.get("required", ()) else "?"
            yield from facts(f"{place}.{key}{mark}".lstrip("."), inner)
        for suffix, key in (("[]", "items"), ("{}", "additionalProperties")):
            yield from facts(place + suffix, schema[key]) if schema.get(key) else ()

    def operation_facts(operation):
        yield operation["operationId"]
        yield "token optional" if {} in operation["security"] else "token needed"
        for each in operation.get("parameters", ()):
            mark = "" if each.get("required") else "?"
            yield from facts(f"{each['in']} {each['name']}{mark}", each["schema"])
        yield from operation["responses"]
        bodies = {code: each for code, each in operation["responses"].items() if code < "400"}
        for label, body in ({"body": operation.get("requestBody", {})} | bodies).items():
            for media_type, content in body.get("content", {}).items():
                yield from facts(f"{label} {media_type}", content["schema"])

    operations = {
        f"{method.upper()} {path}": list(operation_facts(operation))
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    return operations | {n: list(facts("", each)) for n, each in components.items() if n in names}


if __name__ == "__main__":
    text = sys.stdin.read()
    in_use = {n for n in json.loads(text)["components"]["schemas"] if f'/schemas/{n}"' in text}
    found = outline(json.loads(text), in_use)
    lines = [f"{json.dumps(key)}: {json.dumps(facts)}" for key, facts in found.items()]
    RELEASED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
