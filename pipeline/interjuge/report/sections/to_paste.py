"""The sentences to paste, and what reporting guidelines ask for beside them."""

from collections.abc import Iterator

from interjuge.report.document import Element, Heading, Paragraph, Table, prose
from interjuge.report.methods_wording import methods
from interjuge.report.summary_wording import summary
from interjuge.report.wording import full, short
from interjuge.report.writer import Writer


def section(writer: Writer) -> Iterator[Element]:
    """Several variables share one methods paragraph."""
    overall = writer.outcome.leading
    together = summary(writer) if len(writer.featured) < len(overall) else None
    texts = {
        "short": [short(writer, reading) for reading in writer.featured] + ([together.summary] if together else []),
        "full": [full(writer, reading) for reading in writer.featured] + ([together.full] if together else []),
        "methods": [together.methods if together else methods(writer, overall, overall)],
    }
    yield Heading(writer.say("headings.wording"))
    for form, own in texts.items():
        yield Heading(writer.say(f"headings.{form}"), 3)
        yield from (Paragraph(text, style="wording") for text in own)
    if together:
        yield Paragraph(writer.say("overview.in_the_file"), style="small")


def checklist(writer: Writer) -> Table:
    """GRRAS and COSMIN's tool for reliability studies."""
    outcome, describe = writer.outcome, writer.describe
    places = {name: writer.quote(writer.say(f"headings.{name}")) for name in ("details", "data", "methods")}
    kinds = dict.fromkeys("scores" if own.kind.has_scores else "categories" for own in outcome.study.variables)
    conduct = [key for key in ("independent", "blinded") if getattr(describe, key) is None]
    conduct += ["interval"] * bool(outcome.occasions)

    def say(key: str, **facts: str) -> str:
        return writer.say(f"checklist.{key}", **places, **facts)

    unsaid = writer.listed(say(f"conduct.{key}") for key in ("instrument", *conduct))
    figures = writer.listed(say(f"figures.{kind}") for kind in kinds)
    return Table(
        say("caption"),
        [say(f"columns.{title}") for title in ("asked", "here", "author")],
        [
            [say(f"{topic}.name"), prose(say(f"{topic}.here", figures=figures)), say(f"{topic}.author", unsaid=unsaid)]
            for topic in ("raters", "items", "procedure", "results")
        ],
        "lll",
    )
