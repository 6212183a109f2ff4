"""When each finding applies. Thresholds are compared with figures as printed, like the bands."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist

import numpy as np

from interjuge.analyses.analysis import Analysis
from interjuge.core.estimate import Estimate
from interjuge.core.rounding import below
from interjuge.core.scales import AGREEMENT_BENCHMARK, CLINICAL_FLOOR, Scale
from interjuge.core.study import Study
from interjuge.findings import kinds
from interjuge.findings.kinds import Finding
from interjuge.findings.minority import minority
from interjuge.findings.pooling import on_whole
from interjuge.findings.raters import on_raters
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.more_items import more_items

DOMINANT = 0.70
SMALL_SAMPLE, FEW_ITEMS, RARE = 50, 10, 5
FEW_CLUSTERS, FEW_RATERS = 20, 10
PREVALENCE_GAP = 0.20
LONE_SHIFT = 0.02
LONE_EFFECT, LONE_P = 0.1, 0.01
EXTREME_SHIFT = 0.05
NOTABLE_CONFUSION = 0.10
USUAL_THRESHOLDS = {"kappa": CLINICAL_FLOOR, "alpha": 0.667, "icc": 0.75}


def findings_of(analysis: Analysis, arms: Sequence[Analysis], scale: Scale, study: Study) -> tuple[Finding, ...]:
    """`arms` are the parts of an analysis of all items together."""
    found = [
        *_on_items(analysis),
        *_on_categories(analysis),
        *on_raters(analysis),
        *_on_arms(analysis, arms),
        *on_whole(analysis, arms),
    ]
    if isinstance(result := analysis.result, Estimate):
        is_banded = not any(isinstance(finding, kinds.WholeExceedsArms) for finding in found)
        found += _on_result(analysis, result, scale, study, is_banded)
    else:
        found.append(kinds.Undefined(result.reason))
    return tuple(sorted(found, key=lambda finding: kinds.ORDER.index(type(finding))))


def _on_items(analysis: Analysis) -> Iterator[Finding]:
    n, value, paired = analysis.n, analysis.result.estimate, analysis.statistics.get("paired_items_only")
    if value is not None and paired and _moves(value, paired.estimate, LONE_SHIFT):
        yield kinds.LoneRatings(n.rated - n.paired, paired.estimate)
    if (gap := analysis.lone_gap) and gap.p < LONE_P and gap.effect >= LONE_EFFECT:
        category = None if gap.category is None else analysis.variable.categories[gap.category]
        yield kinds.PairedItemsDiffer(n.rated - n.paired, category, gap.paired, gap.lone, gap.p)
    if value is not None and (far := analysis.extremes) and _moves(value, far.without.estimate, EXTREME_SHIFT):
        yield kinds.ExtremeItems(far.count, far.way, far.without.estimate)
    incomplete = n.paired - n.complete if COEFFICIENTS[analysis.headline].family.kind == "icc" else 0
    if count := n.items - n.paired + incomplete:
        yield kinds.ExcludedItems(count, n.items - n.rated, n.rated - n.paired, incomplete)


def _moves(value: float, other: float | None, least: float) -> bool:
    return other is None or abs(other - value) >= least


def _on_result(analysis: Analysis, result: Estimate, scale: Scale, study: Study, is_banded: bool) -> Iterator[Finding]:
    kind, value = COEFFICIENTS[analysis.headline].family.kind, result.estimate
    if below(value, 0):
        clearly = result.ci_high is not None and result.ci_high < 0
        yield kinds.Negative(clearly, _looks_reversed(analysis, value))
    if COEFFICIENTS[analysis.headline].is_kappa and below(value, CLINICAL_FLOOR):
        yield kinds.BelowClinicalFloor()
    uses = analysis.category_ratings
    if analysis.matrix is not None and uses is not None:
        uses = uses - analysis.matrix.diagonal()
    rare = (
        ()
        if uses is None
        else tuple(c for c, n in zip(analysis.variable.categories, uses, strict=True) if 0 < n < RARE)
    )
    if analysis.items < SMALL_SAMPLE or rare:
        yield kinds.SmallSample(analysis.items, rare)
    if study.columns.cluster and result.details.get("clusters", FEW_CLUSTERS) < FEW_CLUSTERS:
        yield kinds.FewClusters(int(result.details["clusters"]))
    if result.details.get("rater_p", 1) < 0.05 and len(analysis.raters) < FEW_RATERS:
        yield kinds.RatersDifferInLevel(len(analysis.raters), result.details["rater_p"])
    if not result.limits:
        return
    low, high = result.limits
    if is_banded and scale.band(low) != scale.band(high):
        yield kinds.SpansBands(scale.band(low), scale.band(high))
    if kind == "kappa" and result.p is not None and (result.p < 1 - study.confidence) == (low <= 0 <= high):
        yield kinds.Borderline()
    wald = (result.wald_high or 0) - (result.wald_low or 0)
    if result.interval == "score" and high - low > max(1.5 * wald, wald + 0.1):
        yield kinds.WideInterval()
    required = study.require.get("ci_low", study.require.get("estimate"))
    threshold = USUAL_THRESHOLDS[kind] if required is None else required
    if low < threshold < high and analysis.items >= FEW_ITEMS and is_banded:
        more = more_items(result, analysis.items, threshold, study.confidence)
        count, obstacle = (more, None) if isinstance(more, int) else (None, more)
        yield kinds.Inconclusive(threshold, required is not None, count, value > threshold, obstacle)


def _looks_reversed(analysis: Analysis, value: float) -> bool:
    """Most items would agree if one rater's scale were turned round."""
    table = analysis.matrix
    if table is None:
        return len(analysis.raters) == 2 and value < -0.5
    can_turn = len(table) == 2 or analysis.variable.type == "ordinal"
    return can_turn and value < -0.2 and bool(table[::-1].trace() >= DOMINANT * table.sum())


