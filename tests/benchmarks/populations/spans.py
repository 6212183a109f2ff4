"""Synthetic documents. Each has its own number of mentions, and its own chance that a rater marks one exactly."""

from math import comb

import numpy as np

from interjuge.core.marks import Marks
from interjuge.core.ratings import Ratings

TOKENS_A_MENTION = 12


def documents(random, count, mentions, spread, f1, correlation, long_are_harder):
    """Sizes are log-normal. If `long_are_harder`, the errors grow as the square root of the size."""
    scale = random.lognormal(-(spread**2) / 2, spread, count)
    error = (1 - f1**0.5) * (scale**0.5 / np.average(scale**0.5, weights=scale) if long_are_harder else 1)
    error = np.broadcast_to(np.minimum(error, 0.95), count)
    if correlation:
        error = random.beta(error * (1 / correlation - 1), (1 - error) * (1 / correlation - 1))
    return random.poisson(mentions * scale), 1 - error


def counts(random, size, right, raters):
    """Each document's spans matched, compared and marked. A rater who is wrong marks a span of their own."""
    so_many = np.arange(raters + 1)
    chances = [comb(raters, k) * right**k * (1 - right) ** (raters - k) for k in so_many]
    matched = (random.multinomial(size, np.transpose(chances)) * so_many * (so_many - 1)).sum(1)
    return matched, size * raters * (raters - 1), size * raters


def marked(random, size, right, raters):
    """Spans of two tokens and one of three labels. A rater who is wrong misses one, shifts it or relabels it."""
    document = np.repeat(np.arange(len(size)), size)
    place = np.arange(len(document)) - np.repeat(np.cumsum(size) - size, size)
    truth, shape = random.choice(3, len(document), p=[0.6, 0.3, 0.1]), (raters, len(document))
    slip = np.where(random.random(shape) < right[document], 0, random.integers(1, 4, shape))
    level = (document * raters + np.arange(raters)[:, None])[slip != 1]
    label, start = ((truth + (slip == 2)) % 3)[slip != 1], (place * TOKENS_A_MENTION + (slip == 3))[slip != 1]
    order = np.lexsort((start, label, level))
    label, start, length = label[order], start[order], np.repeat((size + 1) * TOKENS_A_MENTION, raters)
    sizes = np.bincount(level, minlength=len(length))
    return Marks(sizes, label, start, start + 2, length=length, first=start, last=start + 2)


def studies(marks, raters, drawn):
    """`drawn` has the documents of each study: (studies, documents)."""
    return Ratings(
        raters=tuple(map(str, range(raters))),
        levels=len(marks.size),
        size=np.full(drawn.size, raters),
        rater=np.tile(np.arange(raters), drawn.size),
        value=(drawn.reshape(-1, 1) * raters + np.arange(raters)).ravel(),
        frequency=np.ones(drawn.size),
        group=np.repeat(np.arange(len(drawn)), drawn.shape[1]),
        groups=len(drawn),
        marks=marks,
    )
