"""One laid-out position, and its facts as short phrases for a test to expect."""

from tests.ravebuilder.engine.realm.table import Table


def position(ace="", rival=""):
    """My DJ "Ace" 2/2 and Gear "Amp" face their "Bob" 3/3. Each has 3 Kandi and 3 Venues."""
    table = Table()
    table.pause()
    table.ace = table.mine(f"2/2 {ace}", name="Ace", subtypes="DJ")
    table.mine("Gear", name="Amp", cost=2)
    table.bob = table.theirs(f"3/3 {rival}", name="Bob", cost=3, icons=("Red",))
    for player in (table.me, table.opponent):
        player.kandi = 3
        table.venues("Red", "Red", "Red", player=player)
    table.game.venues_played = 1
    table.me.camp.append(table.card("4/4", name="Cal", cost=5))
    table.me.put_under_top(table.card("1/1", name="Top", cost=9), 0)
    return table


def facts(table):
    found = set()
    for whose, side in zip(("my", "their"), table.game.view(0)["players"], strict=True):
        counts = ("stamina_points", "kandi", "ground_score", "hand", "queue")
        found |= {f"{whose} {name} {side[name]}" for name in counts}
        found |= {f"{whose} {zone}: {name}" for zone in ("camp", "exile") for name in side[zone]}
        found |= {f"{whose} hand: {name}" for name in side["holds"] or ()}
        found.add(f"{whose} energy {sum(not piece['tapped'] for piece in side['stage'])}")
        for piece in side["grounds"]:
            states = [word for word in ("tapped", "stunned", "held", "on") if piece.get(word)]
            states += [*piece.get("keywords", ()), *piece.get("restrictions", ())]
            states += [f"{n} {name}" for name, n in piece.get("counters", {}).items()]
            states += [f"fatigue {piece['fatigue']}"] if piece.get("fatigue") else []
            if "vibe" in piece:
                states += [f"{piece['vibe']}/{piece['stamina']}", f"crew {piece['crew']}"]
            found |= {f"{whose} {piece['name']} {state}".strip() for state in ("", *states)}
    return found


def answer(table, answers):
    """Each is the end or the start of a label. In between, both players pass."""
    for words in filter(None, answers.split("; ")):
        table.until(lambda: not table.can("Pass"))
        labels = [each for each in table.choices if each.endswith(words) or each.startswith(words)]
        assert labels, f"No {words!r} among {list(table.choices)}"
        table.do(labels[0])
    table.resolve()


def play(table, text, answers=""):
    table.announce(table.in_hand(f"Party Favor: {text}", name="It"))
    answer(table, answers)


def check(table, expected):
    """A fact after "no" must be absent."""
    now = facts(table)
    wrong = [e for e in expected.split("; ") if (e.removeprefix("no ") in now) == (e[:3] == "no ")]
    assert not wrong, sorted(now)
