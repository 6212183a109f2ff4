"""What is read from the table of two raters, or from the coincidences."""

from itertools import combinations

import numpy as np
from scipy import stats


def table(grid, q):
    cells = np.zeros((q, q), int)
    np.add.at(cells, tuple(grid.astype(int).T), 1)
    return cells


def indices(cells):
    """Cohen's (1960) maximum; Cicchetti and Feinstein's (1990) agreements; Byrt, Bishop and Carlin's (1993) indices."""
    n = cells.sum()
    rows, columns = cells.sum(1) / n, cells.sum(0) / n
    found = {"kappa_max": (np.minimum(rows, columns).sum() - rows @ columns) / (1 - rows @ columns)}
    if len(cells) == 2:
        (a, b), (c, d) = cells
        found["positive_agreement"], found["negative_agreement"] = 2 * a / (2 * a + b + c), 2 * d / (2 * d + b + c)
        found["prevalence_index"], found["bias_index"] = (a - d) / n, (b - c) / n
    return {key: {"estimate": index, "n": n} for key, index in found.items()}


def equal_margins(grid, q, cluster):
    """McNemar (1947) with Edwards' (1948) correction; Stuart (1955) and Maxwell (1970); Durkalski et al. (2003).

    Each cluster, or item, gives a difference of margins. Their outer products sum to Stuart's covariance.
    """
    moves = np.eye(q)[grid[:, 0].astype(int)] - np.eye(q)[grid[:, 1].astype(int)]
    sums = np.array([moves[cluster == name].sum(0) for name in np.unique(cluster)])
    gap, covariance = sums.sum(0), sums.T @ sums
    chi2, df = gap @ np.linalg.pinv(covariance, 1e-10) @ gap, np.linalg.matrix_rank(covariance)
    found = {"chi2": chi2, "df": df, "p": stats.chi2.sf(chi2, df)}
    if q == 2 and len(sums) == len(grid):
        (_, b), (c, _) = table(grid, 2)
        corrected = max(abs(b - c) - 1, 0) ** 2 / (b + c)
        found |= {"chi2_corrected": corrected, "p_corrected": stats.chi2.sf(corrected, 1)}
        found["p_exact"] = stats.binomtest(b, b + c).pvalue
    return {"mcnemar" if q == 2 else "stuart_maxwell": found}


def confusions(symmetric, d, labels):
    """Ours: the ten pairs of categories with the largest shares of the weighted disagreement."""
    costs = {pair: cost for pair in combinations(range(len(d)), 2) if (cost := symmetric[pair] * d[pair])}
    return [
        {"categories": [labels[k] for k in pair], "count": symmetric[pair], "share": costs[pair] / sum(costs.values())}
        for pair in sorted(costs, key=lambda pair: -round(costs[pair], 9))[:10]
    ]
