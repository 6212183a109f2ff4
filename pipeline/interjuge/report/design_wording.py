"""The sentences on occasions, on groups of raters, and on accuracy against a reference."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from interjuge.analyses.measured import Measured
from interjuge.analyses.rater_groups import RaterGroups, Two
from interjuge.analyses.repeatability import Repeatability
from interjuge.core.estimate import Estimate, Value
from interjuge.findings import scale_for
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import capitalised
from interjuge.report import measurements
from interjuge.report.by_slice import MOST_LISTED, in_each, quoted
from interjuge.report.writer import Writer

MOST_GROUPS = 3
"""With more, the wording gives no pairs of groups."""


def quality(reading: Reading) -> str:
    """Scores have a reliability, and labels an agreement."""
    return "reliability" if reading.choice.subset.takes_repeats else "agreement"


def repeated(writer: Writer, reading: Reading) -> Repeatability | None:
    """In a test-retest study, that is the headline already."""
    return None if writer.outcome.retested else reading.part(Repeatability)


def is_fully_repeated(writer: Writer, reading: Reading) -> bool:
    """Whether no reading is missing, on any occasion."""
    found = repeated(writer, reading)
    return not found or found.readings == reading.n.items * len(reading.raters) * len(found.occasions)


def banded(writer: Writer, reading: Reading, own: Measured, form: str = "name") -> str:
    scale = scale_for(reading, own.coefficient)
    assert scale
    return writer.bands(scale, scale.reached(own.result.estimate, own.result.limits), form)


def intra_rater(writer: Writer, reading: Reading, key: str) -> str | None:
    """The pooled value, in the sentence under `key`."""
    if not (found := repeated(writer, reading)):
        return None
    values = _in_each(writer, reading, Repeatability, lambda own: own.pooled.result)
    raters, form = repeaters(writer, reading), quality(reading)
    who = "one" if len(raters) == 1 else "all" if len(raters) >= len(reading.compared_raters) else "some"
    facts = {"name": writer.name(found.pooled.coefficient, "the"), "values": values, "items": _subset(writer, reading)}
    facts |= {"rater": writer.rater(raters[0]), "raters": writer.spelt(len(raters))}
    if values and not writer.is_read_by_arm(reading):
        values = writer.with_interval(found.pooled.result, reading.places)
        facts["values"] = writer.say(
            "design.banded", value=values, band=banded(writer, reading, found.pooled, "phrase")
        )
    return writer.say(f"{key}.{form}.{who}", **facts) if values else None


def repeaters(writer: Writer, reading: Reading) -> list[str]:
    """The raters who rated an item again."""
    found = repeated(writer, reading)
    return list(found.raters) if found else []


def _subset(writer: Writer, reading: Reading) -> str:
    """How many items were rated again, in the results quoted, unless all were."""
    parts = [(found.pooled.n, own.items) for own in quoted(writer, reading) if (found := repeated(writer, own))]
    if all(again == items for again, items in parts):
        return ""
    fewest, most = min(parts)[0], max(parts)[0]
    items = writer.items(most)
    items = items if fewest == most else writer.say("format.span.plain", low=writer.integer(fewest), high=items)
    return writer.say(f"design.subset.{'each_arm' if writer.is_read_by_arm(reading) else 'whole'}", items=items)


def _in_each(
    writer: Writer, reading: Reading, kind: type, value: Callable[..., Value | None], signed: bool = False
) -> str | None:
    written = partial(writer.with_span, places=reading.places, signed=signed)
    return in_each(writer, reading, lambda own: (part := own.part(kind)) and value(part), written)


def results(writer: Writer, reading: Reading) -> Iterator[str | None]:
    """For the full wording."""
    if found := repeated(writer, reading):
        yield intra_rater(writer, reading, "design.wording.intra")
        yield _each_rater(writer, reading)
        yield measurements.errors(
            writer,
            reading,
            lambda own: part.pooled.errors if (part := own.part(Repeatability)) else None,
            "design.wording.sem",
        )
        if gaps := _in_each(writer, reading, Repeatability, lambda own: own.difference, signed=True):
            assert found.between
            form = "gap" if found.between.coefficient == reading.coefficient else "gap_to"
            yield writer.say(f"design.wording.{form}", values=gaps, the=writer.name(found.between.coefficient, "the"))
    if groups := reading.part(RaterGroups):
        yield from _groups(writer, reading, groups)


def _each_rater(writer: Writer, reading: Reading) -> str | None:
    parts = filter(None, (own.part(Repeatability) for own in quoted(writer, reading)))
    values = sorted(x for part in parts for own in part.raters.values() if (x := own.result.estimate) is not None)
    low, high = (writer.coefficient(x, reading.places) for x in (values[:1] + values[-1:] or [0, 0]))
    return writer.say("design.wording.raters", low=low, high=high) if low != high else None


def _groups(writer: Writer, reading: Reading, groups: RaterGroups) -> Iterator[str]:
    def within(name: str, own: RaterGroups) -> Value:
        return own.within[name].result

    def between(two: Two, own: RaterGroups) -> Value:
        return own.between[two].result

    def gap(two: Two, own: RaterGroups) -> Value:
        return own.differences[two]

    for name in groups.within:
        if values := _in_each(writer, reading, RaterGroups, partial(within, name)):
            raters = writer.raters(len(writer.outcome.rater_groups[name]))
            yield writer.say(f"design.wording.within.{quality(reading)}", group=name, raters=raters, values=values)
    for two in groups.between if len(writer.outcome.rater_groups) <= MOST_GROUPS else ():
        if values := _in_each(writer, reading, RaterGroups, partial(between, two)):
            yield writer.say(f"design.wording.between.{quality(reading)}", first=two[0], second=two[1], values=values)
    for two in groups.differences if len(writer.outcome.rater_groups) <= MOST_GROUPS else ():
        if values := _in_each(writer, reading, RaterGroups, partial(gap, two), signed=True):
            yield writer.say("design.wording.group_gap", first=two[0], second=two[1], values=values)


def accuracy(writer: Writer, reading: Reading) -> Iterator[str]:
    """The raters' lowest and highest sensitivity and specificity, for a yes/no question."""
    labels = reading.variable.categories
    shown = [arm for arm in reading.arms if arm.against_reference] if reading.distinct else [reading]
    for own in (
        shown if len(labels) == 2 and reading.variable.kind.is_cross_tabulated and len(shown) <= MOST_LISTED else ()
    ):
        columns = [[pair.sensitivity[labels[0]] for pair in own.against_reference]]
        columns.append([pair.specificity[labels[0]] for pair in own.against_reference])
        figures = [sorted(x for value in column if (x := value.estimate) is not None) for column in columns]
        if all(figures):
            sensitivity, specificity = (writer.stretch(list(map(writer.percent, column))) for column in figures)
            facts = {"sensitivity": sensitivity, "specificity": specificity, "arm": own.arm}
            differ = any(writer.percent(column[0]) != writer.percent(column[-1]) for column in figures)
            facts["who"] = writer.say("design.wording.by_rater") if differ else ""
            category = writer.category(reading.variable, labels[0])
            yield writer.say(
                f"design.wording.{'accuracy' if own is reading else 'accuracy_in_arm'}", category=category, **facts
            )


