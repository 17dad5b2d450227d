"""What accepting a photo's cards would do, and doing it."""

from collections import Counter
from dataclasses import dataclass, field

from cards import collection, edits, errata
from cards.models import Card, Picture
from cards.quick_add import has_details
from cards.scanning.matching import disagreements
from cards.scanning.models import Scan, ScannedCard
from cards.sheets.columns import cells_of, key_of
from cards.sheets.rows import Fault
from ravebuilder.database import Bytes
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.text.reports import Explained
from ravebuilder.races import ConflictError, retried


@dataclass(frozen=True)
class Outcome:
    """`before` is the stored card of that name. Without an `after`, the card is only counted."""

    scanned: ScannedCard
    before: Card | None = None
    after: Card | None = None
    faults: list[Fault] = field(default_factory=list)

    @property
    def differences(self) -> list[str]:
        """The columns in which a card that is only counted was read as another."""
        if not self.before:
            return []
        keys = disagreements(self.scanned.cells, self.scanned.doubtful, self.before)
        return [column for column in cells_of(self.before) if key_of(column) in keys]

    @property
    def abilities(self) -> tuple[Explained, ...]:
        if not self.after or self.faults:
            return ()
        among = [each.card for each in self.scanned.scan.known.values()]
        return tuple(self.after.card_set.rules.explain(self.after.printed, among))


def outcomes(scan: Scan) -> list[Outcome]:
    """A card that the set has by name alone takes the photo's details."""
    card_set = None if scan.is_deck else next(iter(scan.catalogue.sets), None)
    is_open = bool(scan.card_set_id and card_set and card_set.is_owned_by(scan.owner))
    found, added = [], set()
    for scanned in scan.cards.defer("webp").annotate(picture_size=Bytes("webp")):
        known = scanned.match.row if scanned.match else None
        key = name_key(str(scanned))
        if not scanned.count or key in added:
            found.append(Outcome(scanned, known))
        elif card_set and is_open and not (known and has_details(known)):
            after, faults = edits.draft(known or Card(card_set=card_set), scanned.by_column)
            found.append(Outcome(scanned, known, after, faults))
            added |= {key} - {""}
        else:
            message = f"No card is named {quoted(str(scanned))}. Correct it, or set Copies to 0."
            found.append(
                Outcome(scanned, known, faults=[] if known else [Fault(1, "Name", message)])
            )
    return found


@retried
def accept(scan_id: str) -> list[Outcome]:
    """Adds its cards, their pictures and their counts as one revision, and deletes the scan."""
    scan = Scan.objects.defer("photo", "thumbnail").get(pk=scan_id)
    if not (scan.card_set_id and scan.catalogue.sets):
        raise RefusalError("These cards have no set to go into.")
    [card_set] = scan.catalogue.sets
    kept = [each for each in outcomes(scan) if each.scanned.count]
    if any(each.faults for each in kept):
        raise RefusalError("Nothing was added yet. Correct the cards that are marked in red.")
    pictures = [
        (each.after, bytes(each.scanned.webp)) for each in kept if each.after and each.scanned.webp
    ]
    for card, webp in pictures:
        card.picture = edits.picture_digest(webp)
        card.mark_picture(whole=True)
    new = [each.after for each in kept if each.after and not each.before]
    filled = [errata.Erratum(e.before, e.after) for e in kept if e.before and e.after]

    def store() -> None:
        if not Scan.objects.filter(pk=scan_id).only("pk").delete()[0]:
            raise ConflictError  # accepted in another tab
        Picture.objects.bulk_create(Picture(card_id=card.pk, webp=webp) for card, webp in pictures)
        ids = {card.key: card.pk for each in kept if (card := each.after or each.before)}
        copies: Counter[int] = Counter()
        for each in kept:
            copies[ids[name_key(str(each.scanned))]] += each.scanned.count
        collection.add_copies(scan.owner, copies)

    errata.revise(card_set, edits.at_the_end(card_set, new), filled, also=store)
    return kept


def summary(accepted: list[Outcome]) -> str:
    names: dict[str, list[str]] = {"Added": [], "Filled in": [], "Already in the set:": []}
    for each in accepted:
        verb = "Already in the set:" if not each.after else "Filled in" if each.before else "Added"
        names[verb].append(str(each.after or each.scanned))
    copies = counted(sum(each.scanned.count for each in accepted), "card")
    done = [f"{verb} {listed(cards)}." for verb, cards in names.items() if cards]
    return " ".join([*done, f"{copies} counted in your collection."])
