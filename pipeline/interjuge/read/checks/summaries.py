"""A row of totals or means among scores reads as one more item.

Its title may say so. Otherwise its scores are the sums or means of the others', which must not be mere chance.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.read import titles
from interjuge.read.checks.score_columns import NAMED, ODD, PLAIN, WORDED, ScoreColumns
from interjuge.read.checks.sums import BY_CHANCE, sums_and_means
from interjuge.read.items import Items
from interjuge.read.observations import Observations

MOST_TITLED = 200


def summary_rows(seen: Observations, items: Items, study: Study) -> Iterator[Problem]:
    origins = seen.origins
    if "summary_rows" in study.confirmed or not len(seen):
        return
    # A word that most rows have is a value.
    if seen.titled is not None and seen.titled.any() and origins.only(seen.titled).rows < origins.rows / 2:
        at = np.flatnonzero(seen.titled)
        yield problem("rows.titled", origins.place(at), title=origins.titles(at[:1])[0])
        return
    scored = [index for index, meanings in enumerate(seen.meanings) if meanings.scores is not None]
    if not scored:
        return
    item, file = np.empty(len(seen), np.intp), origins.file()
    item[items.order] = items.of_rows()
    marks = _marks(seen, items.first)[item]
    if len(at := np.flatnonzero((marks == NAMED) & seen.rated.any(1))):
        yield problem("rows.titled", origins.place(at), title=origins.titles(at[:1])[0])
        return
    for index in scored:
        for parts in [(file,), (file, seen.group)][: 1 + (len(seen.slices) > 1)]:
            for what, at in _summaries(ScoreColumns.of(seen, index, parts, item, marks)):
                figure = problem(f"rows.figures.{what}") if what else None
                yield problem("rows.summary" if what else "rows.apart", origins.place(at), figure=figure)
                return


def summary_raters(seen: Observations, study: Study) -> Iterator[Problem]:
    """Where each row is a rater, one of means, or of true answers, would be one more."""
    if not (study.raters or study.is_anonymous or "rater_names" in study.confirmed):
        names = pl.Series([name for name in seen.raters if name != study.reference], dtype=pl.String)
        for name in names.filter(pl.select(titles.names_a_verdict(pl.lit(names))).to_series()):
            rows = np.flatnonzero(seen.rater[:, 0] == seen.raters.index(name))
            yield problem("names.verdict", seen.origins.place(rows), name=name)
            return
    each = np.arange(len(seen))
    as_items = replace(seen, rater=np.zeros(seen.values[0].shape, np.int8))
    yield from summary_rows(as_items, Items(each, np.ones_like(each), each, None, None), study)


def _marks(seen: Observations, rows: Array) -> Array:
    """Whether each row's title is PLAIN, ODD among the others, WORDED like a summary, or odd and NAMED as one."""
    title = pl.col("title")
    texts = seen.origins.titles(rows).to_frame("title")
    # Only a title with a word, or with no digit, can be marked; most ids are spared the closer look.
    wordy = texts.with_row_index("at").filter(~title.str.contains(r"^\p{L}{0,2}[_ .-]?\d[\d_ ./-]*$").fill_null(False))
    marks = np.zeros(texts.height, np.int8)
    if wordy.height and texts["title"].null_count() < texts.height:
        sample = texts.with_row_index("at").gather_every(max(texts.height // 1_000, 1))
        table = pl.concat([sample.with_columns(seen=True), wordy.with_columns(seen=False)])
        worded = titles.sounds_like_summary(title)
        is_worded = worded & (worded.filter("seen").mean() < titles.USUAL)
        is_odd = titles.is_unlike(title, pl.col("seen"))
        marks_of = ((is_odd & titles.names_a_summary(title), NAMED), (is_worded, WORDED), (is_odd, ODD))
        mark = pl.coalesce(*(pl.when(is_it).then(own) for is_it, own in marks_of), PLAIN)
        found = table.select("at", mark=mark)
        marks[found["at"].to_numpy()] = found["mark"].to_numpy()
    return marks


def _summaries(columns: ScoreColumns) -> Iterator[tuple[str | None, Array]]:
    if not (columns.mark == PLAIN).any():
        return
    yield from sums_and_means(columns)
    yield from _other_statistics(columns)


def _other_statistics(columns: ScoreColumns) -> Iterator[tuple[str | None, Array]]:
    """For the few rows with a title of their own. None: it is no statistic that we know, but no score like the rest."""
    titled = np.flatnonzero(columns.mark != PLAIN)
    fits: dict[str | None, list[int]] = {}
    for at in titled[np.argsort(-columns.mark[titled], kind="stable")[:MOST_TITLED]].tolist():
        own, score = slice(*columns.bounds[columns.column[at] :][:2]), columns.score[at]
        plain = columns.mark[own] == PLAIN
        others = np.repeat(columns.score[own][plain], columns.weight[own][plain].astype(int))
        if len(others) < 2:
            continue
        sd, (low, median, high) = others.std(ddof=1), np.quantile(others, [0.25, 0.5, 0.75])
        figures = {
            "sum": [others.sum()],
            "mean": [others.mean()],
            "median": [median],
            "quartile": [low, high],
            "minimum": [others.min()],
            "maximum": [others.max()],
            "count": [len(others)],
            "deviation": [sd, others.std()],
            "spread": [sd**2, sd / len(others) ** 0.5, np.ptp(others), high - low, 100 * sd / (others.mean() or 1)],
        }
        if columns.mark[at] == WORDED or columns.chance[at] < BY_CHANCE["titled"] / 5:
            for what, values in figures.items():
                if min(abs(score - value) for value in values) <= columns.step[at] * 0.5001:
                    fits.setdefault(what, []).append(at)
        if len(others) >= 10 and max(score - others.max(), others.min() - score) > np.ptp(others) / 5:
            fits.setdefault(None, []).append(at)
    for figure, own_fits in sorted(fits.items(), key=lambda case: case[0] is None):
        if len(found := columns.all_of_item(np.array(own_fits))):
            yield figure, np.unique(columns.row[found])