def methods(writer: Writer, reading: Reading, names_weights: bool = True) -> Iterator[str]:
    """Variables that differ only in their weights can share its sentences, unless it `names_weights`."""

    def name(own: Measured) -> str:
        return writer.name(own.coefficient if names_weights else replace(own.coefficient, weighting=None), "the")

    form = quality(reading)
    if found := repeated(writer, reading):
        yield writer.say(f"design.methods.{'all_readings' if reading.variable.kind.has_scores else 'first_reading'}")
        who = "one" if len(found.raters) == 1 else "several"
        yield writer.say(f"design.methods.intra.{form}.{who}", the=name(found.pooled))
        if form == "agreement" and isinstance(found.pooled.result.limits, tuple) and len(found.raters) > 1:
            yield writer.say(
                f"design.methods.pooled_interval.{'score' if writer.study.interval == 'score' else 'wald'}"
            )
        if left_out := {
            rater for own in quoted(writer, reading) if (part := own.part(Repeatability)) for rater in part.left_out
        }:
            yield writer.say("design.methods.left_out", count=len(left_out))
    if groups := reading.part(RaterGroups):
        if names := dict.fromkeys(map(name, groups.within.values())):
            yield writer.say(f"design.methods.within.{form}", the=writer.listed(names))
        for own in list(groups.between.values())[:1]:
            yield capitalised(writer.say(f"design.methods.between.{form}", the=name(own)))
    if (found or groups) and reading.coefficient.weighting and not names_weights:
        yield writer.say("design.methods.same_weights")
    if (found and isinstance(found.difference, Estimate)) or (groups and groups.differences):
        yield writer.say("design.methods.differences")
