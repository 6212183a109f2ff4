"""Which coefficients a design gets, and which of them is the headline."""

from dataclasses import dataclass

from interjuge.core.problem import Place, problem
from interjuge.errors import stop_on
from interjuge.stats.coefficients import COEFFICIENTS, weighted_key
from interjuge.stats.design import Design


@dataclass(frozen=True)
class Choice:
    """Made once for a variable, so that its arms and rounds stay comparable."""

    headline: str
    keys: tuple[str, ...]
    pair_key: str
    without_key: str


def choose(design: Design) -> Choice:
    variable, raters = design.variable, len(design.ratings.raters)
    least = float(design.values.min(initial=0))
    defaults = _defaults(design)
    headline = variable.headline or defaults[0]
    if variable.coefficients == "all":
        asked = [key for key, known in COEFFICIENTS.items() if not known.obstacle(variable, raters, least)]
    else:
        asked = list(variable.coefficients)
    keys = dict.fromkeys([headline, *defaults, *asked])
    place = Place(key=problem("coefficients.variable", name=variable.key)) if variable.key else None
    stop_on(
        problem("coefficients.unfit", place, key=key, obstacle=obstacle, usual=defaults[0])
        for key in keys
        if (obstacle := COEFFICIENTS[key].obstacle(variable, raters, least))
    )
    chosen = COEFFICIENTS[headline]
    weighting = chosen.weighting if chosen.family.kind == "kappa" else variable.weighting
    measured = variable.type == "continuous"
    without = headline
    if measured and chosen.family.kind != "icc":
        without = "krippendorff_alpha_interval"
    elif chosen.family.key in ("conger_kappa", "light_kappa") and raters > 2:
        without = weighted_key("fleiss_kappa", weighting)
    return Choice(
        headline,
        tuple(key for key in COEFFICIENTS if key in keys or key == without),
        pair_key="icc_2_1" if measured else weighted_key("cohen_kappa", weighting),
        without_key=without,
    )


def _defaults(design: Design) -> list[str]:
    """The usual headline, then what goes beside it."""
    variable, ratings = design.variable, design.ratings
    if variable.type == "multilabel":
        return ["krippendorff_alpha_nominal", "percent_agreement"]
    if variable.type == "continuous":
        iccs = [key for key, known in COEFFICIENTS.items() if known.family.kind == "icc"]
        paired, complete = (ratings.per_group(ratings.size >= size) for size in (2, len(ratings.raters)))
        thin = ((paired >= 2) & (complete < 2)) | ((paired >= 10) & (complete < paired / 2))
        sparse = complete.sum() < paired.sum() / 2 or thin.any()
        alpha = "krippendorff_alpha_interval"
        return [alpha if sparse else "icc_2_1", *iccs, alpha]
    beside = ["percent_agreement", "gwet_ac1", weighted_key("gwet_ac1", variable.weighting)]
    if design.has_table:
        weighted = ["cohen_kappa_linear", "cohen_kappa_quadratic"] if variable.type == "ordinal" else []
        return [weighted_key("cohen_kappa", variable.weighting), "cohen_kappa", *weighted, "pabak", *beside]
    alpha = f"krippendorff_alpha_{variable.type}"
    return [
        weighted_key("fleiss_kappa", variable.weighting),
        "fleiss_kappa",
        alpha,
        "brennan_prediger",
        *beside,
    ]
