"""Arms against each other, and rounds against the one before."""

from collections.abc import Iterator
from math import comb

from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report import by_arm, charts
from interjuge.report.document import Element, Figure, Heading, Paragraph, Table, prose
from interjuge.report.sections import across, details, requirements, team
from interjuge.report.sections.display import key_of
from interjuge.report.writer import Writer

MOST_ROUNDS = 40
MOST_EARLIER_MATRICES = 5


def section(writer: Writer) -> Iterator[Element]:
    overall = writer.outcome.overall
    if len(writer.outcome.rounds) > 1:
        yield Heading(writer.say("headings.rounds"))
        yield from team.changes(writer)
        histories: dict[str | None, list[Reading]] = {}
        for reading in writer.outcome.analyses:
            if reading.arm is None:
                histories.setdefault(reading.variable.key, []).append(reading)
        if writer.summarised:
            yield across.rounds(writer, [histories[reading.variable.key] for reading in writer.summarised])
        for reading in writer.featured:
            yield from writer.variable_heading(reading)
            yield from _rounds(writer, histories[reading.variable.key])
    if len(overall[0].arms) > 1:
        yield Heading(writer.say("headings.arms"))
        if writer.summarised:
            yield across.arms(writer, writer.summarised)
        for reading in writer.featured:
            yield from writer.variable_heading(reading)
            yield from _arms(writer, reading)


def _arms(writer: Writer, reading: Reading) -> Iterator[Element]:
    found, places = writer.differences(reading), reading.places
    paired = any(comparison.paired for comparison in found)
    has_all_pairs = len(found) == comb(len(reading.arms), 2)
    test = by_arm.overall_test(writer, reading)
    lacks_some = test and not all(arm.is_defined for arm in reading.arms)
    test = prose(test or writer.say("comparisons.no_test"), writer.say("comparisons.left_out") if lacks_some else None)
    found = [comparison for comparison in found if comparison.difference.estimate is not None]
    yield Paragraph(
        prose(test, writer.say(f"comparisons.{'paired' if paired else 'independent'}") if found else None),
        style="opening" if found else "",
    )
    if not found:
        return
    yield Table(
        writer.captioned(
            reading.variable,
            writer.say("comparisons.arms", name=writer.name(reading.coefficient, "short")),
            reading.round,
        ),
        [writer.say(f"columns.{title}", level=writer.level()) for title in ("arms", "difference", "interval")],
        [
            [
                writer.say("comparisons.minus", first=c.first, second=c.second),
                *writer.gap(c.difference, places),
            ]
            for c in found
        ],
        "lrr",
        note=prose(
            None if has_all_pairs else writer.say("comparisons.with_the_first"),
            writer.say("comparisons.unadjusted") if len(found) > 1 else None,
        ),
        key=("arms", *key_of(reading)),
    )


def _rounds(writer: Writer, history: list[Reading]) -> Iterator[Element]:
    last, (required, line) = history[-1], requirements.lines(writer)
    caption = writer.say("comparisons.trend", name=writer.name(last.coefficient, "short"), level=writer.level())
    yield Figure(
        prose(writer.captioned(last.variable, caption), line),
        charts.trend(writer, history, required),
        ("rounds", *key_of(last)),
    )
    rows = [[str(reading.round), *_figures(writer, reading)] for reading in history[-MOST_ROUNDS:]]
    rows += [
        [writer.say("format.path", first=arm.round, second=writer.arm(arm.arm, follows=True)), *_figures(writer, arm)]
        for arm in last.arms
    ]
    titles = [
        writer.say(f"columns.{t}", level=writer.level()) for t in ("round", "n", "observed", "interval", "change")
    ]
    hidden = len(history) - MOST_ROUNDS
    yield Table(
        writer.captioned(last.variable, writer.say("comparisons.rounds")),
        [*titles[:3], writer.name(last.coefficient, "symbol"), titles[3], titles[4], titles[3]],
        rows,
        "lrrrrrr",
        note=writer.say("comparisons.earlier", count=hidden) if hidden > 0 else "",
        bold_rows=frozenset([min(len(history), MOST_ROUNDS) - 1]),
        key=("rounds", *key_of(last)),
    ).without_empty_columns()
    yield from team.over_time(writer, history)
    if (len(history) - 1) * len(writer.outcome.overall) <= MOST_EARLIER_MATRICES and not writer.study.has_spans:
        for reading in history[:-1]:
            if reading.n.paired:
                yield Heading(writer.dated_place(reading), 3)
                yield from details.compact(writer, reading, "")


def _figures(writer: Writer, reading: Reading) -> list[str]:
    change, places = writer.change(reading), reading.places
    return [
        writer.integer(reading.items),
        writer.percent(reading.agreement),
        writer.headline(reading),
        writer.span(reading.result, places),
        *(writer.gap(change.difference, places) if change else (NONE, NONE)),
    ]
