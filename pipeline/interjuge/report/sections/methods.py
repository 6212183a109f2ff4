"""Data and methods: where every rating went, why this coefficient, its limits, and the sources."""

from collections.abc import Iterator

from interjuge.analyses.measured import Measured
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.analyses.scores import Bias
from interjuge.analyses.spans import OnUnits
from interjuge.core.estimate import Estimate
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import bibliography, capitalised
from interjuge.report import conflicts
from interjuge.report.by_slice import second_opinion
from interjuge.report.design_wording import repeated
from interjuge.report.document import Element, Heading, Paragraph, Table, Together, prose
from interjuge.report.sections import accounts
from interjuge.report.sections.details import is_in_full
from interjuge.report.sections.scale import has_mchugh
from interjuge.report.summary_wording import pools
from interjuge.report.trial_wording import cases_of
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.scores.errors import Errors
from interjuge.stats.tables import Coincidences

MOST_NAMED = 6
MOST_WEIGHTS = 12


def section(writer: Writer) -> Iterator[Element]:
    yield Heading(writer.say("headings.data"))
    yield from accounts.section(writer)
    yield from conflicts.table(writer)
    overall = writer.outcome.overall
    choices = dict.fromkeys(sentence for reading in overall for sentence in _choice(writer, reading))
    yield Paragraph(prose(*choices), writer.say("methods.choice_lead"))
    yield from _weights(writer)
    if intervals := prose(*_intervals(writer)):
        yield Paragraph(intervals, writer.say("methods.intervals_lead"))
    yield Paragraph(writer.say("methods.limits"), writer.say("methods.limits_lead"))
    closing = [*references(writer), Heading(writer.say("headings.files"), 3), *accounts.provenance(writer)]
    yield Together(closing)  # so that the last page is never a few stray lines


def _choice(writer: Writer, reading: Reading) -> Iterator[str]:
    variable, coefficient = reading.variable, reading.coefficient
    if variable.headline:
        yield writer.say("methods.choice.own", the=writer.name(coefficient, "the"))
    elif not reading.raters and not variable.kind.whole:
        yield writer.say(f"methods.choice.anonymous.{variable.kind.rationale(coefficient)}")
    else:
        yield writer.say(f"methods.choice.{variable.kind.rationale(coefficient)}")
    if reading.table and not variable.headline and reading.choice.second_opinion in _printed(writer, reading):
        yield writer.say("methods.choice.second_opinion")
    if isinstance(reading.table, Coincidences):
        yield writer.say("methods.choice.coincidence")
    if reading.table:
        if coefficient.has_mchugh_floor:
            yield writer.say(f"methods.choice.companions{'' if is_in_full(writer, reading) else '_in_the_file'}")
        yield writer.say("methods.choice.specific")
    if writer.study.reference and (variable.reference or not writer.study.has_truths):
        yield writer.say(
            f"methods.choice.{'only_rater' if writer.study.reference in reading.raters else 'reference'}",
            reference=writer.study.reference,
        )


def _weights(writer: Writer) -> Iterator[Element]:
    """Each distinct set of weights once. The user's own are printed whole."""
    sentences: dict[str, None] = {}
    owners: dict[tuple[tuple[str, ...], ...], list[Reading]] = {}
    for reading in writer.outcome.overall:
        variable, weighting = reading.variable, reading.coefficient.weighting
        if weighting is None:
            continue
        labels, weights = writer.categories(variable), reading.weights
        scores = writer.say("format.semicolon").join(map(writer.exact, variable.scores[:30]))
        spacing = writer.say(f"methods.weights.{'equal' if reading.has_even_steps else 'scores'}", scores=scores)
        sentences[writer.say(f"methods.weights.{weighting}", spacing=spacing)] = None
        if weighting == "custom" and len(labels) <= MOST_WEIGHTS:
            rows = tuple(
                (f"{i}. {label}", *(writer.number(w, 2) for w in row))
                for i, (label, row) in enumerate(zip(labels, weights, strict=True), 1)
            )
            owners.setdefault(rows, []).append(reading)
    if sentences:
        yield Paragraph(prose(*sentences), writer.say("methods.weights.lead"))
    for rows, own in owners.items():
        caption = writer.say("methods.weights.table")
        if len(own) == 1:
            caption = writer.captioned(own[0].variable, caption)
        else:
            caption = prose(capitalised(writer.named(own, MOST_NAMED)) + ".", caption)
        yield Table(caption, ["", *map(str, range(1, len(rows) + 1))], list(map(list, rows)), "l" + "r" * len(rows))


