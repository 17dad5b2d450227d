"""The journal is true to the game, the log is true to the journal, and neither changes the game."""

import re
from collections import Counter, defaultdict

import pytest

from ravebuilder.engine.boom.narration.narrator import BoomNarrator
from ravebuilder.engine.boom.play.journal import Decided, Moved, Played
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Zone
from ravebuilder.engine.core.state import NOBODY, Fact
from ravebuilder.engine.replays.slow_motion import narrate
from tests.ravebuilder.engine.boom.narration import games

GAMES = 1
SEAT, CARDS, COUNT = r"Seat (?P<seat>\d)", r"(?P<cards>[^.]+)", r"(?P<count>\d+) cards?"
# What a sentence claims about moves of cards, by the reason that the journal gives for them.
CLAIMS = {
    "won": rf"{SEAT} took {COUNT}(, \d+ of them)?( from the Boom Pile)? \(now \d+\)",
    "paid": rf"{SEAT} paid {COUNT} for losing the Defend",
    "stripped": rf"{SEAT} lost {COUNT} to the Boom Score",
    "unclaimed": rf"{COUNT} went to the Boom Pile \(now \d+\)",
    "drawn": rf"{SEAT} drew {CARDS}",
    "kept": rf"{SEAT} kept {CARDS}",
    "brought_in": rf"{SEAT} brought in {CARDS}",
    "put_away": rf"{SEAT} put away {CARDS}",
    "added": rf"{SEAT} added {CARDS} as a second card",
    "replayed": rf"{SEAT} took back {CARDS}, to replay the round",
    "lasts": rf"{CARDS} stayed active",
    "special": rf"{CARDS} from (Seat \d’s|the) [\w ]+? (went|was|were|became) .*",
    "diverted": rf"{CARDS} (went|was|were) .*, thanks to a Special",
    "spent": rf"{CARDS} (went|was burned|were burned|was shuffled into).*",
}
# The same for facts: a sentence, with its number if it has one.
FACTS = {
    "special": rf"{SEAT} played .*",
    "defended": rf"{SEAT} chose to Defend",
    "accepted": rf"{SEAT} accepted defeat",
    "triggered": rf"{SEAT}’s .* was set off",
    "gained_turns": rf"{SEAT} gained (?P<number>\d+) extra turns?",
    "will_miss": rf"{SEAT} will miss (?P<number>\d+) go(es)?",
    "missed": rf"{SEAT} missed a go",
    "out": rf"{SEAT} ran out of battle cards, and went out",
    "counted": rf"{SEAT} ended with (?P<number>\d+) cards?",
}


def piles_of(state):
    piles = {Zone.BOOM_PILE: state.boom_pile, Zone.BURNED: state.burned, Zone.ROUND: state.extras}
    piles = {(NOBODY, zone): cards for zone, cards in piles.items()}
    for player in state.players:
        piles[player.seat, Zone.PILE] = player.pile.cards()
        piles[player.seat, Zone.BATTLE_DECK] = player.battle_deck
        piles[player.seat, Zone.SPECIALS] = player.specials()
        piles[player.seat, Zone.PLAYED] = [player.played] if player.played else []
    return {place: sorted(card.name for card in cards) for place, cards in piles.items()}


def replay_moves(piles, journal):
    """A card that is not where a move takes it from raises. Yields what each winner holds."""
    for move in (each for each in journal if isinstance(each, Moved)):
        zone = Zone.PILE if move.zone in (Zone.TOP, Zone.SHUFFLED) else move.zone
        piles[move.giver, move.origin].remove(move.card)
        piles[move.taker, zone] = sorted([*piles[move.taker, zone], move.card])
        if move.why == "won":
            held = (Zone.PILE, Zone.BATTLE_DECK, Zone.SPECIALS)
            yield move.taker, sum(len(piles[move.taker, each]) for each in held)


