"""Who is in which group of raters: as the config lists them, or as the rows say."""

from collections.abc import Iterator

import numpy as np

from interjuge.core.arrays import combine
from interjuge.core.facets import RATER_GROUP
from interjuge.core.problem import Problem, nearest, problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.errors import InputError, stop_on
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role

GROUP = Role(RATER_GROUP.name)


def groups_of(
    rows: CodedRows, raters: tuple[str, ...], levels: tuple[str, ...], study: Study
) -> dict[str, tuple[str, ...]]:
    """Those that have raters. Groups that are not listed follow their raters' order.

    One of a rater's rows is enough to say theirs.
    """
    if GROUP in rows.codes:
        found = _said(rows, raters, levels, study)
        levels = study.levels[RATER_GROUP] or tuple(dict.fromkeys(found.values()))
    else:
        matcher, levels = Matcher(raters), tuple(study.rater_groups)
        stop_on(_unknown(raters, matcher, study))
        found = {matcher.find(rater): name for name, own in study.rater_groups.items() for rater in own}
    groups = {name: tuple(rater for at, rater in enumerate(raters) if found.get(at) == name) for name in levels}
    return {name: own for name, own in groups.items() if own}


def _unknown(raters: tuple[str, ...], matcher: Matcher, study: Study) -> Iterator[Problem]:
    for name in (rater for own in study.rater_groups.values() for rater in own if matcher.find(rater) is None):
        yield problem("names.no_such_rater", study.config_name, name=name, near=nearest(name, raters), known=raters)


def _said(rows: CodedRows, raters: tuple[str, ...], levels: tuple[str, ...], study: Study) -> dict[int | None, str]:
    rater, group = np.broadcast_arrays(rows.codes[RATER], rows.codes[GROUP])
    reference = raters.index(study.reference) if study.reference in raters else -1
    row, seat = np.nonzero((rater >= 0) & (rater != reference) & (group >= 0))
    if not len(row):
        raise InputError(problem("names.no_group", rows.origins.name))
    example = combine(rater[row, seat], group[row, seat])[0]
    row, who, own = row[example], rater[row, seat][example], group[row, seat][example]
    if len(twice := np.flatnonzero(who[1:] == who[:-1])):
        at = twice[0]
        facts = {"rater": raters[who[at]], "first": levels[own[at]], "second": levels[own[at + 1]]}
        raise InputError(problem("names.two_groups", rows.origins.place(row[at : at + 2]), **facts))
    return {index: levels[level] for index, level in zip(who.tolist(), own.tolist(), strict=True)}
