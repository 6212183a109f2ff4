"""Repeated readings rater by rater, and the groups of raters, in each arm."""

from collections.abc import Iterator, Sequence
from functools import partial

from interjuge.analyses.measured import Measured
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.analyses.repeatability import Repeatability
from interjuge.core.estimate import Value
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report.design_wording import quality, repeated
from interjuge.report.document import Element, Heading, Paragraph, Table, prose
from interjuge.report.measurements import error_cells
from interjuge.report.sections import across
from interjuge.report.sections.display import key_of
from interjuge.report.sections.ranking import MOST_RATERS
from interjuge.report.sections.study_table import headline, shown
from interjuge.report.writer import Writer
from interjuge.stats.differences import LimitsOfAgreement

MOST_ROWS = 400
Row = tuple[list[str], bool]
"""Its cells, and whether they are bold."""


def section(writer: Writer) -> Iterator[Element]:
    wholes = writer.outcome.overall
    if any(repeated(writer, whole) for whole in wholes):
        yield Heading(writer.say("design.headings.occasions"))
        yield from across.each(writer, partial(_occasions, writer), wholes)
    if writer.outcome.rater_groups:
        yield Heading(writer.say("design.headings.groups"))
        yield Paragraph(_members(writer), style="opening")
        yield from across.each(writer, partial(_groups, writer), wholes)


def _slices(writer: Writer, whole: Reading) -> list[Reading]:
    """The arms that the first page has no room for are here."""
    return list(dict.fromkeys([*shown(writer, whole), *(whole.arms if len(whole.arms) > 1 else ())]))


def _row(writer: Writer, reading: Reading, name: str, own: Measured) -> list[str]:
    value = own.result
    return [
        name,
        writer.integer(own.n),
        writer.percent(own.agreement.estimate if own.agreement else None),
        writer.say("names.undefined") if value.estimate is None else writer.coefficient(value.estimate, reading.places),
        writer.span(value, reading.places),
        *error_cells(writer, reading, own.errors),
    ]


def _gap(writer: Writer, reading: Reading, name: str, value: Value) -> list[str]:
    figure, span = writer.gap(value, reading.places)
    return [name, "", "", writer.say("names.undefined") if value.estimate is None else figure, span, "", ""]


def _table(writer: Writer, whole: Reading, parts: Sequence[tuple[Reading, list[Row]]], kind: str, note: str) -> Table:
    rows: list[Row] = []
    for reading, own in parts:
        rows += [([writer.arm(reading.arm), *[""] * 6], True)] * (len(parts) > 1) + own
    variable, titles = whole.variable, ("n", "observed", "value", "interval")
    header = ["", *(writer.say(f"columns.{title}", level=writer.level()) for title in titles)]
    if (symbol := writer.name(whole.coefficient, "symbol")) == writer.name(whole.choice.pair, "symbol"):
        header[3] = symbol
    header += [writer.in_unit(variable, writer.say(f"columns.{title}")) for title in ("sem", "mdc")]
    caption = writer.about([own for own, _ in parts], writer.say(f"design.{kind}.caption.{quality(whole)}"))
    bold = frozenset(index for index, (_, is_bold) in enumerate(rows) if is_bold)
    cells = [row for row, _ in rows]
    return Table(
        caption, header, cells, "lrrrrrr", note, bold_rows=bold, key=(kind, *key_of(whole))
    ).without_empty_columns()


def _occasions(writer: Writer, whole: Reading) -> Iterator[Element]:
    parts = [(reading, own) for reading in _slices(writer, whole) if (own := reading.part(Repeatability))]
    if not parts:
        yield Paragraph(writer.say("design.occasions.none"), f"{writer.variable(whole.variable)}.")
        return
    has_each = (
        all(len(own.raters) <= MOST_RATERS for _, own in parts)
        and sum(len(own.raters) for _, own in parts) <= MOST_ROWS
    )
    found, left_out = parts[0][1], dict.fromkeys(writer.rater(name) for _, own in parts for name in own.left_out)
    assert found.between
    names = {
        "intra": writer.name(found.pooled.coefficient, "short"),
        "inter": writer.name(found.between.coefficient, "short"),
    }
    note = prose(
        writer.say(f"design.occasions.note.{quality(whole)}", **names),
        writer.say("design.occasions.left_out", count=len(left_out), raters=writer.listed(left_out))
        if left_out
        else None,
        None if has_each else writer.say("design.occasions.many"),
        writer.per_arm(parts[0][0]),
    )
    yield _table(
        writer,
        whole,
        [(reading, _readings(writer, reading, own, has_each)) for reading, own in parts],
        "occasions",
        note,
    )
    if has_each and found.shifts:
        yield _shifts(writer, whole, parts)


