"""One group's ratings as a q × q table of categories, and the shares that follow from it."""

from abc import ABC, abstractmethod

import numpy as np

from interjuge.core.arrays import Array


class CategoryTable(ABC):
    """On the items rated twice or more."""

    def __init__(self, counts: Array) -> None:
        self.counts = counts

    @property
    @abstractmethod
    def ratings(self) -> Array:
        """In each category: (q,)."""

    @property
    def uses(self) -> Array:
        """How much is known of each category, (q,): its ratings, or for two raters the items that either put in it."""
        return self.ratings

    @property
    def shares(self) -> Array:
        """Of the ratings: (q,)."""
        return np.asarray(self.ratings / self.ratings.sum())

    @property
    def in_use(self) -> int:
        """How many categories have a rating."""
        return int(np.count_nonzero(self.ratings))

    @property
    def commonest(self) -> int:
        """The position of the most used category; the first, if several tie."""
        return int(self.ratings.argmax())

    @property
    def rarest(self) -> int:
        """The position of the least used of the categories in use; the last, if several tie."""
        counts = self.ratings.tolist()
        return min((index for index, count in enumerate(counts) if count), key=lambda i: (counts[i], -i))


class Crosstab(CategoryTable):
    """Items by the first rater's category, in rows, and by the second's."""

    @property
    def ratings(self) -> Array:
        return np.asarray(self.counts.sum(0) + self.counts.sum(1))

    @property
    def uses(self) -> Array:
        return np.asarray(self.ratings - self.counts.diagonal())

    @property
    def rater_shares(self) -> Array:
        """Of each rater's ratings: (2, q)."""
        return np.asarray(np.array([self.counts.sum(1), self.counts.sum(0)]) / self.counts.sum())

    @property
    def gaps(self) -> Array:
        """By how many items one rater uses each category more than the other: (q,)."""
        return np.asarray(np.abs(self.counts.sum(0) - self.counts.sum(1)))


class Coincidences(CategoryTable):
    """Krippendorff's matrix: each rating spreads one unit over the other ratings of its item."""

    @property
    def ratings(self) -> Array:
        return np.asarray(self.counts.sum(0).round())
