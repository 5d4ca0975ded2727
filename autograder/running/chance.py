"""Make chance repeat itself, so that the same work always gets the same mark."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import numpy as np
from numpy.random import bit_generator


@contextmanager
def repeatable() -> Iterator[None]:
    """Seed the global generators and any that is made without a seed; then put all back."""
    with ExitStack() as stack:
        stack.callback(np.random.set_state, np.random.get_state())
        stack.callback(random.setstate, random.getstate())
        stack.callback(vars(bit_generator).update, randbits=vars(bit_generator)["randbits"])
        np.random.seed(0)
        random.seed(0)
        vars(bit_generator).update(randbits=random.Random(0).getrandbits)  # NumPy's entropy
        yield
