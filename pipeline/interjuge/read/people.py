"""Who is behind the ids of a tool's export, which only all its files together can show."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.study import Study
from interjuge.read import names
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role
from interjuge.read.tools import EXPORTS
from interjuge.read.tools.accounts import Account, Accounts


def with_people(rows: CodedRows, study: Study) -> CodedRows:
    """The rows with each account under its rater's name. A config that says who rated is taken at its word."""
    export, files = EXPORTS.get(study.tool or ""), rows.origins.files
    if not export or not export.people or study.columns.rater not in (None, export.rater):
        return rows
    unnamed = [at for at, file in enumerate(files) if file.source.rater is None]
    if not unnamed or "item" not in rows.extras:
        return rows
    texts, codes = rows.vocabulary(RATER), rows.codes[RATER][:, 0]
    starts = rows.origins.starts.tolist()
    spans = [slice(*ends) for ends in pairwise(starts)]
    kept = names.wanted_rows(rows, study) if study.where else np.ones(len(rows), bool)
    coded: dict[Account, list[int]] = {}
    for file in unnamed:
        for code in pl.Series(codes[spans[file]][kept[spans[file]]]).unique(maintain_order=True).to_list():
            if name := names.display(texts[code]):
                coded.setdefault(Account(file, name), []).append(code)

    def rows_of(account: Account, role: Role = RATER) -> Array:
        span = spans[account.file]
        return np.asarray(np.flatnonzero(np.isin(rows.codes[role][span, 0], coded[account]) & kept[span]) + span.start)

    @cache
    def items(account: Account) -> pl.Series:
        own = rows_of(account)
        parts = [rows.extras["item"][own], *(rows.codes[Role(facet.name)][own, 0] for facet in study.facets)]
        return pl.DataFrame(parts, orient="col").hash_rows()

    def meet(some: Sequence[Account], others: Sequence[Account]) -> bool:
        first, second = (pl.concat(map(items, own)) for own in (some, others))
        return bool(first.is_in(second.implode()).any())

    named = [*study.raters, *study.candidates, *study.exclude, *filter(None, [study.reference])]
    renamed = export.people(Accounts([file.sheet for file in files], list(coded), meet, named), study)
    if not renamed:
        return rows
    recoded = {role: own.astype(np.int32) for role, own in rows.codes.items() if role.vocabulary == RATER.vocabulary}
    for code, account in enumerate(renamed, len(texts)):
        for role, own in recoded.items():
            own[rows_of(account, role), 0] = code
    longer, before = pl.concat([texts, pl.Series(list(renamed.values()))]), rows.vocabulary
    return replace(
        rows,
        codes={**rows.codes, **recoded},
        vocabulary=lambda role: longer if role in recoded else before(role),
    )
