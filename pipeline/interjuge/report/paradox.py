"""The prevalence paradox in words. They say where the agreement lies, and never excuse a low coefficient."""

from collections.abc import Sequence

from interjuge.analyses.categories import ByCategory
from interjuge.core.estimate import Value
from interjuge.findings.kinds import PrevalenceParadox
from interjuge.findings.minority import minority
from interjuge.findings.outcome import Reading
from interjuge.report.document import prose
from interjuge.report.writer import Writer


def explanation(writer: Writer, reading: Reading, paradox: PrevalenceParadox, key: str) -> str:
    """`key` holds the sentences, in the tense of the findings or of the wording."""
    facts = {
        "category": writer.category(reading.variable, paradox.category),
        "share": writer.percent(paradox.share),
        "common_agreement": writer.percent_with_interval(_categories(reading).specific[paradox.category]),
        **rare_facts(writer, reading),
    }
    form, figures = chance_facts(writer, reading)
    return prose(*(writer.say(f"{key}.{part}", **facts, **figures) for part in (form, "specific")))


def chance_facts(writer: Writer, reading: Reading) -> tuple[str, dict[str, str]]:
    """The headline's own figures, `exact` or `weighted`. One that is `graded` has none, and gets exact ones."""
    form, result = reading.coefficient.credit, reading.result
    form = "graded" if form == "weighted" and result.po is None else form  # a mean of weighted kappas, as Light's
    observed, chance = (result.po, result.pe) if form == "weighted" else (reading.agreement, reading.expected)
    return form, {"observed": writer.percent(observed), "chance": writer.percent(chance)}


def _categories(reading: Reading) -> ByCategory:
    categories = reading.part(ByCategory)
    assert categories
    return categories


def on_minority(reading: Reading) -> Value:
    categories = _categories(reading)
    return categories.specific[minority(categories)]


def rare_facts(writer: Writer, reading: Reading) -> dict[str, str]:
    return {
        "rare": writer.category(reading.variable, minority(_categories(reading))),
        "rare_agreement": writer.percent_with_interval(on_minority(reading)),
    }


def rare_range(writer: Writer, readings: Sequence[Reading]) -> str:
    """The agreement on the rare category, from its lowest to its highest among these results."""
    values = [on_minority(reading).estimate or 0 for reading in readings]
    low, high = writer.percent(min(values)), writer.percent(max(values))
    return low if low == high else writer.say("format.span.plain", low=low, high=high)
