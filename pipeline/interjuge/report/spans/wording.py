"""The sentences that spans add to the verdict, the full wording and the methods."""

from collections.abc import Iterator

from interjuge.analyses.spans import OnUnits, Spans
from interjuge.core.marks import UNITS
from interjuge.findings.outcome import Reading
from interjuge.findings.overview import headlines
from interjuge.language.phrasebook import capitalised
from interjuge.report.writer import Writer


def units(writer: Writer, reading: Reading) -> str:
    """Tokens, characters or lines."""
    return writer.say(f"marks.units.{reading.variable.unit or UNITS[0]}")


def labels_of(writer: Writer, reading: Reading) -> list[Reading]:
    """The result of each label in the same arm and round, if this is that of them all."""
    return writer.in_slice(reading)[1:] if reading.variable.label is None else []


def verdict(writer: Writer, reading: Reading) -> Iterator[str | None]:
    if reading.part(Spans) and reading.is_defined and (other := reading.choice.second_opinion):
        value = writer.with_interval(reading.coefficients[other], reading.places)
        yield capitalised(writer.say("marks.beside", the=writer.name(other, "the"), value=value))
        yield _by_label(writer, reading, "marks.by_label_now")
        yield writer.say("marks.no_chance")


def results(writer: Writer, reading: Reading) -> Iterator[str | None]:
    """For the full wording."""
    if not (found := reading.part(Spans)):
        return
    yield _by_label(writer, reading, "marks.by_label")
    if found.disputed:
        ways = [(way, writer.percent(count / found.disputed)) for way, count in found.unmatched.items() if count]
        each = (writer.say(f"marks.disputed.{way}", share=share) for way, share in ways)
        yield writer.say("marks.disputed.text", count=found.marked, list=writer.listed(each))
    if (own := reading.part(OnUnits)) and own.kappa.estimate is not None:
        facts = {"the": writer.name(own.coefficient, "the"), "value": writer.with_interval(own.kappa)}
        form = "pooled" if labels_of(writer, reading) else "one"
        yield writer.say(f"marks.kappa.{form}", units=units(writer, reading), **facts)
    yield _against_reference(writer, reading)


def _by_label(writer: Writer, reading: Reading, key: str) -> str | None:
    for spread in headlines(labels_of(writer, reading)):
        low, high = spread.readings[0], spread.readings[-1]
        if writer.headline(low) != writer.headline(high):
            names = [writer.label(own.variable, str(own.variable.label)) for own in (low, high)]
            figures = {"low": writer.headline(low), "high": writer.headline(high)}
            the = writer.name(reading.coefficient, "brief")
            return writer.say(key, the=the, low_name=names[0], high_name=names[1], **figures)
    return None


def _against_reference(writer: Writer, reading: Reading) -> str | None:
    figures = {}
    for key in ("precision", "recall"):
        values = sorted(x for pair in reading.against_reference if (x := pair.others[key].estimate) is not None)
        if not values:
            return None
        figures[key] = list(map(writer.coefficient, values))
    counts = sorted(pair.n for pair in reading.against_reference)
    items = writer.items(counts[-1])
    items = (
        items if counts[0] == counts[-1] else writer.say("format.span.plain", low=writer.integer(counts[0]), high=items)
    )
    who = writer.say("design.wording.by_rater") if any(own[0] != own[-1] for own in figures.values()) else ""
    return writer.say(
        "marks.accuracy", who=who, items=items, **{key: writer.stretch(own) for key, own in figures.items()}
    )


def methods(writer: Writer, reading: Reading) -> Iterator[str]:
    if not reading.part(Spans):
        return
    yield writer.say("marks.methods.f1")
    tidied = writer.outcome.accounts[reading.variable.name].spans or {}
    yield from (writer.say(f"marks.methods.{key}") for key in ("trimmed", "discontinuous") if tidied.get(key))
    if tidied.get("ignored"):
        yield writer.say("marks.methods.ignored", count=tidied["ignored"])
    if own := reading.part(OnUnits):
        defined = writer.say(f"marks.defined.{reading.variable.unit or UNITS[0]}")
        facts = {"the": writer.name(own.coefficient, "the"), "units": defined}
        yield writer.say(f"marks.methods.kappa.{'pooled' if labels_of(writer, reading) else 'one'}", **facts)
