"""A measured ratio beside its target, and many of them as a Markdown table and as a chart."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape


@dataclass
class Figure:
    name: str
    tfs: float
    tessera: float
    ratio: float  # above 1 favours Tessera
    least: float
    most: float
    target: float

    @staticmethod
    def of(
        name: str, tfs: Sequence[float], tessera: Sequence[float], target: float, more_is_better: bool = False
    ) -> "Figure":
        """From one value a round for each."""
        pairs = zip(tessera, tfs, strict=True) if more_is_better else zip(tfs, tessera, strict=True)
        ratios = [top / bottom if bottom else math.inf for top, bottom in pairs]
        middles = (statistics.median(tfs), statistics.median(tessera), statistics.median(ratios))
        return Figure(name, *middles, min(ratios), max(ratios), target)

    @property
    def is_met(self) -> bool:
        return self.ratio >= self.target


def short(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def table(figures: Sequence[Figure]) -> str:
    lines = ["| | TFS | Tessera | times better | range | target |", "|---|--:|--:|--:|--:|--:|"]
    for one in figures:
        spread = f"{short(one.least)} to {short(one.most)}" if one.least < one.most else ""
        target = short(one.target) if one.is_met else f"**{short(one.target)}, missed**"
        cells = [one.name, short(one.tfs), short(one.tessera), short(one.ratio), spread, target]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def chart(figures: Sequence[Figure]) -> str:
    """An SVG. Each bar runs from 1 to the ratio, on a logarithmic scale."""
    left, decade, row, top = 400, 130, 22, 34
    lowest, highest = 0.1, 1000
    height = top + row * len(figures) + 26

    def x(ratio: float) -> float:
        return round(left + decade * math.log10(min(max(ratio, lowest), highest) / lowest), 1)

    def text(at_x: float, at_y: float, words: str, anchor: str = "start") -> str:
        return f'<text x="{at_x}" y="{at_y}" text-anchor="{anchor}">{escape(words)}</text>'

    parts = [
        text(
            12, 20, "Times better than TFS 1.4.2. The black mark is the target, and an orange bar misses it."
        )
    ]
    for ratio in (1, 10, 100):
        parts.append(f'<path d="M{x(ratio)} {top}V{height - 24}" stroke="#bbb"/>')
        parts.append(text(x(ratio), height - 8, str(ratio), "middle"))
    for index, one in enumerate(figures):
        y = top + row * index
        colour = "#3b7dbf" if one.is_met else "#e08a2e"
        parts.append(text(left - 8, y + 15, one.name, "end"))
        parts.append(f'<path d="M{x(1)} {y + 11}H{x(one.ratio)}" stroke="{colour}" stroke-width="14"/>')
        parts.append(f'<path d="M{x(one.target)} {y + 1}v20" stroke="#000" stroke-width="2"/>')
        parts.append(text(x(max(one.ratio, one.target, 1)) + 6, y + 15, short(one.ratio)))
    size = f'width="{x(highest) + 20}" height="{height}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"])
