"""The first page, which must stand alone: the verdict, the requirements, the table, the plot, the findings."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby

from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE, capitalised
from interjuge.report import charts, conflicts, paradox
from interjuge.report.document import Contents, Element, Figure, Paragraph, Table, prose
from interjuge.report.sections import requirements, study_table
from interjuge.report.sections.points import Said, points
from interjuge.report.sections.verdict import verdict
from interjuge.report.spans import details as spans
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.base import Coefficient

FITS_THE_PAGE = 9
LINES_OF_A_PLOT, LINES_OF_A_PANEL, MOST_NAMED = 46, 4, 8
"""Each scale has a panel, whose bands and axis take so many lines. These fit on letter paper."""


def subtitle(writer: Writer) -> str:
    outcome = writer.outcome
    raters = {rater for reading in outcome.overall for rater in reading.compared_raters}
    compared = [reading.items for reading in outcome.overall if reading.items] or [0]
    items, everything = writer.say("names.items", count=max(compared)), max(r.all_items for r in outcome.overall)
    if min(compared) < max(compared):
        items = writer.say("format.span.plain", low=writer.integer(min(compared)), high=items)
    if max(compared) < everything:
        items = writer.say("summary.compared", count=max(compared), items=items, all=writer.integer(everything))
    parts = [writer.say("summary.raters", count=len(raters)) if raters else writer.say("summary.anonymous"), items]
    counts = {"variables": len(outcome.study.variables), "arms": len(outcome.overall[0].arms)}
    counts |= {"occasions": 0 if outcome.retested else len(outcome.occasions), "groups": len(outcome.rater_groups)}
    parts += [writer.say(f"summary.{what}", count=count) for what, count in counts.items() if count > 1]
    parts += [writer.say("summary.candidates", count=len(own)) for own in [outcome.study.candidates] if own]
    if outcome.rounds[-1] is not None:
        parts.append(writer.say("summary.round", count=len(outcome.rounds), name=outcome.rounds[-1]))
    return " · ".join([*parts, *filter(None, [outcome.study.date])])


def first_page(writer: Writer) -> tuple[list[Element], Said]:
    """Also the findings that it states in full, which later pages then leave out."""
    readings = writer.outcome.current
    said: Said = set()
    findings = [*conflicts.notice(writer), *points(writer, said)]
    contents = Contents(writer.say("headings.contents"))
    if study_table.has_one(writer):
        body = [study_table.table(writer), *findings, contents]
    else:
        display = [table(writer, readings), *_plots(writer, readings)]
        body = [*display, *findings, contents] if len(readings) <= FITS_THE_PAGE else [*findings, contents, *display]
    return [Paragraph(verdict(writer), style="verdict"), *requirements.notice(writer), *body], said


def overview(writer: Writer) -> list[Element]:
    """The usual table and plot, where a reader study's table took their place and there are several results."""
    readings = writer.outcome.current
    is_needed = study_table.has_one(writer) and len(readings) > 1
    return [table(writer, readings), *_plots(writer, readings)] if is_needed else []


def table(writer: Writer, readings: Sequence[Reading]) -> Table:
    headlines, scales = (
        {reading.coefficient for reading in readings},
        dict.fromkeys(reading.scale for reading in readings),
    )
    failed = {requirement.analysis for requirement in writer.outcome.requirements if not requirement.met}
    symbol = writer.name(readings[0].coefficient, "symbol") if len(headlines) == 1 else writer.say("columns.value")

    symbols, is_several = _symbols(writer, headlines), len(writer.outcome.overall) > 1
    wide = [reading for reading in readings if reading.finding(kinds.WideInterval)] if len(readings) > 1 else []

    def judgement(reading: Reading) -> str:
        otherwise = "not_judged" if requirements.is_set_aside(writer, reading) else "met"
        return writer.say(f"names.{'unmet' if reading in failed else otherwise}")

    columns: list[tuple[str, str, list[str]]] = [
        ("", "l", [writer.place(r) for r in readings]),
        (writer.say("columns.n"), "r", [writer.integer(r.items) for r in readings]),
        (writer.say("marks.columns.marked"), "r", [spans.marked(writer, r) for r in readings]),
        (writer.say("columns.prevalence"), "l", [_prevalence(writer, r) if is_several else NONE for r in readings]),
        (writer.say("columns.observed"), "r", [writer.percent(r.agreement) for r in readings]),
        (
            writer.say("columns.expected"),
            "r",
            [NONE if writer.summarised else writer.percent(r.expected) for r in readings],
        ),
        ("", "l", [symbols[r.coefficient] if len(headlines) > 1 else NONE for r in readings]),
        (symbol, "r", [writer.headline(r) if r.is_defined else writer.say("names.undefined") for r in readings]),
        (
            writer.say("columns.interval", level=writer.level()),
            "r",
            [writer.span(r.result, r.places) for r in readings],
        ),
        *spans.columns(writer, readings),
        (writer.say("columns.band"), "l", [writer.flagged(r, writer.own_band(r)) for r in readings]),
    ]
    if writer.outcome.requirements:
        columns.append((writer.say("columns.requirement"), "l", list(map(judgement, readings))))
    header, align, cells = zip(*columns, strict=True)
    coefficients = writer.listed(
        dict.fromkeys(
            writer.name(reading.coefficient, "short" if len(headlines) > 1 else "name") for reading in readings
        )
    )
    on = writer.listed(writer.say(f"scales.{scale.key}.the") for scale in scales)
    weighted = any(headline.weighting for headline in headlines)
    caption = capitalised(writer.say("summary.table", coefficients=coefficients, scales=on))
    note = prose(
        writer.say("summary.prevalence")
        if is_several and any(r.table and r.variable.label is None for r in readings)
        else None,
        writer.say(f"summary.weighted{'_brief' * bool(writer.summarised)}") if weighted else None,
        writer.say("summary.wide", which=writer.listed(map(writer.quote, map(writer.place, wide)), MOST_NAMED))
        if wide
        else None,
        writer.say("summary.overlap") if any(reading.variable.credits_overlap for reading in readings) else None,
        writer.say("summary.no_band") if any(reading.is_inflated for reading in readings) else None,
        writer.say("summary.distinct") if any(reading.distinct for reading in readings) else None,
    )
    dagger = _dagger(writer, readings)
    # The foot of a long table may be on the next page.
    caption, note = (prose(caption, dagger), note) if len(readings) > FITS_THE_PAGE else (caption, prose(dagger, note))
    return Table(
        writer.captioned(readings[0].variable, caption, readings[0].round) if not is_several else writer.dated(caption),
        header,
        list(zip(*cells, strict=True)),
        "".join(align),
        note=note,
        bold_rows=frozenset(index for index, reading in enumerate(readings) if reading.arms),
        key=("summary",),
    ).without_empty_columns()


