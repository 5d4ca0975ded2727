"""# 2.10 Draw the population's likelihood

Plot the likelihood against $N$, at enough whole numbers to show its shape. Choose them from the
arguments, so that for any survey, of a puddle or a lake, the plot shows the peak and the curve
falling away on both sides. Any style of plot will do, and so will any constant factor.

Look at the plot for the newts. Is it easier to rule out a small population or a large one?
"""

import matplotlib.pyplot as plt
import numpy as np

from .recapture_likelihood import recapture_likelihood


def plot_recapture(marked: int, sampled: int, recaptured: int) -> None:
    """Plot the likelihood of the size of a population.

    Inputs:
    - `marked`, `sampled`, `recaptured`: the counts, as in
      `recapture_likelihood`. At least one animal was recaptured.

    Returns:
    - Nothing. It draws one plot.

    Approach:
    1. Start at the number of different animals seen.
    2. Guess N roughly: the marked share of the pond should be like the
       marked share of the catch. Stop at three times that guess.
    3. Work out `recapture_likelihood` at whole numbers in between, and plot.
    """
    ### BEGIN SOLUTION
    seen = marked + sampled - recaptured
    guess = marked * sampled // recaptured
    sizes = np.arange(seen, 3 * guess, max(1, guess // 100)).tolist()
    _, ax = plt.subplots()
    ax.plot(sizes, [recapture_likelihood(N, marked, sampled, recaptured) for N in sizes])
    ax.set(xlabel="population, N", ylabel="likelihood")
    ### END SOLUTION
