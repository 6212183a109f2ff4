"""`interjuge plan`: from what the user expects, or from a pilot's results, to a number of items."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from interjuge.cli.pilot import from_pilot
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Variable
from interjuge.errors import InputError
from interjuge.kinds.categorical import NOMINAL
from interjuge.kinds.continuous import CONTINUOUS
from interjuge.language import ENGLISH
from interjuge.language.problems import worded
from interjuge.report.notation import Notation
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.icc import ICC_2_1
from interjuge.stats.plan import Clusters, Expected, NormalScores, items_needed, population

MOST_SHARES = 50


@dataclass(frozen=True)
class Request:
    kappa: float | None
    icc: float | None
    prevalence: str | None
    raters: int | None
    cluster_size: float | None
    cluster_correlation: float | None
    pilot: Path | None
    variable: str | None
    width: float | None
    lower: float | None
    confidence: float
    assurance: float


def advice(request: Request, language: str | None = None) -> str:
    width, lower = request.width, request.lower
    if width is None and lower is None:
        raise InputError(problem("plan.no_goal"))
    if any(isinstance(value, float) and math.isnan(value) for value in vars(request).values()):
        raise InputError(problem("plan.not_a_number"))
    expected = _expected(request)
    if lower is not None and lower >= expected.value:
        raise InputError(problem("plan.out_of_reach", lower=lower, expected=expected.value))

    def reaches(low: float, high: float) -> bool:
        return (width is None or high - low <= width) and (lower is None or low >= lower)

    plans = items_needed(expected, request.confidence, reaches, dict.fromkeys((request.assurance, 0.5)))
    goals = [] if width is None else [problem("plan.advice.width", width=width)]
    goals += [] if lower is None else [problem("plan.advice.lower", lower=lower)]
    goal = problem("common.and", first=goals[0], last=goals[1]) if len(goals) > 1 else goals[0]
    lines = [
        problem("plan.advice.items", items=plans[0].items, raters=expected.raters),
        *_in_clusters(expected.clusters, plans[0].items),
        problem(
            "plan.advice.goal",
            level=100 * request.confidence,
            goal=goal,
            name=Notation(language or ENGLISH).name(expected.coefficient, "the"),
            expected=expected.value,
        ),
        problem("plan.advice.assured", share=plans[0].share),
        *(problem("plan.advice.even_odds", items=own.items, share=own.share) for own in plans[1:] if own != plans[0]),
        *([problem("plan.advice.normal")] if isinstance(expected.people, NormalScores) else []),
        *([problem(f"plan.advice.{'clustered_pilot' if expected.clusters else 'pilot'}")] if request.pilot else []),
    ]
    return "\n".join(worded(line, language) for line in lines)


def _in_clusters(clusters: Clusters | None, items: int) -> Iterator[Problem]:
    if clusters:
        facts = {"size": round(clusters.size, 1), "correlation": clusters.correlation}
        yield problem("plan.advice.clusters", count=int(items / clusters.size + 1e-9), **facts)


def _expected(request: Request) -> Expected:
    size, correlation = request.cluster_size, request.cluster_correlation
    if request.pilot:
        if any(
            own is not None
            for own in (request.kappa, request.icc, request.prevalence, request.raters, size, correlation)
        ):
            raise InputError(problem("plan.pilot_and_expectation"))
        return from_pilot(request.pilot, request.variable)
    if (size is None) != (correlation is None):
        raise InputError(problem("plan.half_a_cluster"))
    clusters = Clusters(size, correlation or 0) if size and size > 1 else None
    if request.icc is None:
        return replace(_of_categories(request), clusters=clusters)
    if request.kappa is not None or request.prevalence:
        raise InputError(problem("plan.icc_and_kappa"))
    return Expected(
        NormalScores(request.icc, request.raters or 2), Variable(CONTINUOUS), ICC_2_1, request.icc, clusters
    )


def _of_categories(request: Request) -> Expected:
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
    return Expected(people, variable, CohenKappa() if raters == 2 else FleissKappa(), request.kappa)