def _on_categories(analysis: Analysis) -> Iterator[Finding]:
    counts, labels = analysis.category_ratings, analysis.variable.categories
    if counts is None or not counts.any():
        return
    if unused := tuple(label for label, count in zip(labels, counts, strict=True) if not count):
        yield kinds.UnusedCategory(unused)
    value, agreement, share = analysis.result.estimate, analysis.agreement, float(counts.max() / counts.sum())
    if value is None or agreement is None or analysis.chance is None:
        return
    dominates = not below(share, DOMINANT, 3) and np.count_nonzero(counts) > 1
    if below(value, CLINICAL_FLOOR) and not below(agreement, AGREEMENT_BENCHMARK, 3) and dominates:
        rarest, quoted = labels[analysis.rarest], minority(analysis)
        on_rarest, on_quoted = (
            analysis.statistics[f"specific_agreement[{c}]"].estimate or 0.0 for c in (rarest, quoted)
        )
        common = labels[counts.argmax()]
        yield kinds.PrevalenceParadox(common, share, agreement, analysis.chance, rarest, on_rarest, quoted, on_quoted)
    if np.count_nonzero(counts) > 2 and analysis.confusions:
        main, *others = analysis.confusions
        if main.count >= 3 and main.share >= NOTABLE_CONFUSION and (not others or main.share > others[0].share + 1e-9):
            yield kinds.MainConfusion(labels[main.first], labels[main.second], main.share)


def _on_arms(analysis: Analysis, arms: Sequence[Analysis]) -> Iterator[Finding]:
    """The widest gap in a category's share between two arms, if it passes a Bonferroni-corrected z test."""
    arms = [arm for arm in arms if arm.n.paired and arm.category_ratings is not None]
    if len(arms) < 2:
        return
    counts = np.array([arm.category_ratings for arm in arms])
    shares = counts / counts.sum(1, keepdims=True)
    items = np.array([arm.n.paired / arm.result.details.get("design_effect", 1) for arm in arms])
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
        yield kinds.ArmsDifferInPrevalence(
            analysis.variable.categories[category],
            str(arms[low].arm),
            float(shares[low, category]),
            str(arms[high].arm),
            float(shares[high, category]),
            inflated=overall is not None and len(parts) > 1 and all(below(part, round(overall, 2)) for part in parts),
        )
