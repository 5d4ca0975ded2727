"""Judge a plot by what it shows."""

from autograder.judging.plots.fit import FitPlot
from autograder.judging.plots.peak import PeakPlot

__all__ = ["FitPlot", "PeakPlot"]
