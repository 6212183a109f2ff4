"""A letter, a run or a wildcard may catch what no title would: a column that is no rater's, or a row of ratings."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

import polars as pl

from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.read.picked import Picked
from interjuge.read.sheet import Sheet
from interjuge.read.titles import names_a_remark, names_a_verdict

MOST = 0.6


def caught_columns(sheet: Sheet, picked: Picked, wanted: Collection[str], study: Study) -> Iterator[Problem]:
    for own in picked.ratings:
        for at, _ in [case for case in Counter(at for seat in own for at in seat).items() if case[1] > 1][:1]:
            yield problem("columns.read_twice", sheet.name, name=sheet.titles.name(at))
            return
    declared = (label for own in study.variables for label in own.labels)
    spelt = Matcher([*wanted, *study.exclude, *(declared if study.columns.votes else ())])
    caught = [at for at in dict.fromkeys(picked.rated) if not spelt.candidates(sheet.header[at])]
    if not caught:
        return
    is_confirmed = "columns" in study.confirmed
    is_loose = any("*" in name or "$" in name for name in wanted)
    seats = (zip(picked.raters, own, strict=False) for own in picked.ratings)
    truths = {at for own in seats for rater, seat in own if rater == study.reference for at in seat}
    titles = [sheet.header[at] for at in caught if at not in truths]
    if is_loose and not is_confirmed and (odd := _odd_ones(titles, study)):
        yield problem("columns.caught", sheet.name, titles=odd)
    if sheet.stack and (study.header_rows is None or (len(sheet.stack) > 1 and not is_confirmed)):
        last = sheet.stack[-1]
        cells = [
            text for seat in picked.ratings[0] for at in seat if at < len(last) and (text := (last[at] or "").strip())
        ]
        if cells and _are_ratings(cells, study, len(sheet.stack) > 1):
            code = "ratings_in_header" if len(sheet.stack) > 1 else "ratings_as_titles"
            yield problem(f"columns.{code}", sheet.name, titles=cells, count=len(sheet.stack))


def _odd_ones(titles: Sequence[str], study: Study) -> list[str]:
    """Titled as a verdict or a remark, or with no number where most have one. A variable's name says nothing."""
    names = [own.name for own in study.variables if own.name]
    table = pl.DataFrame({"title": titles}, {"title": pl.String})
    title = pl.col("title").str.replace_many(names, [""], ascii_case_insensitive=True) if names else pl.col("title")
    is_numbered = title.str.contains(r"\d[\W_]*$")
    # A question that is worded at length may hold any word.
    is_short = title.str.count_matches(r"\p{L}+") <= 4
    doubts = [names_a_verdict(title) & is_short, names_a_remark(title) & is_short]
    doubts.append(~is_numbered & (is_numbered.mean() >= MOST) & (is_numbered.sum() > 2))
    return table.filter(pl.any_horizontal(doubt & ~doubt.all() for doubt in doubts))["title"].to_list()


def _are_ratings(cells: list[str], study: Study, is_stacked: bool) -> bool:
    """Under other titles, 1, 2, 3 number the columns. A mere 5 and 6 may be two raters' scores."""
    variable = study.variables[0]
    if is_stacked and all(map(str.isdecimal, cells)):
        numbers = list(map(int, cells))
        is_a_run = max(numbers) > numbers[0] and all(b in (a + 1, numbers[0]) for a, b in pairwise(numbers))
        if is_a_run and (len(numbers) > 2 or numbers[0] <= 1):
            return False
    if study.columns.votes:
        return all(map(str.isdigit, cells)) and sorted(cells) != sorted(variable.categories)
    return all(variable.kind.is_rating(cell, variable) for cell in cells)
