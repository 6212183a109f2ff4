"""Findings as sentences."""

from collections.abc import Sequence

from interjuge.findings import kinds
from interjuge.findings.kinds import Finding
from interjuge.findings.outcome import Reading
from interjuge.findings.rules import SMALL_SAMPLE
from interjuge.report.document import prose
from interjuge.report.words import capitalised
from interjuge.report.writer import Writer


def remark(writer: Writer, reading: Reading, finding: Finding) -> str:
    """The finding's fields fill the blanks of its message, each written as its name says."""
    facts = {name: _written(writer, reading, name, value) for name, value in vars(finding).items()}
    facts |= {"the": writer.name(reading.headline, "brief"), "value": writer.headline(reading)}
    facts |= {"span": writer.aside(writer.span(reading.result, reading.places))}
    facts["The"] = capitalised(str(facts["the"]))
    sentences = (
        writer.say(f"findings.{finding.code}.{key}", **facts | more) for key, more in _forms(writer, reading, finding)
    )
    return prose(*sentences)


def _written(writer: Writer, reading: Reading, name: str, value: object) -> object:
    match name, value:
        case (("category" | "first" | "second" | "rarest"), str(label)):
            return writer.category(reading.variable, label)
        case (("rare" | "categories"), tuple(labels)):
            return writer.listed(writer.quote(writer.category(reading.variable, label)) for label in labels)
        case (("rater" | "other"), str(rater)):
            return writer.rater(rater)
        case (("low" | "high"), str(band)):
            return writer.band(reading.scale, band, "phrase")
        case "p", float(p):
            return writer.p(p)
        case "without", float(figure):
            return writer.coefficient(figure, reading.places)
        case "threshold", float(figure):
            return writer.threshold(figure)
        case _, float(share):
            return writer.percent(share)
        case _, int(count) if not isinstance(count, bool):
            return count if name == "count" else writer.integer(count)
    return value


def _forms(writer: Writer, reading: Reading, finding: Finding) -> list[tuple[str, dict[str, object]]]:
    """Which of a finding's messages apply, each with any further facts."""
    match finding:
        case kinds.Undefined(reason):
            key = "constant_scores" if reason == "single_category" and reading.agreement is None else reason
            return [(key, {"agreement": writer.percent(reading.agreement)})]
        case kinds.Negative(clearly, reversed_coding):
            return [
                ("clearly" if clearly else "unclear", {}),
                *([("reversed", {})] if reversed_coding else []),
            ]
        case kinds.ArmsDifferInPrevalence():
            return [("gap", {}), ("inflated" if finding.inflated else "care", {})]
        case kinds.Inconclusive(_, required, more):
            which: tuple[str, dict[str, object]] = ("required" if required else "usual", {})
            return [which, ("too_near", {}) if more is None else ("more", {"count": more})]
        case kinds.SmallSample(items, rare):
            counts = {"few": items if items < SMALL_SAMPLE else 0, "rare": len(rare)}
            return [(key, {"count": count}) for key, count in counts.items() if count]
        case kinds.ExcludedItems(count) if count == reading.n.items:
            return [("all", {})]
        case kinds.ExcludedItems(count):
            parts = [
                writer.say(f"findings.excluded_items.{why}", count=number)
                for why in ("unrated", "rated_once", "incomplete")
                if (number := getattr(finding, why))
            ]
            return [
                ("text", {"count": reading.n.items, "why": writer.listed(parts)}),
                ("left_out", {"count": count}),
                *([("in_chance", {})] if finding.rated_once and "paired_items_only" in reading.statistics else []),
            ]
        case kinds.UnusedCategory(categories):
            return [("text", {"count": len(categories)})]
        case kinds.FewClusters(clusters):
            return [("text", {"count": clusters})]
        case kinds.OutlyingRater():
            whole = writer.coefficient(reading.statistics[reading.without_key].estimate, reading.places)
            return [("text", {"the": writer.name(reading.without_key, "brief"), "value": whole})]
        case _:
            return [("text", {})]


def shared_remark(writer: Writer, readings: Sequence[Reading], kind: type[Finding]) -> str:
    """One sentence for a finding that several results have."""
    findings = [finding for reading in readings if (finding := reading.finding(kind))]
    facts: dict[str, object] = {}
    if kind is kinds.PrevalenceParadox:
        facts["agreement"] = writer.percent(min(reading.agreement or 0 for reading in readings))
    return writer.say(f"findings.{findings[0].code}.shared", **facts)


def worth_saying(reading: Reading) -> list[Finding]:
    """Less those that another finding explains better: a low value that prevalence or a constant rater accounts for."""
    explained = reading.finding(kinds.PrevalenceParadox) or reading.finding(kinds.ConstantRater)
    negative = reading.finding(kinds.Negative)
    silent: tuple[type[Finding], ...] = (kinds.BelowClinicalFloor,) if negative else ()
    if explained:
        silent = (
            kinds.BelowClinicalFloor,
            kinds.Negative,
            kinds.OutlyingRater,
            kinds.Borderline,
            kinds.SpansBands,
        )
    if reading.finding(kinds.LoneRatings):
        silent += (kinds.OutlyingRater, kinds.Negative)
    if reading.finding(kinds.ConstantRater):
        silent += (kinds.PrevalenceParadox,)
    if reading.finding(kinds.Undefined):
        silent = (kinds.UnusedCategory,)
    return [finding for finding in reading.findings if not isinstance(finding, silent)]
