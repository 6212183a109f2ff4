"""What a paper can quote of each result, one macro at a time."""

from dataclasses import asdict

from interjuge.findings.outcome import Outcome, Reading
from interjuge.language.phrasebook import NONE
from interjuge.report.sections.display import key_of
from interjuge.report.summary_wording import summary
from interjuge.report.wording import wording
from interjuge.report.writer import Writer


def quotables(outcome: Outcome) -> dict[tuple[str, ...], dict[str, str]]:
    """By the names of the result, then by that of the figure or sentence."""
    writer = Writer(outcome)
    found = {key_of(reading): _of(writer, reading) for reading in outcome.current}
    together = (
        {f"overall {name}": text for name, text in asdict(summary(writer)).items()} if len(outcome.overall) > 1 else {}
    )
    return found | {(): found.get((), {}) | together}


def _of(writer: Writer, reading: Reading) -> dict[str, str]:
    result, places, texts = reading.result, reading.places, wording(writer, reading)
    return {
        "items": writer.integer(reading.items),
        "raters": writer.integer(len(reading.compared_raters)) if reading.raters else NONE,
        "agreement": writer.percent(reading.agreement),
        "expected": writer.percent(reading.expected),
        "coefficient": writer.name(reading.coefficient),
        "estimate": writer.headline(reading),
        "low": writer.coefficient(result.ci_low, places),
        "high": writer.coefficient(result.ci_high, places),
        "interval": writer.span(result, places),
        "p": writer.p_value(None) if result.p is None else writer.p(result.p),
        "band": writer.own_band(reading),
        "short": texts.short,
        "full": texts.full,
        "methods": texts.methods,
    }
