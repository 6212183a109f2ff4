"""From coded rows to observations: filter them, name their raters and slices, and read their ratings."""

from collections import Counter
from dataclasses import replace
from functools import reduce

import numpy as np

from interjuge.core.arrays import Array, factorize, narrowest
from interjuge.core.facets import OCCASION, OF_ITEMS, RATER_GROUP, Facet, Slices
from interjuge.core.kind import ABSENT, MISSING
from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import fold_name
from interjuge.core.study import Study
from interjuge.errors import stop_on
from interjuge.read import names
from interjuge.read.borrowing import borrowed
from interjuge.read.checks import row_lengths
from interjuge.read.checks.level_names import mistyped_levels
from interjuge.read.checks.rater_names import mistyped
from interjuge.read.checks.totals import total_of_frequencies
from interjuge.read.levels import levels_of
from interjuge.read.observations import NOBODY, Observations
from interjuge.read.occasions import undated_reference
from interjuge.read.pooled import spread
from interjuge.read.positions import paired_by_row, same_rows
from interjuge.read.rater_groups import groups_of
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role
from interjuge.read.sheet import JOINT

AUTHOR = Role("author")


def observe(rows: CodedRows, study: Study) -> Observations:
    dropped: Counter[str] = Counter()
    problems = _broken_rows(rows)
    ratings = [Role("rating", index) for index in range(len(study.variables))]

    def drop(reason: str, unwanted: Array) -> None:
        nonlocal rows
        if unwanted.any():
            before, rows = rows.origins.rows, rows.only(~unwanted)
            dropped[reason] += before - rows.origins.rows

    if (fault := rows.extras.get("fault")) is not None:
        stop_on(problems if study.pair_by or fault.all() else ())
        drop("refused", fault > 0)
    if study.pair_by:
        rows = paired_by_row(rows, study)
    drop("empty", _blank(rows, ratings, study))
    if rows.origins.frequency is not None and study.columns.frequency:
        drop("empty", rows.origins.frequency == 0)
        problems += total_of_frequencies(rows, np.asarray(_blank_seats(rows, ratings).all(1)), study)
    if OCCASION in study.column_facets and "item" not in rows.extras:
        rows = same_rows(rows)
    if study.where:
        drop("filtered", ~names.wanted_rows(rows, study))
    rows = spread(rows, ratings, study)
    raters, position = names.raters(rows, ratings, study, problems)
    if any(file.shape.traits.type_raters for file in rows.origins.files) and "rater_names" not in study.confirmed:
        problems += mistyped(rows, study)
    for role in {RATER, AUTHOR} & rows.codes.keys():
        rows = rows.with_codes(role, position[rows.codes[role]])
    excluded = _excluded(rows, ratings, study)
    if rows.codes[RATER].min(initial=0) < names.BLANK:
        drop("other_raters", _has_only_others(rows.codes[RATER], raters, study))
        if (unread := rows.codes[RATER] < names.BLANK).any():
            rows = rows.without_cells(ratings, unread)
    if study.counts_blanks and rows.codes[RATER].shape[1] > 1:  # a seat that nobody took holds no blank rating
        rows = rows.without_cells(ratings, (rows.codes[RATER] == names.BLANK) & _blank_seats(rows, ratings))
    found = [levels_of(rows, role, study.variables[role.index], problems) for role in ratings]
    rows = replace(rows, codes={**rows.codes, **{role: own[0] for role, own in zip(ratings, found, strict=True)}})
    levels: dict[Facet, tuple[str, ...]] = {}
    for facet in study.facets:
        levels[facet], position = names.levels(rows, facet, study.levels[facet], problems)
        rows = rows.with_codes(Role(facet.name), position[rows.codes[Role(facet.name)]])
        if facet in OF_ITEMS and facet in study.columns.facets and not study.levels[facet]:
            problems += mistyped_levels(rows, facet, levels[facet])
    rows, unmatched = borrowed(undated_reference(rows, raters, study), study)
    drop("not_rated", unmatched)
    drop("empty", _without_key(rows, ratings, study, problems))
    stop_on(problems)
    slices, rater = Slices({facet: own for facet, own in levels.items() if facet in OF_ITEMS}), rows.codes[RATER]
    group = np.zeros(len(rows), narrowest(len(slices)))
    for facet in slices.facets:
        group += rows.codes[Role(facet.name)][:, 0] * group.dtype.type(slices.stride(facet))
    is_empty = rater < 0
    return Observations(
        rows.origins,
        raters,
        slices,
        meanings=tuple(meanings for _, meanings, _ in found),
        recoded=tuple(recoded for *_, recoded in found),
        dropped=dropped,
        excluded=(len(set(map(fold_name, study.exclude))), excluded),
        rater=np.maximum(rater, NOBODY) if is_empty.any() else rater,
        values=tuple(
            np.where(is_empty, np.int8(ABSENT), rows.codes[role]) if is_empty.any() else rows.codes[role]
            for role in ratings
        ),
        group=group,
        item=rows.extras.get("item"),
        cluster=rows.extras.get("cluster"),
        author=rows.codes[AUTHOR][:, 0].clip(NOBODY) if AUTHOR in rows.codes else None,
        titled=rows.extras.get("titled"),
        occasions=levels.get(OCCASION, ()),
        occasion=rows.codes[Role(OCCASION.name)][:, 0] if OCCASION in levels else None,
        rater_groups=groups_of(rows, raters, levels.get(RATER_GROUP, ()), study),
    )


