"""`interjuge init`: a commented config for unseen files, or the alternatives if the evidence does not decide."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from interjuge.core.problem import Problem, problem
from interjuge.draft.lines import comment, lines_of
from interjuge.draft.reading import Reading
from interjuge.draft.scale import scaled
from interjuge.draft.survey import is_settled, survey
from interjuge.draft.table import Table
from interjuge.language import ENGLISH
from interjuge.language.problems import worded

Ask = Callable[[Table, Problem, Sequence[Problem]], int | None]
"""Puts a question about a table, and gives the position of the answer chosen, if any."""


@dataclass(frozen=True)
class Draft:
    """It does not run while it has `open_questions`. `left_out` says which columns and sheets it does not read."""

    text: str
    open_questions: Sequence[Problem]
    left_out: Sequence[Problem] = ()


def draft(
    paths: Sequence[Path], sheet: str | None, folder: Path = Path(), ask: Ask | None = None, language: str = ENGLISH
) -> Draft:
    """`folder` is where the config will be, from which its paths start."""
    readings = survey(paths, sheet)
    question = problem("draft.doubts.reading" if len(readings) > 1 else "draft.doubts.only_reading")
    chosen = 0 if is_settled(readings) else ask and ask(readings[0].table, question, list(map(described, readings)))
    if chosen is None:
        blocks = [(described(own), list(_body(scaled(own), folder, language))) for own in readings]
        return Draft(_text(list(_alternatives("reading", question, blocks, language)), language), [question])
    reading = scaled(readings[chosen])
    for doubt in reading.doubts if ask else ():
        if ask and (at := ask(reading.table, doubt.question, [option.words for option in doubt.options])) is not None:
            others = [other for other in reading.doubts if other is not doubt]
            reading = replace(reading, keys={**reading.keys, **doubt.options[at].keys}, doubts=others)
    text = _text([*comment(described(reading), language), *_body(reading, folder, language)], language)
    return Draft(text, [doubt.question for doubt in reading.doubts], _left_out(reading))


def described(reading: Reading) -> Problem:
    keys, words = {**reading.table.keys, **reading.keys}, list(reading.words)
    for key in reading.table.keys.keys() & {"sheet", "records", "cells"}:  # counts that are copied have no such keys
        keys[key] = keys[key] or reading.table.keys[key]
    if reading.table.left and "{" not in str(keys.get("sheet", "{")):
        words.append(problem("draft.words.sheet", name=keys["sheet"]))
    if "records" in keys:
        words.append(problem("draft.words.records", key=keys["records"]))
    if "cells" in keys:
        words.append(problem("draft.words.cells", cells=keys["cells"]))
    if keys.get("header_rows") == 0:
        words.append(problem("draft.words.no_header"))
    return problem("draft.reading", shape=problem(f"draft.shapes.{reading.shape}"), words=words)


def _text(lines: Sequence[str], language: str) -> str:
    head, foot = comment(problem("draft.head"), language), comment(problem("draft.foot"), language)
    return "\n".join([*head, *([] if language == ENGLISH else [f"language: {language}"]), *lines, *foot])


def _left_out(reading: Reading) -> list[Problem]:
    columns, sheets = reading.unused, reading.table.left
    found = [problem("draft.unused_columns", names=columns)] if columns else []
    return found + ([problem("draft.unused_sheets", names=sheets)] if sheets else [])


def _body(reading: Reading, folder: Path, language: str) -> Iterator[str]:
    only = reading.variables[0].rating if len(reading.variables) == 1 else None
    columns = {**reading.columns, **({"rating": only} if only else {})}
    first = {key: reading.keys[key] for key in ("counts", "raters", "occasions", "items") if key in reading.keys}
    yield from lines_of({**reading.table.keys, **first, "columns": columns or None, **reading.keys}, folder, language)
    for doubt in reading.doubts:
        blocks = [(option.words, list(lines_of(option.keys, folder, language))) for option in doubt.options]
        yield from _alternatives(doubt.topic, doubt.question, blocks, language)
    for note in (*_left_out(reading), *reading.hints):
        yield from comment(note, language)


def _alternatives(
    topic: str, question: Problem, blocks: Sequence[tuple[Problem, list[str]]], language: str
) -> Iterator[str]:
    """Each is turned off, under a key that a config refuses. Words get two `#`, so as to stay a comment."""
    yield from ("", *comment(question, language), worded(problem("draft.undecided", topic=topic), language))
    for number, (words, lines) in enumerate(blocks, 1):
        title = comment(problem("draft.alternative", number=number, words=words), language)
        yield from ("", *(f"#{line}" for line in title))
        yield from (f"# {line}" if line else "" for line in lines)
    yield ""
