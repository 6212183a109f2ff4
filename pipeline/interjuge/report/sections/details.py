"""Each result of the last round: its matrix, its calculation, its statistics and its discussion."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from interjuge.analyses.categories import ByCategory
from interjuge.core.estimate import ChiSquare, Estimate, ExactTest
from interjuge.findings import kinds
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE, capitalised
from interjuge.report import charts
from interjuge.report.beside import beside
from interjuge.report.document import GUTTER, Element, Figure, Heading, Paragraph, Table, prose
from interjuge.report.drawing import PAGE_WIDTH
from interjuge.report.remarks import remark, worth_saying
from interjuge.report.sections import cards, matrices, scores
from interjuge.report.sections.calculation import calculation
from interjuge.report.sections.display import figure_key, key_of, matrix, result
from interjuge.report.sections.overlap import partial_credit
from interjuge.report.sections.points import Said, floor_matters
from interjuge.report.sections.prevalence import discussion
from interjuge.report.spans import details as spans
from interjuge.report.writer import Writer
from interjuge.stats.tables import Crosstab

MOST_IN_FULL = 6
SHOWN_ELSEWHERE: tuple[type[Finding], ...] = (
    kinds.PrevalenceParadox,
    kinds.RaterBias,
    kinds.MainConfusion,
    kinds.WideInterval,
)


def section(writer: Writer, said: Said, overview: Iterable[Element] = ()) -> Iterator[Element]:
    outcome = writer.outcome
    yield Heading(writer.say("headings.details"))
    if writer.study.has_spans:
        yield from spans.section(writer, lambda reading: _remarks(writer, reading, said, False))
        return
    yield from overview
    brief = {own.variable for own in writer.summarised} if len(outcome.current) > MOST_IN_FULL else set()

    def is_a_card(own: Reading) -> bool:
        return (own.variable in brief or (own.arm is not None and writer.has_many_arms)) and cards.fits(writer, own)

    for are_cards, readings in groupby(outcome.current, is_a_card):
        if are_cards:
            yield from cards.rows(writer, ((reading, _remarks(writer, reading, said, False)) for reading in readings))
        else:
            yield from (block for reading in readings for block in _result(writer, reading, said))


def is_in_full(writer: Writer, reading: Reading) -> bool:
    """Whether it gets its calculation and all its tables."""
    return (reading.arm is None and len(writer.outcome.overall) == 1) or len(writer.outcome.current) <= MOST_IN_FULL


def _result(writer: Writer, reading: Reading, said: Said) -> Iterator[Element]:
    if len(writer.outcome.current) > 1:
        yield Heading(writer.place(reading), 3)
    in_full = is_in_full(writer, reading)
    remarks = _remarks(writer, reading, said, in_full)
    if not reading.n.paired:
        yield Paragraph(remarks or writer.say("details.nothing"))
    elif in_full:
        yield from _in_full(writer, reading, remarks)
    else:
        yield from compact(writer, reading, remarks, ("matrix", *key_of(reading)))


def _remarks(writer: Writer, reading: Reading, said: Said, in_full: bool) -> str:
    """The findings that are left to state. Of many variables, not those that the first page states for them all."""
    silent: tuple[type[Finding], ...] = SHOWN_ELSEWHERE if in_full else (*SHOWN_ELSEWHERE, kinds.SpansBands)
    if not in_full and not writer.study.require and (reading.arm is not None or writer.summarised):
        silent += (kinds.Inconclusive,)
    if not in_full and writer.summarised:
        silent += (kinds.SmallSample, kinds.FewClusters)
    if reading.arm is not None or len(writer.outcome.overall) > 1 or floor_matters(writer, reading):
        silent += (kinds.BelowClinicalFloor,)  # the section on the scale gives it for every result
    left = (own for own in worth_saying(reading) if (reading, own) not in said and not isinstance(own, silent))
    return prose(*(remark(writer, reading, finding) for finding in left))


def _display(writer: Writer, reading: Reading, key: tuple[str, ...], least: float) -> tuple[list[Element], float]:
    """The matrix, or the plot of scores, and the share of the page's width that it takes."""
    if table := reading.table:
        share = max(matrices.width_needed(table.counts, writer.categories(reading.variable)) / PAGE_WIDTH, least)
        share = share if share <= 0.68 else 1
        return matrix(writer, reading, share * PAGE_WIDTH, key), share
    share = 0.55 if least < 0.5 else 1
    plot = scores.plot(writer, reading, share * PAGE_WIDTH)
    return ([plot], share) if plot else ([], 1)


