"""How many items were in conflict, how many of those are settled, and how many are open."""

from collections.abc import Iterator, Sequence

from interjuge.analyses.conflicts import Conflicts
from interjuge.findings.outcome import Reading
from interjuge.report.document import Element, Paragraph, Table, prose
from interjuge.report.writer import Writer

MOST_ROWS = 60


def _summed(readings: Sequence[Reading]) -> Conflicts:
    parts = [part for reading in readings if (part := reading.part(Conflicts))]
    majorities = [part.majority for part in parts if part.majority is not None]
    majority = sum(majorities) if len(majorities) == len(parts) else None
    return Conflicts(sum(part.count for part in parts), sum(part.settled for part in parts), majority)


def _outcome(writer: Writer, found: Conflicts) -> str | None:
    if not (writer.study.decisions and found.count):
        return None
    settled = writer.say("conflicts.settled", count=found.settled)
    left = writer.say("conflicts.open", count=found.open)
    majority = writer.say("conflicts.majority", count=found.majority) if found.majority else ""
    return writer.say("conflicts.outcome", settled=settled, left=left, majority=majority)


def sentences(writer: Writer, reading: Reading) -> str | None:
    """Of all the variables of its slice together, so that they may share a methods paragraph."""
    readings = [own for own in writer.in_slice(reading) if own.part(Conflicts) and own.entries]
    if not readings or (reading.variable.label is None and reading not in readings):
        return None
    found, first = _summed(readings), readings[0]
    form, items = "single" if len(readings) == 1 else "several", writer.under_arms(first, writer.items(first.items))
    form = form if found.count else "none"
    return prose(
        writer.say(f"conflicts.count.{form}", count=found.count, items=items, variables=writer.integer(len(readings))),
        writer.per_arm(first) if found.count else None,
        _outcome(writer, found),
        writer.say("conflicts.before") if found.settled else None,
    )


def notice(writer: Writer) -> Iterator[Element]:
    """For the first page of a study that takes decisions."""
    if writer.study.decisions:
        reading = next(own for own in writer.outcome.overall if own.part(Conflicts))
        stale = writer.say("conflicts.stale", count=len(writer.outcome.stale)) if writer.outcome.stale else None
        if text := prose(sentences(writer, reading), _over_the_rounds(writer), stale):
            yield Paragraph(text, writer.say("conflicts.lead"), "point")


def _over_the_rounds(writer: Writer) -> str | None:
    """Not if the same items come again: the conflicts of one round are then those of the next."""
    outcome = writer.outcome
    if len(outcome.rounds) < 2 or writer.study.same_items:
        return None
    found = _summed([reading for reading in outcome.analyses if reading.arm is None])
    total = writer.say("conflicts.rounds", count=found.count, rounds=writer.integer(len(outcome.rounds)))
    return prose(total, _outcome(writer, found))


def table(writer: Writer) -> Iterator[Element]:
    """Where there are several variables or rounds: the last rounds, as many as there is room for."""
    readings = [own for own in writer.outcome.analyses if own.arm is None and own.part(Conflicts)]
    if len(readings) < 2:
        return
    rounds = writer.outcome.rounds[-max(MOST_ROWS * len(writer.outcome.rounds) // len(readings), 1) :]
    titles = ("n", "count", *(("settled", "open") if writer.study.decisions else ()))
    rows = [
        [own.round or "", writer.variable(own.variable) or "", *map(writer.integer, figures[: len(titles)])]
        for own in readings
        if own.round in rounds and (found := own.part(Conflicts))
        for figures in [(own.entries, found.count, found.settled, found.open)]
    ]
    header = [writer.say("columns.round"), writer.say("columns.variable")]
    header += [writer.say(f"conflicts.columns.{title}") for title in titles]
    kept = [at for at in range(len(header)) if any(row[at] for row in rows)]
    yield Table(
        writer.say("conflicts.table"),
        [header[at] for at in kept],
        [[row[at] for at in kept] for row in rows],
        "".join("lr"[at > 1] for at in kept),
        prose(_over_the_rounds(writer), writer.per_arm(readings[-1])),
    )
