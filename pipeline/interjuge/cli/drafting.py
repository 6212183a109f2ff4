"""`interjuge init`: the draft, the questions put in a terminal, and what the loader makes of the result."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from interjuge.cli.account import account_of
from interjuge.cli.batch import Log, said
from interjuge.cli.console import inert
from interjuge.config import read_config
from interjuge.core.problem import Problem, problem
from interjuge.draft import Draft, draft
from interjuge.draft.table import Table
from interjuge.errors import InputError, speaking
from interjuge.output.writing import create

ROWS, WIDEST_CELL, WIDEST_LINE = 5, 18, 118


def init(files: Sequence[Path], sheet: str | None, write: Path | None, language: str) -> Log:
    if write and write.exists():  # before any question is asked
        raise InputError(problem("command.exists", str(write)))
    ask = Terminal(language) if is_terminal() else None
    found = draft(files, sheet, write.parent if write else Path(), ask, language)
    if write:
        create(write, f"{found.text}\n".encode())
    output = said(problem("command.wrote", path=write), language) if write else found.text
    path = write or Path(said(problem("draft.unsaved"), language))
    return Log(output=output, errors=said(_understood(found, path, language), language), language=language)


def is_terminal() -> bool:
    """Questions go to standard error, so the draft itself may be redirected."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def _understood(found: Draft, path: Path, language: str) -> Problem:
    if found.open_questions:
        return problem("draft.account.open", questions=found.open_questions)
    try:
        with speaking(language):
            sizes, details = account_of(read_config(path, text=found.text))
    except InputError as error:
        return problem("draft.account.refused", problems=str(error))
    return problem("draft.account.init", sizes=sizes, details=[*details, *found.left_out])


class Terminal:
    """Shows the first rows, once, and asks. Without an answer, the question stays open in the draft."""

    def __init__(self, language: str) -> None:
        self.language, self.has_shown_rows = language, False

    def __call__(self, table: Table, question: Problem, answers: Sequence[Problem]) -> int | None:
        if not self.has_shown_rows:
            self._say(problem("draft.asking.rows", name=table.name, rows=_first_rows(table)))
            self.has_shown_rows = True
        numbered = [problem("draft.alternative", number=n, words=words) for n, words in enumerate(answers, 1)]
        self._say(problem("draft.asking.question", question=question, answers=numbered))
        choices = [str(number) for number in range(1, len(answers) + 1)]
        while True:
            self._say(problem("draft.asking.prompt", count=len(answers)), ends_line=False)
            answer = sys.stdin.readline().strip().removesuffix(".")
            if not answer or answer in choices:
                return choices.index(answer) if answer else None

    def _say(self, words: Problem, ends_line: bool = True) -> None:
        click.echo(inert(said(words, self.language)), nl=ends_line, err=True)


def _first_rows(table: Table) -> list[str]:
    columns = [
        [_cut(" ".join((text or "").split()), WIDEST_CELL) for text in (column.name, *column.whole.head(ROWS))]
        for column in table.columns[:WIDEST_LINE]
    ]
    padded = [[text.ljust(max(map(len, column))) for text in column] for column in columns]
    return [_cut("  ".join(row).rstrip(), WIDEST_LINE) for row in zip(*padded, strict=True)]


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"
