"""A rater's rows on one document become one rating, whose level stands for that set of spans."""

from dataclasses import replace
from typing import SupportsInt

import numpy as np

from interjuge.core import limits
from interjuge.core.arrays import Array, combine, factorize, fingerprints, narrowest, spans
from interjuge.core.kind import MISSING
from interjuge.core.marks import UNITS, Marks
from interjuge.core.problem import problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.observations import GATHERED, Observations
from interjuge.read.rows import CodedRows
from interjuge.read.spans.rows import ANSWER, SpanRows
from interjuge.read.spans.texts import placed


def gathered(seen: Observations, coded: CodedRows, study: Study) -> Observations:
    """A span whose label is under `missing` is left out, but its rater has seen the document."""
    (variable,), rows, label = study.variables, SpanRows(seen, coded), seen.values[0][:, 0]
    assert seen.item is not None
    start, end = rows.offsets(nothing=len(variable.categories))
    known, answer = rows.texts(start, end), rows.codes(ANSWER)
    keys = (
        factorize(seen.item)[1],
        seen.group,
        seen.rater[:, 0] + 1,
        np.where(answer > 0, seen.origins.file() + 1, 0),
        answer,
    )
    example, rating = combine(*keys)
    at = np.flatnonzero((start >= 0) & (label >= 0))
    columns = {"label": label[at], "start": start[at], "end": end[at]}
    text = known[1][example] if known else np.zeros(len(example), int)
    if known:
        found = placed(known[0], known[1][at], start[at], end[at], variable.unit or UNITS[0])
        columns |= {"start": found.start, "end": found.end, "first": found.first, "last": found.last}
    filled = np.flatnonzero(columns["end"] > columns["start"])
    form = combine(*(columns[name][filled] for name in ("label", "start", "end")))[1]
    once = combine(rating[at[filled]], form)[0]
    kept, size = filled[once], np.bincount(rating[at[filled[once]]], minlength=len(example))
    _check_size(size, combine(keys[0][example], seen.group[example])[1], study)
    tidied: dict[str, SupportsInt] = {
        "read": np.count_nonzero(start >= 0),
        "kept": len(kept),
        "ignored": np.count_nonzero(start >= 0) - len(at),
        "blank": len(at) - len(filled),
        "repeated": len(filled) - len(kept),
        "trimmed": np.count_nonzero((columns["end"] - columns["start"] < (end - start)[at])[kept]),
        "discontinuous": np.count_nonzero(rows.in_pieces()[at[kept]]),
    }
    like, level = combine(text, factorize(fingerprints(form[once], size))[1])
    own = {name: column[kept[spans(size, like)]] for name, column in columns.items()}
    marks = Marks(size[like], tidied={name: int(count) for name, count in tidied.items()}, **own)  # type: ignore[arg-type]
    marks = replace(marks, texts=known[0], text=text[like], length=found.length[text[like]]) if known else marks
    is_seen = np.bincount(rating, (start >= 0) | (label >= 0), len(example)) > 0
    np.minimum.at(example, rating, np.arange(len(rating)))
    is_further = example[rating] != np.arange(len(rating))
    values = np.where(is_seen, level, MISSING).astype(narrowest(len(like)))[rating[~is_further], None]
    meanings = replace(seen.meanings[0], levels=max(len(like), 2), marks=marks)
    return replace(seen.without(GATHERED, is_further), values=(values,), meanings=(meanings,))


def _check_size(size: Array, document: Array, study: Study) -> None:
    """Each rating, and each of its spans, is set against every other rating of its document."""
    if (count := int(((size + 1) * (np.bincount(document)[document] - 1)).sum())) > limits.SPANS_COMPARED:
        raise InputError(problem("spans.too_many", study.config_name, count=count, limit=limits.SPANS_COMPARED))
