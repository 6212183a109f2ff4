"""`interjuge init`: a commented config from what `survey` makes of the files."""

import difflib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from interjuge.core.spelling import as_number, fold, natural
from interjuge.draft.hints import Question
from interjuge.draft.shapes import Survey
from interjuge.draft.survey import survey

LIKELY_MISSING = {"?", "??", "-", "--", ".", "n/a", "#n/a", "nd", "nr", "ns", "nsp", "missing", "manquant"}
POSITIVE = ("yes", "y", "oui", "true", "1", "positive", "positif", "present", "présent")
MOST_COUNTS = 30


def draft(paths: Sequence[Path], sheet: str | None) -> str:
    found = survey(paths, sheet)
    return "\n".join(
        [
            f"# Drafted by `interjuge init`. Shape: {found.shape}.",
            "# Read the lines marked CONFIRM. Paths start from the folder where you save this file.",
            *_data(found),
            *_questions(found.questions),
            "# title: Inter-rater agreement",
            "# language: fr",
            "# describe: {raters: physicians, items: patients}",
        ]
    )


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"\w[\w./+-]*( [\w./+-]+)*", text) and text != "null"
    return (
        text
        if is_plain
        else re.sub(
            "[\x7f-\x9f\u2028\u2029\ufffe\uffff]",
            lambda c: f"\\u{ord(c[0]):04x}",
            json.dumps(text, ensure_ascii=False),
        )
    )


def _list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(_scalar, texts))}]"


def _data(found: Survey) -> Iterator[str]:
    key, paths = (
        "counts" if found.shape == "a table of counts" else "ratings",
        [path.as_posix() for path in found.paths],
    )
    if found.owners:
        yield "ratings:  # CONFIRM: one file for each rater"
        yield from (f"  {_scalar(owner)}: {_scalar(path)}" for owner, path in zip(found.owners, paths, strict=True))
    else:
        yield f"{key}: {_scalar(paths[0]) if len(paths) == 1 else _list(paths)}"
    yield from (f"{name}: {_scalar(value)}" for name, value in (("tool", found.tool), ("sheet", found.sheet)) if value)
    if found.raters:
        yield f"raters: {_list(found.raters)}  # CONFIRM: each is an independent rater, not a consensus"
    if found.columns:
        yield "columns:"
        for role, name in found.columns.items():
            yield f"  {role}: {_scalar(name)}{'  # CONFIRM' * (role in ('item', 'arm', 'round'))}"
    if found.groups:
        yield f"# To split the results, set `arm` under `columns` to one of {_list(found.groups)}."
    yield from found.decisions


def _questions(questions: Sequence[Question]) -> Iterator[str]:
    if questions[0].name is None:
        yield from _scale(questions[0])
        return
    yield "variables:  # CONFIRM: remove any that is not a rating"
    for question in questions:
        yield f"  {_scalar(question.name or '')}:"
        yield from (f"    {line}" for line in _scale(question))


def _scale(question: Question) -> Iterator[str]:
    counts = _merged(question.labels)
    marks = [label for label in counts if fold(label) in LIKELY_MISSING]
    if question.type == "continuous":
        marks = [label for label in counts if as_number(label) is None][:MOST_COUNTS]
        yield "type: continuous  # CONFIRM: these are measurements"
    else:
        yield from _categories(question, {label: n for label, n in counts.items() if label not in marks})
    if marks:
        yield f'missing: {_list(marks)}  # CONFIRM: these mean "not rated"'


def _merged(labels: Mapping[str, int]) -> dict[str, int]:
    """Spellings that a run treats alike, under the commonest one."""
    spelling: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for label, count in sorted(labels.items(), key=lambda case: (-case[1], case[0])):
        counts[spelling.setdefault(fold(label), label.strip())] += count
    return counts


def _categories(question: Question, counts: Mapping[str, int]) -> Iterator[str]:
    labels = list(counts)
    if question.ordered:
        labels = list(question.labels)
    elif all(as_number(label) is not None for label in labels):
        labels.sort(key=lambda label: as_number(label) or 0)
    else:
        labels.sort(key=natural)
    if len(labels) == 2 and not question.ordered:
        labels.sort(key=lambda label: fold(label) not in POSITIVE)
    if not question.ordered:
        shown = ", ".join(f"{_scalar(label)} ({counts[label]:,})" for label in labels[:MOST_COUNTS])
        yield f"# Ratings found: {shown}{', ...' * (len(labels) > MOST_COUNTS)}"
    if len(labels) < 2:
        yield f"categories: {_list([*labels, 'other', 'another'][:2])}  # CONFIRM: name the categories that nobody used"
    else:
        note = "the first is the positive one" if len(labels) == 2 else "none is missing, and this is their order"
        yield f"categories: {_list(labels)}  # CONFIRM: {note}"
    if question.type == "multilabel":
        yield "type: multilabel  # CONFIRM: a cell may hold several labels. List a mark for none under `no_label`"
    elif len(labels) > 2:
        yield "# type: ordinal  # CONFIRM: if the categories are ordered, list them in order and turn this on"
    near = {
        rare: match[0]
        for rare in labels[:200]
        if as_number(rare) is None
        and (
            match := difflib.get_close_matches(
                rare, [c for c in labels[:200] if counts.get(c, 0) > 3 * counts.get(rare, 0)], 1, 0.75
            )
        )
    }
    if near:
        pairs = ", ".join(f"{_scalar(rare)}: {_scalar(common)}" for rare, common in near.items())
        yield f"# recode: {{{pairs}}}  # CONFIRM: if misspelt, turn this on and take them out of `categories`"
