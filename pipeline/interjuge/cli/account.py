"""What the loader understood of a study, for a person to compare with their file."""

from collections.abc import Iterator

import numpy as np

from interjuge.core.dataset import Dataset, VariableData
from interjuge.core.facets import FACETS, OCCASION
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.read.trace import Trace
from interjuge.run import check

MOST_VARIABLES, MOST_RATINGS = 12, 10


def account_of(study: Study) -> tuple[list[Problem], list[Problem]]:
    """Its sizes; and its raters, its categories and its first item, a line each. Raises whatever a run would."""
    dataset, trace = check(study)
    return list(_sizes(study, dataset)), list(_details(study, dataset, trace))


def _sizes(study: Study, dataset: Dataset) -> Iterator[Problem]:
    ratings = dataset.variables[0].ratings
    yield problem("command.sizes.items", count=int(ratings.frequency.sum()))
    panel = sum(name != study.reference for name in ratings.raters)
    if ratings.is_anonymous:
        yield problem("command.sizes.anonymous")
    else:
        yield problem("command.sizes.raters", count=1 if ratings.retested else panel)
    if ratings.retested or ratings.occasions:
        yield problem("command.sizes.levels", count=len(ratings.occasions) or panel, key=OCCASION.name)
    yield problem("command.sizes.ratings", count=int(sum(data.account.used for data in dataset.variables)))
    if spans := dataset.variables[0].account.spans:
        yield problem("command.sizes.spans", count=spans["kept"])
    if len(dataset.variables) > 1:
        yield problem("command.sizes.variables", count=len(dataset.variables))
    for facet in FACETS:
        if (count := len(dataset.slices.levels.get(facet, ()))) > 1:
            yield problem("command.sizes.levels", count=count, key=facet.name)


def _details(study: Study, dataset: Dataset, trace: Trace) -> Iterator[Problem]:
    ratings, shown = dataset.variables[0].ratings, dataset.variables[:MOST_VARIABLES]
    if not ratings.is_anonymous:
        names = [name for name in ratings.raters if name != study.reference]
        yield problem("draft.account.occasions" if ratings.retested else "draft.account.raters", names=names)
    if ratings.occasions:
        yield problem("draft.account.occasions", names=ratings.occasions)
    yield from (problem("draft.account.group", name=name, names=own) for name, own in dataset.rater_groups.items())
    if study.candidates:
        yield problem("draft.account.candidates", names=study.candidates)
    if study.reference:
        yield problem("draft.account.reference", name=study.reference)
    yield from (_of(data, _scale(data)) for data in shown)
    if len(dataset.variables) > len(shown):
        yield problem("command.more", count=len(dataset.variables) - len(shown))
    units = [own.data for own in trace.variables[:MOST_VARIABLES]]
    rated = np.flatnonzero(np.any([data.ratings.size for data in units], 0))
    if len(rated) and not any(source.is_table for source in study.sources):
        first = rated[[trace.items.first[rated].argmin()]]
        item, when = trace.seen.origins.ids(trace.items.first[first])[0], ratings.occasions[:1]
        yield problem(f"draft.account.{'first_dated' if when else 'first'}", item=item, occasions=when)
        yield from (problem("draft.account.under", line=_of(data, _ratings(data, int(first[0])))) for data in units)


def _of(data: VariableData, text: Problem) -> Problem:
    name = data.variable.name
    return text if name is None else problem("draft.account.variable", name=name, text=text)


def _scale(data: VariableData) -> Problem:
    variable, scores = data.variable, data.ratings.scores
    if variable.categories or scores is None or not len(scores):
        labels = variable.categories
        return problem("draft.account.categories", count=len(labels), kind=variable.type, labels=labels)
    return problem("draft.account.scores", low=float(scores.min()), high=float(scores.max()))


def _ratings(data: VariableData, unit: int) -> Problem:
    own, labels = data.ratings.units(np.array([unit])), data.variable.kind.level_names(data)
    if own.is_anonymous or not len(own.value):
        return problem("draft.account.unnamed", labels=[labels[value] for value in own.value])
    given = [
        problem("draft.account.rating", rater=own.raters[rater], label=labels[value])
        for rater, value in zip(own.rater[:MOST_RATINGS], own.value, strict=False)
    ]
    more = [problem("draft.notes.more", count=len(own.value) - len(given))] * (len(own.value) > len(given))
    return problem("draft.account.named", ratings=given + more)
