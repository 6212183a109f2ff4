"""`interjuge plan`: from what the user expects, or from a pilot's results, to a number of items."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from interjuge.core.facets import OF_ITEMS
from interjuge.core.problem import problem
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.errors import InputError
from interjuge.kinds import KINDS
from interjuge.kinds.categorical import NOMINAL
from interjuge.language.problems import worded
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.design import Design
from interjuge.stats.plan import items_needed, population

MOST_SHARES = 50


@dataclass(frozen=True)
class Request:
    kappa: float | None
    prevalence: str | None
    raters: int | None
    pilot: Path | None
    variable: str | None
    width: float | None
    lower: float | None
    confidence: float
    assurance: float


def advice(request: Request) -> str:
    width, lower = request.width, request.lower
    if width is None and lower is None:
        raise InputError(problem("plan.no_goal"))
    if any(isinstance(value, float) and math.isnan(value) for value in vars(request).values()):
        raise InputError(problem("plan.not_a_number"))
    people, variable, coefficient, expected = (
        _from_pilot(request, request.pilot) if request.pilot else _expected(request)
    )
    if lower is not None and lower >= expected:
        raise InputError(problem("plan.out_of_reach", lower=lower, expected=expected))

    def reaches(low: float, high: float) -> bool:
        return (width is None or high - low <= width) and (lower is None or low >= lower)

    design = Design(people, variable, "score", request.confidence)
    plans = [items_needed(design, coefficient, reaches, chance) for chance in dict.fromkeys((request.assurance, 0.5))]
    goals = [] if width is None else [problem("plan.advice.width", width=width)]
    goals += [] if lower is None else [problem("plan.advice.lower", lower=lower)]
    goal = problem("common.and", first=goals[0], last=goals[1]) if len(goals) > 1 else goals[0]
    lines = [
        problem("plan.advice.items", items=plans[0].items, raters=len(people.raters)),
        problem("plan.advice.goal", level=100 * request.confidence, goal=goal, key=coefficient.key, expected=expected),
        problem("plan.advice.assured", share=plans[0].share),
        *(problem("plan.advice.even_odds", items=own.items, share=own.share) for own in plans[1:] if own != plans[0]),
        *([problem("plan.advice.pilot")] if request.pilot else []),
    ]
    return "\n".join(map(worded, lines))


def _expected(request: Request) -> tuple[Ratings, Variable, Coefficient, float]:
    if request.kappa is None or request.prevalence is None:
        raise InputError(problem("plan.no_expectation"))
    try:
        shares = [float(share) for share in request.prevalence.split(",")]
    except ValueError:
        shares = [0.0]
    shares += [1 - shares[0]] if len(shares) == 1 else []
    if not all(0 < share < 1 for share in shares) or abs(sum(shares) - 1) > 0.02 or len(shares) > MOST_SHARES:
        raise InputError(problem("plan.prevalence", found=request.prevalence, most=MOST_SHARES))
    raters = request.raters or 2
    people = population(request.kappa, [share / sum(shares) for share in shares], raters)
    variable = Variable(NOMINAL, categories=tuple(map(str, range(len(shares)))))
    return people, variable, CohenKappa() if raters == 2 else FleissKappa(), request.kappa


def _from_pilot(request: Request, path: Path) -> tuple[Ratings, Variable, Coefficient, float]:
    """Two raters are drawn from the pilot's own table; more, from its coefficient and prevalence."""
    if request.kappa is not None or request.prevalence or request.raters:
        raise InputError(problem("plan.pilot_and_expectation"))
    try:
        overall = {
            own["variable"]: own
            for own in json.loads(path.read_bytes())["analyses"]
            if all(own.get(facet.name) is None for facet in OF_ITEMS if facet.is_pooled)
        }
        if request.variable not in overall and (request.variable or len(overall) > 1):
            raise InputError(problem("plan.which_variable", path.name, names=list(overall)))
        return _like(overall.get(request.variable) or next(iter(overall.values())), path.name)
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, StopIteration):
        raise InputError(problem("plan.unreadable", str(path))) from None


def _like(pilot: dict[str, Any], name: str) -> tuple[Ratings, Variable, Coefficient, float]:
    kind, coefficient, weights = KINDS[pilot["type"]], COEFFICIENTS[pilot["headline"]], pilot["weights"]
    expected = pilot["statistics"][coefficient.key]["estimate"]
    if not kind.is_cross_tabulated or coefficient.takes_repeats or not (expected or 0) > 0:
        raise InputError(problem("plan.unfit_pilot", name))
    scores = tuple(pilot["scores"] or ())
    own = tuple(map(tuple, weights)) if isinstance(weights, list) else None
    variable = Variable(
        kind,
        None,
        tuple(pilot["categories"]),
        weights=own,
        scores=scores,
        values=tuple(pilot["values"] or ()),
    )
    if pilot["matrix"]:
        return Ratings.from_tables(("a", "b"), np.array([pilot["matrix"]])), variable, coefficient, expected
    shares = np.sum(pilot["coincidence"], 0)
    # In the simulated panel, all the kappas and alphas are equal. The other coefficients follow from them.
    sources = [
        *([coefficient] if coefficient.follows_prevalence else []),
        FleissKappa(coefficient.weighting),
        FleissKappa(),
    ]
    source = next(source for source in sources if source.key in pilot["statistics"])
    kappa = max(pilot["statistics"][source.key]["estimate"] or 0, 0)
    people = population(kappa, shares / shares.sum(), max(round(shares.sum() / pilot["n"]["paired"]), 2))
    coefficient = coefficient.for_alike_raters()
    whole = Design(replace(people, frequency=people.frequency * 1e12), variable, "wald")
    return people, variable, coefficient, coefficient.estimate(whole)[0].estimate or 0
