"""Findings as sentences."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from interjuge.analyses.lone import PairedOnly
from interjuge.core.estimate import Estimate
from interjuge.findings import kinds
from interjuge.findings.facts import Fact, facts_of
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE, capitalised
from interjuge.report import paradox
from interjuge.report.document import prose
from interjuge.report.writer import Writer

MOST_NAMED = 30
FEW_MORE, MOST_MORE = 200, 2_000
"""More items are advised up to three times those at hand, within these bounds. Nobody would rate more."""
COUNTED_PER_ARM = (kinds.ExcludedItems, kinds.LoneRatings, kinds.MissedCategory)


def remark(writer: Writer, reading: Reading, finding: Finding, section: str = "findings") -> str:
    """The finding's fields fill the blanks of its message.

    Those that are also pasted into a paper have their messages in the `wording` section too.
    """
    if isinstance(finding, kinds.PrevalenceParadox):
        return paradox.explanation(writer, reading, finding, "findings.prevalence_paradox")
    facts = _written(writer, reading, finding)
    facts |= {"the": writer.name(reading.coefficient, "brief"), "value": writer.headline(reading)}
    facts |= {"span": writer.aside(writer.span(reading.result, reading.places))}
    facts["The"] = capitalised(str(facts["the"]))
    forms = _forms(writer, reading, finding)
    sentences = (writer.say(f"{section}.{finding.code}.{key}", **facts | more) for key, more in forms)
    return prose(*sentences, writer.per_arm(reading) if isinstance(finding, COUNTED_PER_ARM) else None)


def _written(writer: Writer, reading: Reading, finding: Finding) -> dict[str, object]:
    """Each field as its type says."""
    variable, types = reading.variable, facts_of(type(finding))
    forms: dict[Fact, Callable[[Any], str]] = {
        Fact.CATEGORY: lambda label: writer.category(variable, label),
        Fact.CATEGORIES: lambda labels: writer.listed(writer.quote(writer.category(variable, x)) for x in labels),
        Fact.RATER: writer.rater,
        Fact.RATERS: lambda raters: writer.listed(map(writer.rater, raters)),
        Fact.BAND: lambda band: writer.band(reading.scale, band, "phrase"),
        Fact.COEFFICIENT: lambda value: writer.coefficient(value, reading.places),
        Fact.THRESHOLD: writer.threshold,
        Fact.SHARE: writer.percent,
        Fact.P_VALUE: writer.p,
        Fact.COUNT: writer.integer,
    }
    return {
        name: forms[types[name]](value) if name in types and value is not None else value
        for name, value in vars(finding).items()
    }


def _forms(writer: Writer, reading: Reading, finding: Finding) -> list[tuple[str, dict[str, object]]]:
    """Which of a finding's messages apply, each with any further facts."""
    match finding:
        case kinds.NoCoefficient(reason):
            key = "constant_scores" if reason == "single_category" and reading.variable.kind.has_scores else reason
            return [(key, {"agreement": writer.percent(reading.agreement)})]
        case kinds.Negative(clearly, reversed_coding):
            return [
                ("clearly" if clearly else "unclear", {}),
                *([("reversed", {})] if reversed_coding else []),
            ]
        case kinds.ArmsDifferInPrevalence():
            return [("gap", {}), ("inflated" if finding.inflated else "care", {})]
        case kinds.ExtremeItems(count, way, without):
            return [(way, {"count": count}), ("undefined" if without is None else "without", {"count": count})]
        case kinds.LoneRatings(count, without):
            return [("undefined" if without is None else "text", {"count": count})]
        case kinds.PairedItemsDiffer(_, None, paired, lone):
            return [("scores", dict(zip(("paired", "lone"), _told_apart(writer, paired, lone), strict=True)))]
        case kinds.PairedItemsDiffer(_, _, paired, lone):
            return [("text", {"paired": writer.percent(paired), "lone": writer.percent(lone)})]
        case kinds.Inconclusive(_, required, more, above, obstacle):
            which: tuple[str, dict[str, object]] = ("required" if required else "usual", {})
            if more and more > min(max(3 * reading.items, FEW_MORE), MOST_MORE):
                obstacle = "near"
            return [which, (obstacle, {}) if obstacle else ("above" if above else "below", {"count": more})]
        case kinds.SmallSample(items, rare):
            limits = reading.result.limits
            few = "unbounded" if not limits else "no_width" if limits[0] == limits[1] else "few"
            few = "under_range" if limits and limits[0] < -1 <= (reading.result.estimate or 0) else few
            counts = {few: items if items < reading.variable.kind.few_items else 0, "rare": len(rare)}
            return [(key, {"count": count}) for key, count in counts.items() if count]
        case kinds.ExcludedItems(count) if count == reading.n.items:
            return [("all", {})]
        case kinds.ExcludedItems(count):
            parts = [
                writer.say(f"findings.excluded_items.{why}", count=number)
                for why in ("unrated", "rated_once")
                if (number := getattr(finding, why))
            ]
            in_chance = finding.rated_once and reading.part(PairedOnly)
            form = (
                "first_reading" if writer.is_on_first_reading(reading) else "repeated" if reading.distinct else "text"
            )
            return [
                (form, {"count": reading.n.items, "why": writer.listed(parts)}),
                ("in_chance" if in_chance else "left_out", {"count": count}),
            ]
        case kinds.ConstantScore(raters):
            return [("text", {"count": len(raters)})]
        case kinds.UnusedCategory(categories):
            return [("text", {"count": len(categories)})]
        case kinds.MainConfusion() if reading.choice.pair.weighting:
            return [("weighted", {})]
        case kinds.RatersDifferInLevel() if isinstance(icc := reading.result, Estimate):
            others = writer.span(
                replace(icc, ci_low=icc.other_raters_low, ci_high=icc.other_raters_high), reading.places
            )
            says_more = writer.outcome.retested or others not in (NONE, writer.span(icc, reading.places))
            return [(key, {"others": others}) for key in ("text", "others")[: 2 if says_more else 1]]
        case kinds.ProportionalBias(slope):
            first, second = map(writer.who, reading.raters)
            return [
                ("rises" if slope > 0 else "falls", {"slope": writer.score(slope, 2), "first": first, "second": second})
            ]
        case kinds.OccasionShift(raters, least, most):
            first, *_, last = map(writer.occasion, writer.outcome.occasions)
            sizes = [writer.with_unit(reading.variable, x) for x in writer.scores(least, most)]
            shift = {"first": first, "last": last, "size": writer.stretch(sizes), "count": len(raters)}
            return [("text", {**shift, "raters": writer.listed(map(writer.rater, raters), 6)})]
        case kinds.FewClusters(clusters):
            return [("text", {"count": clusters, "clusters": writer.clusters(clusters)})]
        case kinds.WideInterval():
            facts: dict[str, object] = {
                "wald": writer.wald(reading.result, reading.places),
                "items": writer.items(reading.items),
            }
            return [("weighted" if reading.coefficient.weighting else "text", facts)]
        case kinds.MainDispute(way):
            return [(way, {})]
        case kinds.UnmarkedOrUnseen(count) | kinds.FewSpans(count) | kinds.ReferenceGaps(count):
            return [("text", {"count": count})]
        case kinds.ConfusedLabels(_, _, count):
            return [("pairs" if len(reading.raters) > 2 else "text", {"count": count})]
        case kinds.RaterBias():
            test = writer.listed(writer.say(f"findings.rater_bias.tests.{name}") for name in reading.tests)
            return [("text", {"rater": writer.who(finding.rater), "other": writer.who(finding.other), "test": test})]
        case kinds.OutlyingRater():
            return [("text", _with_everyone(writer, reading))]
        case kinds.RatersAtChance(raters, _, without):
            facts = _with_everyone(writer, reading) | {"count": len(raters)}
            facts["raters"] = writer.listed(map(writer.rater, raters), MOST_NAMED)
            return [(key, facts) for key in ("text", "without")[: 1 if without is None else 2]]
        case _:
            return [("text", {})]


