"""Data and methods: where every rating went, why this coefficient, its limits, and the sources."""

from collections.abc import Iterator
from itertools import pairwise

from interjuge.core.estimate import Estimate
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import bibliography
from interjuge.report.document import Element, Heading, Paragraph, Table, Together, prose
from interjuge.report.sections import accounts
from interjuge.report.sections.scale import has_mchugh
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.metrics import distances

MOST_WEIGHTS = 12


def section(writer: Writer) -> Iterator[Element]:
    yield Heading(writer.say("headings.data"))
    yield from accounts.section(writer)
    overall = writer.outcome.overall
    choices = dict.fromkeys(sentence for reading in overall for sentence in _choice(writer, reading))
    yield Paragraph(prose(*choices), writer.say("methods.choice_lead"))
    yield from _weights(writer)
    yield Together(list(_closing(writer)))  # so that the last page is never a few stray lines


def _closing(writer: Writer) -> Iterator[Element]:
    if intervals := prose(*_intervals(writer)):
        yield Paragraph(intervals, writer.say("methods.intervals_lead"))
    yield Paragraph(writer.say("methods.limits"), writer.say("methods.limits_lead"))
    yield Heading(writer.say("headings.references"), 3)
    yield from (Paragraph(source, style="small") for source in _references(writer))
    yield Heading(writer.say("headings.files"), 3)
    yield from accounts.provenance(writer)


def _choice(writer: Writer, reading: Reading) -> Iterator[str]:
    variable, coefficient = reading.variable, COEFFICIENTS[reading.headline]
    if variable.headline and variable.type != "multilabel":
        yield writer.say("methods.choice.own", the=writer.name(reading.headline, "the"))
    elif variable.type in ("multilabel", "continuous"):
        yield writer.say(f"methods.choice.{'sets' if variable.type == 'multilabel' else coefficient.family.kind}")
    else:
        yield writer.say(f"methods.choice.{coefficient.family.key}")
    if reading.coincidence is not None:
        yield writer.say("methods.choice.coincidence")
    if reading.category_ratings is not None:
        if coefficient.is_kappa:
            yield writer.say("methods.choice.companions")
        yield writer.say("methods.choice.specific")
    if writer.study.reference:
        yield writer.say(
            f"methods.choice.{'only_rater' if writer.study.reference in reading.raters else 'reference'}",
            reference=writer.study.reference,
        )


def _weights(writer: Writer) -> Iterator[Element]:
    """Each distinct set of weights once. The user's own are printed whole."""
    sentences: dict[str, None] = {}
    tables: dict[str, Table] = {}
    for reading in writer.outcome.overall:
        variable, weighting = reading.variable, COEFFICIENTS[reading.headline].weighting
        if weighting is None:
            continue
        labels, weights = variable.categories, 1 - distances(variable, weighting)
        steps = {round(b - a, 9) for a, b in pairwise(variable.scores)}
        scores = writer.say("format.semicolon").join(map(writer.exact, variable.scores[:30]))
        spacing = writer.say("methods.weights.equal" if len(steps) == 1 else "methods.weights.scores", scores=scores)
        sentences[writer.say(f"methods.weights.{weighting}", spacing=spacing)] = None
        if weighting == "custom" and len(labels) <= MOST_WEIGHTS:
            rows = [
                [f"{i}. {label}", *(writer.number(w, 2) for w in row)]
                for i, (label, row) in enumerate(zip(labels, weights, strict=True), 1)
            ]
            header = ["", *map(str, range(1, len(labels) + 1))]
            tables[str(rows)] = Table(writer.say("methods.weights.table"), header, rows, "l" + "r" * len(labels))
    if sentences:
        yield Paragraph(prose(*sentences), writer.say("methods.weights.lead"))
    yield from tables.values()


def _methods_used(writer: Writer) -> dict[str, None]:
    """Of the coefficients that the report prints: their families, intervals and tests."""
    used: dict[str, None] = {}
    for reading in writer.outcome.current:
        for key, value in reading.statistics.items():
            if isinstance(value, Estimate) and (key in COEFFICIENTS or key in ("prevalence_index", "mean_difference")):
                used[COEFFICIENTS[key].family.key if key in COEFFICIENTS else key] = None
                used |= dict.fromkeys(
                    filter(None, [value.interval, "clusters" if "clusters" in value.details else None])
                )
        used[COEFFICIENTS[reading.headline].family.key] = None
        if reading.result.z is not None:
            used["null_test"] = None
        if COEFFICIENTS[reading.headline].weighting:
            used["weights"] = None
    if any(comparison.difference.limits for comparison in writer.outcome.comparisons):
        used["mover"] = None
    if any(found.test.p is not None for found in writer.outcome.homogeneity):
        used["homogeneity"] = None
    return used


def _intervals(writer: Writer) -> Iterator[str]:
    used = _methods_used(writer)
    for key in writer.messages:
        if key.startswith("methods.intervals.") and key.rpartition(".")[2] in used:
            yield writer.say(key)


def _references(writer: Writer) -> list[str]:
    used = [*_methods_used(writer), *(reading.scale.key for reading in writer.outcome.current)]
    if any(map(has_mchugh, writer.outcome.current)):
        used.append("mchugh")
    return sorted({source for source, methods in bibliography().items() if set(methods) & set(used)})
