"""Ids are text, so raters who write them differently would go unpaired."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from interjuge.arrays import Array, spans
from interjuge.errors import plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.load.items import Items
from interjuge.study import Study

LEAST_OVERLAP = 1 / 3


def unpaired_ids(cleaned: Cleaned, items: Items, study: Study) -> list[str]:
    if "rater" not in cleaned.rows or study.pair_by or study.overlap:
        return []
    lone = np.sort(items.first[items.size == 1])
    by_file = not study.tool and any(source.rater for source in study.sources)
    low = [*_low_overlap(cleaned, lone)] if by_file and len(lone) < len(cleaned.rows) else []
    return low or [*_split_by_spelling(cleaned, items)]


def _low_overlap(cleaned: Cleaned, lone: Array) -> Iterator[str]:
    """Some rater's ids are mostly unknown to the others, and theirs to that rater."""
    rows, raters = cleaned.rows, len(cleaned.raters)
    own, alone = (np.bincount(rows["rater"][chosen], minlength=raters) for chosen in (slice(None), lone))
    for rater in np.flatnonzero(own - alone < LEAST_OVERLAP * np.minimum(own, own.sum() - own))[:1].tolist():
        yield (
            f"{quoted(cleaned.raters[rater])} shares only {own[rater] - alone[rater]:,} of "
            f"{plural(own[rater], 'item id')} with the other raters. {examples(cleaned, lone, rater)} Write the ids "
            "the same way in every file, or add `overlap: partial` if only some items were meant to be rated twice."
        )


def examples(cleaned: Cleaned, among: Array, rater: int) -> str:
    """Some of this rater's ids among these rows, and some of another's."""
    rows = cleaned.rows
    sides = [among[side] for side in (rows["rater"][among] == rater, rows["rater"][among] != rater) if side.any()]
    return " ".join(
        f"{quoted(cleaned.raters[who])} has {rows.id_list(side[rows['rater'][side] == who])} ({rows.place(side[:1])})."
        for side in sides
        for who in rows["rater"][side[:1]]
    )


def _split_by_spelling(cleaned: Cleaned, items: Items) -> Iterator[str]:
    """Such as `p01` or `7` for the others' `P01` or `007`. If all items are split alike, the raters form camps."""
    rows = cleaned.rows
    if not len(items.size) or items.size.min() == items.size.max() > 1:
        return
    chosen = np.flatnonzero(items.size < len(cleaned.raters))
    first = items.first[chosen]
    ids = pl.DataFrame({"item": chosen, "group": rows["group"][first], "id": rows.id_texts(first).str.to_lowercase()})
    loose = pl.col("id").str.replace_all(r"(^|[^\d.,])0+(\d)|(\d)[.,]0$", "$1$2$3")
    twins = (
        ids.with_columns(key=loose.hash() ^ pl.col("group").hash())
        .filter(pl.col("key").is_duplicated())
        .group_by("key", maintain_order=True)
        .agg(pl.col("item").head(2), by_case=pl.col("id").n_unique() < pl.len())
    )
    # They are different ids if one rater has both; and one or two zeros may be chance.
    if twins["by_case"].any() or twins.height > 2:
        pairs = [np.array(pair) for pair in twins["item"].sample(min(twins.height, 200), seed=0)]
        raters = [rows["rater"][items.order[spans(items.size, pair)]].tolist() for pair in pairs]
        if all(len(set(own)) == len(own) for own in raters):
            firsts = items.first[np.array(twins["item"].to_list())]
            pair = np.sort(firsts[firsts.min(1).argmin()])
            yield (
                f"{rows.place(pair)}: the ids {rows.id_list(pair)} differ only in spelling, and come from different "
                f"raters ({plural(twins.height, 'such item')} in all). Write an item's id the same way everywhere, or "
                "add `overlap: partial` if they are different items."
            )
