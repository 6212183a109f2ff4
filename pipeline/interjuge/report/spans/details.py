"""The results on spans in detail: each coefficient, where the disagreement lies, and the matrix of labels."""

from collections.abc import Callable, Iterator, Sequence

from interjuge.analyses.spans import OnUnits, Spans
from interjuge.core.dataset import Account
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE, capitalised
from interjuge.report.document import Element, Figure, Heading, Paragraph, Table, prose
from interjuge.report.drawing import PAGE_WIDTH
from interjuge.report.sections import matrices
from interjuge.report.sections.display import figure_key, key_of
from interjuge.report.spans.chart import disputes
from interjuge.report.spans.wording import labels_of, units
from interjuge.report.writer import Writer
from interjuge.stats.spans.matching import UNMATCHED

MOST_ROWS, MOST_DRAWN, MOST_MATRICES = 60, 30, 8
Column = tuple[str, str, list[str]]


def columns(writer: Writer, readings: Sequence[Reading]) -> Iterator[Column]:
    """For the first page's table, after the headline."""
    if not (other := readings[0].choice.second_opinion) or not writer.study.has_spans:
        return
    yield writer.name(other, "symbol"), "r", [writer.coefficient(own.coefficients[other].estimate) for own in readings]
    kappas = [writer.coefficient(found.kappa.estimate) if (found := own.part(OnUnits)) else NONE for own in readings]
    yield writer.say("marks.columns.kappa", units=units(writer, readings[0])), "r", kappas


def marked(writer: Writer, reading: Reading) -> str:
    return writer.integer(found.marked) if (found := reading.part(Spans)) else NONE


def section(writer: Writer, remarks: Callable[[Reading], str]) -> Iterator[Element]:
    """`remarks` gives the findings that are left to state on a result."""
    whole = writer.outcome.overall[0]
    if not _spans(whole).compared:
        yield Paragraph(writer.say("marks.nothing"))
        return
    shown = writer.outcome.current
    shown = shown if len(shown) <= MOST_ROWS else (whole, *whole.arms, *labels_of(writer, whole))
    yield from _calculation(writer, whole)
    yield _coefficients(writer, shown)
    yield Heading(writer.say("marks.headings.disputes"), 3)
    yield from _chart(writer, whole)
    yield _disputes(writer, [own for own in shown if _spans(own).compared])
    for own in (whole, *(whole.arms if len(whole.arms) <= MOST_MATRICES else ())):
        yield from _matrix(writer, own)
    for own in (whole, *whole.arms):
        if text := remarks(own):
            yield Paragraph(text, f"{writer.place(own)}." if whole.arms else writer.say("details.limits"))


def _spans(reading: Reading) -> Spans:
    found = reading.part(Spans)
    assert found
    return found


def _calculation(writer: Writer, reading: Reading) -> Iterator[Element]:
    found, has_pairs = _spans(reading), len(reading.raters) > 2
    facts = {"marked": writer.integer(found.marked), "compared": writer.integer(found.compared)}
    items = writer.under_arms(reading, writer.items(reading.items))
    yield Paragraph(
        prose(
            writer.say("marks.counts", items=items, **facts),
            writer.say("marks.pairs", **facts) if has_pairs else None,
            writer.say("marks.definitions"),
        ),
        style="opening",
    )
    lines = []
    for coefficient, value in reading.coefficients.items():
        figures = {
            "matches": writer.integer(found.matches[coefficient.key]),
            "value": writer.coefficient(value.estimate, 3),
        }
        lines.append(writer.say("marks.formula", name=writer.name(coefficient, "symbol"), **facts, **figures))
    yield Paragraph("\n".join(lines), style="formula")


def _captioned(writer: Writer, caption: str) -> str:
    whole = writer.outcome.overall[0]
    return writer.dated(prose(writer.title(whole.variable) and f"{writer.title(whole.variable)}.", caption))