def _excluded(rows: CodedRows, ratings: list[Role], study: Study) -> list[int]:
    """For each variable, the ratings of the raters whom `exclude` leaves out."""
    counts = [0] * len(ratings)
    for role, variable in zip(ratings, study.variables if study.exclude else (), strict=False):
        is_theirs = (rows.codes[RATER] == names.EXCLUDED) & rows.present.get(role, True)
        row, seat = np.nonzero(np.broadcast_to(is_theirs, rows.codes[role].shape))
        used, code = factorize(rows.codes[role][row, seat])
        spelling = rows.origins.files[0].shape.spelling
        is_given = variable.kind.meanings(rows.vocabulary(role)[used], variable, spelling).level != MISSING
        counts[role.index] = rows.origins.count(row[is_given[code]])
    return counts


def _has_only_others(rater: Array, raters: tuple[str, ...], study: Study) -> Array:
    """The rows whose raters are all outside the study. A column of true labels does not keep one in."""
    is_truth = rater == raters.index(study.reference or "") if study.has_truths and study.reference in raters else False
    is_other = rater < names.BLANK
    return np.asarray(is_other.any(1) & (is_other | is_truth).all(1))


def _broken_rows(rows: CodedRows) -> list[Problem]:
    found = {"rows.swallowed": rows.extras.get("swallowed")}
    if (fault := rows.extras.get("fault")) is not None:
        found = {code: fault == kind for kind, code in row_lengths.PROBLEMS.items()} | found
    return [
        problem(code, rows.origins.place(np.flatnonzero(is_it)))
        for code, is_it in found.items()
        if is_it is not None and is_it.any()
    ]


def _blank(rows: CodedRows, ratings: list[Role], study: Study) -> Array:
    """Rows with neither an id nor anything in a rating column. If blanks count, so does a row that is there."""
    if "item" in rows.extras:
        blank: Array = rows.extras["item"] == 0
    else:
        blank = ~rows.extras["filled"] if study.counts_blanks else np.ones(len(rows), bool)
    for role in ratings:
        if blank.any():
            blank &= _blank_seats(rows, [role]).all(1)
    return blank


def _blank_seats(rows: CodedRows, ratings: list[Role]) -> Array:
    def is_blank(role: Role) -> Array:
        empty = rows.vocabulary(role).str.replace_all(JOINT, "").str.strip_chars() == ""
        return np.asarray(empty.to_numpy()[rows.codes[role]])

    return reduce(np.logical_and, map(is_blank, ratings))


def _without_key(rows: CodedRows, ratings: list[Role], study: Study, problems: list[Problem]) -> Array:
    """Rows that lack an id, a rater, a level or a cluster. They are a problem if they hold a rating."""
    hashes = {key: rows.extras[key][:, None] == 0 for key in ("item", "cluster") if key in rows.extras}
    needed = ("rater", *(facet.name for facet in study.facets if facet != RATER_GROUP))
    blanks = {key: rows.codes[Role(key)] == names.BLANK for key in needed}
    lacking = np.zeros(len(rows), bool)
    for key, blank in sorted((hashes | blanks).items(), key=lambda case: (case[0] == "cluster") - (case[0] == "item")):
        if not blank.any():
            continue
        lacking |= blank.all(1)
        rated = reduce(np.logical_or, (rows.codes[role] >= 0 for role in ratings))
        if len(at := rows.where(blank & rated)):
            is_export = key == "rater" and rows.origins.files[0].shape.traits.list_idle_members
            way_out = problem(f"rows.real.{'export' if is_export else key if key in hashes else 'name'}", key=key)
            problems.append(
                problem(
                    "rows.no_id" if key == "item" else "rows.no_key", rows.origins.place(at), key=key, way_out=way_out
                )
            )
    return lacking
