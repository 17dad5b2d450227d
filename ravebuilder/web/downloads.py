"""Files that the pages and the API hand out."""

from collections.abc import Collection
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError

_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "jpg": "image/jpeg",
    "json": "application/json",
    "pdf": "application/pdf",
    "png": "image/png",
    "txt": "text/plain; charset=utf-8",
    "webp": "image/webp",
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


def image_response(request: HttpRequest, data: bytes, extension: str) -> HttpResponse:
    """A client may keep it, but asks each time, so closing a set or a deck takes effect at once."""
    tag = f'"{sha256(data).hexdigest()[:32]}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache"}
    response = HttpResponse(data, content_type=_MEDIA_TYPES[extension], headers=headers)
    return get_conditional_response(request, tag, response=response) or response


def download(data: bytes, title: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{file_stem(title)}.{extension}")
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-cache"}
    return HttpResponse(data, content_type=_MEDIA_TYPES[extension], headers=headers)
