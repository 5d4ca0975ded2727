r"""# 1.1 Split a sum of squares

For measurements $x_1, \ldots, x_n$ with mean $\bar x$, and any number $p$,

$$
\begin{aligned}
\sum_{i=1}^{n} (x_i - p)^2 &= \sum_{i=1}^{n} (x_i - \bar x)^2 \\
&\quad + n (\bar x - p)^2.
\end{aligned}
$$

Compute the two terms on the right. Then try a few values of $p$, and see for yourself that only
one term moves and that the two add up to the left-hand side.
"""

import numpy as np


def sum_of_squares_parts(p: float, x: np.ndarray) -> tuple[float, float]:
    """The two parts of the sum of squared distances from `x` to `p`.

    Inputs:
    - `p`: one number, a candidate for the true value.
    - `x`: an array of measurements, of any length.

    Returns:
    - Two numbers: (scatter, penalty). The scatter is the sum of squares
      about the mean, and the penalty is n times (mean - p) squared.

    Approach:
    1. Find the mean of `x`, and the number of measurements.
    2. Subtract the mean from each measurement, square, and add up.
    3. Work out the penalty, and return both numbers.
    """
    ### BEGIN SOLUTION
    mean = np.mean(x)
    scatter = np.sum((x - mean) ** 2)
    penalty = len(x) * (mean - p) ** 2
    return float(scatter), float(penalty)
    ### END SOLUTION
