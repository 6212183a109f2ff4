"""Rounds whose files still hold the earlier rounds."""

from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.errors import InputError, plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.study import Study

MOST = 0.9
LEAST_ITEMS, LEAST_VARIETY, LEAST_DISPUTES = 5, 3, 5


def own_rounds(cleaned: Cleaned, study: Study) -> Cleaned:
    """With `cumulative: true`, only the rows of each item's own round. Unset, a round must not repeat the last."""
    if len(cleaned.rounds) < 2 or study.cumulative is False or any(source.is_table for source in study.sources):
        return cleaned
    table = _table(cleaned)
    if study.cumulative is None:
        _check_repeats(cleaned, table, study)
        return cleaned
    raters = [
        pl.col("rater").filter(pl.col(slots[0]) >= 0).n_unique()
        if "rater" in cleaned.rows
        else pl.sum_horizontal((pl.col(slot) >= 0).any() for slot in slots)
        for slots in _panel(cleaned, study)
    ]
    if "rater" in cleaned.rows and study.reference in cleaned.raters and len(cleaned.raters) > 2:
        is_reference = pl.col("rater") == cleaned.raters.index(study.reference)
        table = table.with_columns(pl.when(~is_reference).then(slots[0]) for slots in _panel(cleaned, study))
    is_paired = (pl.max_horizontal(raters) >= 2).over("item", "arm", "round")
    # An item that two raters never rated stays in the last round that holds it.
    own = pl.when("paired").then("round").min().fill_null(pl.col("round").max()).over("item", "arm")
    kept = table.with_columns(paired=is_paired).select(pl.col("round") == own).to_series().to_numpy()
    dropped = {**cleaned.dropped, "earlier_rounds": cleaned.rows.count(~kept)} if not kept.all() else cleaned.dropped
    return replace(cleaned, rows=cleaned.rows.only(kept), dropped=dropped)


def _panel(cleaned: Cleaned, study: Study) -> list[list[str]]:
    """Each variable's columns, without the reference's in a wide file."""
    slots = [cleaned.slots(index) for index in range(len(study.variables))]
    is_apart = study.reference and len(slots[0]) > 2
    return [
        [slot for slot, who in zip(own, cleaned.raters, strict=False) if not is_apart or who != study.reference]
        for own in slots
    ]


def _table(cleaned: Cleaned) -> pl.DataFrame:
    """Without ids, an item is known by its place in its round."""
    rows = cleaned.rows
    round_, arm = np.divmod(rows["group"].astype(np.int32), len(cleaned.arms))
    columns = {name: rows[name] for name in rows.columns if name in ("item", "rater") or name[0].isdigit()}
    table = pl.DataFrame(columns | {"round": round_, "arm": arm}).with_row_index("at")
    return table if "item" in rows else table.with_columns(item=pl.int_range(pl.len()).over("round", "arm"))


def _check_repeats(cleaned: Cleaned, table: pl.DataFrame, study: Study) -> None:
    """Raters who rate an item again may give the same ratings, but hardly all of them, disagreements included."""
    slots = [name for name in table.columns if name[0].isdigit()]
    keys = ["item", "arm", *(["rater"] if "rater" in cleaned.rows else [])]
    rated = table.filter(pl.any_horizontal(pl.col(slots) >= 0)).unique(
        [*keys, "round"], keep="first", maintain_order=True
    )
    later = rated.with_columns(pl.col("round") - 1)
    both = rated.join(later, on=[*keys, "round"], suffix=" later", maintain_order="left")
    if not both.height:
        return
    same = pl.all_horizontal((pl.col(slot) < 0) | (pl.col(slot) == pl.col(f"{slot} later")) for slot in slots)
    given = [[pl.when(pl.col(slot) >= 0).then(slot) for slot in cleaned.slots(i)] for i in range(len(study.variables))]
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
            first, second = (quoted(cleaned.rounds[found["round"] + step]) for step in (0, 1))
            raise InputError(
                f"{cleaned.rows.place(np.array([found['at'], found['at later']]))}: round {second} repeats the "
                f"ratings of round {first} on {found['same']:,} of its {plural(found['items'], 'item')}. If each round "
                "still holds the earlier ones, add `cumulative: true`; if these ratings were really given again, add "
                "`cumulative: false`."
            )
