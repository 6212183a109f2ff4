"""What a pilot's results lead one to expect of the study itself."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from interjuge.core.facets import OF_ITEMS
from interjuge.core.problem import problem
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.errors import InputError
from interjuge.kinds import KINDS
from interjuge.kinds.continuous import CONTINUOUS
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.icc import Icc
from interjuge.stats.design import Design
from interjuge.stats.plan import Clusters, Expected, NormalScores, population

Pilot = dict[str, Any]


def from_pilot(path: Path, variable: str | None) -> Expected:
    """Of its last round, all arms together."""
    try:
        analyses = json.loads(path.read_bytes())["analyses"]
        overall = {
            own["variable"]: own for own in analyses if all(own.get(f.name) is None for f in OF_ITEMS if f.is_pooled)
        }
        if variable and list(overall) == [None]:
            raise InputError(problem("plan.no_variables", path.name))
        if variable not in overall and (variable or len(overall) > 1):
            raise InputError(problem("plan.which_variable", path.name, names=list(overall)))
        pilot = overall.get(variable) or next(iter(overall.values()))
        # Items that are in several arms are no clusters. Any arm, which comes next, shows the real ones.
        sample = analyses[analyses.index(pilot) + 1] if pilot.get("distinct") else pilot
        return replace(_like(pilot, path.name), clusters=_clusters(sample["statistics"][pilot["headline"]]))
    except InputError:
        raise
    except (OSError, ValueError, LookupError, TypeError, StopIteration):
        raise InputError(problem("plan.unreadable", str(path))) from None


def _clusters(headline: Pilot) -> Clusters | None:
    if "design_effect" not in headline:
        return None
    size = headline["n"] / headline["clusters"]
    return Clusters(size, min((headline["design_effect"] - 1) / (size - 1), 1))


def _like(pilot: Pilot, name: str) -> Expected:
    kind, coefficient = KINDS[pilot["type"]], COEFFICIENTS[pilot["headline"]]
    value = pilot["statistics"][coefficient.key]["estimate"]
    if kind.whole or not (value or 0) > 0:
        raise InputError(problem("plan.unfit_pilot", name))
    if kind.has_scores or (coefficient.takes_repeats and not pilot["matrix"]):
        return _scores(pilot, coefficient, value)
    weights = tuple(map(tuple, pilot["weights"])) if isinstance(pilot["weights"], list) else None
    scores, values = tuple(pilot["scores"] or ()), tuple(pilot["values"] or ())
    variable = Variable(kind, None, tuple(pilot["categories"]), weights=weights, scores=scores, values=values)
    if pilot["matrix"]:
        return Expected(Ratings.from_tables(("a", "b"), np.array([pilot["matrix"]])), variable, coefficient, value)
    return _panel(pilot, variable, coefficient)


def _scores(pilot: Pilot, coefficient: Coefficient, value: float) -> Expected:
    """Any alpha on scores is planned as ICC(1,1), which interval alpha nearly is."""
    n, icc = pilot["n"], coefficient if isinstance(coefficient, Icc) else Icc(model=1)
    raters = round((n["ratings"] - n["rated"] + n["paired"]) / n["paired"])
    single = value / (raters - (raters - 1) * value) if icc.average else value
    return Expected(NormalScores(single, raters), Variable(CONTINUOUS), icc, value)


def _panel(pilot: Pilot, variable: Variable, coefficient: Coefficient) -> Expected:
    """From its coefficient and its prevalence."""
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
    return Expected(people, variable, coefficient, coefficient.estimate(whole)[0].estimate or 0)
