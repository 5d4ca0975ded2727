"""What an author uses to declare an exercise. `docs/authors.md` works through one."""

from autograder.authoring.exercise import Exercise
from autograder.judging.layouts import Grid, Rows, Values
from autograder.judging.parts import Band, Match
from autograder.judging.plots import FitPlot, PeakPlot

__all__ = ["Band", "Exercise", "FitPlot", "Grid", "Match", "PeakPlot", "Rows", "Values"]
