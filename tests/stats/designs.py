"""Random studies, for the tests that compare or perturb them."""

from dataclasses import replace

import numpy as np

from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.kinds import CONTINUOUS, ORDINAL
from interjuge.stats.design import Design
from tests.stats.plain.alpha import as_levels
from tests.stats.plain.study import Study

TWO_AND_TWO = {"rater_groups": {"senior": ["A", "C"], "junior": ["B", "D"]}}
THREE_AND_TWO = {"rater_groups": {"senior": ["A", "C", "E"], "junior": ["B", "D"]}}
THREE_GROUPS = {"rater_groups": {"senior": ["B", "E"], "model": ["C"], "junior": ["A", "D"]}}


def drawn(seed, kind, raters, q=3, items=45, missing=0.15, clusters=0, parts=0, paired=False, shift=0.0, **keys):
    """Raters differ in level and in noise. Clusters, unequal in size, share their truth and some of their errors.

    On several `occasions`, a rater's readings drift upwards, and some are missing.
    """
    occasions = keys.pop("occasions", 0)
    random = np.random.default_rng(seed)
    item = np.tile(np.arange(items), parts) if paired else np.arange(items * max(parts, 1))
    part = np.arange(len(item)) // items
    cluster = (random.random(len(item)) ** 1.5 * clusters).astype(int)[item] if clusters else item
    if keys.pop("nested", False):
        cluster = cluster + clusters * part

    def shared(columns):
        own, by_item, by_cluster = random.normal(size=(3, len(item) + clusters * parts, columns))
        return 0.3 * own[: len(item)] + 0.6 * by_item[item] + 0.75 * by_cluster[cluster]

    noise = np.append(np.linspace(0.45, 0.9, raters), 0.2) * (1 + part[:, None] / 4)
    level = np.append(np.linspace(-0.3, 0.3, raters), 0.1) + shift * (2 * part[:, None] - max(parts - 1, 0))
    x = shared(1) + noise * shared(raters + 1) + level
    if occasions:
        x = np.stack([x + 0.45 * shared(raters + 1) + when / 8 for when in range(occasions)], axis=2)
    if kind == "continuous":
        x = (20 + 3 * x).round(1)
    else:
        x = np.digitize(x, np.linspace(-1.7, 1.9, (2**q if kind == "multilabel" else q) + 1)[1:-1]).astype(float)
        keys["categories"] = ["low", "mild", "high", "worse", "worst", "lethal"][:q]
    x[random.random(x.shape) < missing] = np.nan
    truth = np.atleast_3d(x)[:, -1, 0]
    keys = {"type": kind, "raters": list("ABCDEFGHIJKL"[:raters]), "coefficients": "all", "overlap": "partial"} | keys
    return Study(
        x[:, :-1],
        keys,
        truth=truth if "reference" in keys else None,
        cluster=cluster if clusters else None,
        part=part if parts else None,
        item=item if paired else None,
    )


def in_groups(*grids, scores=None, clusters=None, **settings):
    """What the statistics take, with a group for each grid. Categories have `scores`; without, the grids are scores.

    Items that were rated alike are folded, as they are when a file is read.
    """
    grid, values = as_levels(np.vstack(grids)) if scores is None else (np.vstack(grids), None)
    names, levels = tuple("ABCDEFGHIJKL"[: grid.shape[1]]), len(values if scores is None else scores)
    ratings = Ratings.from_grid(names, levels, np.nan_to_num(grid, nan=-1).astype(int), np.ones(len(grid), int))
    group = np.repeat(np.arange(len(grids)), list(map(len, grids)))
    cluster = None if clusters is None else np.concatenate(clusters)
    ratings = replace(ratings, scores=values, group=group, groups=len(grids), cluster=cluster).merged()
    if scores is None:
        return Design(ratings, Variable(CONTINUOUS), **settings)
    return Design(ratings, Variable(ORDINAL, None, tuple(map(str, scores)), scores=scores, values=scores), **settings)
