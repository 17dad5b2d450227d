"""The repair against a brute force, which knows the printed rules and nothing of the repair."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from ravebuilder.engine.legality.decklist import Decklist, UnreadableLine, Zone, merged
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.realm.deck.legality import check
from ravebuilder.engine.realm.deck.repair.smallest import repair
from tests.ravebuilder.engine.realm.deck.test_legality import RANGES, entry, unknown

CASES = 400
KINDS = {"drop": "Instant"}
POOL = {
    "headliner": (0, 2),
    "venue": (1, 3),
    "being": (11, 14),
    "drop": (10, 14),
    "quest": (2, 5),
    "gear": (2, 4),
    "token": (0, 4),
}


def a_case(rng):
    """A small set, and a list from it that is anywhere from empty to overfull."""
    pool = {
        slot: [
            entry(
                f"{slot} {n}",
                KINDS.get(slot, slot.title()),
                subtypes="Legendary DJ" if slot == "being" and rng.random() < 0.15 else "",
                **{"colours" if slot == "venue" else "icons": (rng.choice(["Red", "Blue"]),)},
            )
            for n in range(rng.randint(*sizes))
        ]
        for slot, sizes in POOL.items()
    }
    fullness, mess = rng.choice([(0, 0), (0.4, 0.03), (1, 0.03), (0.8, 0.3), *[(0.85, 0)] * 4])
    entries = []
    for slot, cards in pool.items():
        for each in cards:
            if rng.random() < fullness:
                venues = rng.randint(1, 18) if mess else rng.randint(12, 17) // len(cards)
                count = venues if slot == "venue" else 1 + (rng.random() < mess)
                zone = Zone.HEADLINER if slot == "headliner" else Zone.MAIN
                entries.append(replace(each, count=count, zone=zone))
            if rng.random() < (0.4 if each.card.subtypes else mess):
                entries.append(replace(each, zone=Zone.HEADLINER))
    if rng.random() < 0.2:
        entries.append(unknown(count=rng.randint(1, 3), zone=rng.choice([*Zone][:2])))
    cards = [each.card for cards in pool.values() for each in cards]
    deck = Decklist(
        merged(entries),
        unreadable=(UnreadableLine(1, "?"),) * (rng.random() < 0.1),
        banned=tuple(card.name for card in cards if rng.random() < 0.02),
        house_rules={
            "headliner_in_deck": rng.random() < 0.7,
            "token_cards": rng.choice(["shuffled", "set_aside", "outside_deck"]),
        },
    )
    owned = {c.name: rng.randint(3, 12) if c.colours else int(rng.random() < 0.95) for c in cards}
    offered = [card for card in cards if rng.random() < 0.97]
    return pool, deck, Supply(offered, owned if rng.random() < 0.4 else None)


def obtainable(deck, supply):
    """The most copies of each name that a repaired deck could hold."""
    most = Counter()
    for each in deck.entries:
        most[each.name] += each.count
    for card in supply.cards:
        most[card.name] = max(most[card.name], supply.owned[card.name] if supply.owned else 99)
    return Counter({name: count for name, count in most.items() if name not in deck.banned})


def fewest_changes(pool, deck, supply):
    """Tries every Headliner with every choice of cards for each type. None if none is legal."""
    most = obtainable(deck, supply)
    listed = Counter({(each.name, each.zone): each.count for each in deck.entries})

    @cache
    def most_kept(slot, count, without):
        names = [e.name for e in pool[slot] if most[e.name] and e.name != without]
        if slot == "venue":
            picks = map(Counter, combinations_with_replacement(names, count))
            kept = (
                sum(min(n, listed[name, Zone.MAIN]) for name, n in pick.items())
                for pick in picks
                if pick <= most
            )
        else:
            in_main = {name for name in names if listed[name, Zone.MAIN]}
            kept = (len(in_main.intersection(pick)) for pick in combinations(names, count))
        return max(kept, default=None)

    sizes = []
    stars = [e.name for e in pool["headliner"]] + [e.name for e in pool["being"] if e.card.subtypes]
    for counts in product(*(range(low, high + 1) for low, high in RANGES.values())):
        shape = dict(zip(RANGES, counts, strict=True))
        outside = shape["token"] if deck.house_rules["token_cards"] == "outside_deck" else 0
        if sum(counts) - outside + deck.house_rules["headliner_in_deck"] != 40:
            continue
        for star in filter(most.get, stars):
            kept = [most_kept(s, n, star if s == "being" else None) for s, n in shape.items()]
            if None not in kept:
                staying = sum(kept) + min(listed[star, Zone.HEADLINER], 1)
                sizes.append((listed.total() - staying) + (sum(counts) + 1 - staying))
    return min(sizes, default=None)


def test_no_legal_deck_is_fewer_changes_away():
    seen = Counter()
    for seed in range(CASES):
        pool, deck, supply = a_case(random.Random(seed))
        found, fewest = repair(deck, supply), fewest_changes(pool, deck, supply)
        if fewest is None:
            assert (bool(found.missing), found.changes) == (True, ()), seed
            seen["impossible"] += 1
            continue
        assert (found.size, found.missing) == (fewest, ()), seed
        cards = {each.name: each.card for cards in pool.values() for each in cards}
        after = found.applied_to(deck, cards.get)
        assert check(after).is_legal, seed
        assert sum(abs(change.count) for change in found.changes) == fewest, seed
        most = obtainable(deck, supply)
        assert all(0 < each.count <= most[each.name] for each in after.entries), seed
        seen["near" if fewest <= 5 else "far"] += 1
        seen["move"] += len({change.name for change in found.changes}) < len(found.changes)
    assert min(seen[kind] for kind in ("impossible", "near", "far", "move")) >= 20, seen


def test_the_order_of_the_list_and_of_the_set_changes_nothing():
    for seed in range(40):
        _, deck, supply = a_case(random.Random(seed))
        backwards = replace(deck, entries=deck.entries[::-1])
        again = repair(backwards, replace(supply, cards=supply.cards[::-1]))
        assert again.changes == repair(deck, supply).changes, seed
