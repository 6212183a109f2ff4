"""Ratings as counts over cells: ordered pairs of categories for two raters, patterns for any number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, Matrix, combine, fingerprints, matrix, pairs_within, ratio, spans, total
from interjuge.core.ratings import Ratings
from interjuge.stats.algebra import product

SHORTLIST = 200
"""With more levels than this, only the commonest and the two ends make unobserved patterns."""
MOST_PAIRED_RATERS = 50
"""More raters than this are not taken pair by pair."""


@dataclass(frozen=True, eq=False)
class Rows:
    """`frequency` items of a group, and of a cluster if there are any, that fall in the same cell. Each is (rows,)."""

    groups: int
    group: Array
    cell: Array
    frequency: Array
    cluster: Array | None = None

    @classmethod
    def of(cls, ratings: Ratings) -> Self:
        """One row and one cell for each unit."""
        cell = np.arange(len(ratings.size))
        return cls(ratings.groups, ratings.group, cell, ratings.frequency, ratings.cluster)

    @classmethod
    def joined(cls, parts: Sequence[Self], groups: int) -> Self:
        clusters = [part.cluster for part in parts if part.cluster is not None]
        return cls(
            groups,
            group=np.concatenate([part.group for part in parts]),
            cell=np.concatenate([part.cell for part in parts]),
            frequency=np.concatenate([part.frequency for part in parts]),
            cluster=np.concatenate(clusters) if clusters else None,
        )

    @cached_property
    def items(self) -> Array:
        return total(self.group, self.frequency, self.groups)

    def per_group(self, per_row: Array) -> Array:
        """The sum over each group's items: (rows,) to (groups,)."""
        return total(self.group, self.frequency * per_row, self.groups)

    def mean(self, per_row: Array) -> Array:
        return ratio(self.per_group(per_row), self.items)

    def centred(self, per_row: Array) -> Array:
        deviations: Array = per_row - self.mean(per_row)[self.group]
        return deviations

    def only(self, chosen: Array | slice) -> Self:
        cluster = None if self.cluster is None else self.cluster[chosen]
        return type(self)(self.groups, self.group[chosen], self.cell[chosen], self.frequency[chosen], cluster)

    def merged(self) -> Self:
        """Equal rows as one, in the order of their groups."""
        keys = [self.group, self.cell] if self.cluster is None else [self.group, self.cell, self.cluster]
        example, number = combine(*keys)
        return replace(self.only(example), frequency=total(number, self.frequency, len(example)))

    def by_group(self) -> list[Self]:
        """Rows that are in group order, split."""
        cuts = np.searchsorted(self.group, np.arange(self.groups + 1)).tolist()
        return [self.only(slice(start, stop)) for start, stop in pairwise(cuts)]

    def counts(self, cells: int) -> Array:
        """The items of each group in each cell: (groups, cells)."""
        index = self.group.astype(np.intp) * cells + self.cell
        return total(index, self.frequency, self.groups * cells).reshape(self.groups, cells)


@dataclass(frozen=True, eq=False)
class Patterns:
    """What each cell holds, whoever gave it: `count` ratings of `value`. Entries are in cell order."""

    cells: int
    levels: int
    cell: Array
    value: Array
    count: Array

    @classmethod
    def of_pairs(cls, levels: int, first: Array, second: Array, counts: tuple[Array, Array]) -> Self:
        """One cell for each (first, second), with that many ratings of each."""
        cell = np.repeat(np.arange(len(first)), 2)
        value, count = np.column_stack([first, second]).ravel(), np.column_stack(counts).ravel()
        return cls(len(first), levels, cell, value, count).merged()

    @cached_property
    def size(self) -> Array:
        return self.per_cell(self.count)

    @cached_property
    def entries(self) -> Array:
        """The number of distinct values in each cell."""
        return np.bincount(self.cell, minlength=self.cells)

    def per_cell(self, per_entry: Array) -> Array:
        return total(self.cell, per_entry, self.cells)

    def table(self, per_cell: Array | None = None) -> Matrix:
        """The counts, times a factor for each cell: (cells, q)."""
        counts = self.count if per_cell is None else self.count * per_cell[self.cell]
        return matrix(self.cell, self.value, counts, (self.cells, self.levels))

    def merged(self) -> Self:
        example, number = combine(self.cell, self.value)
        count = total(number, self.count, len(example))
        example, count = example[count > 0], count[count > 0]
        return replace(self, cell=self.cell[example], value=self.value[example], count=count)

    def at_least(self, ratings: int) -> Self:
        """The same cells, with those that hold fewer ratings emptied."""
        kept = self.size[self.cell] >= ratings
        return replace(self, cell=self.cell[kept], value=self.value[kept], count=self.count[kept])

    def then(self, other: Self) -> Self:
        return replace(
            self,
            cells=self.cells + other.cells,
            cell=np.concatenate([self.cell, other.cell + self.cells]),
            value=np.concatenate([self.value, other.value]),
            count=np.concatenate([self.count, other.count]),
        )


@dataclass(frozen=True, eq=False)
class Sample:
    """Rows over patterns, with the cells that an interval must allow for even if no item fell in them.

    Those are the cells whose `spare` equals the group's `typical` number of ratings per item. In a
    `table`, cell i·q + j is category i from the first rater and j from the second.
    """

    rows: Rows
    patterns: Patterns
    spare: Array
    typical: Array
    table: bool = False

    def paired(self) -> Self:
        return replace(self, rows=self.rows.only(self.patterns.size[self.rows.cell] >= 2))

    def tables(self) -> Array:
        """The counts of a `table`: (groups, q, q)."""
        q = self.patterns.levels
        return self.rows.counts(q * q).reshape(-1, q, q)


