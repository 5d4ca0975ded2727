from autograder.authoring import Exercise, PeakPlot

from .genotype_likelihood_checks import likelihood
from .plot_genotype import plot_genotype
from .slips import add_plot_mistakes, plot_hints

exercise = Exercise(
    plot_genotype,
    points=1,
    public=[
        f"plot_genotype{counts}" for counts in [(10, 30, 20), (30, 30, 30), (11, 1, 1), (1, 2, 14)]
    ],
    hidden=["plot_genotype(12, 11, 7)"],
    parts=[PeakPlot()],
    hints=plot_hints("genotype_likelihood", "`np.linspace(0, 1, 201)`"),
)

add_plot_mistakes(
    exercise,
    likelihood,
    (10, 30, 20),
    alleles_exchanged="Your curve is the mirror image of the right one. `k` counts the AA "
    "snails, whose probability is theta squared.",
)
