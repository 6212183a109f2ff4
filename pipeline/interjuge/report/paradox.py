"""The prevalence paradox in words. They say where the agreement lies, and never excuse a low coefficient."""

from collections.abc import Sequence

from interjuge.core.estimate import Value
from interjuge.findings.kinds import PrevalenceParadox
from interjuge.findings.minority import minority
from interjuge.findings.outcome import Reading
from interjuge.report.document import prose
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS


def explanation(writer: Writer, reading: Reading, paradox: PrevalenceParadox, key: str) -> str:
    """`key` holds the sentences, in the tense of the findings or of the wording."""
    facts = {
        "category": writer.category(reading.variable, paradox.category),
        "share": writer.percent(paradox.share),
        "common_agreement": writer.percent_with_interval(specific(reading, paradox.category)),
        **rare_facts(writer, reading),
    }
    form, figures = chance_facts(writer, reading)
    return prose(*(writer.say(f"{key}.{part}", **facts, **figures) for part in (form, "specific")))


def chance_facts(writer: Writer, reading: Reading) -> tuple[str, dict[str, str]]:
    """The headline's own figures, `exact` or `weighted`. One that is `graded` has none, and gets exact ones."""
    result, coefficient = reading.result, COEFFICIENTS[reading.headline]
    form, observed, chance = "exact", reading.agreement, reading.expected
    if coefficient.weighting:
        form, observed, chance = "weighted", result.po, result.pe
    elif coefficient.family.kind != "kappa" and reading.headline != "krippendorff_alpha_nominal":
        form = "graded"
    return form, {"observed": writer.percent(observed), "chance": writer.percent(chance)}


def specific(reading: Reading, label: str) -> Value:
    return reading.statistics[f"specific_agreement[{label}]"]


def on_minority(reading: Reading) -> Value:
    return specific(reading, minority(reading))


def rare_facts(writer: Writer, reading: Reading) -> dict[str, str]:
    return {
        "rare": writer.category(reading.variable, minority(reading)),
        "rare_agreement": writer.percent_with_interval(on_minority(reading)),
    }


def rare_range(writer: Writer, readings: Sequence[Reading]) -> str:
    """The agreement on the rare category, from its lowest to its highest among these results."""
    values = [on_minority(reading).estimate or 0 for reading in readings]
    low, high = writer.percent(min(values)), writer.percent(max(values))
    return low if low == high else writer.say("format.span.plain", low=low, high=high)