def _readings(writer: Writer, reading: Reading, found: Repeatability, has_each: bool) -> list[Row]:
    assert found.between
    assert found.difference
    each = [_row(writer, reading, writer.rater(name), own) for name, own in found.raters.items() if has_each]
    rows = each if len(each) == 1 else [*each, _row(writer, reading, writer.say("design.table.intra"), found.pooled)]
    rows.append(_row(writer, reading, writer.say("design.table.inter"), found.between))
    rows.append(_gap(writer, reading, writer.say("design.occasions.difference"), found.difference))
    return [(row, False) for row in rows]


def _shifts(writer: Writer, whole: Reading, parts: Sequence[tuple[Reading, Repeatability]]) -> Table:
    """A shift between the occasions counts as error, and so is worth seeing on its own."""
    cases = [(reading, rater, shift, _limits(shift)) for reading, own in parts for rater, shift in own.shifts.items()]
    like = min((max(map(abs, limits)) for *_, limits in cases if any(limits)), default=None)
    rows = [
        [
            writer.arm(reading.arm) if len(parts) > 1 else NONE,
            writer.rater(rater),
            *writer.measure(shift, like),
            writer.between(*writer.scores(*limits, like=like)) if limits else NONE,
        ]
        for reading, rater, shift, limits in cases
    ]
    first, *_, second = map(writer.occasion, parts[0][1].occasions)
    caption = writer.about([own for own, _ in parts], writer.say("design.occasions.shifts", first=first, second=second))
    header = [
        writer.say(f"columns.{name}", level=writer.level()) for name in ("arm", "rater", "shift", "interval", "limits")
    ]
    header[2] = writer.in_unit(whole.variable, header[2])
    return Table(caption, header, rows, "llrrr", key=("shifts", *key_of(whole))).without_empty_columns()


def _limits(shift: Value) -> tuple[float, ...]:
    working = shift.working
    return (working.limit_low, working.limit_high) if isinstance(working, LimitsOfAgreement) else ()


def _members(writer: Writer) -> str:
    groups = writer.outcome.rater_groups
    each = [
        writer.say("design.groups.members", group=name, raters=writer.listed(map(writer.rater, own)))
        for name, own in groups.items()
    ]
    grouped = {rater for own in groups.values() for rater in own}
    others = dict.fromkeys(rater for whole in writer.outcome.overall for rater in whole.raters if rater not in grouped)
    names = writer.listed(map(writer.rater, others))
    return prose(*each, writer.say("design.groups.others", count=len(others), raters=names) if others else None)


def _groups(writer: Writer, whole: Reading) -> Iterator[Element]:
    parts = [(reading, own) for reading in _slices(writer, whole) if (own := reading.part(RaterGroups))]
    rows = [(reading, [(row, False) for row in _group_rows(writer, reading, own)]) for reading, own in parts]
    if sum(len(own) for _, own in rows) > MOST_ROWS:
        rows = [(whole, [(row, False) for row in _group_rows(writer, whole, whole.part(RaterGroups) or parts[0][1])])]
    groups = parts[0][1]
    names = {
        "within": dict.fromkeys(writer.name(own.coefficient, "short") for own in groups.within.values()),
        "between": dict.fromkeys(writer.name(own.coefficient, "short") for own in groups.between.values()),
        "inter": [writer.name(whole.coefficient, "short")],
    }
    note = prose(
        *(writer.say(f"design.table.notes.{kind}", names=writer.listed(own)) for kind, own in names.items() if own),
        writer.say("comparisons.unadjusted") if len(groups.differences) > 1 else None,
        writer.say("raters.many_arms") if len(rows) < len(parts) else None,
        writer.per_arm(rows[0][0]),
    )
    yield _table(writer, whole, rows, "groups", note)


def _group_rows(writer: Writer, reading: Reading, groups: RaterGroups) -> Iterator[list[str]]:
    for name, own in groups.within.items():
        yield _row(writer, reading, writer.say("design.table.within", group=name), own)
    for (first, second), own in groups.between.items():
        yield _row(writer, reading, writer.say("design.table.between", first=first, second=second), own)
    yield _row(writer, reading, writer.say("design.table.all_raters"), headline(reading))
    for (first, second), value in groups.differences.items():
        yield _gap(writer, reading, writer.say("comparisons.minus", first=first, second=second), value)
