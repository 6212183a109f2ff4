"""Who agrees with whom: each rater against the rest, pair by pair, and against the reference."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import NONE
from interjuge.report import charts, measurements
from interjuge.report.document import Element, Figure, Heading, Paragraph, Table, prose
from interjuge.report.drawing import text_width
from interjuge.report.sections import across
from interjuge.report.sections.display import figure_key, key_of
from interjuge.report.sections.ranking import MOST_RATERS, by_name, cut, pair_figures, pair_titles, weakest
from interjuge.report.sections.reference import against_reference
from interjuge.report.writer import Writer

MOST_PAIRS, MOST_WITH_FIGURES = 15, 14


def section(writer: Writer) -> Iterator[Element]:
    readings = [r for r in writer.outcome.overall if (r.n.paired and r.profiles) or r.against_reference]
    if readings:
        yield Heading(writer.say("headings.raters"))
    brief = [reading for reading in readings if reading in writer.summarised]
    shared = [
        *across.each(writer, partial(_briefly, writer), brief),
        *across.raters(writer, [reading for reading in brief if reading.table and reading.n.paired]),
    ]
    own = [block for reading in readings if reading in writer.featured for block in _in_full(writer, reading)]
    yield from [*own, *shared] if len(writer.outcome.leading) == 1 else [*shared, *own]


def _in_full(writer: Writer, reading: Reading) -> Iterator[Element]:
    yield from writer.variable_heading(reading)
    yield from against_reference(writer, reading)
    if (panel := reading.part(Panel)) and reading.n.paired:
        if reading.is_inflated:
            yield Paragraph(writer.say("raters.pooled"), style="opening")
        yield from _profiles(writer, reading, panel)
        yield from _pairs(writer, reading, [pair for pair in reading.pairs if pair.n])


def _briefly(writer: Writer, reading: Reading) -> Iterator[Element]:
    """One of many variables. Those that have categories share a table of raters, and no pairs."""
    yield from against_reference(writer, reading)
    if (panel := reading.part(Panel)) and reading.n.paired and not reading.table:
        yield from (block for block in _profiles(writer, reading, panel) if isinstance(block, Table))


def _profiles(writer: Writer, reading: Reading, panel: Panel) -> Iterator[Element]:
    ranges = measurements.described(writer, reading)
    titles = (
        "rater",
        "n",
        "with_others",
        "rest_kappa",
        "mean",
        "sd",
        "lowest",
        "highest",
        "bias",
        "deviation",
        "without",
    )
    shown: Sequence[RaterProfile] = panel.profiles
    if writer.outcome.aliases:
        shown = list(map({own.rater: own for own in shown}.__getitem__, by_name(writer, panel.raters)))
    caption = writer.say("raters.profiles")
    if len(shown) > MOST_RATERS:
        crowd, has_scores = panel.crowd(), reading.variable.kind.has_scores
        if not crowd.quartiles:
            yield Paragraph(writer.say("raters.no_values"))
            return
        write = writer.score if has_scores else writer.coefficient if reading.agreement is None else writer.percent
        low, middle, high = map(write, crowd.quartiles)
        facts = {"count": crowd.busy, "of": writer.integer(len(shown)), "enough": writer.integer(crowd.enough)}
        form = "crowd_scores" if has_scores else "crowd"
        yield Paragraph(writer.say(f"raters.{form}", **facts, low=low, middle=middle, high=high))
        shown = weakest(panel.ranked(), crowd.enough)
        caption = prose(
            writer.say("raters.weakest_scores" if has_scores else "raters.weakest"), cut(writer, crowd.enough)
        )
    widest = max((profile.deviation or 0 for profile in shown), default=0)
    whole = writer.coefficient(reading.coefficients[reading.choice.without].estimate, 3)
    yield Table(
        writer.about(reading, caption),
        [writer.say(f"columns.{title}", symbol=writer.name(reading.choice.pair, "symbol")) for title in titles],
        [
            [
                writer.rater(profile.rater),
                writer.integer(profile.n),
                writer.percent(profile.agreement),
                writer.coefficient(profile.coefficient),
                *ranges.get(profile.rater, [NONE] * 4),
                *writer.scores(profile.bias, profile.deviation, widest)[:2],
                writer.coefficient(profile.without, 3),
            ]
            for profile in shown
        ],
        "l" + "r" * 10,
        note=prose(
            writer.say("raters.without", the=writer.name(reading.choice.without, "brief"), whole=whole)
            if whole != NONE
            else None,
            writer.say("raters.unit", unit=reading.variable.unit) if reading.variable.unit and ranges else None,
            _basis(writer, reading),
        ),
        key=("raters", *key_of(reading)),
    ).without_empty_columns()


def _basis(writer: Writer, reading: Reading) -> str:
    is_first = writer.is_on_first_reading(reading)
    return prose(writer.say("raters.first_reading") if is_first else None, writer.per_arm(reading))


def _pairs(writer: Writer, reading: Reading, pairs: list[Pair]) -> Iterator[Element]:
    name = writer.name(reading.choice.pair, "short")
    raters = by_name(writer, reading.raters) if writer.outcome.aliases else reading.raters
    rank = {rater: at for at, rater in enumerate(raters)}
    if not pairs:
        yield Paragraph(writer.say("raters.no_pairs"), style="small")
    elif len(pairs) <= MOST_PAIRS:
        pairs = sorted(pairs, key=lambda pair: sorted(map(rank.__getitem__, pair.raters)))
        names = [writer.listed(map(writer.rater, sorted(pair.raters, key=rank.__getitem__))) for pair in pairs]
        yield Table(
            writer.about(reading, writer.say("raters.pairs", name=name)),
            [writer.say("columns.pair"), *pair_titles(writer, reading)],
            [[both, *pair_figures(writer, pair)] for both, pair in zip(names, pairs, strict=True)],
            "lrrrr",
            _basis(writer, reading),
            key=("pairs", *key_of(reading)),
        ).without_empty_columns()
    else:
        heat, texts = np.full((len(rank),) * 2, np.nan), {}
        values = [(p, value) for p in pairs if (value := p.result.estimate) is not None]
        low, high = (extreme((value for _, value in values), default=0) for extreme in (min, max))
        for pair, value in values:
            column, row = (rank[rater] for rater in pair.raters)
            heat[row, column] = heat[column, row] = (value - low) / (high - low or 1)
            texts[row, column] = texts[column, row] = writer.coefficient(value), writer.integer(pair.n)
        names = list(map(writer.rater, raters))
        if not all(text_width(rater, 7) < 16 for rater in names) or len(names) > MOST_WITH_FIGURES:
            names = [f"{index}. {rater}" for index, rater in enumerate(names, 1)]
        form = "heat_map_figures" if len(names) <= MOST_WITH_FIGURES else "heat_map"
        caption = writer.say(f"raters.{form}", name=name, low=writer.coefficient(low), high=writer.coefficient(high))
        yield Figure(
            writer.about(reading, prose(caption, _basis(writer, reading))),
            charts.heat_map(heat, names, texts if len(names) <= MOST_WITH_FIGURES else None),
            figure_key(writer, "pairs", reading),
        )
