"""Draws shares and their intervals. With no inline style allowed, places are SVG attributes."""

from typing import Any

from django import template

from ravebuilder.engine.rates import Share

register = template.Library()


@register.simple_tag
def plotted(share: Share, scale: tuple[float, float] = (0, 1)) -> dict[str, Any]:
    """The rate and the interval's ends, as percentages of the scale's width, and within it."""
    start, end = scale
    rates = (min(max(rate, start), end) for rate in (share.rate, *share.interval))
    places = (f"{(rate - start) / (end - start):.1%}" for rate in rates)
    return dict(zip(("rate", "low", "high"), places, strict=True))
