"""Two raters at a time: every pair of a panel, and each rater against the reference."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from interjuge.core.analysis import Pair
from interjuge.core.arrays import Array, combine
from interjuge.core.estimate import Value
from interjuge.core.ratings import Ratings
from interjuge.stats import icc, kappas, metrics, models
from interjuge.stats.coefficients import COEFFICIENTS, MOST_PAIRED_RATERS
from interjuge.stats.design import Design
from interjuge.stats.differences import mean_difference
from interjuge.stats.fit import proportion
from interjuge.stats.samples import Rows, Sample, against_the_rest, table_sample

MOST_CELLS = 5_000_000
"""The pairwise tables of a variable hold at most this many cells; past it, they are left out."""


def all_pairs(design: Design, key: str) -> list[tuple[Pair, ...]]:
    """For each group, the pairs of its raters, each on the items that both rated."""
    ratings = design.ratings
    names = list(combinations(ratings.raters, 2)) if 2 < len(ratings.raters) <= MOST_PAIRED_RATERS else []
    measured = design.variable.type == "continuous"
    if not names or (not measured and ratings.groups * len(names) * ratings.levels**2 > MOST_CELLS):
        return [()] * ratings.groups
    if measured:
        columns = list(_score_pairs(design))
        found = [
            Pair(pair, n[group], None, {key: values[group]})
            for group in range(ratings.groups)
            for pair, (n, values) in zip(names, columns, strict=True)
        ]
    else:
        sample = table_sample(kappas.pair_rows(ratings), ratings.levels)
        found = _pairs(names * ratings.groups, sample.rows, _on_tables(design, key, sample), sample)
    return [tuple(found[start : start + len(names)]) for start in range(0, len(found), len(names))]


def _score_pairs(design: Design) -> Iterator[tuple[list[int], list[Value]]]:
    ratings, units = design.ratings, Rows.of(design.ratings)
    grid = np.full((len(ratings.raters), len(ratings.size)), np.nan)
    grid[ratings.rater, ratings.unit] = design.values[ratings.value]
    for first, second in combinations(grid, 2):
        both = ~np.isnan(first + second)
        rows = units.only(both)
        anova = icc.Anova.of_scores(rows, np.column_stack([first[both], second[both]]))
        yield rows.items.astype(int).tolist(), replace(icc.icc(design, 2, False, anova), stable=None).values()


def against_reference(design: Design, everyone: Ratings, reference: int, key: str) -> list[tuple[Pair, ...]]:
    """For each group, the raters who share items with the reference. The reference gives the rows."""
    raters, unit = len(everyone.raters), everyone.unit
    truth = np.full(len(everyone.size), -1)
    truth[unit[everyone.rater == reference]] = everyone.value[everyone.rater == reference]
    kept = (everyone.rater != reference) & (truth[unit] >= 0)
    rows, truth, value = Rows.of(everyone).only(unit[kept]), truth[unit[kept]], everyone.value[kept]
    example, number = combine(rows.group, everyone.rater[kept])
    owner, names = (
        rows.group[example].tolist(),
        [(everyone.raters[reference], everyone.raters[r]) for r in everyone.rater[kept][example].tolist()],
    )
    rows = replace(rows, groups=len(example), group=number)
    if design.variable.type == "continuous":
        scores = design.values[np.column_stack([value, truth])]
        statistics = {
            key: icc.icc(design, 2, False, icc.Anova.of_scores(rows, scores)).values(),
            "mean_difference": mean_difference(rows, scores, design.confidence),
        }
        found = _pairs(names, rows, statistics, None)
    else:
        sample = table_sample(replace(rows, cell=truth * everyone.levels + value), everyone.levels)
        statistics = _on_tables(design, key, sample) | _accuracy(design, sample)
        found = _pairs(names, sample.rows, statistics, sample if raters <= MOST_PAIRED_RATERS else None)
    groups: list[list[Pair]] = [[] for _ in range(everyone.groups)]
    for group, pair in zip(owner, found, strict=True):
        groups[group].append(pair)
    return [tuple(pairs) for pairs in groups]


def _on_tables(design: Design, key: str, sample: Sample) -> dict[str, list[Value]]:
    metric = metrics.weighted(design.variable, COEFFICIENTS[key].weighting)
    agreement = proportion(sample, models.agreement(sample.patterns, metrics.Nominal()), design.confidence)
    return {
        "percent_agreement": agreement.values(),
        key: replace(kappas.cohen(design, metric, sample), stable=None).values(),
    }


def _accuracy(design: Design, sample: Sample) -> dict[str, list[Value]]:
    """Sensitivity and specificity for each category, each on the items that the reference puts in or out of it."""
    binary, labels = against_the_rest(sample), design.variable.categories
    found: dict[str, list[Value]] = {}
    cells = np.arange(4)
    for name, hit in (("sensitivity", 0), ("specificity", 3)):
        base = cells // 2 == hit // 2
        part = replace(binary, rows=binary.rows.only(base[binary.rows.cell]), spare=binary.spare * base)
        values = proportion(part, models.share_of(cells == hit, base), design.confidence).values()
        found |= {f"{name}[{label}]": values[index :: len(labels)] for index, label in enumerate(labels)}
    return found


def _pairs(
    names: list[tuple[str, str]], rows: Rows, statistics: dict[str, list[Value]], sample: Sample | None
) -> list[Pair]:
    tables: Array | list[None] = sample.tables().astype(np.int64) if sample else [None] * len(names)
    return [
        Pair(pair, round(n), table, {key: values[index] for key, values in statistics.items()})
        for index, (pair, n, table) in enumerate(zip(names, rows.items.tolist(), tables, strict=True))
    ]
