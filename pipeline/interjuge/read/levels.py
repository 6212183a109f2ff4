"""A variable's coded cells as levels, each distinct text read once by the variable's kind."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

import numpy as np

from interjuge.core.arrays import Array, narrowest
from interjuge.core.kind import ABSENT, MISSING, REFUSED, Meanings
from interjuge.core.problem import Place, Problem, problem
from interjuge.core.spelling import fold
from interjuge.core.study import Variable
from interjuge.errors import InputError
from interjuge.read.rows import CodedRows
from interjuge.read.scan import Role, Scanned
from interjuge.read.sheet import JOINT, STORED

SHOWN_TEXTS, SHOWN_COLUMNS = 8, 200


def levels_of(
    rows: CodedRows, role: Role, variable: Variable, problems: list[Problem]
) -> tuple[Array, Meanings, Counter[str]]:
    """The level in each seat, what the levels mean, and how many ratings were read under each recoded label."""
    vocabulary, used, codes = rows.vocabulary(role), rows.used(role), rows.codes[role]
    texts, first, present = vocabulary[used], rows.origins.files[0], rows.present.get(role, True)
    if len(used) > (variable.kind.most_spellings or len(used)):
        seat = int(
            np.argmax([len(np.unique(own[:100_000])) for own in codes.T[: len(first.picked.ratings[role.index])]])
        )
        place = _column(first, role.index, seat)
        raise InputError(problem("cells.free_text", place, count=len(used), examples=texts.tail(3).to_list()))
    found = variable.kind.meanings(texts, variable, first.shape.spelling)
    level = np.full(len(vocabulary), MISSING, narrowest(found.levels))
    level[used] = found.level
    recoded: Counter[str] = Counter()
    for at, labels in found.recoded.items():
        recoded.update({label: rows.origins.count(np.nonzero((codes == used[at]) & present)[0]) for label in labels})
    values = level[codes] if present is True else np.where(present, level[codes], ABSENT).astype(level.dtype)
    if found.advice:
        advice = {int(used[at]): text for at, text in found.advice.items()}
        for seat in np.flatnonzero((values == REFUSED).any(0))[:SHOWN_COLUMNS].tolist():
            bad = np.flatnonzero(values[:, seat] == REFUSED)
            problems.append(_refusal(rows, role._replace(seat=seat), variable, bad, advice))
    return values, found, recoded


def _titles(file: Scanned, variable: int, seat: int) -> list[str]:
    return [file.sheet.header[at] for at in file.picked.ratings[variable][seat]]


def _column(file: Scanned, variable: int, seat: int) -> Place:
    titles = _titles(file, variable, seat)
    if file.source.is_table:
        return Place(file.sheet.name, key=problem(f"cells.table_labels.{titles[0]}"))
    return Place(file.sheet.name, key=problem("cells.columns", count=len(titles), titles=titles))


def _refusal(rows: CodedRows, role: Role, variable: Variable, bad: Array, advice: Mapping[int, Problem]) -> Problem:
    whole = role._replace(seat=0)
    codes, file = rows.codes[whole][bad, role.seat], next(rows.origins.by_file(bad[:1]))[0]
    shown = [code for code in dict.fromkeys(codes[:100_000].tolist()) if code in advice]
    header, texts = JOINT.join(_titles(file, role.index, role.seat)), []
    for code in shown[:SHOWN_TEXTS]:
        text = rows.vocabulary(whole)[code].removeprefix(STORED)
        remedy = problem("cells.header_again") if fold(text) == fold(header) else advice[code]
        remedy = problem("cells.qualtrics") if "ImportId" in text else remedy
        place = rows.origins.place(bad[codes == code])
        texts.append(problem("cells.text", text=text.replace(JOINT, ","), place=place, advice=remedy))
    if variable.range:
        expected = problem("cells.expected.range", low=variable.range[0], high=variable.range[1])
    else:
        expected = problem(
            f"cells.expected.{'categories' if variable.categories else 'number'}", categories=variable.categories
        )
    is_in_one_file = len(list(islice(rows.origins.by_file(bad), 2))) == 1
    return problem(
        "cells.refused",
        _column(file, role.index, role.seat) if is_in_one_file else rows.origins.name,
        count=rows.origins.count(bad),
        expected=expected,
        texts=texts + [problem("cells.other_texts")] * (len(shown) > SHOWN_TEXTS),
    )
