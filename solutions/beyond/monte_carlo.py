"""How much a simulated answer may be out."""

import numpy as np

FEWEST_DRAWS = 10_000  # as the statements ask
LIMIT = 5.5  # in standard errors: an honest answer then fails less than once in 100,000 checks


def share_error(share: float | np.ndarray) -> np.ndarray:
    """The most that a simulated proportion may differ from the true `share`."""
    return LIMIT * np.sqrt(share * (1 - share) / FEWEST_DRAWS)
