"""Numbers to typed, language-free findings: bands, warnings and requirements."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import chain, count, groupby, product
from string import ascii_letters, ascii_uppercase

from interjuge.analyses.analysis import Analysis
from interjuge.core.scales import Scale
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.findings import kinds
from interjuge.findings.finding import Case, Finding
from interjuge.findings.outcome import Reading
from interjuge.stats.coefficients.base import Coefficient


def scale_for(analysis: Analysis, coefficient: Coefficient) -> Scale | None:
    """The one on which a coefficient is read. The config's serves those that share the headline's convention."""
    own = analysis.variable.scale
    return own if own and coefficient.convention == analysis.coefficient.convention else coefficient.convention.scale


def _findings(case: Case) -> tuple[Finding, ...]:
    case = replace(case, is_inflated=any(kinds.WholeExceedsArms.find(case)))
    rules = (kind for kind in kinds.ORDER if not (kind.is_of_items and case.analysis.variable.kind.is_a_detail))
    return tuple(finding for kind in rules for finding in kind.find(case))


def interpret(analyses: Sequence[Analysis], study: Study) -> list[Reading]:
    """One variable's analyses, in which each round starts with all items together."""

    def reading(analysis: Analysis, arms: tuple[Reading, ...] = ()) -> Reading:
        scale = scale_for(analysis, analysis.coefficient)
        assert scale
        own = {field.name: getattr(analysis, field.name) for field in fields(analysis)}
        return Reading(**own, scale=scale, findings=_findings(Case(analysis, arms, scale, study)), arms=arms)

    readings = []
    for _, (whole, *parts) in groupby(analyses, lambda analysis: analysis.round):
        arms = tuple(map(reading, parts))
        readings += [reading(whole, arms), *arms]
    return readings


def aliases(raters: Sequence[str], study: Study) -> dict[str, str]:
    """Names found in the data are often e-mail addresses or worker ids, and the report travels.

    Letters follow the order in which the `raters` first appear. A rater whose name is a letter keeps it.
    """
    grouped = map(Matcher(raters).find, chain(*study.rater_groups.values())) if study.rater_groups else ()
    listed = {*study.listed_raters, study.reference or "", "", *(raters[at] for at in grouped if at is not None)}
    listed |= {name for name in raters if len(name) == 1 and name in ascii_letters}
    taken = {name.upper() for name in (*listed, *study.candidates, *raters)}
    letters = ("".join(own) for length in count(1) for own in product(ascii_uppercase, repeat=length))
    free = (alias for alias in letters if alias not in taken)
    return {rater: next(free) for rater in raters if rater not in listed}