def claims_of_the_journal(journal):
    claims = Counter()
    for entry in journal:
        match entry:
            case Moved(why) if why in CLAIMS:
                seat = entry.giver if entry.taker == NOBODY else entry.taker
                claims[why, seat if "<seat>" in CLAIMS[why] else None] += 1
            case Fact(kind, seat, _, number) if kind in FACTS:
                claims["fact", kind, seat, number] += 1
            case Played(seat, card, stat, score, is_call):
                verb = "called" if is_call else "answered"
                claims[f"Seat {seat + 1} {verb} {STAT_NAMES[stat]} {score} with {card}"] += 1
            case Decided(winner):
                claims["Nobody" if winner == NOBODY else f"Seat {winner + 1}"] += 1
    return claims


def claims_of_the_log(lines):
    claims = Counter()
    for line in (each.removesuffix(".") for each in lines):
        if re.match(r"Seat \d (called|answered) ", line):
            claims[line] += 1
        elif found := re.match(r"(Nobody|Seat \d) won the round", line):
            claims[found[1]] += 1
        elif found := _first_match(FACTS, line):
            kind, parts = found
            claims["fact", kind, parts["seat"], int(parts.get("number", 0))] += 1
        elif not re.match(r"[^:]*(:|“)", line) and (found := _first_match(CLAIMS, line)):
            why, parts = found
            claims[why, parts["seat"]] += int(parts.get("count") or _length(parts["cards"]))
    return claims


def _first_match(patterns, line):
    for kind, pattern in patterns.items():
        if found := re.fullmatch(pattern, line):
            parts = found.groupdict()
            return kind, parts | {"seat": int(parts["seat"]) - 1 if "seat" in parts else None}
    return None


def _length(listing):
    names = re.split(", | and ", listing)
    more = re.fullmatch(r"(\d+) more", names[-1])
    return len(names) + (int(more[1]) - 1 if more else 0)


def narrator_of(state, viewer):
    narrator = BoomNarrator([f"Seat {each.seat + 1}" for each in state.players], viewer, {})
    narrator.board = narrator.look(state)
    return narrator


def check_games(matchup):
    for game in range(GAMES):
        state = matchup.table.deal(1, game)
        narrator, piles = narrator_of(state, NOBODY), piles_of(state)
        for action in games.random_actions(state, game):
            twin, journal = state.clone(), []
            twin.journal = journal
            twin.apply(action)
            lines = [line for each in narrate(narrator, state, action) for line in each.says]
            nobodys = {e.kind for e in journal if isinstance(e, Fact) and e.seat == NOBODY}
            assert nobodys <= {"limit"}  # any other would be told of the last seat
            totals = defaultdict(set)
            for seat, total in replay_moves(piles, journal):
                totals[seat].add(total)
            assert piles == piles_of(state) == piles_of(twin)
            assert claims_of_the_log(lines) == claims_of_the_journal(journal), lines
            for seat, total in re.findall(r"Seat (\d) took \d.*\(now (\d+)", "\n".join(lines)):
                assert int(total) in totals[int(seat) - 1]


@pytest.mark.parametrize("setup", games.STARTERS)
def test_a_starters_log_accounts_for_every_card(db, setup):
    check_games(games.of_starters(setup))


@pytest.mark.parametrize(("slug", "share"), games.WRITTEN_TABLES)
def test_a_log_accounts_for_every_card_that_written_specials_move(slug, share):
    check_games(games.of_written_specials(slug, share))


@pytest.mark.parametrize(("slug", "share"), games.WRITTEN_TABLES)
def test_a_players_log_names_only_cards_that_their_board_has_shown(slug, share):
    state = games.of_written_specials(slug, share).table.deal(1, 0)
    narrator = narrator_of(state, 0)
    for action in games.random_actions(state, 0):
        before = narrator.board
        told = narrate(narrator, state, action)
        shown = re.findall(r"\bC\d+", str([before, narrator.board, [e.board for e in told]]))
        assert set(re.findall(r"\bC\d+", str([e.says for e in told]))) <= set(shown)
