"""The one table of a reader study: agreement between raters, in and between their groups, and within each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from interjuge.analyses.measured import Measured
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.core.estimate import Value
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report.design_wording import MOST_GROUPS, banded, repeated, repeaters
from interjuge.report.document import Table, prose
from interjuge.report.measurements import error_cells
from interjuge.report.writer import DAGGER, Writer
from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.scores.errors import Errors

MOST_COLUMNS, MOST_RATERS = 4, 3


@dataclass(frozen=True, slots=True)
class Line:
    """Its `errors` get lines of their own where arms are the columns, if it `is_main`."""

    name: str
    own: Measured
    is_main: bool = False
    mark: str = ""


def has_one(writer: Writer) -> bool:
    """A test-retest study of labels has nothing to add to the usual table."""
    outcome = writer.outcome
    if outcome.retested:
        return any(reading.part(Errors) for reading in outcome.overall)
    return bool(outcome.occasions or outcome.rater_groups)


def shown(writer: Writer, reading: Reading) -> list[Reading]:
    """The arms, if they take the lead in any variable. Else the whole, and the arms too if there is room."""
    arms = list(reading.arms) if len(reading.arms) > 1 else []
    if arms and any(map(writer.is_read_by_arm, writer.outcome.overall)):
        return arms
    return [reading, *arms] if len(arms) < MOST_COLUMNS else [reading]


def table(writer: Writer) -> Table:
    wholes = writer.outcome.overall
    slices = [shown(writer, whole) for whole in wholes]
    header, rows, align = (_by_arm if 1 < len(slices[0]) <= MOST_COLUMNS else _in_a_column)(writer, slices)
    readings = [reading for own in slices for reading in own]
    caption = writer.say("design.table.caption", level=writer.level())
    note = prose(
        *_names(writer, readings),
        writer.say("design.table.errors") if any(reading.part(Errors) for reading in readings) else None,
        writer.say("scale.dagger") if any(reading.finding(kinds.PrevalenceParadox) for reading in readings) else None,
    )
    bold = frozenset(index for index, (_, is_heading) in enumerate(rows) if is_heading)
    found = Table(caption, header, [row for row, _ in rows], align, note, bold_rows=bold, key=("study",))
    return found.without_empty_columns()


def headline(reading: Reading) -> Measured:
    agreement, errors = reading.coefficients.get(PercentAgreement()), reading.part(Errors)
    return Measured(reading.items, reading.coefficient, reading.result, agreement, errors)


def _lines(writer: Writer, reading: Reading, has_each_rater: bool) -> Iterator[Line]:
    groups, again = reading.part(RaterGroups), repeated(writer, reading)
    name = writer.say(f"design.table.{'all_raters' if groups else 'inter'}")
    yield Line(name, headline(reading), is_main=True, mark=DAGGER if reading.finding(kinds.PrevalenceParadox) else "")
    if groups:
        yield from (Line(writer.say("design.table.within", group=name), own) for name, own in groups.within.items())
        for (first, second), own in groups.between.items() if len(writer.outcome.rater_groups) <= MOST_GROUPS else ():
            yield Line(writer.say("design.table.between", first=first, second=second), own)
    if again:
        first, *others = repeaters(writer, next(r for r in writer.outcome.overall if r.variable == reading.variable))
        name = writer.say(f"design.table.{'intra' if others else 'intra_of'}", rater=writer.rater(first))
        yield Line(name, again.pooled, is_main=True)
        for rater, own in again.raters.items() if has_each_rater and 1 < len(again.raters) <= MOST_RATERS else ():
            yield Line(writer.say("design.table.intra_of", rater=writer.rater(rater)), own)


def _heading(writer: Writer, reading: Reading) -> str:
    symbol = writer.name(reading.coefficient, "symbol")
    title = writer.variable(reading.variable)
    return writer.say("format.path", first=title, second=symbol) if title else symbol


def _coefficient(writer: Writer, value: Value, places: int) -> str:
    return writer.say("names.undefined") if value.estimate is None else writer.with_span(value, places)


Rows = list[tuple[list[str], bool]]


def _by_arm(writer: Writer, slices: Sequence[Sequence[Reading]]) -> tuple[list[str], Rows, str]:
    rows: Rows = []
    for own in slices:
        counts = [writer.say("design.table.n", n=writer.integer(reading.items)) for reading in own]
        rows.append(([_heading(writer, own[0]), *counts], True))
        cells: dict[tuple[str, ...], list[str]] = {}
        lines = [list(_lines(writer, reading, has_each_rater=False)) for reading in own]
        partial = {line.name for r, column in zip(own, lines, strict=True) for line in column if line.own.n != r.items}
        for column, reading in enumerate(own):
            for line in lines[column]:
                figures: dict[tuple[str, ...], str] = {
                    (line.name,): _coefficient(writer, line.own.result, reading.places) + line.mark
                }
                if line.name in partial:
                    figures[line.name, "\u2003" + writer.say("columns.n")] = writer.integer(line.own.n)
                if line.is_main and line.own.errors:
                    titles = [writer.in_unit(reading.variable, writer.say(f"columns.{t}")) for t in ("sem", "mdc")]
                    figures |= {
                        (line.name, f"\u2003{t}"): x
                        for t, x in zip(titles, error_cells(writer, reading, line.own.errors), strict=True)
                    }
                for key, figure in figures.items():
                    cells.setdefault(key, [NONE] * len(own))[column] = figure
        rows += [([key[-1], *figures], False) for key, figures in cells.items()]
    return ["", *(writer.arm(reading.arm) for reading in slices[0])], rows, "l" + "r" * len(slices[0])


def _in_a_column(writer: Writer, slices: Sequence[Sequence[Reading]]) -> tuple[list[str], Rows, str]:
    readings = [reading for own in slices for reading in own]
    symbols = {writer.name(reading.coefficient, "symbol") for reading in readings}
    units = {reading.variable.unit for reading in readings if reading.part(Errors)}
    rows: Rows = []
    for reading in readings:
        title = _heading(writer, reading)
        title = title if len(units) < 2 else writer.in_unit(reading.variable, title)
        title = (
            title
            if reading.arm is None
            else writer.say("format.path", first=title, second=writer.arm(reading.arm, True))
        )
        lines = list(_lines(writer, reading, has_each_rater=len(readings) == 1))
        if len(readings) > 1 and writer.outcome.retested:  # its one line needs no heading
            lines = [replace(line, name=title) for line in lines]
        elif len(readings) > 1:
            rows.append(([title, *[""] * 6], True))
        for line in lines:
            own = line.own
            cells = [writer.integer(own.n), writer.percent(own.agreement.estimate if own.agreement else None)]
            cells += [_coefficient(writer, own.result, reading.places), banded(writer, reading, own) + line.mark]
            rows.append(([line.name, *cells, *error_cells(writer, reading, own.errors)], False))
    errors = [writer.say(f"columns.{title}") for title in ("sem", "mdc")]
    if len(units) == 1:
        errors = [writer.in_unit(next(r.variable for r in readings if r.part(Errors)), title) for title in errors]
    n, observed, value, band = (writer.say(f"columns.{title}") for title in ("n", "observed", "value", "band"))
    return ["", n, observed, symbols.pop() if len(symbols) == 1 else value, band, *errors], rows, "lrrrlrr"


def _names(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    """Which coefficient each kind of line has."""
    found: dict[str, dict[str, None]] = {"inter": {}, "within": {}, "between": {}, "intra": {}}
    for reading in readings:
        groups, again = reading.part(RaterGroups) or RaterGroups({}, {}, {}), repeated(writer, reading)
        used = {
            "inter": [reading.coefficient],
            "within": [own.coefficient for own in groups.within.values()],
            "between": [own.coefficient for own in groups.between.values()],
            "intra": [again.pooled.coefficient] if again else [],
        }
        for kind, coefficients in used.items():
            found[kind] |= dict.fromkeys(writer.name(replace(own, weighting=None), "short") for own in coefficients)
    yield from (
        writer.say(f"design.table.notes.{kind}", names=writer.listed(names)) for kind, names in found.items() if names
    )
    if any(repeated(writer, reading) and not reading.variable.kind.has_scores for reading in readings):
        yield writer.say("design.table.notes.first_reading")
