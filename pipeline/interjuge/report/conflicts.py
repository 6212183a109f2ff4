"""How many items were in conflict, how many of those are settled, and how many are open."""

from collections.abc import Iterable, Iterator

from interjuge.analyses.conflicts import Conflicts
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import capitalised
from interjuge.report.document import Element, Paragraph, Table, prose
from interjuge.report.writer import Writer

MOST_ROWS = 60


def _summed(readings: Iterable[Reading]) -> Conflicts:
    return Conflicts.summed([part for reading in readings if (part := reading.part(Conflicts))])


def _outcome(writer: Writer, found: Conflicts) -> str | None:
    if not (writer.study.decisions and found.count):
        return None
    if found.settled == found.count:
        return writer.say("conflicts.all_settled", count=found.count)
    counts = {"superseded": found.superseded, "settled": found.settled, "open": found.open}
    parts = [writer.say(f"conflicts.{key}", count=count) for key, count in counts.items() if count]
    key = "conflicts.majority_all" if found.majority == found.open else "conflicts.majority"
    majority = writer.say(key, count=found.majority) if found.majority else ""
    if found.open == found.count:
        return writer.say("conflicts.all_open", count=found.count, majority=majority)
    ending = writer.say("conflicts.outcome", parts=writer.listed(parts), majority=majority)
    return prose(ending, None if found.open else writer.say("conflicts.none_open"))


def sentences(writer: Writer, reading: Reading) -> str | None:
    """Of all the variables of its slice together, so that they may share a methods paragraph."""
    readings, found = writer.conflicts[reading.slice]
    if not readings or (reading.variable.label is None and reading not in readings):
        return None
    first = readings[0]
    form = "none" if not found.count else "single" if len(readings) == 1 else "several"
    items = writer.say("trial.entries", count=first.entries) if first.distinct else writer.items(first.items)
    count = writer.say(
        f"conflicts.count.{form}", count=found.count, items=items, variables=writer.integer(len(readings))
    )
    context = [writer.say("wording.context.round", name=reading.round)] * (len(writer.outcome.rounds) > 1)
    if len(readings) == 1 and any(own.name != first.variable.name for own in writer.study.variables):
        context.append(writer.say("wording.context.variable", name=writer.title(first.variable)))
    return prose(
        capitalised(", ".join([*context, count])),
        writer.per_arm(first) if form == "several" else None,
        _outcome(writer, found),
        writer.say("conflicts.before") if found.settled else None,
    )


def notice(writer: Writer) -> Iterator[Element]:
    """For the first page of a study that takes decisions."""
    if writer.study.decisions:
        reading = next(own for own in writer.outcome.overall if own.part(Conflicts))
        stale = writer.say("conflicts.stale", count=len(writer.outcome.stale)) if writer.outcome.stale else None
        if text := prose(sentences(writer, reading), over_the_rounds(writer), stale):
            yield Paragraph(text, writer.say("conflicts.lead"), "point")


def over_the_rounds(writer: Writer) -> str | None:
    """If the same items come again, only a study that takes decisions knows which conflicts are over."""
    outcome = writer.outcome
    if len(outcome.rounds) < 2 or (writer.study.same_items and not writer.study.decisions):
        return None
    if not (counted := [reading for reading in outcome.analyses if reading.arm is None and reading.part(Conflicts)]):
        return None
    found = _summed(counted)
    total = writer.say("conflicts.rounds", count=found.count, rounds=writer.spelt(len(outcome.rounds)))
    return prose(total, _outcome(writer, found))


def table(writer: Writer) -> Iterator[Element]:
    """Where there are several variables or rounds: the last rounds, as many as there is room for.

    Many variables only have it with decisions: each one's count is in its matrix.
    """
    readings = [own for own in writer.outcome.analyses if own.arm is None and own.part(Conflicts)]
    if len(readings) < 2 or (writer.summarised and not writer.study.decisions):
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
        prose(over_the_rounds(writer), writer.per_arm(readings[-1])),
    )
