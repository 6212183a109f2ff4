"""The report's sections, each a function from a `Writer` to blocks, and their assembly into a `Document`."""

from collections.abc import Iterator

from interjuge.findings.outcome import Outcome
from interjuge.report.document import Document, Element, Heading, Paragraph
from interjuge.report.sections import candidates, comparisons, details, methods, raters, scale, subsets, summary
from interjuge.report.wording import wording
from interjuge.report.writer import Writer


def document(outcome: Outcome) -> Document:
    writer = Writer(outcome)
    first_page, said = summary.first_page(writer)
    to_paste = list(_wording(writer))
    return Document(
        title=outcome.study.titles.get(writer.language)
        or next(iter(outcome.study.titles.values()), writer.say("title")),
        subtitle=summary.subtitle(writer),
        language=writer.language,
        paper=outcome.study.paper,
        labels={key: writer.messages[f"captions.{key}"] for key in ("table", "figure")},
        blocks=[
            *first_page,
            *candidates.section(writer),
            *to_paste,
            *details.section(writer, said, summary.overview(writer)),
            *subsets.section(writer),
            *comparisons.section(writer),
            *raters.section(writer),
            *scale.section(writer),
            *methods.section(writer),
        ],
        wording=to_paste,
    )


def _wording(writer: Writer) -> Iterator[Element]:
    """Variables that share a methods paragraph get it once."""
    yield Heading(writer.say("headings.wording"))
    texts = [(reading, wording(writer, reading)) for reading in writer.outcome.overall]
    for form in ("short", "full", "methods"):
        yield Heading(writer.say(f"headings.{form}"), 3)
        users: dict[str, list[str]] = {}
        for reading, own in texts:
            users.setdefault(getattr(own, form), []).append(writer.variable(reading.variable) or "")
        for text, names in users.items():
            lead = writer.listed(names) + "." if form == "methods" and len(users) > 1 else ""
            yield Paragraph(text, lead, "wording")
