r"""# 10.2 A table of models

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
    ### BEGIN SOLUTION
    aic = 2 * nlls + 2 * n_params
    aicc = aic + 2 * n_params * (n_params + 1) / (n - n_params - 1)
    delta = aicc - aicc.min()
    weight = np.exp(-delta / 2) / np.exp(-delta / 2).sum()
    return pd.DataFrame({"aic": aic, "aicc": aicc, "delta": delta, "weight": weight})
    ### END SOLUTION
