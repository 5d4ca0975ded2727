"""The book's one look: figure defaults, a colour and dash per method, numbers in prose."""

import io
from dataclasses import dataclass
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.figure import Figure

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, PURPLE, SKY = "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#56B4E9"
INK, GREY = "#222222", "#6B6B6B"

# Keyword arguments for `ax.plot`. Dashes differ too, so that greyscale print loses nothing.
DATA: dict[str, Any] = {"color": INK, "marker": "o", "markersize": 4.5, "linestyle": "none"}
FIT: dict[str, Any] = {"color": BLUE, "linestyle": "-"}
GUESS: dict[str, Any] = {"color": ORANGE, "linestyle": "--"}
GUIDE: dict[str, Any] = {"color": GREY, "linestyle": ":", "linewidth": 1.2}
WALD: dict[str, Any] = {"color": ORANGE, "linestyle": "--"}
PROFILE: dict[str, Any] = {"color": BLUE, "linestyle": "-"}
SLICE: dict[str, Any] = {"color": PURPLE, "linestyle": "-."}
BOOTSTRAP: dict[str, Any] = {"color": GREEN, "linestyle": (0, (5, 1, 1, 1, 1, 1))}
# For `ax.fill_between`.
BAND: dict[str, Any] = {"color": SKY, "alpha": 0.35, "linewidth": 0}


def use() -> None:
    """Give every later figure the book's look."""
    mpl.rcParams.update(
        {
            "axes.prop_cycle": cycler(
                color=[BLUE, ORANGE, GREEN, PURPLE], linestyle=["-", "--", "-.", ":"]
            ),
            "axes.spines.right": False,
            "axes.spines.top": False,
            "figure.figsize": (6.4, 3.6),
            "font.size": 11,
            "legend.frameon": False,
            "lines.linewidth": 1.8,
            "svg.hashsalt": "mlelab",  # the same figure is then the same file
        }
    )


def svg(figure: Figure) -> str:
    """A figure as the site shows it: sharp at any size, and the same on every build."""
    text = io.StringIO()
    figure.savefig(
        text, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"])
    )
    return text.getvalue()


@dataclass(frozen=True, repr=False)
class Shown:
    """Text that MyST's `{eval}` role prints without quotes."""

    text: str

    def __repr__(self) -> str:
        return self.text


def num(value: float, spec: str = ".3g") -> Shown:
    """A computed number for prose, as in {eval}`num(p_hat, ".2f")`."""
    return Shown(format(value, spec).replace("-", "\N{MINUS SIGN}"))
