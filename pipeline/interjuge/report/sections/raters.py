"""Who agrees with whom: each rater against the rest, pair by pair, and against the reference."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np

from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.reference import Reference
from interjuge.findings.outcome import Reading
from interjuge.findings.weakest import HANDFUL, sensitivities
from interjuge.language.phrasebook import NONE
from interjuge.report import charts
from interjuge.report.document import Element, Figure, Heading, Paragraph, Table, prose
from interjuge.report.drawing import text_width
from interjuge.report.sections import details
from interjuge.report.writer import Writer

Ranked = TypeVar("Ranked", RaterProfile, Pair)
MOST_RATERS, WEAKEST, WEAKEST_OF_ALL = 50, 15, 5
MOST_PAIRS, MOST_WITH_FIGURES = 15, 14
MOST_ACCURACY_ROWS = 40


def section(writer: Writer) -> Iterator[Element]:
    readings = [r for r in writer.outcome.overall if (r.n.paired and r.profiles) or r.against_reference]
    if readings:
        yield Heading(writer.say("headings.raters"))
    for reading in readings:
        yield from writer.variable_heading(reading)
        if opening := prose(writer.say("raters.pooled") if reading.is_inflated else None, writer.per_arm(reading)):
            yield Paragraph(opening, style="opening")
        if judged := reading.part(Reference):
            yield from _reference(writer, reading, judged)
        if (panel := reading.part(Panel)) and reading.n.paired:
            yield from _profiles(writer, reading, panel)
            yield from _pairs(writer, reading, [pair for pair in reading.pairs if pair.n])


def _weakest(ranked: Sequence[Ranked], enough: int) -> list[Ranked]:
    """The weakest of those with `enough` items, and a few of all: raters with few items would crowd the others out."""
    busy = [own for own in ranked if own.n >= enough][:WEAKEST]
    anyone = [own for own in ranked if own.n >= HANDFUL][:WEAKEST_OF_ALL]
    return [own for own in ranked if own in busy or own in anyone]


def _cut(writer: Writer, enough: int) -> str:
    counts = {"most": WEAKEST, "enough": enough, "few": WEAKEST_OF_ALL, "handful": HANDFUL}
    key = "raters.two_cuts" if enough > HANDFUL else "raters.cut"
    return writer.say(key, **{name: writer.integer(count) for name, count in counts.items()})


def _profiles(writer: Writer, reading: Reading, panel: Panel) -> Iterator[Element]:
    ranges = {own.rater: [writer.as_given(own.lowest), writer.as_given(own.highest)] for own in reading.score_ranges}
    titles = ("rater", "n", "with_others", "rest_kappa", "lowest", "highest", "bias", "deviation", "without")
    shown: Sequence[RaterProfile] = panel.profiles
    caption = writer.say("raters.profiles")
    if len(shown) > MOST_RATERS:
        crowd, has_scores = panel.crowd(), reading.variable.kind.has_scores
        write = writer.score if has_scores else writer.percent
        low, middle, high = map(write, crowd.quartiles)
        facts = {"count": crowd.busy, "of": writer.integer(len(shown)), "enough": writer.integer(crowd.enough)}
        form = "crowd_scores" if has_scores else "crowd"
        yield Paragraph(writer.say(f"raters.{form}", **facts, low=low, middle=middle, high=high))
        shown = _weakest(panel.ranked(), crowd.enough)
        caption = prose(
            writer.say("raters.weakest_scores" if has_scores else "raters.weakest"), _cut(writer, crowd.enough)
        )
    widest = max((profile.deviation or 0 for profile in shown), default=0)
    whole = writer.coefficient(reading.coefficients[reading.choice.without].estimate, 3)
    is_on_fewer = reading.leaves_out_on_fewer
    yield Table(
        caption,
        [writer.say(f"columns.{title}") for title in titles],
        [
            [
                writer.rater(profile.rater),
                writer.integer(profile.n),
                writer.percent(profile.agreement),
                writer.coefficient(profile.kappa),
                *ranges.get(profile.rater, [NONE, NONE]),
                *writer.scores(profile.bias, profile.deviation, widest)[:2],
                writer.coefficient(profile.without, 3),
            ]
            for profile in shown
        ],
        "lrrrrrrrr",
        note=prose(
            writer.say("raters.without", the=writer.name(reading.choice.without, "brief"), whole=whole),
            writer.say("raters.complete_only", count=reading.n.complete) if is_on_fewer else None,
        )
        if whole != NONE
        else "",
        key=("raters", *details.key_of(reading)),
    ).without_empty_columns()


def _pair_figures(writer: Writer, pair: Pair) -> list[str]:
    value, agreement = pair.result, pair.agreement
    figure = writer.say("names.undefined") if value.estimate is None else writer.coefficient(value.estimate)
    return [
        writer.integer(pair.n),
        writer.percent(agreement.estimate if agreement else None),
        figure,
        writer.span(value),
    ]


def _pair_titles(writer: Writer, reading: Reading) -> list[str]:
    n, observed, interval = (writer.say(f"columns.{t}", level=writer.level()) for t in ("n", "observed", "interval"))
    return [n, observed, writer.name(reading.choice.pair, "symbol"), interval]


def _pairs(writer: Writer, reading: Reading, pairs: list[Pair]) -> Iterator[Element]:
    name = writer.name(reading.choice.pair)
    if not pairs:
        yield Paragraph(writer.say("raters.no_pairs"), style="small")
    elif len(pairs) <= MOST_PAIRS:
        names = [writer.listed(map(writer.rater, pair.raters)) for pair in pairs]
        yield Table(
            writer.say("raters.pairs", name=name),
            [writer.say("columns.pair"), *_pair_titles(writer, reading)],
            [[both, *_pair_figures(writer, pair)] for both, pair in zip(names, pairs, strict=True)],
            "lrrrr",
            key=("pairs", *details.key_of(reading)),
        ).without_empty_columns()
    else:
        position = {rater: index for index, rater in enumerate(reading.raters)}
        heat, texts = np.full((len(position),) * 2, np.nan), {}
        values = [(p, value) for p in pairs if (value := p.result.estimate) is not None]
        low, high = (extreme((value for _, value in values), default=0) for extreme in (min, max))
        for pair, value in values:
            column, row = (position[rater] for rater in pair.raters)
            heat[row, column] = heat[column, row] = (value - low) / (high - low or 1)
            texts[row, column] = texts[column, row] = writer.coefficient(value), writer.integer(pair.n)
        names = list(map(writer.rater, reading.raters))
        if not all(text_width(rater, 7) < 16 for rater in names) or len(names) > MOST_WITH_FIGURES:
            names = [f"{index}. {rater}" for index, rater in enumerate(names, 1)]
        form = "heat_map_figures" if len(names) <= MOST_WITH_FIGURES else "heat_map"
        caption = writer.say(f"raters.{form}", name=name, low=writer.coefficient(low), high=writer.coefficient(high))
        yield Figure(caption, charts.heat_map(heat, names, texts if len(names) <= MOST_WITH_FIGURES else None))


def _reference(writer: Writer, reading: Reading, judged: Reference) -> Iterator[Element]:
    pairs, variable = list(judged.pairs), reading.variable
    reference, form = writer.rater(pairs[0].raters[0]), "reference"
    cut = None
    if len(pairs) > MOST_RATERS:
        pairs, form, cut = _weakest(judged.ranked(), judged.enough), "reference_weakest", _cut(writer, judged.enough)
    labels = variable.categories[:1] if len(variable.categories) == 2 else ()
    titles = [writer.say(f"columns.{title}") for title in ("sensitivity", "specificity")]

    def accuracy(pair: Pair, label: str) -> list[str]:
        values = pair.sensitivity[label], pair.specificity[label]
        return [
            f"{writer.percent(v.estimate)} {writer.aside(writer.percent_span(v, bare=True))}" if v.limits else NONE
            for v in values
        ]

    def row(pair: Pair) -> list[str]:
        figures = [*_pair_figures(writer, pair), writer.score(pair.bias.estimate if pair.bias else None)]
        return [
            writer.rater(pair.raters[1]),
            *figures,
            *(cell for label in labels for cell in accuracy(pair, label)),
        ]

    yield Table(
        prose(writer.say(f"raters.{form}", reference=reference, name=writer.name(reading.choice.pair)), cut),
        [
            writer.say("columns.rater"),
            *_pair_titles(writer, reading),
            writer.say("columns.from_reference"),
            *titles * len(labels),
        ],
        list(map(row, pairs)),
        "lrrrrr" + "rr" * len(labels),
        note="".join(
            writer.say("raters.positive", category=writer.category(variable, label), level=writer.level())
            for label in labels
        ),
        key=("reference", *details.key_of(reading)),
    ).without_empty_columns()
    if len(variable.categories) > 2:
        cases = [(pair, label, value) for pair in pairs for label, value in pair.sensitivity.items()]
        form = "accuracy" if len(cases) <= MOST_ACCURACY_ROWS else "accuracy_lowest"
        if form != "accuracy" and not (cases := [*sensitivities(reading)[: MOST_ACCURACY_ROWS // 2]]):
            return
        yield Table(
            writer.say(f"raters.{form}", level=writer.level()),
            [*(writer.say(f"columns.{title}") for title in ("rater", "category", "in_reference")), *titles],
            [
                [
                    writer.rater(p.raters[1]),
                    label,
                    writer.integer(getattr(v, "items", 0)),
                    *accuracy(p, label),
                ]
                for p, label, v in cases
            ],
            "llrrr",
        )
