r"""# 2.9 How many newts?

Nobody can count all the newts in a pond, so ecologists use *capture and recapture*. You net 50
newts, mark them and let them go. A week later you net 20, and 4 of those bear your mark.

Suppose that the pond holds the same $N$ newts on both days, that no mark is lost, and that every
set of 20 is equally likely to be netted. The number of marked newts in the second catch is then
*hypergeometric*: it counts the successes in draws made without replacement.

Write the likelihood of $N$, not its logarithm, for any such survey. You may leave out a factor
that does not depend on $N$. The example keeps it.
"""

from math import comb


def recapture_likelihood(
    N: int,
    marked: int,
    sampled: int,
    recaptured: int,
) -> float:
    """Likelihood of the size of a population.

    Inputs:
    - `N`: one whole number, the population. It is never less than the
      number of different animals seen, `marked + sampled - recaptured`.
    - `marked`: how many animals were marked on the first day.
    - `sampled`: how many were caught on the second day.
    - `recaptured`: how many of that second catch bore a mark.

    Returns:
    - One number.

    Approach:
    1. Count the ways to choose the recaptured animals from the marked ones.
       `comb(n, k)` is the number of ways to choose k things from n.
    2. Multiply by the ways to choose the rest of the catch from the unmarked.
    3. Divide by the ways to choose the whole catch from the whole population.
    """
    ### BEGIN SOLUTION
    ways = comb(marked, recaptured) * comb(N - marked, sampled - recaptured)
    return ways / comb(N, sampled)
    ### END SOLUTION
