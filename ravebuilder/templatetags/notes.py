"""Users' Markdown, as HTML that can run nothing and load nothing."""

from django import template
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

register = template.Library()

# With `html` off, tags are escaped. The library refuses javascript: and the like in links.
_MARKDOWN = MarkdownIt("js-default", {"html": False, "breaks": True}).disable("image")
_HEADINGS_BELOW = 2  # the page's own h1 and h2


@register.filter
def markdown(text: str) -> SafeString:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + _HEADINGS_BELOW, 6)}"
        token.attrs.pop("style", None)  # a table's alignment, which the site's policy forbids
        for child in token.children or ():
            if child.type == "link_open":
                child.attrSet("rel", "nofollow ugc noreferrer")
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
