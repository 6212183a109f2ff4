"""The result in a few words: the report's opening sentences, and a line for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from interjuge.core.estimate import Value
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.findings.overview import headlines
from interjuge.language.phrasebook import capitalised
from interjuge.report import by_arm, design_wording, paradox, trial_wording, wording
from interjuge.report.by_slice import quoted
from interjuge.report.document import prose
from interjuge.report.sections import study_table
from interjuge.report.spans import wording as spans
from interjuge.report.summary_wording import arms_differ, tied
from interjuge.report.writer import Writer

MOST_ARMS, MOST_INFLATED, MOST_VARIABLES, MOST_TIED = 3, 2, 4, 3


def verdict(writer: Writer) -> str:
    overall = writer.outcome.leading
    if len(overall) == 1:
        sentences = [
            *_single(writer, overall[0]),
            design_wording.intra_rater(writer, overall[0], "design.summary.intra"),
        ]
    elif study_table.has_one(writer) and not writer.outcome.retested and len(overall) <= MOST_VARIABLES:
        sentences = [_between_and_within(writer, reading) for reading in overall]
        sentences.append(writer.say("design.summary.over_arms") if any(map(writer.is_read_by_arm, overall)) else None)
        sentences.append(_scales(writer, overall))
    else:
        sentences = [*_several(writer, overall), arms_differ(writer, "summary.arms_differ_for")]
    return prose(*sentences, _basis(writer, overall), trial_wording.summary(writer, overall))


def _between_and_within(writer: Writer, reading: Reading) -> str:
    """One variable of a reader study."""

    def ends(values: Iterable[Value]) -> str:
        figures = sorted(value.estimate for value in values if value.estimate is not None)
        return writer.stretch(
            [writer.coefficient(x, reading.places) for x in figures] or [writer.say("names.undefined")]
        )

    shown = quoted(writer, reading)
    within = [found.pooled.result for own in shown if (found := design_wording.repeated(writer, own))]
    bands = [band for band in reading.scale.bands if any(band in own.bands for own in shown)]
    facts = {"name": writer.variable(reading.variable), "symbol": writer.name(reading.coefficient, "symbol")}
    facts["between"] = ends(own.result for own in shown)
    key = f"design.summary.bands.{'reliability' if reading.scale.bands_interval else 'agreement'}"
    names = [writer.band(reading.scale, band) for band in bands]
    facts["bands"] = writer.say(key, bands=writer.stretch(names)) if names else ""
    return writer.say(f"design.summary.{'both' if within else 'between'}", within=ends(within), **facts)


def _single(writer: Writer, reading: Reading) -> Iterator[str | None]:
    if not reading.is_defined:
        yield wording.undefined(writer, reading)
        return
    if writer.is_read_by_arm(reading):
        yield from _arms_first(writer, reading, MOST_ARMS)
        return
    the = writer.name(reading.coefficient, "the")
    sentence = writer.say(
        "summary.result",
        the=writer.say("design.between_raters", the=the) if design_wording.repeated(writer, reading) else the,
        value=writer.with_interval(reading.result, reading.places),
        band=writer.own_band(reading, "phrase"),
        scale=writer.say(f"scales.{reading.scale.key}.the"),
    )
    yield wording.in_context(writer, reading, sentence)
    if reading.agreement is not None:
        yield writer.say("summary.agreement", agreement=writer.percent(reading.agreement))
    yield from spans.verdict(writer, reading)
    yield wording.change(writer, reading)
    if writer.arms_differ(reading):
        low, high = by_arm.ends(reading)
        figures = {"low": writer.headline(low), "high": writer.headline(high)}
        yield writer.say("summary.arms_differ", **figures, low_name=low.arm, high_name=high.arm)


def _arms_first(writer: Writer, reading: Reading, most: int) -> Iterator[str]:
    between = bool(design_wording.repeated(writer, reading))
    yield wording.in_context(writer, reading, by_arm.leading(writer, reading, "summary.by_arm", most, between))
    if reading.is_inflated:
        yield by_arm.pooled(writer, reading, "summary.by_arm")


def _several(writer: Writer, readings: Sequence[Reading]) -> Iterator[str | None]:
    """Different coefficients do not rank against each other, and an inflated one ranks against none."""
    inflated = [reading for reading in readings if reading.is_inflated]
    if len(inflated) > MOST_INFLATED:
        arms = [arm for reading in inflated for arm in reading.arms]
        yield writer.say("summary.inflated", count=len(inflated))
        yield from map(capitalised, _ranges(writer, arms))
    else:
        yield from (sentence for reading in inflated for sentence in _arms_first(writer, reading, 2))
    ranges = list(
        _ranges(writer, [own for whole in readings if not whole.is_inflated for own in quoted(writer, whole)])
    )
    if inflated and ranges:
        yield writer.say("summary.others", sentences=prose(ranges[0], *map(capitalised, ranges[1:])))
    elif not inflated:
        yield prose(*map(capitalised, ranges)) or writer.say("summary.none_defined")
    if ranges and len(readings[0].arms) > 1 and not any(map(writer.is_read_by_arm, readings)):
        yield writer.say("summary.arms_pooled")
    yield _scales(writer, [whole for whole in readings if len(inflated) > MOST_INFLATED or whole not in inflated])


def _ranges(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    for spread in headlines(reading for reading in readings if reading.band):
        ends = {"low": tied(writer, spread.readings), "high": tied(writer, spread.readings[::-1])[::-1]}
        facts = {"the": writer.name(spread.coefficient, "brief")}
        for end, own in ends.items():
            facts[end], facts[f"{end}_band"] = writer.headline(own[0]), writer.own_band(own[0], "phrase")
            facts[f"{end}_name"] = writer.named(own, MOST_TIED)
        yield writer.say(f"summary.variables_{'one' if ends['low'] == ends['high'] else 'range'}", **facts)


def _scales(writer: Writer, readings: Sequence[Reading]) -> str | None:
    """Those of the bands that were given without one."""
    scales = dict.fromkeys(own.scale for whole in readings for own in quoted(writer, whole) if own.band)
    names = writer.listed(writer.say(f"scales.{scale.key}.the") for scale in scales)
    return writer.say("summary.scales", scales=names) if scales else None


def _basis(writer: Writer, readings: Sequence[Reading]) -> str | None:
    """The number of items on which all that rests."""
    if not (compared := [reading for reading in readings if reading.items]):
        return None
    fewest, most = (extreme(compared, key=lambda reading: reading.items) for extreme in (min, max))
    items, count = writer.items(most.items), len(readings)
    if fewest.items < most.items:
        items = writer.say("format.span.plain", low=writer.integer(fewest.items), high=items)
    if len({(reading.items, reading.entries) for reading in readings}) == 1:
        items = writer.under_arms(most, items)
    everything = max(reading.all_items for reading in readings)
    key = "basis_among" if most.items < everything else "basis"
    return writer.say(f"summary.{key}", count=count, items=items, all=writer.integer(everything))


def one_line(writer: Writer, reading: Reading) -> str:
    """A result for a terminal or a log."""
    symbol = writer.name(reading.coefficient, "symbol")
    value = writer.with_interval(reading.result, reading.places)
    parts = [f"{symbol} = {value if reading.is_defined else writer.say('names.undefined')}"]
    if reading.is_inflated:
        span = writer.stretch(list(map(writer.headline, by_arm.ends(reading))))
        parts = [writer.say("summary.line_by_arm", symbol=symbol, span=span, value=writer.headline(reading))]
    if reading.bands or reading.is_inflated:
        parts.append(writer.own_band(reading))
    if reading.agreement is not None:
        parts.append(writer.say("summary.agreeing", agreement=writer.percent(reading.agreement)))
    parts.append(f"n = {writer.integer(reading.items)}")
    if reading.finding(kinds.PrevalenceParadox):
        parts.append(writer.say("summary.dominated", agreement=writer.percent(paradox.on_minority(reading).estimate)))
    return writer.say("format.pair", first=writer.dated_place(reading), second=", ".join(parts))
