"""Several variables in one paragraph to paste, in place of each one's sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interjuge.core.scales import Places
from interjuge.findings import kinds
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.findings.overview import Pooled, Spread, headlines, pooled, spreads
from interjuge.language.phrasebook import capitalised
from interjuge.report import methods_wording, paradox, trial_wording
from interjuge.report.by_slice import quoted
from interjuge.report.design_wording import repeated
from interjuge.report.document import prose
from interjuge.report.wording import wide_interval
from interjuge.report.writer import Writer

MOST_NAMED, MOST_IN_A_BAND, MOST_POOLED = 6, 2, 4
CAVEATS: tuple[type[Finding], ...] = (
    kinds.NoCoefficient,
    kinds.ConstantRater,
    kinds.ConstantScore,
    kinds.ExtremeItems,
    kinds.LoneRatings,
    kinds.PairedItemsDiffer,
)
"""The findings without which a figure would mislead. Each has its sentence under its code."""


@dataclass(frozen=True, slots=True)
class Summary:
    summary: str
    methods: str


def results_of(writer: Writer) -> list[Reading]:
    """Each variable's result, or its arms' where those take the lead."""
    return [own for whole in writer.outcome.overall for own in quoted(writer, whole)]


def pools(writer: Writer) -> list[Pooled]:
    return pooled(whole for whole in writer.outcome.overall if not writer.is_read_by_arm(whole))


def summary(writer: Writer) -> Summary:
    overall, results, groups = writer.outcome.overall, results_of(writer), pools(writer)[:MOST_POOLED]
    again = [(own, found.pooled) for own in results if (found := repeated(writer, own))]
    within = spreads((own, pooled.coefficient, pooled.result) for own, pooled in again)
    text = prose(
        _opening(writer, overall),
        writer.say("overview.by_arm") if any(own.arm is not None for own in results) else None,
        _medians(writer, headlines(results), "between" if within else "plain"),
        *_bands(writer, [own for own in results if own.is_defined]),
        *(_pooled(writer, group) for group in groups),
        _medians(writer, within, "within"),
        *_caveats(writer, results),
        trial_wording.summary(writer, overall, "past"),
    )
    return Summary(text, methods_wording.methods(writer, overall, writer.featured, is_pooled=bool(groups)))


def _opening(writer: Writer, overall: Sequence[Reading]) -> str:
    fewest, most = (extreme(overall, key=lambda own: own.items) for extreme in (min, max))
    items = writer.items(most.items)
    if fewest.items < most.items:
        items = writer.say("format.span.plain", low=writer.integer(fewest.items), high=items)
    what = writer.counted([own for own in overall if not own.variable.kind.whole])
    raters = writer.panel(max(overall, key=lambda own: len(own.compared_raters)))
    sentence = writer.say("overview.opening", raters=raters, items=items, what=what)
    context = [writer.say("wording.context.round", name=name) for name in [most.round] if name is not None]
    return capitalised(", ".join([*context, sentence]))


def _medians(writer: Writer, found: Sequence[Spread], form: str) -> str | None:
    each = [_median(writer, own) for own in found]
    return (
        capitalised(writer.say(f"overview.medians.{form}", list=writer.say("format.semicolon").join(each)))
        if each
        else None
    )


def _median(writer: Writer, own: Spread) -> str:
    places = Places(own.readings[0].scale.places, own.readings[0].scale)
    low, middle, high = (writer.coefficient(x, places) for x in (own.values[0], own.median, own.values[-1]))
    form = "equal" if low == high else "two" if len(own.values) == 2 else "range"
    facts = {
        "the": writer.name(own.coefficient, "brief"),
        "which": writer.named(own.readings, 2 if form == "equal" else 0),
    }
    facts |= {"first": writer.named(own.readings[:1], 1), "last": writer.named(own.readings[-1:], 1)}
    return writer.say(f"overview.median.{form}", low=low, median=middle, high=high, **facts)


def _bands(writer: Writer, results: Sequence[Reading]) -> Iterator[str | None]:
    """On each scale, how many results are in each band, from the best; then the weakest."""
    for scale in dict.fromkeys(own.scale for own in results):
        ranked = sorted(
            (own for own in results if own.scale == scale), key=lambda own: round(own.result.estimate or 0, 9)
        )
        by_band: dict[str, list[Reading]] = {}
        for own in sorted(ranked, key=lambda own: [scale.bands.index(band) for band in own.bands], reverse=True):
            by_band.setdefault(writer.own_band(own, "phrase"), []).append(own)
        each = [
            writer.say("overview.band", band=band, which=writer.named(own, MOST_IN_A_BAND))
            for band, own in by_band.items()
        ]
        weakest, on = ranked[0], writer.say(f"scales.{scale.key}.the")
        facts = {"scale": on, "which": writer.named([weakest], 1), "figures": writer.equation(weakest)}
        if len(ranked) == 1:
            yield writer.say("overview.only", band=next(iter(by_band)), **facts)
        else:
            yield writer.say("overview.bands", scale=on, list=writer.listed(each, 12))
            if weakest.result.estimate == ranked[-1].result.estimate:
                continue
            yield writer.say("overview.weakest", **facts)
        yield wide_interval(writer, weakest)


def _pooled(writer: Writer, group: Pooled) -> str:
    first = group.readings[0]
    which, categories = (
        writer.counted(group.readings),
        writer.listed(map(writer.quote, writer.categories(first.variable)), 4),
    )
    is_all = len(group.readings) == len(writer.outcome.overall) or first.variable.label is not None
    return writer.say(
        f"overview.pooled.{'all' if is_all else 'some'}",
        which=which if is_all else writer.named(group.readings, 2),
        categories=categories,
        agreement=writer.percent(group.agreement),
        the=writer.name(first.coefficient, "the"),
        value=writer.coefficient(group.kappa),
    )


def _caveats(writer: Writer, results: Sequence[Reading]) -> Iterator[str]:
    if dominated := [own for own in results if own.finding(kinds.PrevalenceParadox)]:
        which, rare = writer.named(dominated, MOST_NAMED), paradox.rare_range(writer, dominated)
        yield writer.say("overview.caveats.prevalence_paradox", which=which, range=rare)
    for kind in CAVEATS:
        if owners := [(own, found) for own in results if (found := own.finding(kind))]:
            which = writer.named([own for own, _ in owners], MOST_NAMED)
            yield writer.say(f"overview.caveats.{owners[0][1].code}", which=which)
