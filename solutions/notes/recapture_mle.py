"""# 2.11 Estimate the population

Find the whole number $N$ with the highest likelihood. If two tie, return either. In every survey
that is checked, the estimate is below 500.

The surest way is to try every whole number. A bounded search tries fractions, which `comb`
refuses and for which `stats.hypergeom` gives `nan`. To use one, write the likelihood with
`scipy.special.binom`, which accepts fractions, and finish by comparing the whole numbers on
either side of the result. (Rounding $N$ inside the search makes a staircase, on which it can
stall.) Try both ways on the newts, for Exercise 2.12.
"""

import numpy as np

from .recapture_likelihood import recapture_likelihood


def recapture_mle(marked: int, sampled: int, recaptured: int) -> int:
    """Maximum likelihood estimate of the size of a population.

    Inputs:
    - `marked`, `sampled`, `recaptured`: the counts, as in
      `recapture_likelihood`. At least one animal was recaptured.

    Returns:
    - One whole number, the estimate of N.

    Approach:
    1. List the whole numbers from the number of different animals seen to
       well beyond the peak.
    2. Work out `recapture_likelihood` for each.
    3. Return the candidate with the highest likelihood.
    """
    ### BEGIN SOLUTION
    seen = marked + sampled - recaptured
    sizes = range(seen, 3 * marked * sampled // recaptured)
    heights = [recapture_likelihood(N, marked, sampled, recaptured) for N in sizes]
    return sizes[np.argmax(heights)]
    ### END SOLUTION
