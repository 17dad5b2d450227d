"""Draws shares and their intervals. With no inline style allowed, places are SVG attributes."""

from django import template

from ravebuilder.engine.rates import Share

register = template.Library()


@register.simple_tag
def plotted(share: Share) -> dict[str, str]:
    """The rate and the interval's ends, as percentages."""
    places = (f"{rate:.1%}" for rate in (share.rate, *share.interval))
    return dict(zip(("rate", "low", "high"), places, strict=True))
