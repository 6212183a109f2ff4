"""The sections in order, as a `Document`."""

from interjuge.findings.outcome import Outcome
from interjuge.language import in_language
from interjuge.report.document import Document
from interjuge.report.sections import (
    candidates,
    comparisons,
    details,
    methods,
    raters,
    scale,
    subsets,
    summary,
    to_paste,
)
from interjuge.report.writer import Writer


def document(outcome: Outcome, summarises: bool = True) -> Document:
    """Unless it `summarises`, each of many variables keeps all its own sentences and tables."""
    writer = Writer(outcome, summarises=summarises)
    first_page, said = summary.first_page(writer)
    wording = list(to_paste.section(writer))
    return Document(
        title=in_language(outcome.study.titles, writer.language) or writer.say("title"),
        subtitle=summary.subtitle(writer),
        language=writer.language,
        paper=outcome.study.paper,
        labels={key: writer.messages[f"captions.{key}"] for key in ("table", "figure")},
        blocks=[
            *first_page,
            *candidates.section(writer),
            *wording,
            to_paste.checklist(writer),
            *details.section(writer, said, summary.overview(writer)),
            *subsets.section(writer),
            *comparisons.section(writer),
            *raters.section(writer),
            *scale.section(writer),
            *methods.section(writer),
        ],
        wording=wording,
        references=methods.references(writer),
    )
