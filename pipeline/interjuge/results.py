"""What a run returns: the numbers and findings, and each output made from them."""

import html
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from interjuge.core.collector import sparingly
from interjuge.core.problem import problem
from interjuge.core.study import Output
from interjuge.errors import InputError, NoSuchResultError, speaks, stop_on
from interjuge.findings.outcome import Outcome, Reading
from interjuge.language import LANGUAGES
from interjuge.language.decoding import decoded
from interjuge.read import load
from interjuge.read.trace import Trace
from interjuge.read.unpack import File
from interjuge.report.document import Document, printable
from interjuge.report.layouts import tidy
from interjuge.report.layouts.data import data, figures
from interjuge.report.sections.requirements import shortfall
from interjuge.report.sections.verdict import one_line
from interjuge.report.summary_wording import Summary, summary
from interjuge.report.wording import Wording, wording
from interjuge.report.writer import Writer
from interjuge.settle.decisions import Decisions

if TYPE_CHECKING:
    import polars as pl

    from interjuge.report.layouts.workbook import Listing

CREATED = datetime(2000, 1, 1)
"""Office files must carry a date. A fixed one keeps their bytes the same from run to run."""
MOST_SUMMARY_LINES = 12


@speaks(lambda results: results.study.language)
@dataclass(frozen=True, eq=False, repr=False)
class Results(Outcome):
    """`written` lists the files of a run, and `set_aside` the edited files that it moved out of their way.

    `not_renewed` are outputs of an earlier run, which now lie beside them. `found_at` leads from each input to its
    absolute path, since the caller may change folder before it is read again.
    """

    decisions: Decisions | None = None
    frame: Any = None
    trace: Trace | None = None
    found_at: Mapping[Path, Path] = field(default_factory=dict)
    written: list[Path] = field(default_factory=list)
    set_aside: list[Path] = field(default_factory=list)
    not_renewed: list[Path] = field(default_factory=list)

    def analysis(self, variable: str | None = None, arm: str | None = None, round: str | None = None) -> Reading:
        """By default, the first variable in the last round, all arms together."""
        usual = self.analyses[0].variable.key, None, self.rounds[-1]
        key = tuple(
            own if given is None else str(given) for own, given in zip(usual, (variable, arm, round), strict=True)
        )
        for reading in self.analyses:
            if (reading.variable.key, reading.arm, reading.round) == key:
                return reading
        names = dict(zip(("variable", "arm", "round"), map(repr, key), strict=True))
        raise NoSuchResultError(problem("python.no_analysis", **names))

    def wording(self, variable: str | None = None, arm: str | None = None, language: str | None = None) -> Wording:
        _check_choice("language", self.study.language if language is None else language, LANGUAGES)
        return wording(Writer(self, language), self.analysis(variable, arm))

    def summary(self, language: str | None = None) -> Summary:
        """All the variables in one sentence, the `summary`; in a `full` paragraph; and their `methods` in another."""
        _check_choice("language", self.study.language if language is None else language, LANGUAGES)
        return summary(Writer(self, language))

    def figures(self) -> dict[str, bytes]:
        """Each figure of the report as an SVG file, by name."""
        from interjuge.report.layouts.svg import files

        return files(self._document)

    def to_dict(self) -> dict[str, Any]:
        """The content of the results JSON."""
        return data(self)

    def to_frame(self) -> "pl.DataFrame":
        """One row for each analysis and statistic, as a Polars data frame."""
        import polars as pl

        return pl.DataFrame(list(tidy.rows(figures(self))), tidy.COLUMNS, orient="row")

    def disagreements(self) -> "pl.DataFrame":
        """Every disputed item, settled or not, or every disputed passage, as a Polars data frame."""
        from interjuge.settle import disputes, spans

        return (spans if self.study.has_spans else disputes).disputed(self._trace, self.study)  # type: ignore[no-any-return]

    def labels(self) -> "pl.DataFrame":
        """Every item's final label, and how it was reached, as a Polars data frame."""
        from interjuge.settle.labels import labels

        if self.study.has_spans:
            raise InputError(problem("spans.no_labels"))
        return labels(self._trace, self.study, self.decisions or Decisions())[0]

    def page(self, for_print: bool = False) -> str:
        """The report as HTML. The PDF's printer has our stylesheet already."""
        from interjuge.report.layouts.html import page
        from interjuge.report.resources import stylesheet

        own = [decoded(css.name, File.at(self.found_at[css]).content)] if (css := self.study.css) else []
        return page(self._document, own if for_print else [stylesheet(), *own])

    @sparingly()
    def render(self, output: Output) -> bytes:
        """The content of one output file. The libraries of each format load only when it is asked for."""
        _check_choice("output", output, [own for own in get_args(Output) if own != "figures"])
        if output == "json":
            return (json.dumps(self.to_dict(), ensure_ascii=False, allow_nan=False) + "\n").encode()
        if output == "csv":
            return tidy.csv_file(figures(self))
        if output == "html":
            return self.page().encode()
        if output == "pdf":
            from interjuge.report.layouts.pdf import printed

            return printed(self.page(for_print=True), self.study.engine)
        if output == "tex":
            from interjuge.report.layouts.latex import macros
            from interjuge.report.quotables import quotables
            from interjuge.report.sections.assembly import document

            stem = self.study.path.stem if self.study.path else "study"
            return macros(document(self, summarises=False), quotables(self), stem).encode()
        if output == "docx":
            from interjuge.report.layouts.word import word

            return word(self._document, CREATED)
        if output == "labels":
            self.labels().write_csv(content := io.BytesIO())
            return content.getvalue()
        from interjuge.report.layouts.workbook import workbook
        from interjuge.settle.disputes import choices

        return workbook(Writer(self), self.listings, {} if self.study.has_spans else choices(self.study), CREATED)

    @cached_property
    def listings(self) -> "dict[str, Listing]":
        """The sheets of the workbook."""
        from interjuge.report.layouts.workbook import MOST_ROWS, Listing
        from interjuge.report.sections import team
        from interjuge.settle import spans
        from interjuge.settle.disputes import still_open
        from interjuge.settle.labels import has_items, labels

        makers = {"open": still_open, **({"labels": labels} if has_items(self._trace) else {})}
        given = self._trace, self.study, self.decisions or Decisions(), MOST_ROWS
        tables = (
            {"spans": spans.listing(self._trace, self.study, MOST_ROWS)}
            if self.study.has_spans
            else {name: make(*given) for name, make in makers.items()}
        )
        found = {name: Listing(table.columns, table.rows(), count) for name, (table, count) in tables.items()}
        titles, rows = team.sheet(Writer(self))
        return found | ({"raters": Listing(titles, rows[:MOST_ROWS], len(rows))} if rows else {})

    def shortfalls(self) -> list[str]:
        """A sentence for each requirement that is not met."""
        writer = Writer(self)
        return [shortfall(writer, requirement) for requirement in self.requirements if not requirement.met]

    @cached_property
    def _document(self) -> Document:
        from interjuge.report.sections.assembly import document

        return document(self)

    @cached_property
    def _trace(self) -> Trace:
        """A run keeps no ids unless it needs them. They are then read again, from the very same bytes."""
        if self.trace:
            return self.trace
        paths = dict.fromkeys(source.path for source in self.study.sources)
        opened = {path: File.at(self.found_at[path]) for path in paths if path}
        dataset, trace = load(self.study, self.frame, "ids", opened)
        now = zip(dataset.files(), self.files, strict=True)
        stop_on(problem("items.changed", file.name) for file, then in now if file != then)
        assert trace
        return trace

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


def _check_choice(name: str, found: object, allowed: Iterable[str]) -> None:
    if not isinstance(found, str) or found not in allowed:
        raise InputError(problem("python.one_of", name=name, found=found, allowed=list(allowed)))
