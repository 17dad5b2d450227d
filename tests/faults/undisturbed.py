"""Prints the workload's results from one process, with no traps. Its argument is a token."""

import json
import sys

import django
from django.test import Client

from tests.faults.workload import WORKLOAD


def main(token):
    from decks.matchups.models import Study
    from decks.matchups.working import work

    api = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    replies = [api.post("/api/v1/studies/", body, "application/json") for body in WORKLOAD]
    while Study.objects.active().exists():
        work()
    print(json.dumps([api.get(reply["Location"]).json()["result"] for reply in replies]))


if __name__ == "__main__":
    django.setup()
    main(sys.argv[1].strip())
