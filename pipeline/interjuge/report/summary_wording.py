"""Several variables in one sentence to paste, and in one paragraph, in place of each one's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interjuge.core.scales import Places
from interjuge.findings import kinds
from interjuge.findings.finding import Finding
from interjuge.findings.outcome import Reading
from interjuge.findings.overview import Pooled, Spread, headlines, pooled, spreads
from interjuge.language.phrasebook import capitalised
from interjuge.report import measurements, methods_wording, paradox, trial_wording
from interjuge.report.by_slice import quoted
from interjuge.report.design_wording import repeated
from interjuge.report.document import prose
from interjuge.report.wording import ratings_each, wide_interval, wording
from interjuge.report.writer import Writer
from interjuge.stats.scores.errors import Errors

MOST_NAMED, MOST_IN_A_BAND, MOST_POOLED, MOST_ERRORS = 6, 2, 4, 8
CAVEATS: tuple[type[Finding], ...] = (
    kinds.NoCoefficient,
    kinds.ConstantRater,
    kinds.ConstantScore,
    kinds.ExtremeItems,
    kinds.LoneRatings,
    kinds.PairedItemsDiffer,
    kinds.ArmsDifferInPrevalence,
)
"""The findings without which a figure would mislead. Each has its sentence under its code."""


@dataclass(frozen=True, slots=True)
class Summary:
    """The `summary` is one sentence, then any caveat without which it would mislead."""

    summary: str
    full: str
    methods: str


def results_of(writer: Writer) -> list[Reading]:
    """Each variable's result, or its arms' where those take the lead."""
    return [own for whole in writer.outcome.overall for own in quoted(writer, whole)]


def pools(writer: Writer) -> list[Pooled]:
    return pooled(whole for whole in writer.outcome.overall if not writer.is_read_by_arm(whole))


def summary(writer: Writer) -> Summary:
    if len(writer.outcome.leading) == 1:
        own = wording(writer, writer.outcome.leading[0])
        return Summary(own.short, own.full, own.methods)
    overall, results, groups = writer.outcome.overall, results_of(writer), pools(writer)[:MOST_POOLED]
    again = [(own, found.pooled) for own in results if (found := repeated(writer, own))]
    between, within = headlines(results), spreads((own, pooled.coefficient, pooled.result) for own, pooled in again)
    arms, caveats = _arms(writer, results), [*_caveats(writer, results), trial_wording.summary(writer, overall, "past")]
    differ = arms_differ(writer, "overview.arms_differ")
    clauses = [_medians(writer, between, "plain", names_weakest=True)]
    clauses += [_pooled(writer, max(groups, key=lambda group: len(group.readings)))] if groups else []
    figures = writer.say("format.semicolon").join(filter(None, clauses))
    sentence = _opening(writer, overall, "sentence" if figures else "opening", figures)
    paragraph = prose(
        _opening(writer, overall, "opening"),
        arms,
        _sentence(_medians(writer, between, "between" if within else "plain")),
        *_bands(writer, [own for own in results if own.is_defined]),
        *(text for group in groups for text in (_sentence(_pooled(writer, group)), _constant(writer, group))),
        _errors(writer, results),
        differ,
        _sentence(_medians(writer, within, "within")),
        *caveats,
    )
    methods = methods_wording.methods(writer, overall, writer.featured, [group.readings[0] for group in groups])
    again_in_brief = _sentence(_medians(writer, within, "within", names_weakest=True))
    return Summary(prose(sentence, again_in_brief, arms, differ, *caveats), paragraph, methods)


def _errors(writer: Writer, results: Sequence[Reading]) -> str | None:
    """Each is in its own unit, so they have no median."""
    found = [(own, errors) for own in results if (errors := own.part(Errors)) and errors.sem.estimate]
    each = [
        writer.say(
            "overview.error",
            which=writer.named([own], 1),
            sem=measurements.bare(writer, own, errors.sem),
            mdc=measurements.bare(writer, own, errors.mdc),
        )
        for own, errors in found
    ]
    return writer.say("overview.errors", list=writer.figures(each)) if 0 < len(each) <= MOST_ERRORS else None


def _sentence(clause: str | None) -> str | None:
    return clause and f"{capitalised(clause)}."


def tied(writer: Writer, ranked: Sequence[Reading]) -> list[Reading]:
    """The first result, and those that read the same."""
    first = writer.headline(ranked[0]), ranked[0].bands
    return [own for own in ranked if (writer.headline(own), own.bands) == first]


def _arms(writer: Writer, results: Sequence[Reading]) -> str | None:
    if any(own.arm is not None for own in results):
        return writer.say("overview.by_arm")
    count = len(results[0].arms)
    return writer.say("overview.arms_pooled", arms=writer.spelt(count)) if count > 1 else None


def arms_differ(writer: Writer, key: str) -> str | None:
    """`key` is the sentence, in its tense."""
    owners = list(filter(writer.arms_differ, writer.outcome.overall))
    return writer.say(key, which=writer.named(owners, MOST_NAMED)) if owners else None


def _opening(writer: Writer, overall: Sequence[Reading], key: str, figures: str = "") -> str:
    compared = [own for own in overall if own.items] or overall
    fewest, most = (extreme(compared, key=lambda own: own.items) for extreme in (min, max))
    items = writer.items(most.items)
    if fewest.items < most.items:
        items = writer.say("format.span.plain", low=writer.integer(fewest.items), high=items)
    items += ratings_each(writer, compared) if most.items else ""
    groups: dict[object, list[Reading]] = {}
    for own in overall:
        if not own.variable.kind.whole:
            groups.setdefault(own.variable.label is not None and (own.variable.name,), []).append(own)
    what = writer.listed(_counted(writer, own) for own in groups.values())
    sentence = writer.say(f"overview.{key}", raters=_panel(writer, compared), items=items, what=what, list=figures)
    context = [writer.say("wording.context.round", name=name) for name in [most.round] if name is not None]
    return capitalised(", ".join([*context, sentence]))


def _counted(writer: Writer, readings: Sequence[Reading]) -> str:
    """So many variables, or so many labels of one."""
    variable, counted = readings[0].variable, writer.counted(readings)
    title = writer.title(variable) if variable.label is not None else None
    return writer.say("overview.labels_of", which=counted, name=title) if title else counted


def _panel(writer: Writer, readings: Sequence[Reading]) -> str:
    everyone = {rater for own in readings for rater in own.compared_raters}
    sizes = sorted(len(own.compared_raters) for own in readings)
    if sizes[0] == len(everyone):
        return writer.panel(readings[0])
    each = writer.stretch(list(map(writer.spelt, sizes)))
    return writer.say("overview.panels", raters=writer.raters(len(everyone)), each=each)


def _medians(writer: Writer, found: Sequence[Spread], form: str, names_weakest: bool = False) -> str | None:
    each = writer.say("format.semicolon").join(_median(writer, own, names_weakest) for own in found)
    return writer.say(f"overview.medians.{form}", list=each) if each else None


def _median(writer: Writer, own: Spread, names_weakest: bool) -> str:
    places = Places(own.readings[0].scale.places, own.readings[0].scale)
    figures = [writer.coefficient(value, places) for value in own.values]
    low, high = figures[0], figures[-1]
    form = "equal" if low == high else "two" if len(figures) == 2 else "weakest" if names_weakest else "range"
    facts = {
        "the": writer.name(own.coefficient, "brief"),
        "which": writer.named(own.readings, 2 if form == "equal" else 0),
        "median": writer.coefficient(own.median, places),
        "first": writer.named(own.readings[: figures.count(low)], MOST_IN_A_BAND),
        "last": writer.named(own.readings[-1:], 1),
    }
    return writer.say(f"overview.median.{form}", low=low, high=high, **facts)


def _bands(writer: Writer, results: Sequence[Reading]) -> Iterator[str | None]:
    """On each scale, how many results are in each band, from the best; then the weakest."""
    for scale, whole in dict.fromkeys((own.scale, own.variable.kind.whole) for own in results):
        ranked = sorted((own for own in results if (own.scale, own.variable.kind.whole) == (scale, whole)), key=_rank)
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
            if _rank(weakest) == _rank(ranked[-1]):
                continue
            yield writer.say("overview.tied" if _rank(weakest) == _rank(ranked[1]) else "overview.weakest", **facts)
        yield wide_interval(writer, weakest)


def _rank(reading: Reading) -> float:
    return round(reading.result.estimate or 0, 9)


def _pooled(writer: Writer, group: Pooled) -> str:
    first = group.readings[0]
    is_named_alike = len({frozenset(writer.categories(own.variable)) for own in group.readings}) == 1
    shared = writer.categories(first.variable) if is_named_alike else first.variable.categories
    categories = writer.listed(map(writer.quote, shared), 7)
    is_all = len(group.readings) == len(writer.outcome.overall) or first.variable.label is not None
    agreement = writer.percent(group.agreement)
    return writer.say(
        f"overview.pooled.{'all' if is_all else 'some' if len(group.readings) <= 2 else 'counted'}",
        which=_counted(writer, group.readings) if is_all else writer.named(group.readings, 2),
        categories=categories,
        agreement=writer.say("wording.full.unweighted", agreement=agreement)
        if first.coefficient.weighting
        else agreement,
        the=writer.name(first.coefficient, "the"),
        value=writer.coefficient(group.kappa),
    )


def _constant(writer: Writer, group: Pooled) -> str | None:
    constant = [own for own in group.readings if not own.is_defined]
    return writer.say("overview.pooled.constant", which=writer.named(constant, 2)) if constant else None


def _caveats(writer: Writer, results: Sequence[Reading]) -> Iterator[str]:
    if dominated := [own for own in results if own.finding(kinds.PrevalenceParadox)]:
        which, rare = writer.named(dominated, MOST_NAMED), paradox.rare_range(writer, dominated)
        yield writer.say("overview.caveats.prevalence_paradox", which=which, range=rare)
    for kind in CAVEATS:
        if owners := [(own, found) for own in results if (found := own.finding(kind))]:
            which = writer.named([own for own, _ in owners], MOST_NAMED)
            values = writer.listed(filter(None, (_without(writer, *case) for case in owners)), MOST_NAMED)
            yield writer.say(f"overview.caveats.{owners[0][1].code}", which=which, values=values)


def _without(writer: Writer, reading: Reading, found: Finding) -> str | None:
    """The coefficient without the items that move it."""
    if not isinstance(found, kinds.ExtremeItems | kinds.LoneRatings):
        return None
    facts = {"value": writer.coefficient(found.without, reading.places), "which": writer.named([reading], 1)}
    return writer.say(f"overview.without.{'undefined' if found.without is None else 'value'}", **facts)
