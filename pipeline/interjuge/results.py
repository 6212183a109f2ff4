"""What a run returns: the numbers and findings, and each output made from them."""

import html
import json
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interjuge.core.problem import problem
from interjuge.core.study import Output
from interjuge.errors import stop_on
from interjuge.findings.outcome import Outcome, Reading
from interjuge.language.decoding import decoded
from interjuge.read import load
from interjuge.read.disputes import Trace
from interjuge.report.document import Document, printable
from interjuge.report.layouts.data import data
from interjuge.report.resources import stylesheet
from interjuge.report.sections import document
from interjuge.report.sections.requirements import shortfall
from interjuge.report.sections.summary import one_line
from interjuge.report.wording import Wording, wording
from interjuge.report.writer import Writer
from interjuge.stats.severity import severity

if TYPE_CHECKING:
    import polars as pl

CREATED = datetime(2000, 1, 1)
"""Office files must carry a date. A fixed one keeps their bytes the same from run to run."""
MOST_SUMMARY_LINES = 12


@dataclass(frozen=True, eq=False, repr=False)
class Results(Outcome):
    """`written` lists the files of a run, and `set_aside` the edited files that it moved out of their way.

    `not_renewed` are outputs of an earlier run, which now lie beside them.
    """

    frame: Any = None
    trace: Trace | None = None
    written: list[Path] = field(default_factory=list)
    set_aside: list[Path] = field(default_factory=list)
    not_renewed: list[Path] = field(default_factory=list)

    def analysis(self, variable: str | None = None, arm: str | None = None, round: str | None = None) -> Reading:
        """By default, the first variable in the last round, all arms together."""
        key = (self.analyses[0].variable.key if variable is None else variable, arm, round or self.rounds[-1])
        for reading in self.analyses:
            if (reading.variable.key, reading.arm, reading.round) == key:
                return reading
        raise KeyError(f"no analysis of variable {key[0]!r}, arm {key[1]!r}, round {key[2]!r}")

    def wording(self, variable: str | None = None, arm: str | None = None, language: str | None = None) -> Wording:
        return wording(Writer(self, language), self.analysis(variable, arm))

    def to_dict(self) -> dict[str, Any]:
        """The content of the results JSON."""
        return data(self)

    def disagreements(self) -> "pl.DataFrame":
        """Every disputed item, as a Polars data frame. Without the `xlsx` output, it reads the ratings again."""
        return self._disputes(None)[0]

    def page(self, for_print: bool = False) -> str:
        """The report as HTML. The PDF's printer has our stylesheet already."""
        from interjuge.report.layouts.html import page

        own = [decoded(self.study.css.name, self.study.css.read_bytes())] if self.study.css else []
        return page(self._document, own if for_print else [stylesheet(), *own])

    def render(self, output: Output) -> bytes:
        """The content of one output file. The libraries of each format load only when it is asked for."""
        if output == "json":
            return (json.dumps(self.to_dict(), ensure_ascii=False, allow_nan=False) + "\n").encode()
        if output == "html":
            return self.page().encode()
        if output == "pdf":
            from interjuge.report.layouts.pdf import printed

            return printed(self.page(for_print=True), self.study.engine)
        if output == "tex":
            from interjuge.report.layouts.latex import macros
            from interjuge.report.quotables import quotables

            stem = self.study.path.stem if self.study.path else "study"
            return macros(self._document, quotables(self), stem).encode()
        if output == "docx":
            from interjuge.report.layouts.word import word

            return word(self._document, CREATED)
        from interjuge.report.layouts.workbook import MOST_ROWS, workbook

        table, found = self._disputes(MOST_ROWS)
        return workbook(Writer(self), table.columns, table.rows(), found, CREATED)

    def shortfalls(self) -> list[str]:
        """A sentence for each requirement that is not met."""
        writer = Writer(self)
        return [shortfall(writer, requirement) for requirement in self.requirements if not requirement.met]

    @cached_property
    def _document(self) -> Document:
        return document(self)

    def _disputes(self, most: int | None) -> "tuple[pl.DataFrame, int]":
        trace = self.trace
        if trace is None:
            dataset, trace = load(self.study, self.frame, keeps="ids")
            now = zip(dataset.files(), self.files, strict=True)
            stop_on(problem("items.changed", file.name) for file, then in now if file != then)
        assert trace
        return trace.disputed_items(partial(severity, reference=self.study.reference), most)

    def __repr__(self) -> str:
        writer = Writer(self)
        readings = self.current if len(self.current) <= MOST_SUMMARY_LINES else self.overall[:MOST_SUMMARY_LINES]
        lines = [one_line(writer, reading) for reading in readings]
        rest = len(self.current) - len(readings)
        return "\n".join(map(printable, [*lines, *([writer.say("summary.more", count=rest)] if rest else [])]))

    def _repr_html_(self) -> str:
        """In a frame of its own, so that the report's styles and the notebook's leave each other alone."""
        page = html.escape(self.page())
        return f'<iframe sandbox srcdoc="{page}" style="width:100%;height:44em;border:0"></iframe>'
