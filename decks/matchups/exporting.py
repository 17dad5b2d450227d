"""A finished study in a sentence, and as a file."""

import json

from cards.sheets.files import delimited
from decks.matchups.models import Study
from decks.matchups.report import Report
from ravebuilder.downloads import check_kind
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies.design import Single
from ravebuilder.engine.studies.kinds import KINDS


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
    is_single = study.kind == Single.kind
    return delimited.write(Report(result).rows() if is_single else KINDS[study.kind].rows(result))
