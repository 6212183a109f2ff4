"""An item's ratings as the workbook shows them, and so as a decision is checked against them."""

import polars as pl

from interjuge.settle.titles import NOTHING

MOST_SPELT_OUT = 10
LABEL = pl.col("label").replace("", NOTHING)


def in_one_cell(given: pl.DataFrame, is_anonymous: bool) -> pl.DataFrame:
    """The `text` of each `unit`. Many anonymous ratings of one label are counted."""
    if not is_anonymous:
        return given.group_by("unit").agg(text=pl.format("{}: {}", "rater", LABEL).str.join("; "))
    votes = given.group_by("unit", LABEL).len().sort("label")
    spelt = pl.col("label").repeat_by(pl.col("len").clip(0, MOST_SPELT_OUT)).list.join("; ")
    text = pl.when(pl.col("len") > MOST_SPELT_OUT).then(pl.format("{} × {}", "label", "len")).otherwise(spelt)
    return votes.with_columns(text=text).group_by("unit").agg(pl.col("text").str.join("; "))
