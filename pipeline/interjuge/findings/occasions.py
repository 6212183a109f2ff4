"""Findings on several raters' repeated readings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from interjuge.analyses.repeatability import Repeatability
from interjuge.core.estimate import Estimate
from interjuge.findings.facts import PValue, Raters
from interjuge.findings.finding import Case, Finding
from interjuge.findings.uncertainty import FEW_ITEMS


@dataclass(frozen=True)
class OccasionShift(Finding):
    """These raters' scores moved by `least` to `most` from the first occasion to the last.

    Each rater is tested at 5% over their number. `p` is the lowest, times that number.
    """

    raters: Raters
    least: float
    most: float
    p: PValue

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        found = case.analysis.part(Repeatability)
        shifts = found.shifts if found and found.between else {}
        moved = {
            rater: (own.estimate, own.p * len(shifts))
            for rater, own in shifts.items()
            if isinstance(own, Estimate) and own.items >= FEW_ITEMS and own.p is not None and own.p * len(shifts) < 0.05
        }
        if moved:
            sizes, ps = zip(*moved.values(), strict=True)
            yield cls(tuple(moved), min(sizes), max(sizes), min(ps))
