"""A block of cells stays where the config puts it, so a line added above or within would push its last rows out."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core.addresses import ENDLESS, Block
from interjuge.core.problem import Place, problem
from interjuge.errors import InputError
from interjuge.read.sheet import EVERY_COLUMN, Needs, Sheet, is_filled
from interjuge.read.titles import names_a_summary


def read_block(read: Callable[[Needs], Sheet], block: Block, needs: Needs) -> Sheet:
    """Refuses one that holds an empty row, if the row under it is filled like its last."""
    if block.rows.stop == ENDLESS or "cells" in needs.confirmed:
        return read(needs)
    try:
        longer = read(replace(needs, block=block._replace(rows=range(block.rows.start, block.rows.stop + 1))))
    except InputError:  # the fault may be in the row under it, which is then no row of ratings
        return read(needs)
    sheet, table = longer.settled(lambda way: way.frame.collect(optimizations=EVERY_COLUMN))
    lines = sheet.numbering(np.arange(table.height))
    if table.height < 2 or lines[-1] <= block.rows.stop:
        return sheet
    filled = table.select(is_filled([at]).alias(str(at)) for at in range(table.width)).to_numpy()
    has_gap = lines[0] > block.rows.start + needs.header_rows + 1 or not filled[:-1].any(1).all()
    is_summary = table.tail(1).select(pl.any_horizontal(names_a_summary(pl.all()))).item()
    if has_gap and filled[-1].any() and (filled[-1] == filled[-2]).all() and not is_summary:
        raise InputError(problem("formats.block_moved", Place(sheet.name, (int(lines[-1]),), sheet.unit)))
    return read(needs)
