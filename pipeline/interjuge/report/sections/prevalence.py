"""The discussion of prevalence, written from one result's own numbers."""

from interjuge.analyses.categories import ByCategory
from interjuge.analyses.margins import Margins
from interjuge.core.estimate import Estimate
from interjuge.core.rounding import below
from interjuge.findings import kinds
from interjuge.findings.categories import DOMINANT
from interjuge.findings.minority import least_agreed
from interjuge.findings.outcome import Reading
from interjuge.report import paradox
from interjuge.report.document import prose
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.gwet import GwetAc
from interjuge.stats.tables import CategoryTable, Crosstab

BALANCED = 2.0
"""The commonest category has at most this many times the ratings of the rarest."""


def in_brief(writer: Writer, reading: Reading) -> str | None:
    """Without the effect of chance, the other coefficients, or each rater's distribution."""
    return discussion(writer, reading, is_brief=True)


def discussion(writer: Writer, reading: Reading, is_brief: bool = False) -> str | None:
    if table := reading.table:
        return _of_categories(writer, reading, table, is_brief) if table.in_use else None
    if not isinstance(reading.result, Estimate):
        return None
    return (
        _of_scores(writer, reading, reading.result, is_brief)
        if reading.variable.kind.has_scores
        else _of_matches(writer, reading)
    )


def _of_categories(writer: Writer, reading: Reading, table: CategoryTable, is_brief: bool) -> str:
    labels, result, counts, shares = writer.categories(reading.variable), reading.result, table.ratings, table.shares
    top, rare = table.commonest, table.rarest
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
    if counts[top] <= BALANCED * counts[rare]:
        shape = "equal" if counts[top] == counts[rare] else "balanced"
    effect = "dominant" if shape == "dominant" else "plain"
    form, own = paradox.chance_facts(writer, reading)
    if not reading.coefficient.has_usual_chance:
        effect = "other"  # the chance in question is not the headline's
    elif form == "weighted":
        effect, facts = form, facts | own
    return prose(
        writer.say(f"prevalence.{shape}", **facts),
        None if is_brief else writer.say(f"prevalence.effect.{effect}", **facts),
        _other_coefficients(writer, reading) if shape == "dominant" and not is_brief else None,
        _rare_category(writer, reading) if shape == "dominant" else None,
        _weakest_category(writer, reading) if shape == "uneven" else None,
        _margins(writer, reading, table) if isinstance(table, Crosstab) and not is_brief else None,
    )


def _other_coefficients(writer: Writer, reading: Reading) -> str | None:
    """Each coefficient's key names a blank. Only one with the same weights can stand beside a weighted headline."""
    figures = {own.key: writer.coefficient(value.estimate) for own, value in reading.coefficients.items()}
    margins, weighting = reading.part(Margins), reading.coefficient.weighting
    if weighting and (weighted := reading.coefficients.get(GwetAc(weighting))):
        return writer.say("prevalence.indices.weighted", gwet_ac2=writer.coefficient(weighted.estimate))
    if weighting:
        return None
    if margins and margins.indices:
        index = writer.coefficient(margins.indices.prevalence_index.estimate).lstrip("−")
        return writer.say("prevalence.indices.binary", **figures, prevalence_index=index)
    return writer.say(f"prevalence.indices.{'two' if margins else 'many'}", **figures)


def _rare_category(writer: Writer, reading: Reading) -> str:
    specific = paradox.on_minority(reading).estimate or 0
    key = "never" if specific == 0 else "poor" if below(specific, 0.6, 3) else "fair"
    return writer.say(f"prevalence.rare.{key}", **paradox.rare_facts(writer, reading))


def _weakest_category(writer: Writer, reading: Reading) -> str | None:
    categories = reading.part(ByCategory)
    if not categories or (label := least_agreed(categories)) is None:
        return None
    figure = writer.percent_with_interval(categories.specific[label])
    return writer.say("prevalence.rare.lowest", rare=writer.category(reading.variable, label), rare_agreement=figure)


def _margins(writer: Writer, reading: Reading, table: Crosstab) -> str | None:
    """How alike the two raters' distributions are, and the ceiling that this puts on kappa."""
    margins, gaps, top = reading.part(Margins), table.gaps, table.commonest
    if not margins or not isinstance(margins.kappa_max, Estimate):
        return None
    if not gaps.any():
        return writer.say("prevalence.margins.same")
    category = top if gaps[top] == gaps.max() and len(gaps) > 2 else int(gaps.argmax())
    bias, found = margins.indices and margins.indices.bias_index, reading.finding(kinds.RaterBias)
    return writer.say(
        f"prevalence.margins.{'weighted' if reading.variable.weighting else 'differ'}",
        category=writer.categories(reading.variable)[category],
        first=writer.who(reading.raters[0]),
        second=writer.who(reading.raters[1]),
        first_share=writer.percent(table.rater_shares[0, category]),
        second_share=writer.percent(table.rater_shares[1, category]),
        bias=writer.say("prevalence.margins.bias", index=writer.coefficient(abs(bias.estimate or 0))) if bias else "",
        test=writer.say(f"prevalence.margins.significant{'_overall' * (len(gaps) > 2)}", p=writer.p(found.p))
        if found
        else "",
        highest=writer.coefficient(margins.kappa_max.estimate),
    )


def _of_scores(writer: Writer, reading: Reading, result: Estimate, is_brief: bool) -> str | None:
    """The spread of the items is to the ICC what prevalence is to kappa."""
    if not (spread := reading.coefficient.spread(result)):
        return None
    sd, sem = (writer.with_unit(reading.variable, writer.score(figure)) for figure in spread)
    if is_brief:
        return writer.say("prevalence.spread_brief", sd=sd)
    return prose(writer.say("prevalence.spread", sd=sd, sem=sem), writer.say("prevalence.same_error"))


def _of_matches(writer: Writer, reading: Reading) -> str:
    figures = {"chance": writer.percent(reading.expected), "agreement": writer.percent(reading.agreement)}
    key = "overlap" if reading.variable.credits_overlap else reading.variable.kind.sentences
    return writer.say(f"prevalence.{key}", **figures)
