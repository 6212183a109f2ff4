"""The interpretation scale with each result placed on it, and McHugh's stricter reading beside it."""

from collections.abc import Iterator, Sequence

from interjuge.core.rounding import below
from interjuge.core.scales import AGREEMENT_BENCHMARK, CLINICAL_FLOOR, SCALES, Scale
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.findings.requirements import TOLERANCE
from interjuge.language.phrasebook import NONE, capitalised
from interjuge.report.beside import beside
from interjuge.report.document import Element, Heading, Paragraph, Table, prose
from interjuge.report.writer import Writer

MCHUGH, MOST_NAMED = SCALES["mchugh"], 12


def has_mchugh(reading: Reading) -> bool:
    """Her scale is for kappas and their kin. Alpha's own is stricter still, and the ICC has another."""
    return bool(reading.band) and reading.coefficient.convention.has_mchugh_scale


def section(writer: Writer) -> Iterator[Element]:
    readings = [reading for reading in writer.outcome.current if reading.band]
    if not readings:
        return
    yield Heading(writer.say("headings.scale"))
    categorical = list(filter(has_mchugh, readings))
    yield Paragraph(writer.say("scale.stakes" if categorical else "scale.stakes_in_general"), style="opening")
    scales = {scale: [r for r in readings if r.scale == scale] for scale in dict.fromkeys(r.scale for r in readings)}
    tables = [
        _bands(writer, scale, own) for scale, own in (scales | ({MCHUGH: categorical} if categorical else {})).items()
    ]
    is_brief = bool(writer.summarised) or writer.has_many_arms
    blocks: list[Element] = [
        *tables,
        *([_in_a_sentence(writer, categorical)] if categorical and is_brief else []),
    ]
    for pair in (blocks[index : index + 2] for index in range(0, len(blocks), 2)):
        yield from pair if isinstance(pair[0], Paragraph) else beside(pair[:1], pair[1:], 0.48)
    if categorical and not is_brief:
        yield _mchugh(writer, categorical)


def _in_a_sentence(writer: Writer, readings: Sequence[Reading]) -> Paragraph:
    """Of many results, those that fall short of her floor and of her benchmark."""
    kappas = [own for own in readings if own.coefficient.has_mchugh_floor]
    short = {
        "floor": [own for own in kappas if below(own.result.estimate or 0, CLINICAL_FLOOR, 2)] if kappas else None,
        "benchmark": [own for own in readings if below(own.agreement or 0, AGREEMENT_BENCHMARK, 3)],
    }
    sentences = [
        writer.say(f"scale.{key}.{'some' if own else 'none'}", which=own and writer.named(own, MOST_NAMED))
        for key, own in short.items()
        if own is not None
    ]
    return Paragraph(prose(*sentences), writer.say("scale.mchugh"))


def _bands(writer: Writer, scale: Scale, readings: Sequence[Reading]) -> Table:
    rows, bold = [], set()
    reached = {band for reading in readings if reading.scale == scale for band in reading.bands}
    for index, band in enumerate(scale.bands):
        within = [r for r in readings if r.result.estimate is not None and scale.band(r.result.estimate) == band]
        within.sort(key=lambda reading: reading.result.estimate or 0)
        found = writer.say("format.semicolon").join(map(writer.headline, within))
        found = found if len(within) <= 3 else writer.say("scale.results", count=len(within))
        rows.append([_values(writer, scale, index), writer.band(scale, band), found])
        bold |= {len(scale.bands) - 1 - index} if within or band in reached else set()
    facts = {"scale": writer.say(f"scales.{scale.key}.the"), "places": writer.spelt(scale.places)}
    return Table(
        capitalised(writer.say("scale.gapless" if scale.gapless else "scale.bands", **facts)),
        [writer.say(f"columns.{title}") for title in ("values", "band", "here")],
        rows[::-1],
        "llr",
        note=writer.say("scale.interval") if scale.bands_interval else "",
        bold_rows=frozenset(bold),
    )


def _values(writer: Writer, scale: Scale, index: int) -> str:
    """What the band at this position holds."""
    starts, last = [writer.coefficient(start, scale.places) for start in scale.starts], len(scale.starts)
    if not index:
        return f"<\xa0{starts[0]}"
    if index == last:
        return f">\xa0{starts[-1]}" if scale.gapless else writer.say("format.span.plain", low=starts[-1], high="1")
    if scale.gapless:
        high = starts[index] if index == last - 1 else f"<\xa0{starts[index]}"
    else:
        high = writer.coefficient(scale.starts[index] - 10**-scale.places, scale.places)
    return writer.say("format.span.plain", low=starts[index - 1], high=high)


def _mchugh(writer: Writer, readings: Sequence[Reading]) -> Table:
    def reaches(value: float | None, least: float, places: int) -> str:
        if value is None:
            return NONE
        short = "names.no" if below(value, least, places) else "names.once_rounded"
        return writer.say(short if value < least - TOLERANCE else "names.yes")

    rows = []
    for reading in readings:
        kappa = reading.result.estimate if reading.coefficient.has_mchugh_floor else None
        rows.append(
            [
                writer.place(reading),
                writer.headline(reading),
                writer.flagged(reading, writer.band(MCHUGH, MCHUGH.band(reading.result.estimate or 0))),
                writer.percent(reading.reliable_share, places=0),
                reaches(kappa, CLINICAL_FLOOR, 2),
                reaches(reading.agreement, AGREEMENT_BENCHMARK, 3),
            ]
        )
    return Table(
        writer.say("scale.mchugh"),
        [
            "",
            *(writer.say(f"columns.{title}") for title in ("value", "band", "reliable", "floor", "benchmark")),
        ],
        rows,
        "lrlrrr",
        note=prose(
            writer.say("scale.reliable") if any(row[3] != NONE for row in rows) else None,
            writer.say("scale.dagger")
            if any(reading.finding(kinds.PrevalenceParadox) for reading in readings)
            else None,
        ),
    ).without_empty_columns()
