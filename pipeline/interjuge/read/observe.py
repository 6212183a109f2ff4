"""From coded rows to observations: filter them, name their raters and slices, and read their ratings."""

from collections import Counter
from dataclasses import replace
from functools import reduce

import numpy as np

from interjuge.core.arrays import Array, narrowest
from interjuge.core.facets import Facet, Slices
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.errors import stop_on
from interjuge.read import names
from interjuge.read.checks import row_lengths
from interjuge.read.checks.rater_names import mistyped
from interjuge.read.levels import levels_of
from interjuge.read.observations import NOBODY, Observations
from interjuge.read.positions import paired_by_row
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
            dropped[reason] += rows.origins.count(unwanted)
            rows = rows.only(~unwanted)

    if (fault := rows.extras.get("fault")) is not None:
        stop_on(problems if study.pair_by or fault.all() else ())
        drop("refused", fault > 0)
    if study.pair_by:
        rows = paired_by_row(rows, study)
    drop("empty", _blank(rows, ratings, study))
    if study.where:
        drop("filtered", ~names.wanted_rows(rows, study))
    raters, position = names.raters(rows, ratings, study, problems)
    if any(file.shape.traits.type_raters for file in rows.origins.files) and "rater_names" not in study.confirmed:
        problems += mistyped(rows, study)
    for role in {RATER, AUTHOR} & rows.codes.keys():
        rows = rows.with_codes(role, position[rows.codes[role]])
    if rows.codes[RATER].min(initial=0) == names.UNLISTED:
        drop("other_raters", rows.codes[RATER].max(1) == names.UNLISTED)
    found = [levels_of(rows, role, study.variables[role.index], problems) for role in ratings]
    rows = replace(rows, codes={**rows.codes, **{role: own[0] for role, own in zip(ratings, found, strict=True)}})
    levels: dict[Facet, tuple[str, ...]] = {}
    for facet in study.facets:
        levels[facet], position = names.levels(rows, facet, study.levels[facet], problems)
        rows = rows.with_codes(Role(facet.name), position[rows.codes[Role(facet.name)]])
    drop("empty", _without_key(rows, ratings, study, problems))
    stop_on(problems)
    slices, rater = Slices(levels), rows.codes[RATER]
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
        rater=np.maximum(rater, NOBODY) if is_empty.any() else rater,
        values=tuple(
            np.where(is_empty, -1, rows.codes[role]) if is_empty.any() else rows.codes[role] for role in ratings
        ),
        group=group,
        item=rows.extras.get("item"),
        cluster=rows.extras.get("cluster"),
        author=rows.codes[AUTHOR][:, 0].clip(NOBODY) if AUTHOR in rows.codes else None,
        titled=rows.extras.get("titled"),
    )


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
            empty = (rows.vocabulary(role).str.replace_all(JOINT, "").str.strip_chars() == "").to_numpy()
            blank &= empty[rows.codes[role]].all(1)
    return blank


def _without_key(rows: CodedRows, ratings: list[Role], study: Study, problems: list[Problem]) -> Array:
    """Rows that lack an id, a rater, a level or a cluster. They are a problem if they hold a rating."""
    hashes = {key: rows.extras[key][:, None] == 0 for key in ("item", "cluster") if key in rows.extras}
    blanks = {key: rows.codes[Role(key)] == names.BLANK for key in ("rater", *(facet.name for facet in study.facets))}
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
