from autograder.authoring import Exercise, PeakPlot

from .binomial_max_likelihood_checks import MODELS, likelihood
from .plot_binomial_max import plot_binomial_max
from .slips import add_plot_mistakes, plot_hints

exercise = Exercise(
    plot_binomial_max,
    points=1,
    public=[f"plot_binomial_max({M}, 50, 10)" for M in (30, 20, 40)]
    + ["plot_binomial_max(2, 12, 3)", "plot_binomial_max(14, 15, 2)"],
    hidden=["plot_binomial_max(16, 30, 6)"],
    parts=[PeakPlot()],
    hints=plot_hints("binomial_max_likelihood", "`np.linspace(0, 1, 201)`"),
)

add_plot_mistakes(exercise, likelihood, (30, 50, 10), one_tray=MODELS["one_tray"])
