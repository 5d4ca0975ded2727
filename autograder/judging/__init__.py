"""The judging core: from what a function did to a verdict and its cause."""
