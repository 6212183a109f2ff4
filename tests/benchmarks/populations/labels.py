"""Categories and sets of labels, rated once by each rater.

A rater gives an item's true category with probability √kappa, and otherwise draws from the prevalence.
"""

from dataclasses import replace

import numpy as np

from interjuge.core.study import Variable
from interjuge.kinds import KINDS
from tests.benchmarks.populations.studies import in_clusters, studies_of


def panel(random, items, studies, kappa, prevalence, raters, missing, uneven):
    """With `uneven`, the first rater's guesses lean to the last categories and the second is less skilled."""
    q, shape = len(prevalence), (items * studies, raters)
    guess, skill = random.choice(q, shape, p=prevalence), np.full(raters, np.sqrt(kappa))
    if uneven:
        guess[:, 0], skill[1] = random.choice(q, shape[0], p=prevalence[::-1]), skill[1] * 0.85
    grid = np.where(random.random(shape) < skill, random.choice(q, (shape[0], 1), p=prevalence), guess)
    return studies_of(np.where(random.random(shape) < missing, -1, grid), q, studies)


def label_sets(random, items, studies, kappa, prevalence, raters, missing, size=1):
    """Each label is a yes/no question of that kappa. A rating is a number whose bits are its labels: (rows, raters).

    In clusters of that `size`, half of the items take their cluster's true labels, and half the raters' luck on it.
    """
    shape = (items * studies, raters, len(prevalence))

    def linked(own):
        if size == 1:
            return own
        return np.where(random.random((len(own), 1, 1)) < 0.5, np.repeat(own[::size], size, 0), own)

    truth, guess = linked(random.random((shape[0], 1, shape[2]))) < prevalence, random.random(shape) < prevalence
    grid = (np.where(linked(random.random(shape)) < np.sqrt(kappa), truth, guess) << np.arange(shape[2])).sum(2)
    return np.where(random.random(grid.shape) < missing, -1, grid)


def on_sets(grid, sets, studies, size=1):
    """The ratings and the variable, with these sets as their levels."""
    labels = tuple(frozenset(bit for bit in range(own.bit_length()) if own >> bit & 1) for own in sets)
    ratings = studies_of(np.where(grid < 0, -1, np.searchsorted(sets, grid)), len(sets), studies)
    return in_clusters(ratings, size), Variable(KINDS["multilabel"], label_sets=labels)


def clustered(random, clusters, size, studies, kappa, prevalence, raters, link):
    """With probability `link`, an item takes its cluster's true category, and a rater their luck on it.

    Cluster sizes vary from 1 to about twice `size`.
    """
    q, sizes = len(prevalence), np.rint(np.linspace(1, 2 * size - 1, clusters)).astype(int)
    cluster = np.repeat(np.arange(clusters * studies), np.tile(sizes, studies))

    def shared(draw):
        own, common = draw(len(cluster)), draw(clusters * studies)[cluster]
        return np.where(random.random((len(cluster), 1)) < link, common, own)

    truth = shared(lambda n: random.choice(q, (n, 1), p=prevalence))
    luck = shared(lambda n: random.random((n, raters)))
    grid = np.where(luck < np.sqrt(kappa), truth, random.choice(q, luck.shape, p=prevalence))
    return replace(studies_of(grid, q, studies), cluster=cluster)


def arms(random, items, studies, kappas, prevalence, raters, paired):
    """Arm a of study s is group a·studies + s. Paired arms share the items, and half of the raters' luck."""
    q, shape = len(prevalence), (items * studies, raters)
    truth, luck, grids = random.choice(q, (shape[0], 1), p=prevalence), random.random(shape), []
    for kappa in kappas:
        own = np.where(random.random((shape[0], 1)) < 0.5 * paired, luck, random.random(shape))
        truth = truth if paired else random.choice(q, truth.shape, p=prevalence)
        grids.append(np.where(own < np.sqrt(kappa), truth, random.choice(q, shape, p=prevalence)))
    ratings = studies_of(np.concatenate(grids), q, studies * len(kappas))
    return replace(ratings, cluster=np.tile(np.arange(shape[0]), len(kappas))) if paired else ratings
