"""A column for each rater and question. Of the two parts of a title, the rater is that across which cells agree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from interjuge.core.problem import problem
from interjuge.draft.design import with_ids
from interjuge.draft.evidence import across, grid_of
from interjuge.draft.groups import candidates, is_one_raters
from interjuge.draft.occasions import are_occasions
from interjuge.draft.panel import panels
from interjuge.draft.questions import one_hot
from interjuge.draft.reading import Rated, Reading, Support
from interjuge.draft.series import Series, series_in
from interjuge.draft.table import Table
from interjuge.draft.titles import suggests

MOST_GRIDS = 3
Grid = Sequence[Series]


def readings(table: Table) -> Iterator[Reading]:
    grids = _grids(table)
    level = [float(np.mean([across(own.members).level for own in grid[:20]])) for grid in grids]
    named = [all(own.names_raters for own in grid) for grid in grids]
    for at, grid in enumerate(grids):
        columns = [column for own in grid for column in own.members]
        rivals = [n for n, other in enumerate(grids) if n != at and any(set(o.members) & set(columns) for o in other)]
        rival = max((level[n] for n in rivals), default=0.0)
        is_misnamed = all(suggests(f"{grid[0].before[-12:]}{name}", "repeat") for name in grid[0].columns)
        if any(_belies(level[a], level[b]) for n in rivals for a, b in ((at, n), (n, at)) if named[b] > named[a]):
            support = Support.CERTAIN  # for both, so that it asks
        elif named[at] and not any(named[n] and level[n] > level[at] + 0.25 for n in rivals):
            support = Support.CERTAIN
        elif any(named[n] for n in rivals) or is_misnamed or is_one_raters(table, columns) or level[at] < 0.2:
            support = Support.POSSIBLE
        elif level[at] > rival + 0.25 and rival < 0.45:
            support = Support.SURE if not any(named) else Support.LIKELY
        else:  # as sure as its rival, so that neither is taken, nor one row of the grid alone
            support = Support.SURE if rivals and (level[at] > rival - 0.25 or level[at] >= 0.45) else Support.POSSIBLE
        yield from _readings(table, grid, support)


def _belies(level: float, titled: float) -> bool:
    """Whether the cells agree across one part of the titles, and hardly across that which seems to name the raters."""
    return titled < 0.2 and level > titled + 0.25


def _readings(table: Table, grid: Grid, support: Support) -> Iterator[Reading]:
    fillers = list(grid[0].columns)
    stacked = np.concatenate([grid_of([own.columns[filler] for filler in fillers]) for own in grid[:20]])
    for panel in panels(fillers, stacked):
        read = [*panel.raters, *filter(None, [panel.reference])]
        variables = [
            Rated(own.stem or "rating", [own.columns[name] for name in read], own.pattern, across(raters))
            for own in grid
            for raters in [[own.columns[name] for name in panel.raters]]
        ]
        words = [*panel.words, problem("draft.words.questions", names=[own.name for own in variables])]
        keys = {"raters": panel.raters, "reference": panel.reference}
        yield from with_ids(Reading("grid", words, support, table, one_hot(variables), keys))


def _grids(table: Table) -> list[Grid]:
    """Series that have the same fillers, the largest first. A consensus need not be there for every question."""
    found: dict[frozenset[str], list[Series]] = defaultdict(list)
    for own in series_in(candidates(table)):
        if not suggests(own.stem, "aside") and not own.names_people:
            found[frozenset(name for name in own.columns if not suggests(name, "truth", "derived"))].append(own)
    grids: dict[frozenset[frozenset[str]], Grid] = {}
    for fillers, series in ((fillers, own) for fillers, every in found.items() for own in _apart(every)):
        if len(fillers) > 1 and len({own.stem.casefold() for own in series}) == len(series) > 1:
            shared = [name for name in series[0].columns if all(name in own.columns for own in series)]
            grid = [Series(own.before, own.after, {name: own.columns[name] for name in shared}) for own in series]
            cut = frozenset(frozenset(column.name for column in own.members) for own in grid)
            if cut not in grids or _merit(grid) > _merit(grids[cut]):
                grids[cut] = grid
    ranked = sorted(grids.items(), key=lambda case: -sum(map(len, case[0])))
    return [grid for cut, grid in ranked if sum(map(len, cut)) > sum(map(len, ranked[0][0])) / 2][:MOST_GRIDS]


def _apart(series: Sequence[Series]) -> list[list[Series]]:
    """In `R1_t2`, both numbers are fillers, of two grids."""
    found: list[list[Series]] = []
    for own in series:
        is_free = (grid for grid in found if all(set(own.members).isdisjoint(other.members) for other in grid))
        if grid := next(is_free, None):
            grid.append(own)
        else:
            found.append([own])
    return found


def _merit(grid: Grid) -> tuple[bool, bool, int]:
    """`rater1` and `T1` are better names than `1`, and `ann` than `tone_ann`."""
    fillers = list(grid[0].columns)
    return grid[0].names_raters and suggests(fillers[0], "rater"), are_occasions(fillers), -len(fillers[0])
