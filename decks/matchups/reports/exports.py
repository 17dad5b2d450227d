"""A finished study's one-sentence headline, and its export as a file."""

import json
from typing import Any

from cards.tables import delimited
from decks.matchups.models import Study
from decks.matchups.reports import spreadsheet
from decks.matchups.reports.agreement import agreement_of
from decks.matchups.reports.summary import Report
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.house_rules import describe
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.design import Single
from ravebuilder.engine.studies.kinds import KINDS
from ravebuilder.web.downloads import check_kind


def headline_of(study: Study) -> str:
    if (result := study.result) is None:
        return ""
    return (
        Report(result).headline if study.kind == Single.kind else KINDS[study.kind].headline(result)
    )


def export_study(study: Study, kind: str) -> bytes:
    check_kind(kind, ("csv", "json"))
    if (result := study.result) is None:
        raise RefusalError(f"This study is {study.status}, and has no result.", "no_result")
    if kind == "json":
        return f"{json.dumps(result, ensure_ascii=False, indent=2)}\n".encode()
    if study.kind == Single.kind:
        agreement = agreement_of(study)
        return delimited.write(
            spreadsheet.rows(Report(result), agreement.says if agreement else "")
        )
    headings, *rows = KINDS[study.kind].rows(result)
    conditions = _conditions(result)
    return delimited.write(
        [[*headings, *conditions], *([*row, *conditions.values()] for row in rows)]
    )


def _conditions(result: dict[str, Any]) -> dict[str, str | int]:
    """The conditions of play. They are repeated on every row, so the file stays one table."""
    offered = FORMATS[result["format"]].house_rules
    sides = {"House rules": result}
    if "before" in result:
        sides = {f"House rules {side}": result[side] for side in ("before", "after")}
    return {
        "Bots": " and ".join(dict.fromkeys(result["bots"])),
        "Seed": result["seed"],
        "Engine": result["engine_version"],
        **{key: "; ".join(describe(offered, s["house_rules"])) for key, s in sides.items()},
        "Unfinished in the study": result["unfinished"],
        "Not simulated": "; ".join(dict.fromkeys(e["card"] for e in result["not_simulated"])),
        "Plays As": "; ".join(dict.fromkeys(e["card"] for e in result.get("plays_as", ()))),
        "No effect": "; ".join(dict.fromkeys(e["card"] for e in result.get("no_effect", ()))),
    }
