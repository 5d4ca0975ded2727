"""Likelihoods, as source, for the cases of the exercises that take any `nll`.

They drop their constants and use NumPy alone, which keeps them short and quick.
"""


def line(y: list[float], order: str = "intercept, slope, sd") -> str:
    return f"""y = np.array({y})
x = np.arange(len(y))

def nll(params):  # a straight line with normal scatter
    {order} = params
    errors = y - (intercept + slope * x)
    return np.sum(np.log(sd) + (errors / sd) ** 2 / 2)
"""


def readings(y: list[float]) -> str:
    return f"""y = np.array({y})

def nll(params):  # the instrument's variance is 1, and the sites may add more
    mean, extra = params
    return np.sum(np.log(1 + extra) + (y - mean) ** 2 / (1 + extra)) / 2
"""


def lifetimes(hours: list[int]) -> str:
    return f"""hours = np.array({hours})

def nll(params):  # Weibull lifetimes
    shape, scale = params
    wear = (hours / scale) ** shape
    return np.sum(wear - np.log(shape * wear))
"""


def spectrum(counts: list[int]) -> str:
    return f"""counts = np.array({counts})
x = np.arange(len(counts))

def nll(params):  # Poisson counts: one peak on a flat background
    base, height, centre = params
    mean = base + height * np.exp(-((x - centre) ** 2) / 2)
    return np.sum(mean - counts * np.log(mean))
"""


def case(model: str, call: str, **arrays: list) -> str:
    """The model, a line that sets each array, and the call."""
    lines = [f"{name} = np.array({values})" for name, values in arrays.items()]
    return "\n".join([model, *lines, call])


FALLING = line([6.2, 5.9, 4.6, 4.4, 4.1, 2.7, 2.9, 1.6])
SD_FIRST = line([3.9, 2.6, 2.8, 1.1, 1.3, -0.6, -0.4], order="sd, intercept, slope")
STEADY = readings([4.6, 5.3, 5.9, 4.4, 5.1, 5.6])  # less scatter than the instrument's own
BULBS = lifetimes([35, 160, 420, 900, 1500, 2900, 5200, 9800])
