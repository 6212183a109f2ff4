"""Which coefficients a design gets, and which of them is the headline."""

from dataclasses import dataclass

from interjuge.core.problem import Place, problem
from interjuge.errors import stop_on
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.icc import ICC_2_1
from interjuge.stats.design import Design


@dataclass(frozen=True)
class Choice:
    """Made once for a variable, so that its slices stay comparable.

    `pair` serves pairs of raters and the reference, and `without` is the one given without each rater.
    `subset` is what groups of raters and occasions start from.
    """

    headline: Coefficient
    coefficients: tuple[Coefficient, ...]
    pair: Coefficient
    without: Coefficient
    subset: Coefficient
    second_opinion: Coefficient | None


def choose(design: Design) -> Choice:
    """Refuses a coefficient that the data cannot have."""
    variable, kind = design.variable, design.variable.kind
    usual = kind.usual(design)
    headline = COEFFICIENTS[variable.headline] if variable.headline else usual[0]
    if variable.coefficients == "all":
        asked = [known for known in COEFFICIENTS.values() if not known.obstacle_in(design)]
    else:
        asked = [COEFFICIENTS[key] for key in variable.coefficients]
    wanted = dict.fromkeys([headline, *usual, *asked])
    place = Place(key=problem("coefficients.variable", name=variable.key)) if variable.key else None
    stop_on(
        problem("coefficients.unfit", place, key=coefficient.key, obstacle=obstacle, usual=usual[0].key)
        for coefficient in wanted
        if (obstacle := coefficient.obstacle_in(design))
    )
    without, second = headline.for_leaving_out(design), kind.second_opinion(design)
    return Choice(
        headline,
        tuple(known for known in COEFFICIENTS.values() if known in wanted or known == without),
        kind.for_pairs(headline, variable),
        without,
        ICC_2_1 if kind.has_scores or headline.takes_repeats else headline,
        None if second == headline else second,
    )
