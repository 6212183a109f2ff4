"""When each finding applies. Thresholds are compared with figures as printed, like the bands."""

from collections.abc import Iterator, Sequence
from statistics import NormalDist

import numpy as np

from interjuge.analysis import Analysis
from interjuge.estimate import ChiSquare, Estimate
from interjuge.findings import kinds
from interjuge.findings.kinds import Finding
from interjuge.rounding import below
from interjuge.scales import AGREEMENT_BENCHMARK, CLINICAL_FLOOR, Scale
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.plan import more_items
from interjuge.study import Study

DOMINANT = 0.70
SMALL_SAMPLE, FEW_ITEMS, RARE = 50, 10, 5
FEW_CLUSTERS, FEW_RATERS = 20, 10
PREVALENCE_GAP = 0.20
LONE_SHIFT = 0.02
RATER_GAIN, WORTH_GAINING = 0.03, 0.21
NOTABLE_CONFUSION = 0.10
USUAL_THRESHOLDS = {"kappa": CLINICAL_FLOOR, "alpha": 0.667, "icc": 0.75}


def findings_of(analysis: Analysis, arms: Sequence[Analysis], scale: Scale, study: Study) -> tuple[Finding, ...]:
    """`arms` are the parts of an analysis of all items together."""
    found = [
        *_on_items(analysis),
        *_on_categories(analysis),
        *_on_raters(analysis),
        *_on_arms(analysis, arms),
    ]
    if isinstance(result := analysis.result, Estimate):
        is_paradox = any(isinstance(finding, kinds.PrevalenceParadox) for finding in found)
        found += _on_result(analysis, result, scale, study, is_paradox)
    else:
        found.append(kinds.Undefined(result.reason))
    return tuple(sorted(found, key=lambda finding: kinds.ORDER.index(type(finding))))


def _on_items(analysis: Analysis) -> Iterator[Finding]:
    n, value, paired = analysis.n, analysis.result.estimate, analysis.statistics.get("paired_items_only")
    if value is not None and isinstance(paired, Estimate) and abs(paired.estimate - value) >= LONE_SHIFT:
        yield kinds.LoneRatings(n.rated - n.paired, paired.estimate)
    incomplete = n.paired - n.complete if COEFFICIENTS[analysis.headline].family.kind == "icc" else 0
    if count := n.items - n.paired + incomplete:
        yield kinds.ExcludedItems(count, n.items - n.rated, n.rated - n.paired, incomplete)


def _on_result(analysis: Analysis, result: Estimate, scale: Scale, study: Study, is_paradox: bool) -> Iterator[Finding]:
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
    if result.details.get("clusters", FEW_CLUSTERS) < FEW_CLUSTERS:
        yield kinds.FewClusters(int(result.details["clusters"]))
    if result.details.get("rater_p", 1) < 0.05 and len(analysis.raters) < FEW_RATERS:
        yield kinds.RatersDifferInLevel(len(analysis.raters), result.details["rater_p"])
    if not result.limits:
        return
    low, high = result.limits
    if scale.band(low) != scale.band(high):
        yield kinds.SpansBands(scale.band(low), scale.band(high))
    if kind == "kappa" and result.p is not None and (result.p < 1 - study.confidence) == (low <= 0 <= high):
        yield kinds.Borderline()
    wald = (result.wald_high or 0) - (result.wald_low or 0)
    if result.interval == "score" and high - low > max(1.5 * wald, wald + 0.1):
        yield kinds.WideInterval()
    required = study.require.get("ci_low", study.require.get("estimate"))
    threshold = USUAL_THRESHOLDS[kind] if required is None else required
    if low < threshold < high and analysis.items >= FEW_ITEMS and (required is not None or not is_paradox):
        yield kinds.Inconclusive(threshold, required is not None, more_items(result, analysis.items, threshold))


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
    if below(value, CLINICAL_FLOOR) and not below(agreement, AGREEMENT_BENCHMARK, 3) and not below(share, DOMINANT, 3):
        rarest = labels[analysis.rarest]
        specific = analysis.statistics[f"specific_agreement[{rarest}]"].estimate or 0.0
        yield kinds.PrevalenceParadox(labels[counts.argmax()], share, agreement, analysis.chance, rarest, specific)
    if np.count_nonzero(counts) > 2 and analysis.confusions:
        main, *others = analysis.confusions
        if main.count >= 3 and main.share >= NOTABLE_CONFUSION and (not others or main.share > others[0].share + 1e-9):
            yield kinds.MainConfusion(labels[main.first], labels[main.second], main.share)


def _on_raters(analysis: Analysis) -> Iterator[Finding]:
    table, labels, raters = analysis.matrix, analysis.variable.categories, analysis.raters
    if table is not None and isinstance(analysis.result, Estimate):
        shares = np.array([table.sum(1), table.sum(0)]) / table.sum()
        if table.sum() > 1:
            yield from (
                kinds.ConstantRater(r, labels[s.argmax()]) for r, s in zip(raters, shares, strict=True) if s.max() == 1
            )
        for test in analysis.tests.values():
            if isinstance(test, ChiSquare) and test.best_p < 0.05:
                category = np.abs(shares[0] - shares[1]).round(12).argmax()
                more = int(shares[:, category].argmax())
                own, other = shares[[more, 1 - more], category].tolist()
                yield kinds.RaterBias(labels[category], raters[more], own, raters[1 - more], other, test.best_p)
    whole = analysis.statistics[analysis.without_key].estimate
    gains = [(profile.without, profile.rater) for profile in analysis.profiles if profile.without is not None]
    if whole is not None and gains and (best := max(gains))[0] >= max(whole + RATER_GAIN, WORTH_GAINING):
        # A rater who stands apart by being right is not the one to work on.
        scores = {
            pair.raters[1]: pair.statistics[analysis.pair_key].estimate or 0 for pair in analysis.against_reference
        }
        if best[1] not in scores or scores[best[1]] == min(scores.values()):
            yield kinds.OutlyingRater(best[1], best[0])
    judged = [
        (value.ci_high, pair.raters[1], label, value.estimate, value.items)
        for pair in analysis.against_reference
        for label in (labels if analysis.variable.type != "continuous" else ())
        if isinstance(value := pair.statistics[f"sensitivity[{label}]"], Estimate)
        and value.ci_high is not None
        and value.items >= RARE
        and below(value.estimate, AGREEMENT_BENCHMARK, 3)
    ]
    if judged:  # by the upper limit, so that a rater is not singled out on a handful of items
        yield kinds.MissedCategory(*min(judged)[1:])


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