def table_sample(rows: Rows, levels: int) -> Sample:
    """From rows whose cells are those of a q × q table."""
    first, second = np.divmod(np.arange(levels**2), levels)
    patterns = Patterns.of_pairs(levels, first, second, (np.ones(levels**2),) * 2)
    return Sample(rows.merged(), patterns, np.full(levels**2, 2), np.full(rows.groups, 2), table=True)


def complete_items(ratings: Ratings) -> tuple[Rows, Array]:
    """The items that every rater rated, and their values: (rows, k)."""
    raters = len(ratings.raters)
    complete = ratings.size == raters
    return Rows.of(ratings).only(complete), ratings.value[np.repeat(complete, ratings.size)].reshape(-1, raters)


def two_rater_sample(ratings: Ratings) -> Sample:
    """The contingency table of each group, on the items that both raters rated."""
    rows, values = complete_items(ratings)
    first, second = values.astype(np.intp).T
    return table_sample(replace(rows, cell=first * ratings.levels + second), ratings.levels)


def unit_patterns(ratings: Ratings) -> tuple[Array, Patterns]:
    """The cell of each unit, (units,), and what the cells hold."""
    example, cell = combine(fingerprints(ratings.value, ratings.size))
    value = ratings.value[spans(ratings.size, example)].astype(np.intp)
    owner = np.repeat(np.arange(len(example)), ratings.size[example])
    return cell, Patterns(len(example), ratings.levels, owner, value, np.ones(len(value))).merged()


def shortlist(rows: Rows, patterns: Patterns) -> Array:
    """The levels of which unobserved cells are made."""
    levels = np.arange(patterns.levels)
    if len(levels) <= SHORTLIST:
        return levels
    items = total(rows.cell, rows.frequency, patterns.cells)
    used = total(patterns.value, items[patterns.cell] * patterns.count, patterns.levels)
    return np.union1d(np.argsort(-used, kind="stable")[:20], levels[[0, -1]])


def pattern_sample(rows: Rows, patterns: Patterns, least: int = 1) -> Sample:
    """The items with `least` ratings or more. Each unanimous pattern and each even split is an unobserved cell."""
    rows = rows.only(patterns.size[rows.cell] >= least).merged()
    size = patterns.size[rows.cell]
    typical = np.maximum(np.rint(ratio(rows.per_group(size * (size > 1)), rows.per_group(size > 1))), 2)
    levels = shortlist(rows, patterns)
    ratings, first, second = (axis.ravel() for axis in np.meshgrid(np.unique(typical), levels, levels))
    extra = Patterns.of_pairs(patterns.levels, first, second, (ratings - ratings // 2, ratings // 2))
    return Sample(rows, patterns.then(extra), np.concatenate([np.zeros(patterns.cells), ratings]), typical)


def against_the_rest(sample: Sample) -> Sample:
    """Each category against all the others as a yes/no question: group g·q + c is category c of group g."""
    q, rows, patterns = sample.patterns.levels, sample.rows, sample.patterns
    width = int(patterns.size.max(initial=0)) + 1
    hits = patterns.table()

    def collapsed(category: int) -> Rows:
        if sample.table:
            cell = 2 * (rows.cell // q != category) + (rows.cell % q != category)
        else:
            yes = product(hits, (np.arange(q) == category).astype(float))
            cell = (patterns.size * width + yes).astype(np.intp)[rows.cell]
        return replace(rows, group=rows.group * q + category, cell=cell).merged()

    whole = Rows.joined([collapsed(category) for category in range(q)], rows.groups * q)
    if sample.table:
        return table_sample(whole, 2)
    example, cell = combine(whole.cell)
    size, yes = np.divmod(whole.cell[example], width)
    binary = Patterns.of_pairs(2, np.zeros_like(yes), np.ones_like(yes), (yes, size - yes))
    return pattern_sample(replace(whole, cell=cell), binary)


def pairs_of(ratings: Ratings) -> Iterator[tuple[Array, Rows]]:
    """Every two ratings of a unit as a row of a table, with that unit. Group g·pairs + k is the k-th pair."""
    raters = len(ratings.raters)
    pairs = raters * (raters - 1) // 2
    number = np.zeros((raters, raters), np.intp)
    number[np.triu_indices(raters, 1)] = np.arange(pairs)
    units, value = Rows.of(ratings), ratings.value.astype(np.intp)
    for i, j in pairs_within(ratings.unit):
        rows = units.only(unit := ratings.unit[i])
        group = rows.group * pairs + number[ratings.rater[i], ratings.rater[j]]
        yield (
            unit,
            replace(rows, groups=rows.groups * pairs, group=group, cell=value[i] * ratings.levels + value[j]),
        )


def pair_rows(ratings: Ratings) -> Rows:
    """The table of every pair of raters in every group, pairs in the raters' order."""
    groups = ratings.groups * len(ratings.raters) * (len(ratings.raters) - 1) // 2
    parts = [Rows.of(ratings).only(slice(0)), *(rows.merged() for _, rows in pairs_of(ratings))]
    return Rows.joined(parts, groups).merged()
