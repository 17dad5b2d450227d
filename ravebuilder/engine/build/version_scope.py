"""The part of the engine's source that can decide a game or a study, which its version hashes."""

import re

# A new file counts towards the version until it is listed here.
_DECIDES_NOTHING = re.compile(
    r"""(build | replays | narration | \w+/narration | realm/text/writing | realm/deck/repair)/.*
    | legality/(charts | odds | repair | verdict)\.py
    | realm/deck/(advice | charts | legality | reach)\.py
    | boom/(deck/charts | findings | text/writer)\.py
    | \w+/(play/display | play/journal | text/explaining | text/no_effect)\.py
    | (\w+/)?rule(book | _search)\.(py | toml) | phrases\.py | refusal\.py
    | studies/balance_changes\.py""",
    re.VERBOSE,
)
# Strings, with those that continue them on later lines, and comments.
_STRING_OR_COMMENT = re.compile(
    r'''r?"""(?s:.*?)""" | "(?:[^"\\\n]|\\.)*" (?:\s+f?"(?:[^"\\\n]|\\.)*")* | '[^'\n]*'
    | \#\ .* | \n//.*''',
    re.VERBOSE,
)
_PROSE = re.compile(r'"""\S|#|\n//|"[A-Z](?s:.* .*)[.?]\'?"$')


def what_decides(sources: dict[str, str]) -> dict[str, str]:
    """By path within the engine. A string that is a whole sentence is taken to be a message."""
    return {
        path: _without_prose(source)
        for path, source in sources.items()
        if not _DECIDES_NOTHING.fullmatch(path)
    }


def _without_prose(source: str) -> str:
    code = _STRING_OR_COMMENT.sub(lambda found: "" if _PROSE.match(found[0]) else found[0], source)
    lines = re.sub(r"\(\s*f?\s*\)", "()", code).splitlines()
    return "\n".join(line.rstrip() for line in lines if line.strip())
