"""Draws a `Chart`. The site's policy allows no inline style, so lengths are SVG attributes."""

from fractions import Fraction
from typing import Any

from django import template

from ravebuilder.engine.legality.charts import Chart

register = template.Library()


@register.inclusion_tag("_chart.html")
def chart(chart: Chart) -> dict[str, Any]:
    """Each bar's parts as (start, length) on a scale of 100."""
    size = sum if chart.is_histogram else max
    full = chart.full or max((size(bar.values) for bar in chart.bars), default=0) or 1
    totals = [sum(bar.values[n] for bar in chart.bars) or 1 for n in range(len(chart.series))]
    scales = totals if chart.in_shares else [full] * len(totals)
    bars = []
    for bar in chart.bars:
        lengths = [100 * value / scale for value, scale in zip(bar.values, scales, strict=True)]
        parts = [(f"{sum(lengths[:n]):.1f}", f"{each:.1f}") for n, each in enumerate(lengths)]
        bars.append((bar.label, bar.text or f"{sum(bar.values):,.0f}", parts))
    return {"chart": chart, "bars": bars}


@register.filter
def exact_percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < Fraction(1, 20_000):
        return "<0.01%"
    return ">99.99%" if Fraction(19_999, 20_000) <= chance < 1 else f"{float(chance):.2%}"