def compact(writer: Writer, reading: Reading, remarks: str, key: tuple[str, ...] = ()) -> Iterator[Element]:
    display, share = _display(writer, reading, key, 0.4)
    text = [Paragraph(result(writer, reading), style="opening"), *_discussed(writer, reading, remarks, is_brief=True)]
    yield from beside(display, text, share) if share < 0.6 else [text[0], *display, *text[1:]]


def _discussed(writer: Writer, reading: Reading, remarks: str, is_brief: bool = False) -> list[Paragraph]:
    lead = writer.say("prevalence.lead_scores" if reading.variable.kind.has_scores else "prevalence.lead")
    stakes = writer.describe.stakes if reading is writer.outcome.current[0] else None
    stakes = stakes and writer.say("prevalence.stakes", stakes=stakes.rstrip(". "))
    spread = discussion(writer, reading, is_brief and reading.variable.kind.has_scores)  # their error follows
    texts = [
        (partial_credit(writer, reading), writer.say("overlap.lead")),
        (prose(spread, scores.in_words(writer, reading, is_brief), stakes), lead),
        (remarks, writer.say("details.limits")),
    ]
    return [Paragraph(text, lead) for text, lead in texts if text]


def _in_full(writer: Writer, reading: Reading, remarks: str) -> Iterator[Element]:
    yield Paragraph(result(writer, reading), style="opening")
    display, share = _display(writer, reading, ("matrix", *key_of(reading)), 0.56)
    chart = _bars(writer, reading, (1 - share) * PAGE_WIDTH - GUTTER if share < 1 else 0.6 * PAGE_WIDTH)
    yield from beside(display, chart, share) if share < 1 else [*display, *chart]
    if lines := calculation(writer, reading):
        yield Paragraph("\n".join(lines), style="formula")
    yield _coefficients(writer, reading)
    if categories := reading.part(ByCategory):
        yield _categories(writer, reading, categories)
    if errors := scores.table(writer, reading, ("errors", *key_of(reading))):
        yield errors
    yield from _discussed(writer, reading, remarks)


def _bars(writer: Writer, reading: Reading, width: float) -> list[Element]:
    value, agreement, chance = reading.result, reading.agreement, reading.expected
    if not isinstance(value, Estimate) or agreement is None or chance is None:
        return []
    shares = {"observed": agreement, "expected": chance}
    if reading.coefficient.weighting and value.po is not None and value.pe is not None:
        shares = {
            "observed": agreement,
            "observed_weighted": value.po,
            "expected_weighted": value.pe,
        }
    values = [(writer.say(f"details.bars.{key}"), share, writer.percent(share)) for key, share in shares.items()]
    values.append((writer.name(reading.coefficient, "symbol"), value.estimate, writer.headline(reading)))
    return [
        Figure(
            writer.about(reading, writer.say("details.bars.caption")),
            charts.bars(writer, values, width),
            figure_key(writer, "bars", reading),
        )
    ]


