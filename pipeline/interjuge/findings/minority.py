"""Which category to quote where they are not equally frequent."""

from interjuge.analyses.categories import ByCategory


def minority(categories: ByCategory) -> str:
    """Beside one that dominates: the one behind most of the disagreement.

    It is among those that do no better than the minor categories together.
    The rarest would not do: a single item on which the raters agree gives it 100%.
    """
    counts: dict[str, float] = dict(zip(categories.specific, categories.table.ratings.tolist(), strict=True))
    del counts[max(counts, key=counts.__getitem__)]
    missed = {label: 1 - (categories.specific[label].estimate or 0) for label, count in counts.items() if count}
    usual = sum(counts[label] * share for label, share in missed.items()) / sum(counts.values())
    weak = [label for label, share in missed.items() if share >= usual - 1e-9]
    return max(weak, key=lambda label: (round(counts[label] * missed[label], 9), -counts[label]))


def least_agreed(categories: ByCategory) -> str | None:
    """The one with the lowest specific agreement, unless the raters always agree."""
    shares = {label: round(x, 9) for label, own in categories.specific.items() if (x := own.estimate) is not None}
    return min(shares, key=shares.__getitem__) if min(shares.values()) < 1 else None