def _with_everyone(writer: Writer, reading: Reading) -> dict[str, object]:
    """The coefficient that is given without some rater, as it is with all."""
    whole = writer.coefficient(reading.coefficients[reading.choice.without].estimate, reading.places)
    return {"the": writer.name(reading.choice.without, "brief"), "value": whole}


def _told_apart(writer: Writer, first: float, second: float) -> list[str]:
    """Two different means, with the digits that it takes to show it."""
    written = (writer.scores(first, second, digits=digits) for digits in range(3, 14))
    return next((both for both in written if both[0] != both[1]), writer.scores(first, second))


def shared_remark(writer: Writer, readings: Sequence[Reading], kind: type[Finding]) -> str:
    """One sentence for a finding that several results have."""
    findings = [finding for reading in readings if (finding := reading.finding(kind))]
    facts: dict[str, object] = {}
    if kind is kinds.PrevalenceParadox:
        facts["agreement"] = writer.percent(min(reading.agreement or 0 for reading in readings))
        facts["range"] = paradox.rare_range(writer, readings)
    if few := [finding.clusters for finding in findings if isinstance(finding, kinds.FewClusters)]:
        facts["clusters"] = writer.clusters(max(few))
    key = "shared"
    if small := [finding for finding in findings if isinstance(finding, kinds.SmallSample)]:
        if all(finding.items < readings[0].variable.kind.few_items for finding in small):
            key = "shared_few"
        elif all(finding.rare for finding in small):
            key = "shared_rare"
    if unsure := [finding for finding in findings if isinstance(finding, kinds.Inconclusive)]:
        least = list(map(writer.threshold, sorted({own.threshold for own in unsure})))
        key = "shared_required" if unsure[0].required else "shared_several" if len(least) > 1 else "shared"
        facts["threshold"] = writer.listed(least, style="or")
    values = [finding.without for finding in findings if isinstance(finding, kinds.ExtremeItems)]
    if values and len(defined := [value for value in values if value is not None]) == len(values):
        low, high = (writer.coefficient(end(defined), readings[0].places) for end in (min, max))
        key, facts["range"] = (
            "shared_range",
            low if low == high else writer.say("format.span.plain", low=low, high=high),
        )
    return writer.say(f"findings.{findings[0].code}.{key}", **facts)


def worth_saying(reading: Reading) -> list[Finding]:
    """Less those that another finding says better, such as a low value that a constant rater makes certain."""
    silent: tuple[type[Finding], ...] = (kinds.BelowClinicalFloor,) if reading.finding(kinds.Negative) else ()
    if reading.finding(kinds.ConstantRater):
        silent = (kinds.BelowClinicalFloor, kinds.Negative, kinds.Borderline, kinds.SpansBands, kinds.PrevalenceParadox)
    if reading.finding(kinds.LoneRatings):
        silent += (kinds.OutlyingRater, kinds.Negative)
    outlier, at_chance = reading.finding(kinds.OutlyingRater), reading.finding(kinds.RatersAtChance)
    if outlier and at_chance and outlier.rater in at_chance.raters:
        silent += (kinds.OutlyingRater,)
    if reading.scale.bands_interval:
        silent += (kinds.SpansBands,)
    if reading.finding(kinds.NoCoefficient):
        silent = (kinds.UnusedCategory,)
    return [finding for finding in reading.findings if not isinstance(finding, silent)]
