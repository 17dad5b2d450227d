"""What a pasted link is about, whichever of the site's pages or API routes it leads to."""

import re
from urllib.parse import unquote

_PARTS = {
    "deck": r"(?:/decks/(?!public/)|[?&]deck=)([\w-]+)",
    "set": r"(?:/sets/|/cards/|[?&]set=)([\w-]+)",
    "card": r"/cards/(?:[\w-]+/)?([0-9]{1,18})\b",
    "matchup": r"/(?:matchups|studies)/([\w-]+)",
    "author": r"[?&]author=([^&#\s]+)",
}


def parts_of(link: str) -> dict[str, str]:
    matches = {part: re.search(pattern, link) for part, pattern in _PARTS.items()}
    return {part: unquote(match[1]) for part, match in matches.items() if match}
