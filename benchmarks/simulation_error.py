"""How often does a right prediction band of 1,000 draws fail, and a plug-in band pass?

Usage: python -m benchmarks.simulation_error [REPEATS]
"""

import sys

import numpy as np

from autograder.judging.judge import judge
from autograder.judging.key import Key
from autograder.running.case import evaluate
from autograder.running.outcome import Outcome
from mlelab.course import SHIPPED, Course

DAYS = np.linspace(1, 10, 19)[:, None]


def passes(key: Key, seed: int, shared_noise: bool, plug_in: bool) -> bool:
    def answer(mle: np.ndarray, H: np.ndarray, prediction: bool) -> list[list[float]]:
        rng = np.random.default_rng(seed)  # as a student's fixed seed, alike in every case
        draws = rng.multivariate_normal(mle, np.linalg.inv(H) * (not plug_in), 1000)
        a, b, shape = draws[(draws > 0)[:, [0, 2]].all(axis=1)].T
        mean = a * DAYS * np.exp(-b * DAYS)
        titers = mean * rng.gamma(shape, 1 / shape, None if shared_noise else mean.shape)
        bounds = np.quantile(titers, [0.025, 0.975], axis=1)
        return np.column_stack([DAYS, mean.mean(axis=1), *bounds]).tolist()

    values = [evaluate(case.source, key.function, answer) for case in key.cases]
    outcomes = [Outcome(value=v, panels=[], printed=False, failure=None, uses=[]) for v in values]
    return judge(key, outcomes).status == "passed"


def main(repeats: int = 30_000) -> None:
    key = next(key for key in Course(SHIPPED).key("lab").items if key.name.endswith(":prediction"))
    for label, shared_noise in [("fresh noise each day", False), ("the same noise each day", True)]:
        failures = sum(not passes(key, seed, shared_noise, False) for seed in range(repeats))
        print(f"right, {label}: {failures} of {repeats} fail", flush=True)
    slipped = sum(passes(key, seed, True, True) for seed in range(repeats // 100))
    print(f"plug-in: {slipped} of {repeats // 100} pass")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
