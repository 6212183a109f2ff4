"""What the details say of scores in their own unit: Bland and Altman's plot, and the errors of measurement."""

from collections.abc import Iterator

from interjuge.analyses.scores import Bias
from interjuge.core.estimate import Estimate, Value
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report import measurements
from interjuge.report.bland_altman import bland_altman
from interjuge.report.document import Figure, Table, prose
from interjuge.report.measurements import size_of
from interjuge.report.sections.display import figure_key
from interjuge.report.writer import Writer
from interjuge.stats.scores.errors import Errors


def plot(writer: Writer, reading: Reading, width: float, is_brief: bool = False) -> Figure | None:
    if not (bias := reading.part(Bias)) or not any(bias.limits or ()):
        return None
    first, second = map(writer.who, reading.raters)
    caption = prose(
        writer.about(reading, writer.say("details.bland_altman", first=first, second=second)),
        writer.say("details.bland_altman_bands", level=writer.level()) if bias.lower.limits else None,
        writer.say("details.bland_altman_sizes") if bias.cloud[:, 2].max() > 1 else None,
        writer.say("details.bland_altman_means") if writer.outcome.occasions and not writer.outcome.retested else None,
    )
    drawing = bland_altman(writer, reading.variable, bias, width, is_brief)
    drawing.reads = writer.say("details.bias", **measurements.bias_facts(writer, reading, is_bare=True) or {})
    return Figure(caption, drawing, figure_key(writer, "bland altman", reading))


def table(writer: Writer, reading: Reading, key: tuple[str, ...]) -> Table | None:
    """Each rater's mean is here only if there are two. Those of a panel are in the table of raters."""
    variable, rows = reading.variable, list(_rows(writer, reading))
    if not rows:
        return None
    header = [
        "",
        writer.in_unit(variable, writer.say("columns.value")),
        writer.say("columns.interval", level=writer.level()),
    ]
    note = writer.say("details.mdc_note")
    return Table(
        writer.about(reading, writer.say("details.errors")), header, rows, "lrr", note, key=key
    ).without_empty_columns()


def _rows(writer: Writer, reading: Reading) -> Iterator[list[str]]:
    for rater, (mean, sd, *_) in () if reading.profiles else measurements.described(writer, reading).items():
        yield [writer.say("details.mean_sd", rater=writer.who(rater)), f"{mean} ({sd})", NONE]
    errors, bias = reading.part(Errors), reading.part(Bias)
    figures: dict[str, Value] = {"sem": errors.sem, "mdc": errors.mdc} if errors else {}
    yield from (
        [writer.say(f"details.{name}"), *writer.measure(x, size_of(reading, x))]
        for name, x in figures.items()
        if isinstance(x, Estimate)
    )
    if bias and bias.limits:
        first, second = map(writer.who, reading.raters)
        for name, value in (("mean_difference", bias.mean), ("lower", bias.lower), ("upper", bias.upper)):
            yield [
                writer.say(f"details.{name}", first=first, second=second),
                *writer.measure(value, max(map(abs, bias.limits))),
            ]


def in_words(writer: Writer, reading: Reading, is_brief: bool) -> str:
    """A result in brief has no table, and so gives its figures here."""
    each = []
    for rater, (mean, sd, low, high) in () if reading.profiles else measurements.described(writer, reading).items():
        form = "range_and_mean" if is_brief and sd != NONE else "range"
        ends = {"low": low, "high": writer.with_unit(reading.variable, high)}
        each.append(writer.say(f"details.{form}", rater=writer.who(rater), mean=mean, sd=sd, **ends))
    ranges = writer.say("details.ranges", list=writer.listed(each)) if each else None
    has_error = is_brief and reading.arm is None and (errors := reading.part(Errors)) and errors.sem.estimate
    return prose(
        ranges,
        in_brief(writer, reading) if is_brief else None,
        writer.say("prevalence.same_error") if has_error else None,
    )


def in_brief(writer: Writer, reading: Reading, is_bare: bool = False) -> str:
    """The figures of the table. If it `is_bare`, only the plot shows the intervals of the differences."""
    errors, facts = reading.part(Errors), measurements.bias_facts(writer, reading, is_bare)
    if (bias := reading.part(Bias)) and bias.limits and not any(bias.limits):
        return writer.say("details.identical")
    figures = (
        {
            name: writer.measure_with_interval(reading.variable, x, size_of(reading, x))
            for name, x in vars(errors).items()
        }
        if errors
        else {}
    )
    return prose(
        writer.say("details.sem_and_mdc", **figures) if errors and errors.sem.estimate is not None else None,
        writer.say("details.bias", **facts) if facts else None,
    )
