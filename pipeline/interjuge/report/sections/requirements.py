"""Whether the requirements are met, in words and on the plots."""

from collections.abc import Iterator

from interjuge.findings.outcome import Reading
from interjuge.findings.requirements import ON_THE_COEFFICIENT, Requirement
from interjuge.report.document import Element, Paragraph, prose
from interjuge.report.writer import Writer

MOST_SHORTFALLS = 6


def _terms(writer: Writer, requirement: Requirement) -> tuple[str, str, str]:
    """What is required, its minimum, and the value found, with enough decimals to show a shortfall."""
    minimum, value = requirement.minimum, requirement.value
    what = writer.say(f"requirements.{requirement.criterion}")
    if requirement.criterion == "items":
        return what, writer.integer(minimum), writer.integer(value or 0)
    if requirement.criterion == "agreement":
        return (
            what,
            writer.say("format.percent", number=writer.exact(100 * minimum)),
            writer.percent(value, minimum),
        )
    return (
        what,
        writer.threshold(minimum),
        writer.coefficient(value, max(len(f"{minimum:g}".partition(".")[2]), 2), minimum),
    )


def shortfall(writer: Writer, requirement: Requirement) -> str:
    what, minimum, value = _terms(writer, requirement)
    key = "undefined" if requirement.value is None else "short"
    return writer.say(
        f"requirements.{key}",
        place=writer.place(requirement.analysis),
        what=what,
        minimum=minimum,
        value=value,
    )


def is_set_aside(writer: Writer, reading: Reading) -> bool:
    """Whether a requirement was not applied to this result."""
    return reading.is_inflated and any(key in writer.study.require for key in ON_THE_COEFFICIENT)


def notice(writer: Writer) -> Iterator[Element]:
    requirements = writer.outcome.requirements
    if not requirements:
        return
    unmet = [requirement for requirement in requirements if not requirement.met]
    judged = sum(not is_set_aside(writer, reading) for reading in writer.outcome.current)
    aside = writer.say("requirements.set_aside") if judged < len(writer.outcome.current) else None
    if not unmet:
        terms = dict.fromkeys(_terms(writer, requirement)[:2] for requirement in requirements)
        listed = writer.listed(writer.say("requirements.term", what=what, minimum=least) for what, least in terms)
        yield Paragraph(
            prose(writer.say("requirements.all", count=judged, terms=listed), aside),
            writer.say("requirements.met"),
            "met",
        )
        return
    rest = len(unmet) - MOST_SHORTFALLS
    sentences = [shortfall(writer, requirement) for requirement in unmet[:MOST_SHORTFALLS]]
    more = writer.say("requirements.more", count=rest) if rest > 0 else None
    others = writer.say("requirements.others") if len(unmet) < len(requirements) else None
    yield Paragraph(prose(*sentences, more, aside, others), writer.say("requirements.unmet"), "unmet")


def lines(writer: Writer) -> tuple[list[float], str | None]:
    """Where a plot marks the requirements, and what its caption says of them."""
    required = {key: least for key, least in writer.study.require.items() if key in ON_THE_COEFFICIENT}
    terms = [
        writer.say("summary.required_term", what=writer.say(f"requirements.{key}"), minimum=writer.threshold(least))
        for key, least in required.items()
    ]
    return list(required.values()), writer.say("summary.required", terms=writer.listed(terms)) if terms else None
