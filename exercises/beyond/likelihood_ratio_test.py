r"""# 10.1 A likelihood-ratio test

*2 points.*

Two nested models have been fitted to the same data. From their lowest NLLs, find the test
statistic and its p-value.

With `boundary=True` there is one extra parameter, and the simple model puts it at the edge of its
range. The p-value is then half the usual one, except that a statistic of 0 has a p-value of 1.

A search may leave the full model's NLL a hair *above* the simple model's. Report a statistic of 0
in that case.

For example,

```python
likelihood_ratio_test(31.7, 29.4, 1, boundary=False)
```

returns

```text
[4.6, 0.03197]
```

Check your work with: mlelab check likelihood_ratio_test.py
"""

from scipy import stats


def likelihood_ratio_test(
    nll_simple: float, nll_full: float, extra: int, boundary: bool = False
) -> tuple[float, float]:
    """Test a simple model against a fuller one that contains it.

    Inputs:
    - `nll_simple`, `nll_full`: the lowest NLL of each model.
    - `extra`: how many more parameters the full model has.
    - `boundary`: whether the simple model lies at the edge of the full one.

    Returns:
    - Two numbers: (statistic, p_value).

    Approach:
    1. Double the drop in the NLL, and do not let it go below 0.
    2. Find the chi-squared probability of a value at least that large.
    3. Adjust it if `boundary` is True.
    """
    raise NotImplementedError  # your code goes here
