r"""# 10.2 A table of models

*2 points.*

Several models have been fitted to the same $n$ observations. Make a table that gives each one's
AIC and AICc, how far its **AICc** lies above the lowest ($\Delta$), and its Akaike weight. Keep
the models in the order given.

$$
\begin{aligned}
\text{AIC} &= 2 \text{NLL} + 2K, \\
\text{AICc} &= \text{AIC} + \frac{2K(K + 1)}{n - K - 1}.
\end{aligned}
$$

Here $K$ is the number of parameters. The weights are proportional to $e^{-\Delta/2}$, and add up
to 1.

For example,

```python
nlls = np.array([41.3, 37.9, 36.6])
aic_table(nlls, np.array([2, 3, 4]), 15)
```

returns

```text
 aic   aicc  delta   weight
86.6   87.6  3.618  0.09592
81.8  83.98      0   0.5856
81.2   85.2  1.218   0.3185
```

Check your work with: mlelab check aic_table.py
"""

import numpy as np
import pandas as pd


def aic_table(nlls: np.ndarray, n_params: np.ndarray, n: int) -> pd.DataFrame:
    """Compare models by AIC and AICc.

    Inputs:
    - `nlls`: an array with the lowest NLL of each model.
    - `n_params`: an array with the number of parameters in each model.
    - `n`: the number of observations.

    Returns:
    - A DataFrame with a row for each model, in the order given, and the
      columns `aic`, `aicc`, `delta` and `weight`.

    Approach:
    1. Work out AIC and AICc for all the models at once.
    2. Subtract the lowest AICc from each AICc.
    3. Turn those differences into weights, and divide by their sum.
    """
    raise NotImplementedError  # your code goes here