def _printed(writer: Writer, reading: Reading) -> list[Coefficient]:
    """A result in brief has no table of coefficients. Sets and spans give all theirs in any case."""
    if is_in_full(writer, reading) or not (reading.table or reading.variable.kind.has_scores):
        return list(reading.coefficients)
    beside = second_opinion(writer, reading) if reading in writer.featured else None
    return [reading.coefficient, *filter(None, [beside])]


def _methods_used(writer: Writer) -> set[str]:
    """Of the coefficients that the report prints: their sources, intervals and tests."""
    used: set[str] = set()
    for reading in writer.outcome.current:
        for coefficient in _printed(writer, reading):
            if isinstance(value := reading.coefficients[coefficient], Estimate):
                used.update(coefficient.sources, filter(None, [value.interval, "clusters" if value.clusters else None]))
        if reading.coefficient.has_mchugh_floor:  # its companions are named, at least
            used.update(source for own in reading.coefficients if not own.follows_prevalence for source in own.sources)
        if reading.pairs and reading in writer.featured:
            used.update(reading.choice.pair.sources)
        used.update(reading.coefficient.sources)
        if (bias := reading.part(Bias)) and bias.limits:
            used.add("mean_difference")
        if on_units := reading.part(OnUnits):
            used.update([f"{on_units.coefficient.key}_on_units"], ["pooled_kappa"] * (len(writer.outcome.overall) > 1))
        if reading.result.z is not None:
            used.add("null_test")
        if reading.coefficient.weighting:
            used.add("weights")
        if (errors := reading.part(Errors)) and errors.sem.estimate is not None:
            used.add("sem")
        for _, tried in cases_of([reading]):
            used.update(tried.panel.coefficient.sources, ["alt_test"] * bool(tried.alt_test.duels))
            used.update(filter(None, [getattr(tried.difference, "interval", None)]))
        for own in _subsets(writer, reading):
            used.update(own.coefficient.sources)
    is_set_apart = any(repeated(writer, reading) for reading in writer.outcome.current)
    if is_set_apart or any(comparison.difference.limits for comparison in writer.outcome.comparisons):
        used.add("mover")
    tried_ways = {getattr(own.difference, "interval", None) for _, own in cases_of(writer.outcome.current)}
    if "mover" in used and tried_ways - {"mover", None}:
        used.add("own_difference")
    if any(found.test.p is not None for found in writer.outcome.homogeneity):
        used.add("homogeneity")
    return used


def _subsets(writer: Writer, reading: Reading) -> Iterator[Measured]:
    if again := repeated(writer, reading):
        yield again.pooled
    if groups := reading.part(RaterGroups):
        yield from (*groups.within.values(), *groups.between.values())


def _intervals(writer: Writer) -> Iterator[str]:
    """In the catalogue's order."""
    used = {f"methods.intervals.{method}" for method in _methods_used(writer)}
    jackknifed = dict.fromkeys(
        writer.name(own, "the")
        for reading in writer.outcome.current
        for own in _printed(writer, reading)
        if getattr(reading.coefficients[own], "interval", None) == "jackknife"
    )
    return (writer.say(key, names=writer.listed(jackknifed)) for key in writer.messages if key in used)


def references(writer: Writer) -> list[Element]:
    """Under their heading."""
    used = ["guidelines", *_methods_used(writer), *(reading.scale.key for reading in writer.outcome.current)]
    if any(map(has_mchugh, writer.outcome.current)):
        used.append("mchugh")
    if writer.summarised and pools(writer):
        used.append("pooled_kappa")
    cited = sorted((source for source, methods in bibliography().items() if set(methods) & set(used)), key=str.casefold)
    return [Heading(writer.say("headings.references"), 3), *(Paragraph(source, style="source") for source in cited)]
