"""From the distinct texts of a column of measurements to numbers, whichever decimal mark they use."""

import re

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.kind import MISSING, REFUSED, Meanings
from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import as_number
from interjuge.core.study import Variable
from interjuge.read.cells.labels import Labels, RefusedError, unwrapped
from interjuge.read.sheet import STORED

LARGEST = 1e50
MOST_ODD_TEXTS = 1_000
EITHER = r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$"
"""Such as 1,234: a thousand and more, or one and a bit."""


def scores_of(texts: pl.Series, variable: Variable, decimal: str | None) -> Meanings:
    """A cell that is stored as a number has our spelling, and a percent sign if a workbook shows it with one."""
    stored = texts.str.starts_with(STORED)
    percent = stored & texts.str.ends_with("%")
    if stored.any():
        texts = texts.str.strip_prefix(STORED).str.strip_suffix("%").zip_with(stored, texts)
    labels, tidy = Labels(variable), _tidy(texts)
    advice: dict[int, Problem] = {}
    recoded: dict[int, tuple[str, ...]] = {}
    marks = [value for mark in labels.declared if (value := as_number(mark)) is not None]
    rough = tidy.str.replace(",", ".", literal=True).cast(pl.Float64, strict=False)
    missing = np.zeros(len(texts), bool)
    numeric = tidy.str.contains(r"^[+-]?[\d.,]*\d[\d.,]*([eE][+-]?\d+)?$")
    replaced: dict[int, str] = {}
    for index in (~numeric | rough.is_in(marks).fill_null(False)).arg_true()[: 50 * MOST_ODD_TEXTS]:
        try:
            text = texts[index]
            if labels.is_missing(text) or unwrapped(text) == []:
                missing[index] = True
            elif (label := labels.known(text)) is not None:
                replaced[index], recoded[index] = str(as_number(variable.recode[label])), (label,)
            elif len(inner := unwrapped(text) or []) == 1:
                replaced[index] = inner[0]
        except RefusedError as refusal:
            advice[index] = refusal.advice
    if replaced:
        tidy = tidy.scatter(list(replaced), list(replaced.values()))
    exact = stored.clone().scatter(list(recoded), True) if recoded else stored
    number, unsure = _numbers(tidy, ~pl.Series(missing), exact, decimal)
    for index in np.flatnonzero(~(np.abs(number) < LARGEST) & ~missing)[:MOST_ODD_TEXTS].tolist():
        advice[index] = problem(
            "cells.which_mark" if unsure[index] else "cells.not_a_number", text=texts[index].strip()
        )
    valid = (np.abs(number) < LARGEST) & ~missing
    shares, plain = percent.to_numpy() & valid, ~percent.to_numpy() & valid & (number != 0)
    plain[list(recoded)] = False
    if shares.any() and plain.any():
        advice |= dict.fromkeys(np.flatnonzero(shares).tolist(), problem("cells.some_percentages"))
    if variable.range:
        outside = np.flatnonzero(valid & ((number < variable.range[0]) | (number > variable.range[1])))
        advice |= {at: problem("cells.out_of_range", score=number[at]) for at in outside[:MOST_ODD_TEXTS].tolist()}
        valid[outside] = False
    valid[list(advice)] = False
    scores, position = np.unique(number[valid], return_inverse=True)
    level = np.where(missing, MISSING, REFUSED)
    level[valid] = position
    scores = scores if len(scores) else np.zeros(1)
    return Meanings(level, len(scores), advice, recoded, scores)


def is_score(text: str, variable: Variable) -> bool:
    try:
        return bool(re.fullmatch(r"\W*\d[\W\deE]*", text)) and not Labels(variable).is_missing(text)
    except RefusedError:
        return False


def _tidy(texts: pl.Series) -> pl.Series:
    """Without the spaces and apostrophes that group thousands."""
    if not texts.str.contains(r"[^\w.,+-]|[^[:ascii:]]").any():
        return texts.clone()
    plain = texts.str.normalize("NFKC").str.strip_chars().str.replace("−", "-", literal=True)
    grouped = plain.str.contains(r"^[+-]?\d{1,3}([ '’]\d{3})+([.,]\d+)?$")
    return plain.str.replace_all(r"[ '’]", "").zip_with(grouped, plain)


def _numbers(tidy: pl.Series, counted: pl.Series, exact: pl.Series, decimal: str | None) -> tuple[Array, Array]:
    """NaN where a text is no number, or could be two; and where it could be two.

    What is `exact` has a decimal point, and does not show which mark was typed in other cells.
    """
    if not exact.any():
        return _typed(tidy, counted, decimal, has_hundreds=False)
    number, unsure = tidy.cast(pl.Float64, strict=False).to_numpy().copy(), np.zeros(len(tidy), bool)
    if (typed := ~exact.to_numpy()).any():
        has_hundreds = bool((np.abs(number[~typed & counted.to_numpy()]) >= 100).any())
        number[typed], unsure[typed] = _typed(tidy.filter(typed), counted.filter(typed), decimal, has_hundreds)
    return number, unsure


def _typed(tidy: pl.Series, counted: pl.Series, decimal: str | None, has_hundreds: bool) -> tuple[Array, Array]:

    def under(mark: str, group: str) -> pl.Series:
        grouped = tidy.str.contains(rf"^[+-]?[1-9]\d{{0,2}}([{group}]\d{{3}})+([{mark}]\d+)?$")
        plain = tidy.str.replace_all(group, "", literal=True).zip_with(
            grouped, tidy.str.replace(group, "?", literal=True)
        )
        return plain.str.replace(mark, ".", literal=True).cast(pl.Float64, strict=False)

    point = under(".", ",")
    if decimal == "point" or not (decimal or tidy.str.contains(",", literal=True).any()):
        # 950 beside 1.200, and no other use of the point, is how thousands are written in German.
        dotted = tidy.str.contains(".", literal=True) & counted
        has_hundreds = has_hundreds or tidy.str.contains(r"^\d{3}$").any()
        is_suspect = not decimal and tidy.filter(dotted).str.contains(EITHER).all() and has_hundreds
        return point.set(dotted & is_suspect, None).to_numpy(), (dotted & is_suspect).to_numpy()
    comma = under(",", ".")
    if decimal:
        return comma.to_numpy(), np.zeros(len(tidy), bool)
    # A value that reads both ways follows the others, if they show that its own mark is the decimal one.
    only_comma, only_point = (
        (a.is_not_null() & b.is_null() & counted).any() for a, b in ((comma, point), (point, comma))
    )
    either, has_comma = tidy.str.contains(EITHER), tidy.str.contains(",", literal=True)
    unsure = either & ~((has_comma & (only_comma and not only_point)) | (~has_comma & (only_point and not only_comma)))
    number = comma.zip_with(point.is_null() | (either & has_comma), point).set(unsure, None)
    return number.to_numpy(), unsure.to_numpy()
