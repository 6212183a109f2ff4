"""The methods paragraph, of one variable or of several. A sentence that is not true of all of them says of which."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from interjuge.analyses.lone import PairedOnly
from interjuge.core.estimate import ChiSquare, Estimate, FRatio
from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.language.phrasebook import capitalised
from interjuge.report import conflicts, design_wording, measurements, trial_wording
from interjuge.report.by_slice import second_opinion
from interjuge.report.document import prose
from interjuge.report.spans import wording as spans
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.base import Coefficient
from interjuge.version import __version__

MOST_NAMED, MOST_WAYS_MISSING, MOST_MERGES = 4, 2, 8
Topic = Callable[[Writer, Reading], Iterable[str | None]]


def methods(
    writer: Writer, readings: Sequence[Reading], worded: Sequence[Reading], pooled: Sequence[Reading] = ()
) -> str:
    """`worded` are those whose full wording goes with it, and may quote tests. Some may share a `pooled` kappa."""
    each = partial(_each, writer, readings)
    counted = next((own for own in readings if conflicts.sentences(writer, own)), readings[0])
    return prose(
        *_conduct(writer),
        *_excluded(writer, readings),
        *each(_preparation),
        *_coefficients(writer, readings),
        *_each(writer, readings, lambda writer, own: _beside(writer, own) if own in worded else ()),
        *dict.fromkeys(
            writer.say(f"wording.methods.pooled.{'labels' if own.variable.label else 'variables'}") for own in pooled
        ),
        *each(spans.methods),
        *each(_reference),
        *_each(writer, [own for own in readings if _printed(writer, own)], _intervals),
        *_clusters(writer, readings),
        *_tests(writer, readings, worded),
        writer.say("wording.methods.change") if any(_has_change(writer, own) for own in worded) else None,
        *each(partial(design_wording.methods, names_weights=len(readings) == 1)),
        *trial_wording.methods(writer, readings),
        *_missing(writer, readings),
        conflicts.sentences(writer, counted),
        conflicts.over_the_rounds(writer)
        if counted.arm is None and counted.round == writer.outcome.rounds[-1]
        else None,
        *_each(writer, [own for own in readings if own.is_defined], _scale),
        writer.say("wording.methods.software", version=__version__),
    )


def _each(writer: Writer, readings: Sequence[Reading], topic: Topic) -> Iterator[str]:
    """Each sentence once. Those of all the variables lead; the others come in runs, whose first names its own."""
    owners: dict[str, list[Reading]] = {}
    for reading in readings:
        for sentence in filter(None, topic(writer, reading)):
            owners.setdefault(sentence, []).append(reading)
    runs: dict[tuple[Reading, ...], list[str]] = {}
    for sentence, own in owners.items():
        runs.setdefault(tuple(own), []).append(sentence)
    for scope, (first, *rest) in sorted(runs.items(), key=lambda run: len(run[0]) < len(readings)):
        if len(scope) < len(readings):
            first = writer.say(
                "overview.scope.sentence", which=_which(writer, scope, readings), sentence=first[0].lower() + first[1:]
            )
        yield from (first, *rest)


def _which(writer: Writer, some: Sequence[Reading], readings: Sequence[Reading]) -> str:
    """A few are named. More go by their kind, if they are all of it."""
    families = {
        "scores": [own for own in readings if own.variable.kind.has_scores],
        "labels": [own for own in readings if own.variable.label is not None],
        "categories": [own for own in readings if not own.variable.kind.has_scores],
    }
    family = next((name for name, own in families.items() if own == list(some) and len(some) > 1), None)
    others = [own for own in readings if own not in some]
    if not family and len(others) <= MOST_NAMED < len(some) and not any(own.variable.kind.whole for own in others):
        return writer.say("overview.scope.all_but", which=writer.named(others, MOST_NAMED))
    return writer.say(f"overview.scope.{family}") if family else writer.named(some, MOST_NAMED)


def _conduct(writer: Writer) -> Iterator[str]:
    declared = {"independent": writer.describe.independent, "blinded": writer.describe.blinded}
    conduct = [f"{key}_{'yes' if fact else 'no'}" for key, fact in declared.items() if fact is not None]
    return (writer.say(f"wording.methods.{key}") for key in (["both_yes"] if all(declared.values()) else conduct))


def _excluded(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    accounts = [writer.outcome.accounts[name] for name in dict.fromkeys(own.variable.name for own in readings)]
    if count := accounts[0].excluded_raters:
        ratings = writer.say("wording.methods.their_ratings", count=sum(own.excluded_ratings for own in accounts))
        yield writer.say("wording.methods.excluded", count=count, ratings=ratings)


def _preparation(writer: Writer, reading: Reading) -> Iterator[str]:
    """What was done to the ratings before any coefficient."""
    variable = reading.variable
    if design_wording.repeated(writer, reading):
        yield writer.say("design.methods.occasions", occasions=writer.spelt(len(writer.outcome.occasions)))
    if not reading.raters:
        yield writer.say("wording.methods.anonymous")
    if "" in variable.categories:
        yield writer.say("wording.methods.blank")
    if averaged := writer.outcome.accounts[variable.name].averaged:
        fewest, most = averaged
        key = "design.methods" if writer.outcome.occasions and not writer.outcome.retested else "wording.methods"
        yield writer.say(
            f"{key}.averaged.{'even' if fewest == most else 'uneven'}",
            each=writer.spelt(most),
            fewest=fewest,
            most=most,
        )
    merged: dict[str, list[str]] = {}
    for label, category in variable.recode.items():
        merged.setdefault(category, []).extend([writer.as_typed(label)] * (label != category))
    merges = [
        writer.say("wording.methods.merge", labels=writer.listed(labels), category=writer.label(variable, category))
        for category, labels in merged.items()
        if labels
    ]
    if merges:
        yield writer.say(
            "wording.methods.recoded",
            merges=writer.say("format.semicolon").join(merges)
            if len(merges) <= MOST_MERGES
            else writer.listed(merges, MOST_MERGES),
        )


def _coefficients(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    users: dict[Coefficient, list[Reading]] = {}
    for reading in readings:
        users.setdefault(reading.coefficient, []).append(reading)
    first, names = readings[0], [writer.name(coefficient, "the") for coefficient in users]
    if len(users) > 1:
        each = zip(names, users.values(), strict=True)
        names = [
            writer.say("overview.scope.coefficient", the=the, which=_which(writer, own, readings)) for the, own in each
        ]
    has_scores, is_whole = (
        all(own.variable.kind.has_scores for own in readings),
        len(readings) == 1 and first.variable.kind.whole,
    )
    key = first.variable.kind.sentences if is_whole else "reliability" if has_scores else "coefficient"
    yield writer.say(f"wording.methods.{key}", the=writer.listed(names, 12))
    if len(readings) > 1 and any(own.variable.label is not None for own in readings):
        yield writer.say("wording.methods.labels")


def _beside(writer: Writer, reading: Reading) -> Iterator[str]:
    if reading.table and (other := second_opinion(writer, reading)):
        yield writer.say("wording.methods.beside", the=writer.name(other, "the"))


def _intervals(writer: Writer, reading: Reading) -> list[str | None]:
    return [interval_method(writer, reading), *measurements.methods(writer, reading)]


def _has_change(writer: Writer, reading: Reading) -> bool:
    """Whether the wording gives the interval of a change since the round before."""
    return bool((found := writer.change(reading)) and found.difference.limits and not writer.is_read_by_arm(reading))


def _reference(writer: Writer, reading: Reading) -> Iterator[str]:
    reference = writer.study.reference if reading.variable.reference or not writer.study.has_truths else None
    if reference and reference not in reading.raters:
        yield writer.say("wording.methods.reference")


def _printed(writer: Writer, reading: Reading) -> list[Estimate]:
    """The intervals that the wording prints: for a result that is read by arm, only those of its arms."""
    arms = [arm.result for arm in reading.arms if isinstance(arm.result, Estimate) and arm.result.interval]
    own = [reading.result] if isinstance(reading.result, Estimate) and reading.result.interval else []
    return arms if arms and writer.is_read_by_arm(reading) else own and own + arms


def interval_method(writer: Writer, reading: Reading) -> str | None:
    if not (results := _printed(writer, reading)):
        return None
    first, *arms = results
    sentence = writer.say(f"wording.methods.interval.{first.interval}", level=writer.level())
    differ = first.clusters is not None and first.interval != "f" and {arm.interval for arm in arms} == {"f"}
    return prose(sentence, writer.say("wording.methods.arms_f") if differ else None)


def _clusters(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    firsts = ((own, results[0]) for own in readings if (results := _printed(writer, own)))
    if counts := [int(own.result.clusters or first.clusters) for own, first in firsts if first.clusters]:
        items = writer.describe.items or writer.say("names.plural_items")
        key = "clusters" if writer.study.columns.cluster else "same_items"
        yield writer.say(f"wording.methods.{key}", items=items, clusters=writer.clusters(max(counts)))


def _tests(writer: Writer, readings: Sequence[Reading], worded: Sequence[Reading]) -> Iterator[str]:
    """Those that the wording rests on. That of proportional bias goes with the limits of agreement."""
    keys: dict[str, None] = {}
    for reading in worded:
        result, by_arm = reading.result, writer.is_read_by_arm(reading)
        if result.p is not None and not by_arm:
            keys[("z" if result.z is not None else "f") + ("_clustered" if result.clusters else "")] = None
        if reading.finding(kinds.OccasionShift) and not by_arm:
            keys["shift"] = None
    for reading in (*worded, *readings):
        if reading.arm is None and (found := writer.homogeneity(reading)) and isinstance(found.test, ChiSquare):
            keys["hotelling" if isinstance(found.test.working, FRatio) else "wald"] = None
    return (capitalised(writer.say(f"wording.methods.tests.{key}")) for key in keys)


def _missing(writer: Writer, readings: Sequence[Reading]) -> Iterator[str]:
    if len({_of_missing(writer, own) for own in readings}) <= MOST_WAYS_MISSING:
        yield from _each(writer, readings, lambda writer, own: [_of_missing(writer, own)])
        return
    yield writer.say("wording.methods.missing.varies", count=max(own.n.items - own.entries for own in readings))
    yield from filter(None, [writer.per_arm(readings[0])])


def _of_missing(writer: Writer, reading: Reading) -> str:
    n = reading.n
    if not (excluded := n.items - reading.entries):
        if writer.study.is_counted:  # a table does not tell what was left out of it
            return ""
        if not reading.raters:
            return writer.say("wording.methods.missing.anonymous")
        is_whole = n.ratings == n.items * len(writer.everyone(reading))
        key = (
            "readings" if not design_wording.is_fully_repeated(writer, reading) else "none" if is_whole else "all_used"
        )
        account = writer.outcome.accounts[reading.variable.name]
        key = "trials" if key == "none" and account.averaged and account.missing else key
        key = "panel" if key == "none" and writer.study.candidates else key
        return writer.say(f"wording.methods.missing.{key}")
    key = "two" if len(reading.raters) == 2 else "many"
    if writer.outcome.occasions and not writer.outcome.retested:
        key = "scores_repeated" if reading.variable.kind.has_scores else "first_reading"
    elif reading.part(PairedOnly) and n.rated > n.paired:
        key = "counted"
    return prose(writer.say(f"wording.methods.missing.{key}", count=excluded), writer.per_arm(reading))


def _scale(writer: Writer, reading: Reading) -> Iterator[str]:
    key = "scale_interval" if reading.scale.bands_interval and reading.result.limits else "scale"
    yield writer.say(f"wording.methods.{key}", scale=writer.say(f"scales.{reading.scale.key}.the"))
