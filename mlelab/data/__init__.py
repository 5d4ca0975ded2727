"""The course's data sets. Each call returns a fresh table; `README.md` here has the credits."""

from importlib.resources import files

import pandas as pd


def reedfrog_predation() -> pd.DataFrame:
    """Tadpoles that survived (`surv`) of those stocked (`density`), by `pred` and `size`."""
    return _read("ReedfrogPred")


def reedfrog_funcresp() -> pd.DataFrame:
    """Tadpoles stocked (`Initial`) and eaten by dragonfly larvae (`Killed`) in 16 tanks."""
    return _read("ReedfrogFuncresp")


def myxomatosis() -> pd.DataFrame:
    """Virus `titer` in rabbits by `day` since infection, for every `grade` of virulence."""
    return _read("MyxoTiter_sum")


def fir_fecundity() -> pd.DataFrame:
    """Cones (`fecundity`) and trunk diameter in cm (`DBH`) of firs, by population (`pop`)."""
    return _read("FirDBHFec_sum")


def _read(name: str) -> pd.DataFrame:
    with (files(__name__) / f"{name}.csv").open("rb") as source:
        return pd.read_csv(source)
