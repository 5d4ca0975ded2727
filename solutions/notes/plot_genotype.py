r"""# 2.6 Draw the allele's likelihood

Plot the likelihood against $\theta$, from 0 to 1, at enough values to show its shape: 100 is
plenty. Any style of plot will do, and so will any constant factor.

Look at the plots for $(k, l, m) = (10, 30, 20)$ and $(30, 30, 30)$. Which peak is narrower?
"""

import matplotlib.pyplot as plt
import numpy as np

from .genotype_likelihood import genotype_likelihood


def plot_genotype(k: int, l: int, m: int) -> None:
    """Plot the likelihood of the frequency of allele A.

    Inputs:
    - `k`, `l`, `m`: the numbers of AA, Aa and aa snails.

    Returns:
    - Nothing. It draws one plot.

    Approach:
    1. Make a grid of values of theta.
    2. Work out `genotype_likelihood` at each.
    3. Plot the likelihoods against the grid, and label the axes.
    """
    ### BEGIN SOLUTION
    grid = np.linspace(0, 1, 201)
    _, ax = plt.subplots()
    ax.plot(grid, [genotype_likelihood(theta, k, l, m) for theta in grid])
    ax.set(xlabel="frequency of allele A, θ", ylabel="likelihood")
    ### END SOLUTION
