from autograder.authoring import Exercise, PeakPlot

from .coin_likelihood_checks import likelihood
from .plot_coin import plot_coin
from .slips import add_plot_mistakes, plot_hints

exercise = Exercise(
    plot_coin,
    points=1,
    public=[f"plot_coin({heads}, 100)" for heads in (55, 30, 70)]
    + ["plot_coin(2, 20)", "plot_coin(16, 18)"],
    hidden=["plot_coin(17, 40)"],
    parts=[PeakPlot()],
    hints=plot_hints("coin_likelihood", "`np.linspace(0, 1, 201)`"),
)

add_plot_mistakes(
    exercise,
    likelihood,
    (55, 100),
    tails_for_heads="Your curve is the mirror image of the right one. The power of p is the "
    "number of heads.",
)
