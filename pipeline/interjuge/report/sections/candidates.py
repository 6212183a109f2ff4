"""The candidates against the panel: one figure, their verdicts, and what such papers report beside them."""

from collections.abc import Iterator, Sequence

from interjuge.core.estimate import Value
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report import charts
from interjuge.report.design_wording import quality
from interjuge.report.document import Element, Figure, Heading, Paragraph, Table, prose
from interjuge.report.sections import across
from interjuge.report.sections.display import key_of
from interjuge.report.trial_wording import Case, cases_of, gap
from interjuge.report.writer import Writer
from interjuge.stats.alternative import LEAST_ITEMS

MOST_DRAWN, MOST_ROWS = 28, 400


def section(writer: Writer) -> Iterator[Element]:
    if not writer.study.candidates:
        return
    yield Heading(writer.say("trial.heading"))
    wholes = [whole for whole in writer.outcome.overall if cases_of([whole])]
    tried = {own.name for _, own in cases_of(wholes)}
    if absent := [writer.quote(name) for name in writer.study.candidates if name not in tried]:
        yield Paragraph(writer.say("trial.absent", count=len(absent), names=writer.listed(absent)))
    leading = [case for whole in wholes for case in cases_of(whole.arms if writer.is_read_by_arm(whole) else [whole])]
    if leading:
        yield _figure(writer, leading)

    def tables(whole: Reading) -> list[Table]:
        cases = cases_of(_slices(writer, whole, len(wholes)))
        return [_verdicts(writer, whole, cases), _beside(writer, whole, cases)]

    yield from across.each(writer, tables, wholes)


def _slices(writer: Writer, whole: Reading, variables: int) -> Sequence[Reading]:
    """The arms, if they take the lead or there is room."""
    if writer.is_read_by_arm(whole):
        return whole.arms
    has_room = whole in writer.featured and 1 < len(whole.arms) <= MOST_ROWS / len(writer.study.candidates) / variables
    return [whole, *(whole.arms if has_room else ())]


def _figure(writer: Writer, cases: Sequence[Case]) -> Figure:
    places, shown = {reading for reading, _ in cases}, cases[:MOST_DRAWN]
    names = [
        own.name if len(places) == 1 else writer.say("format.path", first=writer.place(reading), second=own.name)
        for reading, own in shown
    ]
    rows = [
        (name, own.own.result, own.panel.result, writer.say(f"trial.verdicts.{own.verdict}"))
        for name, (_, own) in zip(names, shown, strict=True)
    ]
    more = writer.say("trial.drawn", count=len(cases), shown=len(shown)) if len(cases) > len(shown) else None
    symbols = writer.listed(dict.fromkeys(writer.name(own.own.coefficient, "symbol") for _, own in shown))
    caption = prose(writer.say("trial.figure", level=writer.level(), symbols=symbols), more)
    caption = (
        writer.about([own for own, _ in cases], caption)
        if len({own.variable for own in places}) == 1
        else writer.dated(caption)
    )
    return Figure(caption, charts.against_the_panel(writer, rows), key=("candidates",))


def _who(writer: Writer, case: Case, cases: Sequence[Case]) -> list[str]:
    return [writer.arm(case[0].arm) if cases[-1][0].arm is not None else NONE, case[1].name]


def _titles(writer: Writer, *names: str) -> list[str]:
    return [writer.say("columns.arm"), *(writer.say(f"trial.columns.{name}") for name in ("candidate", *names))]


def _value(writer: Writer, value: Value) -> str:
    return writer.say("names.undefined") if value.estimate is None else writer.with_span(value)


def _verdicts(writer: Writer, whole: Reading, cases: Sequence[Case]) -> Table:
    rows = [
        [
            *_who(writer, (reading, own), cases),
            writer.integer(own.own.n),
            *(_value(writer, side.result) for side in (own.own, own.panel)),
            writer.say("names.undefined") if own.difference.estimate is None else gap(writer, own),
            writer.say(f"trial.verdicts.{own.verdict}"),
        ]
        for reading, own in cases
    ]
    constant = dict.fromkeys(writer.quote(own.name) for _, own in cases if own.is_constant)
    note = prose(
        writer.say(f"trial.notes.{quality(whole)}", name=writer.name(cases[0][1].panel.coefficient)),
        writer.say("trial.notes.verdict", limit=writer.threshold(-writer.study.margin)),
        writer.say("trial.notes.constant", names=writer.listed(constant)) if constant else None,
        writer.say("comparisons.unadjusted") if len(cases) > 1 else None,
        writer.per_arm(cases[0][0]),
    )
    caption = writer.about([reading for reading, _ in cases], writer.say("trial.table", level=writer.level()))
    header, key = _titles(writer, "n", "own", "panel", "difference", "verdict"), ("candidates", *key_of(whole))
    return Table(caption, header, rows, "llrrrrl", note, key=key).without_empty_columns()


def _beside(writer: Writer, whole: Reading, cases: Sequence[Case]) -> Table:
    """The majority, the ranks and the alternative annotator test. None of them decides."""
    rows = []
    for reading, own in cases:
        test, ranks = own.alt_test, [writer.coefficient(value.estimate) for value in own.ranks.values()]
        wins = writer.say("trial.wins", wins=test.wins, raters=len(test.duels))
        figures = [
            f"{writer.coefficient(test.winning_rate)} ({wins})",
            writer.coefficient(test.advantage_probability),
        ]
        rows.append(
            [
                *_who(writer, (reading, own), cases),
                writer.integer(own.majority.n),
                _value(writer, own.majority.result),
                *(ranks or [NONE, NONE]),
                *(figures if test.duels else [NONE, NONE]),
            ]
        )
    form, tested = quality(whole), [bool(own.alt_test.duels) for _, own in cases]
    note = prose(
        writer.say(f"trial.notes.majority.{form}", name=writer.name(cases[0][1].majority.coefficient)),
        writer.say("trial.notes.ranks") if cases[0][1].ranks else None,
        writer.say("trial.notes.alt_test", epsilon=writer.threshold(writer.study.epsilon)) if any(tested) else None,
        None if all(tested) else writer.say("trial.notes.untested", least=LEAST_ITEMS),
    )
    header = _titles(writer, "n", f"majority.{form}", "spearman", "kendall", "winning_rate", "advantage")
    caption, key = (
        writer.about([reading for reading, _ in cases], writer.say("trial.beside")),
        ("alternative", *key_of(whole)),
    )
    return Table(caption, header, rows, "llrrrrrr", note, key=key).without_empty_columns()
