"""The discussion of prevalence, written from one result's own numbers."""

import numpy as np

from interjuge.core.estimate import Estimate
from interjuge.core.rounding import below
from interjuge.findings import kinds
from interjuge.findings.categories import DOMINANT
from interjuge.findings.outcome import Reading
from interjuge.report import paradox
from interjuge.report.document import prose
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS

BALANCED = 2.0
"""The commonest category has at most this many times the ratings of the rarest."""


def discussion(writer: Writer, reading: Reading) -> str | None:
    counts, result = reading.category_ratings, reading.result
    if counts is None:
        return _of_scores(writer, reading) if reading.agreement is None else _of_sets(writer, reading)
    if not counts.any():
        return None
    labels, shares = writer.categories(reading.variable), counts / counts.sum()
    top, rare = int(counts.argmax()), reading.rarest
    facts = {
        "top": labels[top],
        "top_share": writer.percent(shares[top]),
        "rare": labels[rare],
        "rare_share": writer.percent(shares[rare]),
        "agreement": writer.percent(reading.agreement),
        "chance": writer.percent(reading.chance),
    }
    if top == rare or not isinstance(result, Estimate):
        return writer.say("prevalence.single" if top == rare else "prevalence.undefined", **facts)
    shape = "dominant" if not below(shares[top], DOMINANT, 3) else "uneven"
    if counts[top] <= BALANCED * counts[rare] and shape == "uneven":
        shape = "equal" if counts[top] == counts[rare] else "balanced"
    effect = "dominant" if shape == "dominant" else "plain"
    form, own = paradox.chance_facts(writer, reading)
    if COEFFICIENTS[reading.headline].family.key not in ("cohen_kappa", "fleiss_kappa"):
        effect = "other"  # the chance in question is not the headline's
    elif form == "weighted":
        effect, facts = form, facts | own
    return prose(
        writer.say(f"prevalence.{shape}", **facts),
        writer.say(f"prevalence.effect.{effect}", **facts),
        _other_coefficients(writer, reading) if shape == "dominant" else None,
        _rare_category(writer, reading) if shape in ("dominant", "uneven") else None,
        _margins(writer, reading, top),
    )


def _other_coefficients(writer: Writer, reading: Reading) -> str:
    figures = {key: writer.coefficient(value.estimate) for key, value in reading.statistics.items() if "[" not in key}
    if "prevalence_index" in figures:
        figures["prevalence_index"] = figures["prevalence_index"].lstrip("−")
        return writer.say("prevalence.indices.binary", **figures)
    return writer.say(f"prevalence.indices.{'two' if reading.matrix is not None else 'many'}", **figures)


def _rare_category(writer: Writer, reading: Reading) -> str:
    specific = paradox.on_minority(reading).estimate or 0
    key = "never" if specific == 0 else "poor" if below(specific, 0.6, 3) else "fair"
    return writer.say(f"prevalence.rare.{key}", **paradox.rare_facts(writer, reading))


def _margins(writer: Writer, reading: Reading, top: int) -> str | None:
    """How alike the two raters' distributions are, and the ceiling that this puts on kappa."""
    table, highest = reading.matrix, reading.statistics.get("kappa_max")
    if table is None or not isinstance(highest, Estimate):
        return None
    if (table.sum(0) == table.sum(1)).all():
        return writer.say("prevalence.margins.same")
    gaps = np.abs(table.sum(0) - table.sum(1))
    category = top if gaps[top] == gaps.max() else int(gaps.argmax())
    bias, found = reading.statistics.get("bias_index"), reading.finding(kinds.RaterBias)
    return writer.say(
        f"prevalence.margins.{'weighted' if reading.variable.weighting else 'differ'}",
        category=writer.categories(reading.variable)[category],
        first=writer.rater(reading.raters[0]),
        second=writer.rater(reading.raters[1]),
        first_share=writer.percent(table[category].sum() / table.sum()),
        second_share=writer.percent(table[:, category].sum() / table.sum()),
        bias=writer.say("prevalence.margins.bias", index=writer.coefficient(abs(bias.estimate or 0))) if bias else "",
        test=writer.say("prevalence.margins.significant", p=writer.p(found.p)) if found else "",
        highest=writer.coefficient(highest.estimate),
    )


def _of_scores(writer: Writer, reading: Reading) -> str | None:
    """The spread of the items is to the ICC what prevalence is to kappa."""
    details = reading.result.details
    if not isinstance(reading.result, Estimate) or not {"sd", "de"} & details.keys():
        return None
    sd, error = (
        (details["sd"], details["sem"]) if "sd" in details else ((details[key] / 2) ** 0.5 for key in ("de", "do"))
    )
    if "sd" not in details and reading.headline != "krippendorff_alpha_interval":
        return None
    return writer.say("prevalence.spread", sd=writer.score(sd), sem=writer.score(error))


def _of_sets(writer: Writer, reading: Reading) -> str | None:
    expected = reading.result.details.get("de")
    if expected is None:
        return None
    return writer.say(
        "prevalence.sets", chance=writer.percent(1 - expected), agreement=writer.percent(reading.agreement)
    )
