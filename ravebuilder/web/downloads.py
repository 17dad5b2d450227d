"""Files that the pages and the API hand out."""

from collections.abc import Collection

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "txt": "text/plain; charset=utf-8",
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def check_kind(kind: str, kinds: Collection[str]) -> str:
    if kind not in kinds:
        message = f"There is no export {quoted(kind)}. Choose {listed(kinds, 'or')}."
        raise RefusalError(message, "unknown_export", "as")
    return kind


def file_stem(title: str) -> str:
    return slugify(title, allow_unicode=True)[:60] or "export"


def download(data: bytes, title: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{file_stem(title)}.{extension}")
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-cache"}
    return HttpResponse(data, content_type=_MEDIA_TYPES[extension], headers=headers)
