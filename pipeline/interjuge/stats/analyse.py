"""Everything that is computed for a study: each variable in each arm and round, then the comparisons."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from interjuge.core.analysis import Analysis, Comparison, Counts, Distinct, Homogeneity, Pair
from interjuge.core.dataset import Dataset, VariableData
from interjuge.core.estimate import Estimate, Value
from interjuge.core.ratings import Ratings
from interjuge.core.study import Study, Variable
from interjuge.errors import each
from interjuge.kinds.categorical import NOMINAL
from interjuge.stats import categories, compare, differences, extremes, metrics, pairs
from interjuge.stats.choice import Choice, choose
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.design import Design
from interjuge.stats.lone import lone_gaps
from interjuge.stats.profiles import profiles
from interjuge.stats.samples import complete_items

WORTH_TWO_CORES = 100_000
ALL_PAIRS_OF_ARMS = 4
"""With more arms than this, each is compared with the first only."""


@dataclass(frozen=True, eq=False)
class Question:
    """What is to be computed. `everyone` includes the reference, whom `design` leaves out.

    `distinct` is that of `VariableData`.
    """

    design: Design
    everyone: Ratings
    reference: int | None
    choice: Choice
    distinct: tuple[tuple[int, int, int], ...] | None = None


def questions(study: Study, dataset: Dataset) -> list[Question]:
    """Refuses a coefficient that the data cannot have."""

    def question(case: tuple[VariableData, Variable, Ratings]) -> Question:
        data, variable, everyone = case
        reference = everyone.raters.index(study.reference) if study.reference in everyone.raters else None
        # With a single rater beside the reference, their agreement is all there is to measure.
        judged = everyone.without_authors()
        panel = judged if reference is None or len(everyone.raters) == 2 else everyone.without(reference)
        design = Design(panel, variable, study.interval, study.confidence, study.lone_ratings == "count")
        return Question(design, judged, reference, choose(design), data.distinct)

    return each(question, ((data, *pair) for data in dataset.variables for pair in _unfolded(data)))


def _unfolded(data: VariableData) -> Iterator[tuple[Variable, Ratings]]:
    """A multilabel variable gives its exact sets, then a yes/no question for each label."""
    variable = data.variable
    if variable.type != "multilabel":
        yield variable, data.ratings
        return
    yield replace(variable, headline=None, coefficients=()), data.ratings
    for index, label in enumerate(variable.categories):
        absent = np.array([index not in labels for labels in data.label_sets], np.int8)
        binary = replace(data.ratings, levels=2, value=absent[data.ratings.value]).merged()
        yield replace(variable, kind=NOMINAL, categories=("yes", "no"), label=label), binary


def analyse(question: Question, dataset: Dataset) -> list[Analysis]:
    """Round by round: all items together, then each arm that the round has."""
    design, arms, rounds = question.design, dataset.arms, dataset.rounds
    names = [(arm, round_) for round_ in rounds for arm in arms]
    if arms == (None,):
        return _groups(question, names)
    pooled = design.regrouped(design.ratings.group // len(arms), len(rounds))
    everyone = replace(question.everyone, group=pooled.ratings.group, groups=len(rounds))
    together = replace(question, design=pooled, everyone=everyone)
    with ThreadPoolExecutor(2 if len(design.ratings.size) > WORTH_TWO_CORES else 1) as pool:
        by_arm, whole = pool.map(_groups, (question, together), (names, [(None, name) for name in rounds]))
    if pooled.ratings.identity is not None:
        by_item = (replace(own, cluster=own.identity) for own in (pooled.ratings, everyone))
        undeclared = replace(together, design=replace(pooled, ratings=next(by_item)), everyone=next(by_item))
        whole = list(map(_no_narrower, whole, _groups(undeclared, [(None, name) for name in rounds])))
    found = []
    for index, overall in enumerate(whole):
        own = by_arm[index * len(arms) : (index + 1) * len(arms)]
        if question.distinct and question.distinct[index][0] < overall.n.items:
            overall = replace(overall, distinct=Distinct(*question.distinct[index]))
        found += [overall, *(analysis for analysis in own if analysis.n.items or len(rounds) == 1)]
    return found


def _no_narrower(declared: Analysis, undeclared: Analysis) -> Analysis:
    """With clusters, the intervals still hold those that take each item of several arms as one."""

    def widened(own: Mapping[str, Value], other: Mapping[str, Value]) -> dict[str, Value]:
        return {key: value.holding(other[key]) if isinstance(value, Estimate) else value for key, value in own.items()}

    def pairs_widened(own: tuple[Pair, ...], other: tuple[Pair, ...]) -> tuple[Pair, ...]:
        return tuple(
            replace(a, statistics=widened(a.statistics, b.statistics)) for a, b in zip(own, other, strict=True)
        )

    return replace(
        declared,
        statistics=widened(declared.statistics, undeclared.statistics),
        pairs=pairs_widened(declared.pairs, undeclared.pairs),
        against_reference=pairs_widened(declared.against_reference, undeclared.against_reference),
    )


@np.errstate(all="ignore")  # what divides by zero is undefined, and is reported as such
def _groups(question: Question, names: list[tuple[str | None, str | None]]) -> list[Analysis]:
    design, choice = question.design, question.choice
    ratings, size = design.ratings, design.ratings.size
    tallies = (size >= 0, size >= 1, size >= 2, size == len(ratings.raters), size)
    counts = [Counts(*row) for row in np.array([ratings.per_group(t) for t in tallies]).astype(int).T.tolist()]
    columns = {key: COEFFICIENTS[key].estimate(design) for key in choice.keys}
    headline = COEFFICIENTS[choice.headline]
    if design.counts_lone and (size == 1).any() and headline.counts_lone_ratings(len(ratings.raters)):
        columns["paired_items_only"] = headline.estimate(replace(design, counts_lone=False, known=design.units))
    statistics = [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
    parts: dict[str, list[Any]] = {"raters": [ratings.raters] * ratings.groups}
    if design.variable.type in ("nominal", "ordinal"):
        parts |= _category_parts(design, choice, statistics)
    elif design.variable.type == "continuous" and len(ratings.raters) == 2:
        rows, values = complete_items(ratings)
        scores = design.values[values]
        biases = differences.mean_difference(rows, scores, design.confidence)
        parts["differences"] = differences.clouds(rows, scores, biases)
        for own, bias in zip(statistics, biases, strict=True):
            own["mean_difference"] = bias
    if design.variable.type == "continuous":
        parts["score_ranges"] = extremes.score_ranges(question.everyone)
        parts["extremes"] = extremes.extremes(design, headline, columns[choice.headline], bool(question.distinct))
    if design.variable.type != "multilabel":
        parts["lone_gap"] = lone_gaps(design)
        if len(ratings.raters) > 2:
            parts["pairs"], parts["profiles"] = (
                pairs.all_pairs(design, choice.pair_key),
                profiles(design, choice),
            )
            parts["raters"] = [tuple(profile.rater for profile in own) for own in parts["profiles"]]
        if question.reference is not None:
            parts["against_reference"] = pairs.against_reference(
                design, question.everyone, question.reference, choice.pair_key
            )
    return [
        Analysis(
            design.variable,
            *name,
            n=counts[group],
            headline=choice.headline,
            statistics=statistics[group],
            pair_key=choice.pair_key,
            without_key=choice.without_key,
            **{field: values[group] for field, values in parts.items()},
        )
        for group, name in enumerate(names)
    ]


def _category_parts(design: Design, choice: Choice, statistics: list[dict[str, Any]]) -> dict[str, list[Any]]:
    """The tables and what follows from them. The statistics of each group are completed in place."""
    parts: dict[str, list[Any]] = {}
    if design.has_table:
        tables = design.table.tables()
        symmetric = [table + table.T for table in tables]
        parts["matrix"] = list(tables.astype(np.int64))
        parts["tests"] = list(map(categories.equal_margins, tables, categories.by_group(design.table.rows)))
        for own, table in zip(statistics, tables, strict=True):
            own |= categories.table_indices(table)
    else:
        symmetric = parts["coincidence"] = categories.coincidences(design.patterns)
    items = design.sample.paired().rows.items
    for own, more in zip(statistics, categories.per_category(design, symmetric, items), strict=True):
        own |= more
    distances = metrics.distances(design.variable, COEFFICIENTS[choice.pair_key].weighting)
    parts["confusions"] = [categories.confusions(table, distances) for table in symmetric]
    return parts


def comparisons(analyses: list[Analysis]) -> tuple[list[Comparison], list[Homogeneity]]:
    """For one variable: its arms within each round, and each round against the one before."""
    arms_of: dict[str | None, list[Analysis]] = {}
    rounds_of: dict[str | None, list[Analysis]] = {}
    for analysis in analyses:
        rounds_of.setdefault(analysis.arm, []).append(analysis)
        if analysis.arm is not None:
            arms_of.setdefault(analysis.round, []).append(analysis)
    variable, key = analyses[0].variable, analyses[0].headline
    found, tests = [], []
    for round_, arms in arms_of.items():
        defined = [arm for arm in arms if isinstance(arm.result, Estimate)]
        base = (defined or arms)[0]
        few = len(arms) <= ALL_PAIRS_OF_ARMS
        for a, b in combinations(arms, 2) if few else ((base, arm) for arm in arms if arm is not base):
            change = compare.difference(a.result, b.result)
            found.append(Comparison(variable, "arms", round_, str(a.arm), str(b.arm), key, *change))
        if len(arms) > 1:
            test = compare.homogeneity([arm.result for arm in arms if isinstance(arm.result, Estimate)])
            tests.append(Homogeneity(variable, round_, key, tuple(str(arm.arm) for arm in defined), test))
    for arm, rounds in rounds_of.items():
        for a, b in pairwise(rounds):
            change = compare.difference(a.result, b.result)
            found.append(Comparison(variable, "rounds", arm, str(a.round), str(b.round), key, *change))
    return found, tests
