import numpy as np

from autograder.authoring import Exercise, PeakPlot

from .plot_recapture import plot_recapture
from .recapture_likelihood_checks import likelihood
from .slips import add_plot_mistakes, plot_hints

exercise = Exercise(
    plot_recapture,
    points=1,
    # The hidden peak lies between the public ones, so a range that shows both shows it too.
    public=[
        f"plot_recapture{survey}"
        for survey in [(50, 20, 4), (30, 25, 7), (14, 10, 4), (280, 24, 5)]
    ],
    hidden=["plot_recapture(40, 22, 5)"],
    parts=[PeakPlot()],
    hints=plot_hints(
        "recapture_likelihood",
        "`np.arange(first, last)` gives whole numbers if both ends are whole, and `//` divides "
        "and rounds down",
    ),
)


def sizes(marked: int, sampled: int, recaptured: int) -> np.ndarray:
    seen, guess = marked + sampled - recaptured, marked * sampled / recaptured
    return np.unique(np.geomspace(seen, 3 * guess, 80).round())


add_plot_mistakes(
    exercise,
    likelihood,
    (50, 20, 4),
    sizes,
    with_replacement="This is the binomial likelihood, which is a little too wide. Use the "
    "hypergeometric, as in `recapture_likelihood`.",
)
