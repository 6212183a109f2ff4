"""One call of `cohen_kappa`, beside statsmodels and scikit-learn, on synthetic ratings. Prints Markdown."""

from functools import partial
from timeit import timeit

import numpy as np
from sklearn.metrics import cohen_kappa_score, confusion_matrix
from statsmodels.stats.inter_rater import cohens_kappa

import interjuge

CALLS, TURNS = 20, 30
BASELINES = {"statsmodels": cohens_kappa, "scikit-learn": cohen_kappa_score}


def rated(items, labels):
    random = np.random.default_rng(3)
    first, other = random.integers(0, labels, (2, items))
    return first, np.where(random.random(items) < 0.7, first, other)


def main():
    print("| `cohen_kappa` of | interjuge | Baseline | Its time | Ratio |\n|---|--:|---|--:|--:|")
    two, five = [confusion_matrix(*rated(100, 2))], [confusion_matrix(*rated(300, 5))]
    for name, given, interval, baseline in (
        ("A 2 × 2 table", two, "score", "statsmodels"),
        ('The same, with `interval="wald"`', two, "wald", "statsmodels"),
        ("A 5 × 5 table", five, "score", "statsmodels"),
        ("Two arrays of 300 labels", rated(300, 3), "score", "scikit-learn"),
        ("Two arrays of 100,000 labels", rated(100_000, 3), "score", "scikit-learn"),
    ):
        sides = [partial(interjuge.cohen_kappa, *given, interval=interval), partial(BASELINES[baseline], *given)]
        turns = [[timeit(side, number=CALLS) for side in sides] for _ in range(TURNS)]
        ours, theirs = 1000 * np.median(turns, axis=0) / CALLS
        print(f"| {name} | {ours:.1f} ms | {baseline} | {theirs:.1f} ms | {theirs / ours:.2f} |", flush=True)


if __name__ == "__main__":
    main()
