"""Rounds whose files still hold the earlier rounds."""

from itertools import chain

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.problem import problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.candidates import panel_of
from interjuge.read.observations import Observations

MOST = 0.9
LEAST_ITEMS, LEAST_VARIETY, LEAST_DISPUTES = 5, 3, 5


def own_rounds(seen: Observations, study: Study) -> Observations:
    """With `cumulative: true`, only the rows of each item's own round. Unset, a round must not repeat the last."""
    has_counts = any(file.picked.frequency is not None for file in seen.origins.files)
    if len(seen.slices.wholes) < 2 or study.cumulative is False or has_counts:
        return seen
    table = _table(seen)
    if study.cumulative is None:
        _check_repeats(seen, table, study.is_anonymous)
        return seen
    apart = (*study.candidates, study.reference) if len(seen.raters) > 2 else ()
    in_panel = ~np.isin(seen.rater, [at for at, name in enumerate(seen.raters) if name in apart])
    who = np.arange(seen.rater.size, dtype=np.int32).reshape(seen.rater.shape) if study.is_anonymous else seen.rater
    # Two raters gave a variable's ratings if the first of those who did is not the last.
    ends = [
        [
            pl.lit(pl.Series(end(np.where((values >= 0) & in_panel, who, none), 1)))
            for end, none in ((np.min, np.int32(2**31 - 1)), (np.max, np.int32(-1)))
        ]
        for values in seen.values
    ]
    table = table.with_columns(
        end.alias(f"{name} {index}")
        for index, own in enumerate(ends)
        for name, end in zip(("first", "last"), own, strict=True)
    )
    is_paired = pl.any_horizontal(pl.min(f"first {index}") < pl.max(f"last {index}") for index in range(len(ends)))
    # An item that two raters never rated stays in the last round that holds it.
    own = pl.when("paired").then("round").min().fill_null(pl.col("round").max()).over("item", "arm")
    table = table.with_columns(paired=is_paired.over("item", "arm", "round")).select(
        "at", "item", "arm", "round", own=own
    )
    is_new, is_elsewhere = _says_more(seen, table), (table["round"] != table["own"]).to_numpy()
    kept = seen.without("changed_later", is_new).without("earlier_rounds", is_elsewhere[~is_new])
    # One who only added to the items of earlier rounds has no part in any.
    gone = (
        {seen.raters[at] for at in np.setdiff1d(seen.rater[seen.rated], kept.rater[kept.rated])}
        if is_new.any()
        else set()
    )
    gone -= {*study.listed_raters, *apart, *chain(*seen.rater_groups.values())}
    return panel_of(kept, study, gone, "earlier_rounds") if gone else kept


def _says_more(seen: Observations, table: pl.DataFrame) -> Array:
    """Whether each row comes after its item's own round, with a rating that this round did not have."""
    found, rating = np.zeros(len(seen), bool), ["item", "arm", "rater", "value"]
    for values in seen.values:
        row, seat = np.nonzero((values >= 0) & (table["round"] >= table["own"]).to_numpy()[:, None])
        given = table[row].with_columns(rater=seen.rater[row, seat], value=values[row, seat])
        given = given.with_columns(nth=pl.int_range(pl.len()).over(*rating, "round"))
        later, own = (given.filter((pl.col("round") > pl.col("own")) == after) for after in (True, False))
        found[later.join(own, [*rating, "nth"], "anti")["at"].to_numpy()] = True
    return found


def _table(seen: Observations) -> pl.DataFrame:
    """Without ids, an item is known by its place in its round."""
    table = pl.DataFrame({"round": seen.slices.whole_of(seen.group), "arm": seen.slices.part_of(seen.group)})
    item = pl.col("item").rank("dense").over("round", "arm") if seen.item is None else pl.col("item")
    return (
        table.with_columns(item=seen.origins.row if seen.item is None else seen.item)
        .with_columns(item)
        .with_row_index("at")
    )


def _check_repeats(seen: Observations, table: pl.DataFrame, is_anonymous: bool) -> None:
    """Raters who rate an item again may give the same ratings, but hardly all of them, disagreements included."""
    names = [[f"{index}/{seat}" for seat in range(seen.seats)] for index in range(len(seen.values))]
    slots, keys = [name for own in names for name in own], ["item", "arm", "raters"]
    table = table.with_columns(
        *(
            pl.Series(name, seat)
            for own, values in zip(names, seen.values, strict=True)
            for name, seat in zip(own, values.T, strict=True)
        ),
        raters=pl.DataFrame(seen.rater, orient="row").hash_rows(),
    )
    if is_anonymous:  # an item's ratings are then compared in the order of their values
        table = table.with_columns(raters=pl.int_range(pl.len()).over("item", "arm", "round", order_by=slots))
    rated = table.filter(pl.any_horizontal(pl.col(slots) >= 0)).unique(
        [*keys, "round"], keep="first", maintain_order=True
    )
    later = rated.with_columns(pl.col("round") - 1)
    both = rated.join(later, on=[*keys, "round"], suffix=" later", maintain_order="left")
    if not both.height:
        return
    same = pl.all_horizontal((pl.col(slot) < 0) | (pl.col(slot) == pl.col(f"{slot} later")) for slot in slots)
    given = [[pl.when(pl.col(slot) >= 0).then(slot) for slot in own] for own in names]
    split = pl.any_horizontal(pl.min_horizontal(own).min() != pl.max_horizontal(own).max() for own in given)
    by_item = both.group_by("round", "item", "arm", maintain_order=True).agg(
        pl.col("at", "at later").first(),
        rows=pl.len(),
        same=same.all(),
        split=split,
        pattern=pl.struct(slots).hash().sum(),
    )
    rounds = by_item.group_by("round").agg(
        pl.col("at", "at later").filter("same").first(),
        pl.col("rows", "same", "split").sum(),
        items=pl.len(),
        same_split=(pl.col("same") & pl.col("split")).sum(),
        variety=pl.len() - pl.col("pattern").unique_counts().max(),
    )
    sizes, listed = (dict(own["round"].value_counts().rows()) for own in (rated, table))
    for found in rounds.sort("round").iter_rows(named=True):
        before, after = sizes[found["round"]], sizes[found["round"] + 1]
        if found["rows"] < MOST * before or found["items"] < LEAST_ITEMS or found["variety"] < LEAST_VARIETY:
            continue
        has_grown = after > min(listed[found["round"]], 1.25 * before) and found["rows"] == before
        is_exact = found["same"] == found["items"] and (has_grown or found["split"] > 1)
        is_near = (
            found["split"] >= LEAST_DISPUTES
            and min(found["same"] / found["items"], found["same_split"] / found["split"]) >= MOST
        )
        if is_exact or is_near:
            first, second = (own.whole for own in list(seen.slices.wholes)[found["round"] :][:2])
            place = seen.origins.place(np.array([found["at"], found["at later"]]))
            raise InputError(
                problem("items.cumulative", place, first=first, second=second, same=found["same"], count=found["items"])
            )
