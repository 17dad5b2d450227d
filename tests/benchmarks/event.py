"""Checks 500 lists, through the whole of Django: `python -m tests.benchmarks.event`."""

import tests.starters  # noqa: F401 (it sets the data folder up)

# isort: split
import random
import statistics
import time
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from decks import starters
from decks.lists.lines import parse_line
from tests.benchmarks.timing import signed_in
from tests.decks.events.lists import as_csv, zipped

LISTS = 500
RUNS = 5
STARTERS = ("forest-family", "all-hands", "bead-bazaar", "midnight-traders", "mosh-pit")


def with_a_typo(text, rng):
    lines = text.splitlines()
    place = rng.choice([n for n, line in enumerate(lines) if line[:1].isdigit()])
    letter = rng.choice([n for n, each in enumerate(lines[place]) if each.isalpha()])
    lines[place] = lines[place][:letter] + lines[place][letter + 1 :]
    return "\n".join(lines)


def main():
    rng, folder = random.Random(1), Path(starters.__file__).parent
    texts = [(folder / f"{name}.txt").read_text("utf-8") for name in STARTERS]
    lists = {f"Raver {n}": rng.choice(texts) for n in range(LISTS)}
    lists |= {name: with_a_typo(lists[name], rng) for name in rng.sample(list(lists), LISTS // 3)}
    _, client = signed_in("organiser")

    def page(text="", files=None):
        uploads = [SimpleUploadedFile(*each) for each in (files or {}).items()]
        form = {"format": "rave-realm", "rave-realm-sets": "neon-meadow"}
        reply = client.post(
            "/decks/events/", form | {"text": text, "uploads": uploads}, follow=True
        )
        return reply.text.count('class="badge legal"')

    def api():
        decks = [{"text": text} for text in lists.values()]
        reply = client.post("/api/v1/validate/batch/", {"decks": decks}, "application/json")
        return reply.json()["totals"]["legal"]

    api()  # the first request imports the site
    files = {f"{name}.txt": text.encode() for name, text in lists.items()}
    sheet, archive = as_csv([("Name", "List"), *lists.items()]), zipped(files)
    for title, check in {
        "validate/batch/": api,
        "Page, 500 files": lambda: page(files=files),
        "Page, a zip": lambda: page(files={"all.zip": archive}),
        "Page, a paste": lambda: page("".join(f"Player: {n}\n{t}\n" for n, t in lists.items())),
        "Page, a form's CSV": lambda: page(files={"form.csv": sheet}),
    }.items():
        times, busy = [], time.process_time()
        for _ in range(RUNS):
            parse_line.cache_clear()
            began = time.perf_counter()
            assert check() == LISTS - LISTS // 3
            times.append(time.perf_counter() - began)
        cpu = (time.process_time() - busy) / RUNS
        print(
            f"{title:20} {statistics.median(times):.2f} s (slowest {max(times):.2f}, CPU {cpu:.2f})"
        )


if __name__ == "__main__":
    main()
