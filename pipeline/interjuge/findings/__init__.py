"""Numbers to typed, language-free findings: bands, warnings and requirements."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import count, groupby

from interjuge.analyses.analysis import Analysis
from interjuge.core.scales import SCALES, Scale
from interjuge.core.study import Study, Variable
from interjuge.findings import kinds
from interjuge.findings.finding import Case, Finding
from interjuge.findings.outcome import Reading
from interjuge.stats.coefficients import COEFFICIENTS

USUAL_SCALES = {"kappa": "landis_koch", "alpha": "krippendorff", "icc": "koo_li"}


def scale_for(variable: Variable, key: str, headline: str) -> Scale | None:
    """The scale on which a statistic is read, if it is a coefficient. The config's serves the headline's kind."""
    if key not in COEFFICIENTS or (kind := COEFFICIENTS[key].family.kind) not in USUAL_SCALES:
        return None
    return (
        variable.scale if variable.scale and kind == COEFFICIENTS[headline].family.kind else SCALES[USUAL_SCALES[kind]]
    )


def _findings(case: Case) -> tuple[Finding, ...]:
    case = replace(case, is_inflated=any(kinds.WholeExceedsArms.find(case)))
    return tuple(finding for kind in kinds.ORDER for finding in kind.find(case))


def interpret(analyses: Sequence[Analysis], study: Study) -> list[Reading]:
    """One variable's analyses, in which each round starts with all items together."""

    def reading(analysis: Analysis, arms: tuple[Reading, ...] = ()) -> Reading:
        scale = scale_for(analysis.variable, analysis.headline, analysis.headline)
        assert scale
        own = {field.name: getattr(analysis, field.name) for field in fields(analysis)}
        return Reading(**own, scale=scale, findings=_findings(Case(analysis, arms, scale, study)), arms=arms)

    readings = []
    for _, (whole, *parts) in groupby(analyses, lambda analysis: analysis.round):
        arms = tuple(map(reading, parts))
        readings += [reading(whole, arms), *arms]
    return readings


def aliases(raters: Sequence[str], study: Study) -> dict[str, str]:
    """Names found in the data are often e-mail addresses or worker ids, and the report travels."""
    listed = {*study.raters, study.reference}
    free = (alias for number in count(1) if (alias := f"R{number}") not in listed)
    return {rater: next(free) for rater in raters if rater not in listed}