def _coefficients(writer: Writer, reading: Reading) -> Table:
    """The headline, then those with its weights. Wald's interval is for readers who compare with other software."""
    rows, headline, paper = [], reading.coefficient, reading.coefficient.sources[:1]
    for coefficient in sorted(
        reading.coefficients,
        key=lambda own: (own != headline, own.weighting != headline.weighting, own.sources[:1] != paper),
    ):
        value = reading.coefficients[coefficient]
        name = writer.name(coefficient)
        if headline.credit != "exact" and coefficient.credit == "exact" and reading.table:
            name = writer.say(f"weighted.{'exact' if coefficient.is_share else 'none'}", name=name)
        row = [capitalised(name), writer.say("names.undefined"), *[NONE] * 6]
        if isinstance(value, Estimate) and coefficient.is_share:
            row[1:4] = writer.percent(value.estimate), NONE, writer.percent_span(value)
        elif isinstance(value, Estimate):
            shows_wald = coefficient.has_wald_interval and headline.has_wald_interval
            places = reading.fine_places if coefficient == headline else 3
            row[1:] = (
                writer.coefficient(value.estimate, places),
                writer.number(value.se, 3) if shows_wald else NONE,
                writer.span(value, places),
                writer.wald(value, 3) if shows_wald and value.interval != "wald" else NONE,
                NONE
                if writer.outcome.retested
                else writer.span(replace(value, ci_low=value.other_raters_low, ci_high=value.other_raters_high), 3),
                NONE
                if value.interval == "f"
                else writer.span(replace(value, ci_low=value.f_low, ci_high=value.f_high), 3),
                writer.f_test(value),
            )
        rows.append(row)
    titles = ("coefficient", "value", "se", "interval", "wald", "other_raters", "f_interval", "f_test")
    wide = reading.finding(kinds.WideInterval)
    return Table(
        writer.about(reading, writer.say("details.coefficients")),
        [writer.say(f"columns.{title}", level=writer.level()) for title in titles],
        rows,
        "lrrrrrrr",
        note=prose(remark(writer, reading, wide) if wide else None, *_icc_notes(writer, reading)),
        bold_rows=frozenset([0]),
    ).without_empty_columns()


def _icc_notes(writer: Writer, reading: Reading) -> Iterator[str]:
    """What each of the intervals means."""
    iccs = [value for own, value in reading.coefficients.items() if own.takes_repeats and isinstance(value, Estimate)]
    if any(icc.limits and icc.interval != "f" for icc in iccs):
        yield writer.say("details.these_raters", level=writer.level())
    if not writer.outcome.retested and any(icc.other_raters_low is not None for icc in iccs):
        yield writer.say("details.other_raters")
    if any(icc.f_low is not None for icc in iccs):
        yield writer.say("details.f_interval")
    if any((icc.design_effect or 1) > 1 for icc in iccs):
        yield writer.say("details.icc_clusters")


def _categories(writer: Writer, reading: Reading, categories: ByCategory) -> Table:
    table, variable = categories.table, reading.variable
    caption, header, shares = "details.categories", [writer.say("columns.share")], [table.shares]
    if isinstance(table, Crosstab):
        caption, header = "details.categories_by_rater", [writer.who(name, is_title=True) for name in reading.raters]
        shares = list(table.rater_shares)
    rows = []
    for index, label in enumerate(variable.categories):
        kappa = categories.kappas[label] if len(variable.categories) > 2 else None
        rows.append(
            [
                writer.category(variable, label),
                *(writer.percent(share[index]) for share in shares),
                writer.percent(categories.specific[label].estimate),
                writer.coefficient(kappa.estimate) if kappa else NONE,
                writer.span(kappa) if kappa else NONE,
            ]
        )
    more = [
        writer.say(f"columns.{title}", level=writer.level()) for title in ("specific", "category_kappa", "interval")
    ]
    tests = [
        writer.say("details.mcnemar_exact", test=writer.p(test.best_p))
        if isinstance(test.working, ExactTest)
        else writer.say(f"details.{name}", test=writer.chi_square(test))
        for name, test in reading.tests.items()
        if isinstance(test, ChiSquare)
    ]
    return Table(
        writer.about(reading, writer.say(caption)),
        [writer.say("columns.category"), *header, *more],
        rows,
        "l" + "r" * (len(header) + 3),
        note=prose(_confusions(writer, reading), *tests),
    ).without_empty_columns()


def _confusions(writer: Writer, reading: Reading) -> str | None:
    labels = writer.categories(reading.variable)
    if len(labels) < 3 or not reading.confusions:
        return None
    each = [
        writer.say("details.confusion", first=labels[c.first], second=labels[c.second], share=writer.percent(c.share))
        for c in reading.confusions[:3]
    ]
    form = "confusions_weighted" if reading.choice.pair.weighting else "confusions"
    return writer.say(f"details.{form}", count=len(each), list=writer.say("format.semicolon").join(each))
