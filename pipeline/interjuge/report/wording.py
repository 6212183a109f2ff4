"""The sentences to paste into a paper: short, full and methods."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interjuge.core.estimate import Estimate
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import capitalised
from interjuge.report import by_arm, design_wording, measurements, paradox, trial_wording
from interjuge.report.by_slice import in_each, second_opinion
from interjuge.report.document import prose
from interjuge.report.methods_wording import methods
from interjuge.report.remarks import remark
from interjuge.report.spans import wording as spans
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.agreement import PercentAgreement


@dataclass(frozen=True, slots=True)
class Wording:
    short: str
    full: str
    methods: str


def wording(writer: Writer, reading: Reading) -> Wording:
    return Wording(short(writer, reading), full(writer, reading), methods(writer, [reading], [reading]))


def in_context(writer: Writer, reading: Reading, sentence: str) -> str:
    """Opens with the variable, the round and the arm, if the study has them."""
    variable = reading.variable
    label = None if variable.label is None else writer.label(variable, variable.label)
    names = {"variable": writer.title(variable), "label": label, "round": reading.round, "arm": reading.arm}
    parts = [writer.say(f"wording.context.{key}", name=name) for key, name in names.items() if name is not None]
    return capitalised(", ".join([*parts, sentence]))


def _facts(writer: Writer, reading: Reading) -> dict[str, object]:
    raters, is_counted = writer.panel(reading), reading.raters and writer.study.reference not in reading.raters
    the_raters = writer.say("wording.the", raters=raters) if is_counted else raters
    return {
        "raters": raters,
        "the_raters": the_raters,
        "categories": writer.spelt(len(reading.variable.categories)),
        "agreement": writer.percent(reading.agreement),
        "name": writer.name(reading.coefficient),
        "the": writer.name(reading.coefficient, "the"),
        "with_interval": writer.with_interval(reading.result, reading.places),
        "band": writer.own_band(reading, "phrase"),
        "band_name": writer.own_band(reading),
        "scale": writer.say(f"scales.{reading.scale.key}.the"),
    }


def _family(reading: Reading) -> str:
    """The family of sentences that fits the variable."""
    return reading.variable.kind.sentences if reading.variable.label is None else "label"


def _form(reading: Reading) -> str:
    """The same, for the sentences in which categories go by the number of raters."""
    kind = reading.variable.kind
    return ("two" if len(reading.raters) == 2 else "many") if kind.is_cross_tabulated else kind.sentences


def _negative(reading: Reading) -> kinds.Negative | None:
    """A negative reliability of scores is not called agreement below chance."""
    return None if reading.variable.kind.has_scores else reading.finding(kinds.Negative)


def undefined(writer: Writer, reading: Reading) -> str:
    return in_context(writer, reading, _undefined(writer, reading, _facts(writer, reading)))


def _undefined(writer: Writer, reading: Reading, facts: dict[str, object]) -> str:
    assert not isinstance(reading.result, Estimate)
    reason = reading.result.reason
    key = "constant_scores" if reason == "single_category" and reading.variable.kind.has_scores else reason
    return writer.say(f"wording.undefined.{key}", **facts)


def short(writer: Writer, reading: Reading) -> str:
    return prose(_short(writer, reading), *trial_wording.verdicts(writer, reading, "past"))


def _short(writer: Writer, reading: Reading) -> str:
    facts, value = _facts(writer, reading), reading.result.estimate
    intra = design_wording.intra_rater(writer, reading, "design.wording.intra")
    if value is None:
        return prose(undefined(writer, reading), *_caveats(writer, reading), intra)
    if writer.is_read_by_arm(reading):
        lead = in_context(writer, reading, by_arm.leading(writer, reading, "wording.by_arm", between=bool(intra)))
        return prose(lead, *_after_arms(writer, reading, facts), intra)
    verdict = "negative" if _negative(reading) else "band"
    facts |= {
        "value": facts["with_interval"]  # without which its band could not be checked
        if reading.scale.bands_interval
        else writer.coefficient(value, reading.fine_places),
        "verdict": writer.say(f"wording.verdict.{verdict}", **facts),
    }
    key = _form(reading)
    sentence = in_context(writer, reading, writer.say(f"wording.short.{key}", **facts))
    differ = by_arm.overall_test(writer, reading) if reading.arms and writer.arms_differ(reading) else None
    return prose(sentence, *_caveats(writer, reading), differ, intra)


def _caveats(writer: Writer, reading: Reading, in_full: bool = False) -> Iterator[str]:
    """The findings without which the pasted figure would mislead."""
    for finding in reading.findings:
        match finding:
            case kinds.ExtremeItems() | kinds.ConstantScore() | kinds.LoneRatings() | kinds.PairedItemsDiffer():
                yield remark(writer, reading, finding, "wording")
            case kinds.ProportionalBias() | kinds.OccasionShift() if in_full:
                yield remark(writer, reading, finding, "wording")
            case kinds.ConstantRater(_, category) if finding == reading.finding(kinds.ConstantRater):
                yield writer.say("wording.constant", category=writer.category(reading.variable, category))
            case kinds.PrevalenceParadox():
                yield paradox.explanation(writer, reading, finding, "wording.paradox")


def _agreement(writer: Writer, reading: Reading, facts: dict[str, object]) -> str | None:
    if reading.agreement is None:
        return None
    figure = writer.say("wording.full.unweighted", **facts) if reading.coefficient.weighting else facts["agreement"]
    return writer.say(f"wording.full.agreement.{_form(reading)}", agreement=figure)


def _after_arms(writer: Writer, reading: Reading, facts: dict[str, object]) -> list[str | None]:
    """What is left to say of a result, once its arms have been given."""
    of_arms = [by_arm.undefined(writer, reading), by_arm.dominated(writer, reading), *by_arm.caveats(writer, reading)]
    if reading.is_inflated:
        pooled = by_arm.pooled(writer, reading, "wording.by_arm")
        return [*of_arms, pooled, _agreement(writer, reading, facts), *_caveats(writer, reading)]
    shares = in_each(
        writer, reading, lambda arm: arm.coefficients.get(PercentAgreement()), lambda x: writer.percent(x.estimate)
    )
    return [_agreement(writer, reading, facts | {"agreement": shares}), *of_arms]


def _items(writer: Writer, reading: Reading) -> str:
    """How many were compared, as it stands in the middle of a sentence."""
    items = writer.under_arms(reading, writer.items(reading.items)) + ratings_each(writer, [reading])
    return items if reading.entries == reading.items else writer.say("format.inset", text=items)


def ratings_each(writer: Writer, readings: Sequence[Reading]) -> str:
    """What follows a number of items, unless every rater rated each."""
    numbers = writer.stretch([writer.exact(x) for x in sorted(round(own.n.ratings_each, 1) for own in readings)])
    if all(not own.raters and own.n.complete == own.n.paired for own in readings):
        return writer.say("wording.each_exactly", number=numbers)
    is_partial = (
        not own.raters or (own.entries > own.n.complete and own.n.ratings_each < len(own.compared_raters))
        for own in readings
    )
    return writer.say("wording.each", number=numbers) if any(is_partial) else ""


def full(writer: Writer, reading: Reading) -> str:
    beside = [*design_wording.results(writer, reading), *design_wording.accuracy(writer, reading)]
    beside += trial_wording.results(writer, reading)
    if reading.items:
        return prose(_full(writer, reading), *beside)
    return prose(undefined(writer, reading), *_caveats(writer, reading), *beside)


def _full(writer: Writer, reading: Reading) -> str:
    facts, result, family = _facts(writer, reading), reading.result, _family(reading)
    is_judged = writer.study.reference in reading.raters and not reading.variable.kind.whole
    key = f"against_reference.{family}" if is_judged else "overlap" if reading.variable.credits_overlap else family
    opening = in_context(writer, reading, writer.say(f"wording.full.{key}", **facts, items=_items(writer, reading)))
    if not isinstance(result, Estimate):
        return prose(opening, capitalised(_undefined(writer, reading, facts)), *_caveats(writer, reading))
    if writer.is_read_by_arm(reading):
        lead, test = by_arm.leading(writer, reading, "wording.by_arm_again"), by_arm.overall_test(writer, reading)
        return prose(opening, lead, *_after_arms(writer, reading, facts), test, *measurements.results(writer, reading))
    figures = [writer.equation(reading)]
    figures += [writer.p(result.p)] if result.p is not None else []
    negative = _negative(reading)
    verdict = "result" if not negative else "negative" if negative.clearly else "near_chance"
    return prose(
        opening,
        writer.say(f"wording.full.{verdict}", **facts, figures=", ".join(figures)),
        _agreement(writer, reading, facts),
        wide_interval(writer, reading),
        writer.say("wording.full.borderline") if reading.finding(kinds.Borderline) else None,
        _second_opinion(writer, reading),
        *measurements.results(writer, reading),
        *spans.results(writer, reading),
        *_caveats(writer, reading, in_full=True),
        *_arms(writer, reading),
        change(writer, reading),
    )


def _second_opinion(writer: Writer, reading: Reading) -> str | None:
    if not (coefficient := second_opinion(writer, reading)):
        return None
    figure = writer.with_interval(reading.coefficients[coefficient], 3 if reading.bands else reading.places)
    return capitalised(writer.say("wording.full.beside", the=writer.name(coefficient, "the"), value=figure))


def _arms(writer: Writer, reading: Reading) -> list[str | None]:
    if len(reading.arms) < 2 or not any(arm.is_defined for arm in reading.arms):
        return []
    mixed = reading.finding(kinds.ArmsDifferInPrevalence)
    return [
        by_arm.listed(writer, reading),
        by_arm.undefined(writer, reading),
        by_arm.dominated(writer, reading),
        *by_arm.caveats(writer, reading),
        writer.say("wording.arms.inflated") if mixed and mixed.inflated else None,
        by_arm.overall_test(writer, reading),
        writer.say("wording.arms.prevalence") if mixed and not mixed.inflated else None,
    ]


def change(writer: Writer, reading: Reading) -> str | None:
    """Since the round before."""
    found = writer.change(reading)
    if not found or not isinstance(found.difference, Estimate):
        return None
    low, high = found.difference.limits or (0, 0)
    key = "rose" if low > 0 else "fell" if high < 0 else "unclear"
    difference = writer.with_interval(found.difference, reading.places, signed=True)
    return writer.say(f"wording.change.{key}", before=found.first, difference=difference)


def wide_interval(writer: Writer, reading: Reading) -> str | None:
    """A reviewer would take such an interval for a typing error."""
    found = reading.finding(kinds.WideInterval)
    return remark(writer, reading, found, "wording") if found else None