def _coefficients(writer: Writer, readings: Sequence[Reading]) -> Table:
    first, rows = readings[0], []
    for own in readings:
        on_units = own.part(OnUnits)
        covered = on_units.covered if on_units and (own.variable.label or not labels_of(writer, own)) else None
        rows.append(
            [
                writer.place(own),
                *(writer.with_span(value, 3) for value in own.coefficients.values()),
                writer.with_span(on_units.kappa, 3) if on_units else NONE,
                writer.percent(covered),
            ]
        )
    facts = {"units": units(writer, first)}
    header = ["", *(writer.name(own, "symbol") for own in first.coefficients)]
    header += [writer.say("marks.columns.kappa", **facts), capitalised(writer.say("marks.columns.covered", **facts))]
    note = [writer.say("marks.no_chance")]
    if found := first.part(OnUnits):
        note.append(writer.say("marks.on_units", name=writer.name(found.coefficient), count=found.units, **facts))
        note += [writer.say("marks.pooled")] * bool(labels_of(writer, first))
        note.append(writer.say("marks.inflation", **facts))
    else:
        note.append(writer.say("marks.no_text"))
    caption = _captioned(writer, writer.say("marks.coefficients", level=writer.level()))
    return Table(caption, header, rows, "lrrrr", prose(*note), key=("spans",)).without_empty_columns()


def _chart(writer: Writer, whole: Reading) -> Iterator[Figure]:
    """Of many labels, those with the most disputed spans."""
    labels = [own for own in labels_of(writer, whole) if _spans(own).compared]
    worst = sorted(labels, key=lambda own: -_spans(own).disputed)[:MOST_DRAWN]
    rows = [(writer.variable(own.variable) or "", _spans(own)) for own in (whole, *worst)]
    more = writer.say("marks.drawn", count=len(labels), shown=len(worst)) if len(worst) < len(labels) else None
    caption = prose(writer.say("marks.chart"), writer.say("marks.ranked") if worst else None, more)
    yield Figure(_captioned(writer, caption), disputes(writer, rows), ("disputes",))


def _disputes(writer: Writer, readings: Sequence[Reading]) -> Table:
    rows = []
    for own in readings:
        found = _spans(own)
        counts = [found.compared - found.disputed, *found.unmatched.values()]
        cells = (f"{writer.integer(n)} ({writer.percent(n / found.compared, places=0)})" for n in counts)
        rows.append([writer.place(own), writer.integer(found.compared), *cells])
    header = ["", writer.say("marks.columns.compared"), *(writer.say(f"marks.ways.{w}") for w in ("exact", *UNMATCHED))]
    caption, note = _captioned(writer, writer.say("marks.table")), writer.say("marks.legend")
    return Table(caption, header, rows, "lrrrrrr", note, key=("disputes",))


def _matrix(writer: Writer, reading: Reading) -> list[Element]:
    found, labels = _spans(reading), writer.categories(reading.variable)
    if found.matrix is None or len(labels) < 2 or not found.matrix.any():
        return []
    caption = writer.about(reading, writer.say(f"marks.matrix.{'two' if found.is_directed else 'many'}"))
    raters, keys = reading.raters if found.is_directed else None, ("matrix", *key_of(reading))
    width = min(1.3 * matrices.width_needed(found.matrix, labels), PAGE_WIDTH)
    figure = figure_key(writer, "matrix", reading)
    return matrices.matrix(writer, found.matrix, labels, raters, caption, width, keys, figure)


def account(writer: Writer, own: Account) -> str | None:
    """What became of the spans that were read."""
    if not own.spans:
        return None
    each = [
        writer.say(f"marks.account.{key}", count=n) for key, n in own.spans.items() if n and key not in ("read", "kept")
    ]
    opening = writer.say("marks.account.read", count=own.spans["read"], kept=writer.integer(own.spans["kept"]))
    return prose(opening, *each)
