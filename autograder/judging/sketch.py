"""Redraw a recorded plot as a small SVG, in a hundredth of the time that Matplotlib takes."""

import base64
import math
import re
from html import escape

import numpy as np

from autograder.running.outcome import Mark, Panel

WIDTH, HEIGHT = 440, 270
LEFT, RIGHT, TOP, BOTTOM = 64, 428, 10, 226


@np.errstate(all="ignore")
def sketch(panel: Panel) -> str:
    """A `data:` URL for an `img` element, or "" when there is nothing to draw."""
    marks = [mark for mark in panel["marks"] if 0 < len(mark["x"]) == len(mark["y"])]
    if not marks:
        return ""
    xs, ys = (_Axis(np.concatenate([m[side] for m in marks])) for side in ("x", "y"))
    if not (xs.usable and ys.usable):
        return ""
    shapes = [
        _shape(m, xs.place(m["x"], LEFT, RIGHT), ys.place(m["y"], BOTTOM, TOP)) for m in marks
    ]
    for tick, x in zip(xs.ticks, xs.place(xs.ticks, LEFT, RIGHT), strict=True):
        shapes.append(f'<text x="{x}" y="{BOTTOM + 16}">{tick:.3g}</text>')
    for tick, y in zip(ys.ticks, ys.place(ys.ticks, BOTTOM, TOP), strict=True):
        shapes.append(f'<text x="{LEFT - 5}" y="{y + 4}" text-anchor="end">{tick:.3g}</text>')
    xlabel, ylabel = (
        escape("".join(filter(str.isprintable, text)))
        for text in (panel["xlabel"], panel["ylabel"])
    )
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"
font-family="sans-serif" font-size="12" text-anchor="middle" stroke-linecap="round">
<rect width="100%" height="100%" fill="white"/>{"".join(shapes)}
<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="#444"/>
<text x="{(LEFT + RIGHT) / 2}" y="{HEIGHT - 8}">{xlabel}</text>
<text transform="translate(13 {(TOP + BOTTOM) / 2}) rotate(-90)">{ylabel}</text></svg>"""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


class _Axis:
    def __init__(self, values: np.ndarray) -> None:
        margin = 0.04 * np.ptp(values) or 1.0
        self.low, self.high = values.min() - margin, values.max() + margin
        self.usable = 1e-300 < self.high - self.low < 1e300

    @property
    def ticks(self) -> list[float]:
        rough = (self.high - self.low) / 7
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= rough)
        return [i * step for i in range(math.ceil(self.low / step), int(self.high // step) + 1)]

    def place(self, values: list[float], start: float, end: float) -> list[float]:
        return np.interp(values, (self.low, self.high), (start, end)).round(1).tolist()


def _shape(mark: Mark, xs: list[float], ys: list[float]) -> str:
    colour = mark["colour"] if re.fullmatch("#[0-9a-f]{6}", mark["colour"]) else "black"
    points = [f"{x} {y}" for x, y in zip(xs, ys, strict=True)]
    path = "M" + " ".join(points)
    shape = f'<path d="{path}" fill="{colour}" opacity=".25"/>' if mark["fill"] else ""
    if mark["line"]:
        shape += f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="1.6"/>'
    if mark["dots"]:
        shape += f'<path d="M{"h0M".join(points)}h0" stroke="{colour}" stroke-width="5"/>'
    return shape
