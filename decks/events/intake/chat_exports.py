"""The JSON and HTML files that Telegram, Slack and Discord's exporters write, as a copied chat."""

from contextlib import suppress
from html.parser import HTMLParser
from typing import Any

from cards.tables.objects import parsed
from decks.events.submissions import as_name
from ravebuilder.engine.refusal import RefusalError

Message = tuple[str, str]  # its sender and its text
_LONGEST_TAG = 100_000


def as_chat(content: str) -> str:
    """Any other content is returned as it is."""
    messages = _in_html(content) if 'class="from_name"' in content else _in_json(content)
    if not any(sender for sender, _ in messages):
        return content
    senders = (as_name(sender).replace(":", " ")[:80] or "Unknown" for sender, _ in messages)
    chat = "".join(f"[0:00] {s}: {text}\n" for s, (_, text) in zip(senders, messages, strict=True))
    return chat.encode(errors="replace").decode()  # JSON can hold half a character


def _in_json(content: str) -> list[Message]:
    with suppress(RefusalError):
        document = parsed(content)
        messages = document.get("messages") if isinstance(document, dict) else document
        if isinstance(messages, list):
            return [(_sender(each), _text(each)) for each in messages if isinstance(each, dict)]
    return []


def _sender(message: dict[str, Any]) -> str:
    match message:
        case (
            {"from": str(name)}  # Telegram
            | {"user_profile": {"real_name": str(name)}}  # Slack
            | {"user": str(name), "ts": _}
            | {"author": {"nickname": str(name)} | {"name": str(name)}}  # Discord
        ):
            return name
    return ""


def _text(message: dict[str, Any]) -> str:
    """Telegram gives a text with any formatting in parts."""
    text = message.get("text", message.get("content"))
    parts = text if isinstance(text, list) else [text]
    words = (each.get("text") if isinstance(each, dict) else each for each in parts)
    return "".join(each for each in words if isinstance(each, str)) or "<no text>"


def _in_html(content: str) -> list[Message]:
    page = _TelegramPage()
    for start in range(0, len(content), _LONGEST_TAG):
        page.feed(content[start : start + _LONGEST_TAG])
        if len(page.rawdata) > _LONGEST_TAG:  # parsing a tag can take 100 times its size
            return []
    return [(sender, "".join(text).strip() or "<no text>") for sender, text in page.messages]


class _TelegramPage(HTMLParser):
    """A message with no `from_name` is from the sender before."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[tuple[str, list[str]]] = []
        self.inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "div":
            self.inside = dict(attrs).get("class") or ""
            if self.inside.startswith("message default"):
                self.messages.append((self.messages[-1][0] if self.messages else "", []))
        elif tag == "br":
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == "div":
            self.inside = ""

    def handle_data(self, data: str) -> None:
        if self.messages and self.inside == "text":
            self.messages[-1][1].append(data)
        elif self.messages and self.inside == "from_name":
            self.messages[-1] = (data.strip(), self.messages[-1][1])
            self.inside = ""  # a forwarded message has its date here too
