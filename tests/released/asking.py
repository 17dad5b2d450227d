"""Asks a release's questions of the data in RAVEBUILDER_HOME."""

import hashlib
import html
import json
from pathlib import Path

from django.test import Client
from django.utils import timezone

from decks.matchups import leases
from decks.matchups.models import Worker
from decks.matchups.working import work
from ravebuilder.engine.build.sources import engine_version

JSON = "application/json"


def _client(**headers):
    return Client(headers={"Host": "localhost", **headers})


def _content(reply):
    assert reply.status_code == 200, (reply.request["PATH_INFO"], reply.status_code)
    if reply["Content-Type"] == JSON:
        return reply.json()
    return hashlib.sha256(reply.content).hexdigest()


def answers(questions):
    bot = _client(Authorization=f"Bearer {questions['token']}")
    found = {"api": {r: _content(bot.get(f"/api/v1/{r}")) for r in questions["routes"]}}
    for key in ("status", "prompt", "actions"):  # a new engine version ends a game in progress
        del found["api"][f"games/{questions['unfinished_game']}/"][key]
    for who, paths in questions["pages"].items():
        browser = _client()
        browser.cookies["sessionid"] = questions["cookies"][who]
        for path in paths:
            reply = browser.get(path)
            text = html.unescape(reply.content.decode(errors="replace"))
            words = {word: True for word in questions["words"] if word in text}
            found[f"{who} {path}"] = {"code": reply.status_code, "words": words}
    return found


def carry_on(questions):
    """The data can be used as well as read."""
    assert _client().post("/accounts/login/", questions["sign_in"]).status_code == 302
    bot = _client(Authorization=f"Bearer {questions['token']}")
    Worker.objects.create(
        pk="new", slots=1, engine_version=engine_version(), seen_at=timezone.now()
    )
    leases.restart_outdated_studies()
    work()
    study = _content(bot.get(f"/api/v1/studies/{questions['queued']}/"))
    assert (study["status"], study["result"]["games"]) == ("done", study["games"]), study
    redone = bot.post(f"/api/v1/decks/{questions['undone']['deck']}/redo/", {}, JSON)
    assert _content(redone)["banned"] == questions["undone"]["banned"]
    conceded = bot.post(f"/api/v1/games/{questions['unfinished_game']}/concede/", {}, JSON)
    assert _content(conceded)["status"] == "over"
    assert bot.post("/api/v1/sets/", {"name": "New"}, JSON).status_code == 201


def main(path):
    questions = json.loads(Path(path).read_text(encoding="utf-8"))
    print(json.dumps(answers(questions)))
    carry_on(questions)
