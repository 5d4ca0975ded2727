"""A figure with a slider. Every frame is drawn at build time, so the page needs no Python."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import numpy as np
from IPython.display import HTML
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mlelab import style

MOST_FRAMES = 25
Draw = Callable[[Axes, Any], str | None]


def slider(
    draw: Draw, values: Iterable[float], *, label: str, start: float, alt: str, caption: str
) -> HTML:
    """`draw(ax, value)` draws one frame and may return a read-out. `start` is the still."""
    values = list(values)
    if not 2 <= len(values) <= MOST_FRAMES:
        raise ValueError(f"A slider takes 2 to {MOST_FRAMES} values, not {len(values)}.")
    first = int(np.argmin(np.abs(np.subtract(values, start))))

    # The still's layout serves every frame, so that the axes stay put as the slider moves.
    still = Figure(layout="constrained")
    draw(axes := still.add_subplot(), values[first])
    still.draw_without_rendering()
    pictures, readouts = [], []
    for value in values:
        figure = Figure()
        note = draw(figure.add_axes(axes.get_position().bounds), value)
        pictures.append(_compact(style.svg(figure)))
        shown = style.num(value, ",.5g")
        readouts.append(f"{label} = {shown}" + (f": {note}" if note else ""))

    frames = json.dumps(_shared(pictures) | {"readouts": readouts}, separators=(",", ":"))
    frames = frames.replace("</", "<\\/").replace("<!", "\\u003c!")  # text stays inside the script
    source = b64encode(pictures[first].encode()).decode()
    width, height = (round(inches * 96) for inches in still.get_size_inches())
    return HTML(
        f'<figure class="slider">'
        f'<img class="slider-still" src="data:image/svg+xml;base64,{source}" '
        f'alt="{escape(alt)}" width="{width}" height="{height}">'
        f'<label class="slider-control" hidden>{escape(label)} <input type="range" min="0" '
        f'max="{len(values) - 1}" value="{first}" autocomplete="off"></label>'
        f'<p class="slider-readout">{escape(readouts[first])}</p>'
        f"<figcaption><p>{escape(caption)}</p></figcaption>"
        f'<script type="application/json">{frames}</script></figure>'
    )


def _compact(svg: str) -> str:
    """Drop what no eye can see: comments, numbered groups, and all but two decimals in paths."""
    svg = re.sub(r'(?s)<!--.*?-->|(?<=<g) id="[^"]*"', "", svg[svg.index("<svg") :])
    svg = re.sub(r' [dxy]="[^"]*"', lambda found: re.sub(r"(\.\d\d)\d+", r"\1", found[0]), svg)
    return " ".join(svg.split()).replace("> <", "><").replace('"', "'")


def _shared(pictures: list[str]) -> dict[str, Any]:
    """Frames have most of their pieces in common (axes, labels, data). Each is stored once."""
    pieces: dict[str, int] = {}
    frames = [
        [pieces.setdefault(piece, len(pieces)) for piece in re.split("(?=<g>|<defs>)", picture)]
        for picture in pictures
    ]
    return {"pieces": list(pieces), "frames": frames}