def _dagger(writer: Writer, readings: Sequence[Reading]) -> str | None:
    """With the agreement on the rare category, so that the table cannot be read as an excuse."""
    if not (dominated := [reading for reading in readings if reading.finding(kinds.PrevalenceParadox)]):
        return None
    if not 1 < len(dominated) <= MOST_NAMED:
        return writer.say("summary.dagger", figures=paradox.rare_range(writer, dominated))
    each = (
        writer.say("summary.figure_for", value=paradox.rare_range(writer, [own]), which=writer.named([own], 1))
        for own in dominated
    )
    return writer.say("summary.dagger", figures=writer.figures(each))


def _symbols(writer: Writer, headlines: Collection[Coefficient]) -> dict[Coefficient, str]:
    """Two that would share a symbol get their names."""
    symbols = [writer.name(own, "symbol") for own in headlines]
    return {
        own: symbol if symbols.count(symbol) == 1 else writer.name(own, "short")
        for own, symbol in zip(headlines, symbols, strict=True)
    }


def _prevalence(writer: Writer, reading: Reading) -> str:
    """The share of the ratings in the first of two categories, or else in the commonest."""
    table, variable = reading.table, reading.variable
    if not table or not table.in_use:
        return NONE
    at = 0 if len(variable.categories) == 2 else table.commonest
    share, name = writer.percent(table.shares[at]), writer.category(variable, variable.categories[at])
    return share if variable.label is not None else f"{share} ({writer.quote(name)})"


def _plots(writer: Writer, readings: Sequence[Reading]) -> Iterator[Element]:
    """As few as fit on a page each. An inflated result is left out, as its place on the plot would give it a band."""
    scales = dict.fromkeys(reading.scale for reading in readings)
    drawn = [r for scale in scales for r in readings if r.scale == scale and not r.is_inflated]
    room = (LINES_OF_A_PLOT - LINES_OF_A_PANEL * min(len(scales), 6)) * charts.LINE // charts.row_height(writer, drawn)
    required, line = requirements.lines(writer)
    units = [list(own) for _, own in groupby(drawn, lambda reading: reading.variable.key)]
    if (longest := max(map(len, units), default=1)) > room:  # else a variable's arms stay on its plot
        units, longest = [[reading] for reading in drawn], 1
    plots, start = -(-len(units) // int(room // longest)), charts.axis_start(writer, drawn)
    for index in range(plots):
        part = list(chain(*units[index * len(units) // plots : (index + 1) * len(units) // plots]))
        panels = [[r for r in part if r.scale == scale] for scale in scales]
        panels = [own for own in panels if any(r.is_defined for r in own)]
        if not panels:
            continue
        on = writer.listed(writer.say(f"scales.{own[0].scale.key}.the") for own in panels)
        names = writer.listed(dict.fromkeys(writer.name(r.coefficient, "short") for r in part), 4)
        caption = prose(
            capitalised(writer.say("summary.forest", count=len(part), level=writer.level(), scale=on, names=names)),
            writer.say("summary.part", part=index + 1, parts=plots) if plots > 1 else None,
            writer.say("summary.hollow") if any(r.finding(kinds.PrevalenceParadox) for r in part) else None,
            line,
        )
        is_one = len(writer.outcome.overall) == 1
        caption = writer.captioned(part[0].variable, caption, part[0].round) if is_one else writer.dated(caption)
        yield Figure(caption, charts.forest(writer, panels, required, start), ("forest",))
