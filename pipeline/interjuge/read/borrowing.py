"""What a file does not say of its items, and the others do: their arm, their round, their cluster."""

from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.problem import problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.checks.spellings import LEAST_OVERLAP, loosely
from interjuge.read.rows import CodedRows
from interjuge.read.scan import Role, Scanned


def borrowed(rows: CodedRows, study: Study) -> tuple[CodedRows, Array]:
    """Also the reference's rows whose item nobody rated. What cannot be borrowed stays blank.

    If the same item is in several slices, a row of the reference's file comes once for each.
    """
    files = rows.origins.files
    lacks = [_lacking(file, study) for file in files]
    is_truth = np.array([file.source.is_reference for file in files])
    if not any(lacks) and not is_truth.any():
        return rows, np.zeros(len(rows), bool)
    keys = {facet.name: rows.codes[Role(facet.name)][:, 0] for facet in study.item_facets}
    keys |= {name: rows.extras[name] for name in ("item", "cluster") if name in rows.extras}
    table = pl.DataFrame(keys).with_columns(file=rows.origins.file()).with_row_index("at")
    parts = []
    for lacking, truth in dict.fromkeys(zip(lacks, is_truth.tolist(), strict=True)):
        own = [at for at, case in enumerate(zip(lacks, is_truth, strict=True)) if case == (lacking, truth)]
        part = table.filter(pl.col("file").is_in(own)).with_columns(unmatched=False)
        if lacking or truth:
            suppliers = [at for at, other in enumerate(lacks) if not is_truth[at] and not set(other) & set(lacking)]
            known = table.filter(pl.col("file").is_in(suppliers)).select(*keys).unique()
            part = _filled(part, known, lacking, truth, bool(truth and study.same_items))
            if truth:
                _check_overlap(rows, part, known, study)
                _check_spellings(rows, part, table.filter(pl.col("file").is_in(suppliers)), study)
        parts.append(part)
    whole = pl.concat(parts).sort("at", *keys)
    rows = rows.split(np.bincount(whole["at"].to_numpy())) if whole.height > len(rows) else rows
    for facet in study.item_facets:
        rows = rows.with_codes(Role(facet.name), whole[facet.name].to_numpy()[:, None])
    cluster = {"cluster": whole["cluster"].to_numpy()} if "cluster" in keys else {}
    return replace(rows, extras={**rows.extras, **cluster}), whole["unmatched"].to_numpy()


def _lacking(file: Scanned, study: Study) -> tuple[str, ...]:
    facets = [facet.name for facet in study.item_facets if Role(facet.name) not in file.roles]
    return (*facets, *["cluster"] * bool(study.columns.cluster and file.picked.cluster is None))


def _filled(
    part: pl.DataFrame, known: pl.DataFrame, lacking: tuple[str, ...], is_truth: bool, repeats: bool
) -> pl.DataFrame:
    shared = [name for name in known.columns if name not in lacking and name != "cluster"]
    known = known.select(*shared, *lacking).unique().with_columns(ways=pl.len().over(shared))
    joined = part.join(known if repeats else known.unique(shared), on=shared, how="left", suffix=" known")
    is_sure = pl.col("ways").is_not_null() if repeats else pl.col("ways") == 1
    return joined.with_columns(
        *(pl.when(is_sure).then(f"{name} known").otherwise(name).alias(name) for name in lacking),
        unmatched=pl.col("ways").is_null() & is_truth & (pl.col("item") != 0),
    ).select(part.columns)


def _check_overlap(rows: CodedRows, truths: pl.DataFrame, known: pl.DataFrame, study: Study) -> None:
    count, shared = truths["item"].n_unique(), truths.filter(~pl.col("unmatched"))["item"].n_unique()
    if not shared or (not study.overlap and shared < LEAST_OVERLAP * min(count, known["item"].n_unique())):
        at = truths.filter("unmatched")["at"].to_numpy()
        facts = {"shared": shared, "count": count, "ids": rows.origins.some_ids(at)}
        raise InputError(problem("overlap.reference", rows.origins.place(at[:1]), **facts))


def _check_spellings(rows: CodedRows, truths: pl.DataFrame, rated: pl.DataFrame, study: Study) -> None:
    """An id of the reference that nobody rated, much like that of an item that has no reference."""
    if study.overlap or not truths["unmatched"].any():
        return
    sides = (truths.filter("unmatched"), rated.join(truths, on="item", how="anti").unique("item", keep="first"))
    ours, theirs = (
        side.select("at", key=loosely(pl.lit(rows.origins.id_texts(side["at"].to_numpy())))) for side in sides
    )
    if (twins := ours.join(theirs, on="key").sort("at")).height:
        pair = twins.select("at_right", "at").to_numpy()[0]
        raise InputError(
            problem("overlap.spelling", rows.origins.place(pair), ids=rows.origins.some_ids(pair), count=twins.height)
        )
