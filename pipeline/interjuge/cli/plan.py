"""`interjuge plan`: from what the user expects, or from a pilot's results, to a number of items."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.errors import InputError, listing, plural, quoted
from interjuge.kinds import KINDS
from interjuge.stats.coefficients import COEFFICIENTS, weighted_key
from interjuge.stats.design import Design
from interjuge.stats.plan import items_needed, population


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
        raise InputError("Give the goal: --width (of the whole interval), --lower (its lower limit), or both.")
    if any(isinstance(value, float) and math.isnan(value) for value in vars(request).values()):
        raise InputError("An option is not a number.")
    people, variable, key, expected = _from_pilot(request, request.pilot) if request.pilot else _expected(request)
    if lower is not None and lower >= expected:
        raise InputError(
            f"No number of items gives a lower limit of {lower:g} if the coefficient is {expected:.3g}. Lower the goal."
        )

    def reaches(low: float, high: float) -> bool:
        return (width is None or high - low <= width) and (lower is None or low >= lower)

    design = Design(people, variable, "score", request.confidence)
    plans = [items_needed(design, key, reaches, chance) for chance in dict.fromkeys((request.assurance, 0.5))]
    goals = [] if width is None else [f"a width of at most {width:g}"]
    goals += [] if lower is None else [f"a lower limit of at least {lower:g}"]
    lines = [
        f"{plural(plans[0].items, 'item')}, each rated by {len(people.raters)} raters.",
        f"Goal: a {100 * request.confidence:g}% score interval with {' and '.join(goals)}, if {key} is {expected:.2f}.",
        f"{plans[0].share:.0%} of simulated studies of that size reach it.",
        *(f"With {plural(plan.items, 'item')}, {plan.share:.0%} do." for plan in plans[1:] if plan != plans[0]),
    ]
    caution = ["This takes the pilot's estimate as true, and the items as independent."] if request.pilot else []
    return "\n".join([*lines, *caution])


def _expected(request: Request) -> tuple[Ratings, Variable, str, float]:
    if request.kappa is None or request.prevalence is None:
        raise InputError("Give --kappa and --prevalence, or a pilot's results with --pilot.")
    try:
        shares = [float(share) for share in request.prevalence.split(",")]
    except ValueError:
        shares = [0.0]
    shares += [1 - shares[0]] if len(shares) == 1 else []
    if not all(0 < share < 1 for share in shares) or abs(sum(shares) - 1) > 0.02 or len(shares) > 50:
        raise InputError(
            f"--prevalence: found {quoted(request.prevalence)}. Give one share, such as 0.3, or up to 50 that "
            "add up to 1, such as 0.5,0.3,0.2."
        )
    raters = request.raters or 2
    people = population(request.kappa, [share / sum(shares) for share in shares], raters)
    variable = Variable(KINDS["nominal"], categories=tuple(map(str, range(len(shares)))))
    return people, variable, "cohen_kappa" if raters == 2 else "fleiss_kappa", request.kappa


def _from_pilot(request: Request, path: Path) -> tuple[Ratings, Variable, str, float]:
    """Two raters are drawn from the pilot's own table; more, from its coefficient and prevalence."""
    if request.kappa is not None or request.prevalence or request.raters:
        raise InputError("--pilot takes the place of --kappa, --prevalence and --raters. Give one or the others.")
    try:
        overall = {own["variable"]: own for own in json.loads(path.read_bytes())["analyses"] if own["arm"] is None}
        if request.variable not in overall and (request.variable or len(overall) > 1):
            raise InputError(f"{path.name}: choose a variable with --variable, among {listing(list(overall))}.")
        return _like(overall.get(request.variable) or next(iter(overall.values())), path.name)
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, StopIteration):
        raise InputError(f"{path}: cannot read this as results. Give the .results.json file of a run.") from None


def _like(pilot: dict[str, Any], name: str) -> tuple[Ratings, Variable, str, float]:
    key, weights = pilot["headline"], pilot["weights"]
    expected = pilot["statistics"][key]["estimate"]
    if pilot["type"] not in ("nominal", "ordinal") or COEFFICIENTS[key].family.kind == "icc" or not (expected or 0) > 0:
        raise InputError(
            f"{name}: a plan needs categories and a positive kappa or alpha. Give --kappa and --prevalence."
        )
    scores = tuple(pilot["scores"] or ())
    own = tuple(map(tuple, weights)) if isinstance(weights, list) else None
    variable = Variable(
        KINDS[pilot["type"]],
        None,
        tuple(pilot["categories"]),
        weights=own,
        scores=scores,
        values=tuple(pilot["values"] or ()),
    )
    if pilot["matrix"]:
        return Ratings.from_tables(("a", "b"), np.array([pilot["matrix"]])), variable, key, expected
    coefficient, shares = COEFFICIENTS[key], np.sum(pilot["coincidence"], 0)
    # In the simulated panel, all the kappas and alphas are equal. The other coefficients follow from them.
    own_kind = [key] if coefficient.is_kappa or coefficient.family.kind == "alpha" else []
    sources = [*own_kind, weighted_key("fleiss_kappa", coefficient.weighting), "fleiss_kappa"]
    source = next(source for source in sources if source in pilot["statistics"])
    kappa = max(pilot["statistics"][source]["estimate"] or 0, 0)
    people = population(kappa, shares / shares.sum(), max(round(shares.sum() / pilot["n"]["paired"]), 2))
    if coefficient.family.key in ("conger_kappa", "light_kappa"):  # the simulated raters are interchangeable
        key = weighted_key("fleiss_kappa", coefficient.weighting)
    whole = Design(replace(people, frequency=people.frequency * 1e12), variable, "wald")
    return people, variable, key, COEFFICIENTS[key].estimate(whole)[0].estimate or 0
