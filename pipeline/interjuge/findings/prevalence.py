"""Whether the arms hold different mixes of the categories."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

import numpy as np

from interjuge.core.rounding import below
from interjuge.findings.facts import (
    Category,
    Share,
)
from interjuge.findings.finding import Case, Finding

PREVALENCE_GAP = 0.20


@dataclass(frozen=True)
class ArmsDifferInPrevalence(Finding):
    """`inflated`: the overall coefficient exceeds every arm's."""

    category: Category
    lowest_arm: str
    lowest: Share
    highest_arm: str
    highest: Share
    inflated: bool

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        """The widest gap in a category's share between two arms, if it passes a Bonferroni-corrected z test."""
        analysis = case.analysis
        arms = [arm for arm in case.arms if arm.n.paired and arm.table]
        if len(arms) < 2:
            return
        shares = np.array([arm.table.shares for arm in arms if arm.table])
        items = np.array([arm.n.paired / (arm.result.design_effect or 1) for arm in arms])
        tests = len(arms) * (len(arms) - 1) / 2 * (shares.shape[1] if shares.shape[1] > 2 else 1)
        critical, widest = NormalDist().inv_cdf(1 - 0.025 / tests), (0.0, 0, 0, 0)
        for category in np.flatnonzero(np.ptp(shares, axis=0) >= PREVALENCE_GAP - 0.005).tolist():
            share = shares[:, category]
            gap = share[:, None] - share
            pooled = ((share * items)[:, None] + share * items) / (items[:, None] + items)
            gap[gap <= critical * np.sqrt(pooled * (1 - pooled) * (1 / items[:, None] + 1 / items))] = 0
            if gap.max() > widest[0] + 1e-9:
                widest = (float(gap.max()), category, *divmod(int(gap.argmax()), len(arms)))
        width, category, high, low = widest
        if not below(width, PREVALENCE_GAP):
            overall, parts = (
                analysis.result.estimate,
                [e for arm in arms if (e := arm.result.estimate) is not None],
            )
            yield cls(
                analysis.variable.categories[category],
                str(arms[low].arm),
                float(shares[low, category]),
                str(arms[high].arm),
                float(shares[high, category]),
                inflated=overall is not None
                and len(parts) > 1
                and all(below(part, round(overall, 2)) for part in parts),
            )
