"""Every number in the results JSON against its plain version, on random designs. Seeded."""

from dataclasses import replace
from functools import cache
from itertools import combinations, cycle

import numpy as np
import pytest
from pytest import approx

import interjuge
from tests.stats.designs import THREE_AND_TWO, THREE_GROUPS, TWO_AND_TWO, drawn
from tests.stats.plain import disputes
from tests.stats.plain.analysis import Analysis
from tests.stats.plain.study import Study, leaves

pytestmark = pytest.mark.filterwarnings("ignore:Values in x were outside bounds")  # older SciPy's optimiser

CUSTOM = [[1, 0.7, 0.1], [0.7, 1, 0.4], [0.1, 0.4, 1]]
NOT_STATISTICS = ("schema_version", "provenance")
CODES_WITH_FIGURES = {
    *("whole_exceeds_arms", "extreme_items", "lone_ratings", "paired_items_differ", "prevalence_paradox"),
    *("arms_differ_in_prevalence", "rater_bias", "raters_differ_in_level", "outlying_rater", "missed_category"),
    *("main_confusion", "proportional_bias", "inconclusive", "small_sample", "few_clusters", "excluded_items"),
    "raters_at_chance",
}


def with_high_items_rated_once(study, share=0.4, step=2):
    high = np.argsort(-study.grid.mean(1))[: int(len(study.grid) * share) : step]
    for row in high:
        study.grid[row, np.arange(study.grid.shape[1]) != row % 2] = np.nan
    return study


def with_wild_items(study, *added):
    study.grid[: len(added)] += added
    return study


def rated_by(study, panels):
    """The items go to each of these sets of raters in turn."""
    for item, panel in zip(study.grid, cycle(panels)):
        item[~np.isin(np.arange(len(item)), panel)] = np.nan
    return study


def never_again(study, rater):
    study.grid[:, rater, 1:] = np.nan
    return study


def always_again(study, rater):
    """The items that this rater read twice had the first label both times."""
    study.grid[:, rater, 1] = np.where(study.grid[:, rater, 0] == 0, 0, np.nan)
    return study


def unanimous(study):
    """The lower limit then rests on the disagreements that were not seen."""
    study.grid[:] = study.grid[:, :1]
    return study


def stretched(study):
    """The first rater's scale is longer."""
    study.grid[:, 0] = (1.5 * study.grid[:, 0] - 10).round(1)
    return study


def guessing(study, *raters):
    """These raters' ratings are shuffled among the items."""
    for rater in raters:
        np.random.default_rng(rater).shuffle(study.grid[:, rater])
    return study


def anonymous(study):
    return replace(study, keys=study.keys | {"raters": "anonymous"})


def of_table(cells, **keys):
    grid = np.repeat(np.indices((2, 2)).reshape(2, -1).T, np.ravel(cells), axis=0).astype(float)
    return Study(grid, {"type": "nominal", "raters": ["A", "B"], "categories": ["yes", "no"]} | keys)


WALD = {"interval": "wald"}
USUAL = {"coefficients": []}
LONE = {"lone_ratings": "count"}
ON_TRIAL = {"candidates": ["B"]}
SMALL = {"items": 24, "coefficients": []}
STUDIES = {
    "two, yes or no": drawn(1, "nominal", 2, q=2, items=80, require={"ci_low": 0.4, "agreement": 0.7, "items": 60}),
    "two, ordinal": drawn(2, "ordinal", 2, scores=[1, 2, 5], confidence=0.9),
    "two, simple, own weights": drawn(3, "nominal", 2, weights=CUSTOM, interval="simple", **LONE),
    "two, clusters": drawn(4, "nominal", 2, q=2, items=90, clusters=14, **LONE),
    "two, simple, clusters": drawn(5, "ordinal", 2, q=4, items=90, clusters=14, interval="simple"),
    "two, six categories": drawn(6, "nominal", 2, q=6, items=120, **WALD),
    "two, paradox": of_table([[90, 5], [3, 2]]),
    "two, reference": drawn(7, "nominal", 2, reference="gold", **USUAL),
    "three, ordinal": drawn(8, "ordinal", 3, scores=[0, 1, 3], weights="quadratic"),
    "four, lone ratings": drawn(9, "nominal", 4, q=2, items=60, missing=0.4, **LONE),
    "three, clusters": drawn(10, "nominal", 3, items=80, clusters=15, reference="gold", confidence=0.99),
    "five, own weights": drawn(11, "ordinal", 5, weights=CUSTOM, missing=0.35, items=60, **WALD, **LONE),
    "four, complete": drawn(12, "ordinal", 4, q=4, missing=0, reference="gold", headline="gwet_ac2_quadratic", **WALD),
    "three, ordinal alpha": drawn(13, "ordinal", 3, q=4, clusters=12, headline="krippendorff_alpha_ordinal", **WALD),
    "three, ICC of categories": drawn(14, "ordinal", 3, scores=[1, 2, 4], headline="icc_3_k", **WALD, **USUAL),
    "high items rated once": with_high_items_rated_once(drawn(15, "nominal", 3, items=150, missing=0, **WALD, **LONE)),
    "lone ratings that matter": with_high_items_rated_once(
        drawn(38, "nominal", 2, q=2, items=150, missing=0, headline="fleiss_kappa", **WALD, **LONE), share=0.45, step=1
    ),
    "most items rated once": rated_by(
        unanimous(drawn(80, "nominal", 3, q=2, items=45, missing=0, **LONE, **USUAL)), [(0, 1, 2), (0,), (1,)]
    ),
    "scores, consistency, some rated once": rated_by(
        drawn(81, "continuous", 3, missing=0, headline="icc_3_1", **SMALL), [(0, 1, 2)] * 7 + [(0,)]
    ),
    "scores, two": drawn(16, "continuous", 2, confidence=0.9),
    "scores, two, clusters": drawn(17, "continuous", 2, items=70, clusters=14, reference="gold"),
    "scores, four": drawn(18, "continuous", 4, missing=0.1, reference="gold"),
    "scores, sparse": drawn(19, "continuous", 4, items=70, missing=0.35, **WALD),
    "scores, three, clusters": drawn(20, "continuous", 3, items=60, clusters=12, headline="icc_1_1"),
    "scores, high items rated once": with_high_items_rated_once(
        drawn(21, "continuous", 3, items=120, missing=0, clusters=60, **USUAL)
    ),
    "scores, far items": with_wild_items(drawn(22, "continuous", 3, missing=0, **USUAL), [40] * 3, [45] * 3),
    "scores, a wild one": with_wild_items(drawn(23, "continuous", 3, missing=0, **USUAL), [0, 30, 0]),
    "arms, three": drawn(24, "nominal", 2, q=2, parts=3, **USUAL),
    "arms, five": drawn(25, "nominal", 2, q=2, parts=5, **WALD, **USUAL),
    "arms, far apart": drawn(26, "nominal", 2, q=2, items=300, parts=2, shift=1.6, **WALD, **USUAL),
    "arms, same items": drawn(27, "ordinal", 2, parts=3, paired=True, **WALD, **USUAL),
    "arms, own clusters": drawn(28, "nominal", 3, q=2, parts=2, clusters=10, nested=True, **WALD, **USUAL),
    "arms, shared clusters": drawn(
        29, "nominal", 3, q=2, parts=2, clusters=16, headline="light_kappa", **WALD, **USUAL
    ),
    "arms, same items, clusters": drawn(30, "nominal", 2, q=2, parts=2, paired=True, clusters=30, **USUAL),
    "arms, alpha": drawn(31, "nominal", 3, parts=2, headline="krippendorff_alpha_nominal", **WALD, **USUAL),
    "arms, ICC": drawn(32, "continuous", 3, missing=0.05, parts=3, **USUAL),
    "arms, ICC, same items": drawn(33, "continuous", 2, parts=2, paired=True, **USUAL),
    "arms, scores' alpha": drawn(34, "continuous", 3, parts=2, clusters=15, headline="krippendorff_alpha_interval"),
    "rounds": replace(drawn(35, "nominal", 2, q=2, parts=3, paired=True, cumulative=False, **USUAL), between="round"),
    "multilabel, two": drawn(36, "multilabel", 2, q=2, items=70, **USUAL),
    "multilabel, three": drawn(37, "multilabel", 3, q=3, items=60, **WALD),
    "sets, clusters": drawn(38, "multilabel", 4, clusters=14, headline="krippendorff_alpha_masi", **USUAL),
    "sets, arms": drawn(39, "multilabel", 2, parts=2, paired=True, headline="krippendorff_alpha_masi", **USUAL),
    "sets, rounds": replace(
        drawn(40, "multilabel", 3, q=2, parts=2, headline="krippendorff_alpha_jaccard", **USUAL), between="round"
    ),
    "scores, F": drawn(41, "continuous", 3, missing=0, headline="icc_2_k", **WALD, **SMALL),
    "scores, F, clusters": drawn(42, "continuous", 3, missing=0, clusters=9, headline="icc_3_1", **WALD, **SMALL),
    "scores, consistency with gaps": drawn(43, "continuous", 4, missing=0.25, clusters=9, headline="icc_3_k", **SMALL),
    "scores, two of four": rated_by(
        drawn(44, "continuous", 4, missing=0, headline="icc_1_k", **WALD, **USUAL), list(combinations(range(4), 2))
    ),
    "scores, one holds the error": with_wild_items(drawn(49, "continuous", 2, missing=0, **SMALL), [400, 600]),
    "scores, proportional bias": stretched(drawn(45, "continuous", 2, **USUAL)),
    "scores, anonymous": anonymous(drawn(46, "continuous", 4, missing=0.3, clusters=10, **SMALL)),
    "scores, anonymous, as many each": anonymous(drawn(47, "continuous", 3, missing=0, **WALD, **SMALL)),
    "scores, items rated alike": drawn(48, "ordinal", 3, items=60, headline="icc_2_1", **WALD, **USUAL),
    "occasions, scores": drawn(50, "continuous", 2, occasions=2, confidence=0.9, **SMALL),
    "occasions, scores, three": drawn(51, "continuous", 3, occasions=3, missing=0.3, headline="icc_2_k", **SMALL),
    "occasions, scores, clusters": drawn(52, "continuous", 2, occasions=2, clusters=9, reference="gold", **SMALL),
    "occasions, scores, same items": drawn(
        53, "continuous", 2, occasions=2, parts=2, paired=True, clusters=12, **SMALL
    ),
    "occasions, one never again": never_again(drawn(54, "continuous", 3, occasions=2, headline="icc_3_1", **SMALL), 1),
    "occasions, ICC of categories": drawn(
        55, "ordinal", 2, occasions=2, items=70, scores=[1, 2, 4], headline="icc_2_1", **WALD, **USUAL
    ),
    "occasions, yes or no": drawn(70, "nominal", 3, q=2, occasions=2, **USUAL),
    "occasions, three, clusters": drawn(79, "ordinal", 2, occasions=3, missing=0.2, clusters=12, **USUAL),
    "occasions, one undefined": always_again(
        never_again(drawn(72, "nominal", 4, q=2, occasions=2, **WALD, **USUAL), 1), 2
    ),
    "occasions, one alone again": never_again(
        drawn(73, "nominal", 2, q=2, occasions=2, reference="gold", **WALD, **USUAL), 0
    ),
    "occasions, AC1, same items": drawn(
        75, "nominal", 2, q=2, occasions=2, parts=2, paired=True, clusters=20, headline="gwet_ac1", **WALD, **USUAL
    ),
    "occasions, alpha": drawn(76, "nominal", 2, q=2, occasions=2, headline="krippendorff_alpha_nominal", **USUAL),
    "occasions, lone ratings": drawn(77, "nominal", 3, q=2, occasions=2, missing=0.4, **WALD, **LONE, **USUAL),
    "occasions, multilabel": drawn(78, "multilabel", 2, q=2, occasions=2, **WALD, **USUAL),
    "retest, scores": drawn(56, "continuous", 1, occasions=2, clusters=10, **SMALL),
    "retest, scores, three": drawn(57, "continuous", 1, occasions=3, reference="gold", **SMALL),
    "retest, labels": drawn(58, "nominal", 1, q=2, occasions=2, parts=2, **USUAL),
    "groups, yes or no": drawn(60, "nominal", 5, q=2, missing=0.35, **THREE_AND_TWO, **USUAL),
    "groups, ordinal, clusters": drawn(61, "ordinal", 4, clusters=14, weights="quadratic", **TWO_AND_TWO, **USUAL),
    "groups, three": drawn(62, "nominal", 5, q=2, missing=0.3, **THREE_GROUPS, **WALD, **LONE, **USUAL),
    "groups, AC1, same items": drawn(
        63, "nominal", 4, q=2, parts=2, paired=True, headline="gwet_ac1", **TWO_AND_TWO, **WALD, **USUAL
    ),
    "groups, alpha": drawn(64, "ordinal", 4, headline="krippendorff_alpha_ordinal", **TWO_AND_TWO, **WALD, **USUAL),
    "groups, multilabel": drawn(65, "multilabel", 4, q=2, items=60, **TWO_AND_TWO, **WALD, **USUAL),
    "groups, scores": drawn(66, "continuous", 5, missing=0.2, **THREE_GROUPS, **SMALL),
    "groups, scores, same items": drawn(67, "continuous", 4, parts=2, paired=True, clusters=12, **TWO_AND_TWO, **SMALL),
    "groups, scores, occasions": drawn(68, "continuous", 4, occasions=2, missing=0.3, **TWO_AND_TWO, **SMALL),
    "groups, ICC of categories": drawn(69, "ordinal", 4, items=70, headline="icc_2_1", **TWO_AND_TWO, **WALD, **USUAL),
    "candidates, yes or no": drawn(80, "nominal", 4, q=2, items=70, missing=0.25, margin=0.2, **ON_TRIAL, **USUAL),
    "candidates, two, lone ratings": drawn(
        81, "nominal", 5, missing=0.3, items=70, candidates=["A", "E"], epsilon=0.3, **WALD, **LONE, **USUAL
    ),
    "candidates, ordinal, clusters": drawn(
        82, "ordinal", 3, scores=[1, 2, 5], clusters=14, confidence=0.9, **ON_TRIAL, **USUAL
    ),
    "candidates, arms": drawn(83, "nominal", 3, q=2, parts=2, headline="gwet_ac1", **ON_TRIAL, **WALD, **USUAL),
    "candidates, same items": drawn(
        84, "nominal", 3, q=2, parts=2, paired=True, clusters=20, **ON_TRIAL, **WALD, **USUAL
    ),
    "candidates, rounds": replace(drawn(85, "nominal", 3, q=2, parts=2, **ON_TRIAL, **WALD, **USUAL), between="round"),
    "candidates, occasions": drawn(86, "nominal", 3, q=2, occasions=2, **ON_TRIAL, **WALD, **USUAL),
    "candidates, multilabel": drawn(87, "multilabel", 3, q=2, items=60, **ON_TRIAL, **WALD, **USUAL),
    "candidates, reference": drawn(88, "ordinal", 3, weights=CUSTOM, reference="gold", **ON_TRIAL, **WALD, **USUAL),
    "candidates, ICC of categories": drawn(89, "ordinal", 3, headline="icc_2_1", **ON_TRIAL, **WALD, **USUAL),
    "candidates, scores": drawn(90, "continuous", 4, **ON_TRIAL, **USUAL),
    "candidates, scores, same items": drawn(
        91, "continuous", 3, items=16, parts=2, paired=True, clusters=8, **ON_TRIAL, **USUAL
    ),
    "candidates, scores, occasions": drawn(92, "continuous", 3, occasions=2, items=36, **ON_TRIAL, **USUAL),
    "80%, arms, F": drawn(101, "continuous", 3, missing=0, parts=3, confidence=0.8, **WALD, **SMALL),
    "80%, arms, same items, scores": drawn(102, "continuous", 2, parts=2, paired=True, confidence=0.8, **SMALL),
    "80%, arms, reference": drawn(103, "nominal", 3, q=2, parts=2, reference="gold", confidence=0.8, **WALD, **USUAL),
    "80%, groups, scores": drawn(104, "continuous", 4, reference="gold", confidence=0.8, **TWO_AND_TWO, **SMALL),
    "80%, candidates, scores": drawn(105, "continuous", 3, clusters=9, confidence=0.8, **ON_TRIAL, **SMALL),
    "80%, groups, occasions": drawn(
        106, "nominal", 4, q=2, occasions=2, confidence=0.8, **TWO_AND_TWO, **WALD, **USUAL
    ),
    "80%, sets": drawn(107, "multilabel", 2, q=2, parts=2, confidence=0.8, headline="krippendorff_alpha_masi", **USUAL),
    "groups, on other items": rated_by(
        drawn(108, "nominal", 4, q=2, items=60, missing=0, **TWO_AND_TWO, **WALD, **USUAL),
        [(0, 1, 2, 3), (0, 1, 2), (1, 2, 3), (1, 3), (0,)],
    ),
    "groups, scores, on other items": rated_by(
        drawn(109, "continuous", 4, items=30, missing=0, **TWO_AND_TWO, **USUAL),
        [(0, 1, 2, 3), (0, 1, 2), (1, 2, 3), (1, 3), (0,)],
    ),
    "few items, a panel": drawn(110, "ordinal", 3, items=11, missing=0.1, scores=[0, 1, 5], **WALD),
    "few items, scores": drawn(111, "continuous", 3, items=7, missing=0.1, confidence=0.8),
    "few clusters, scores": drawn(112, "continuous", 2, items=14, clusters=4, confidence=0.8, **USUAL),
    "arms, Conger's kappa": drawn(
        113, "nominal", 3, q=2, items=30, parts=2, headline="conger_kappa", **WALD, **LONE, **USUAL
    ),
    "arms, the mean's ICC, gaps": drawn(114, "continuous", 3, items=14, parts=2, headline="icc_2_k", **USUAL),
    "arms, scores' alpha, gaps": drawn(
        115, "continuous", 4, items=14, missing=0.3, parts=2, headline="krippendorff_alpha_interval", **USUAL
    ),
    "occasions, arms, scores": drawn(116, "continuous", 2, items=12, occasions=3, missing=0.25, parts=2, **USUAL),
    "candidates, clusters, gaps": drawn(117, "nominal", 5, q=2, items=30, missing=0.3, clusters=6, **ON_TRIAL, **USUAL),
    "at chance": guessing(drawn(93, "nominal", 6, q=2, items=120, **WALD, **USUAL), 4, 5),
    "at chance, scores": guessing(drawn(94, "continuous", 4, items=40, missing=0.05, **USUAL), 3),
}


@cache
def both(name):
    """The product's JSON and the plain one, each as values by their paths."""
    frame, keys = STUDIES[name].inputs()
    found = interjuge.analyze(frame, **keys).to_dict()
    return leaves(found), leaves(STUDIES[name].expected(found))


def matches(path, found, expected):
    """A limit may come from the optimiser, which stops sooner than arithmetic does."""
    if expected is None or isinstance(expected, str | bool | np.bool_):
        return found == expected
    if path[-1] in ("ci_low", "ci_high", "value"):
        return found == approx(expected, abs=5e-5)
    return found == approx(expected, rel=1e-6, abs=1e-300 if path[-1] in ("p", "p_exact", "rater_p") else 1e-9)


@pytest.mark.parametrize("name", STUDIES)
def test_each_figure_is_what_its_plain_version_gives(name):
    found, expected = both(name)
    assert {
        path: (found.get(path, "absent"), value)
        for path, value in expected.items()
        if not matches(path, found.get(path, "absent"), value)
    } == {}


@pytest.mark.parametrize("name", STUDIES)
def test_no_number_lacks_a_plain_version(name):
    """A new figure in the JSON fails here until tests/stats/plain computes it too."""
    found, expected = both(name)
    numbers = [path for path, value in found.items() if type(value) in (int, float) and path[0] not in NOT_STATISTICS]
    assert [path for path in numbers if path not in expected] == []


def test_the_studies_reach_every_finding_with_figures_and_every_interval():
    seen = {(path[-1], value) for name in STUDIES for path, value in both(name)[0].items()}
    assert CODES_WITH_FIGURES - {value for key, value in seen if key == "code"} == set()
    methods = {"score", "shifted_score", "wald", "simple", "wilson", "jackknife", "skew_jackknife", "f", "t", "mover"}
    assert {value for key, value in seen if key == "interval"} == methods


@pytest.mark.parametrize(
    ("name", "count", "way"), [("scores, far items", 2, "level"), ("scores, a wild one", 1, "disagreement")]
)
def test_the_extreme_items_are_those_that_were_planted(name, count, way):
    found = both(name)[0]
    assert (found["analyses", 0, "findings", 0, "count"], found["analyses", 0, "findings", 0, "way"]) == (count, way)


@pytest.mark.parametrize(
    "name", ["two, ordinal", "three, clusters", "five, own weights", "scores, four", "multilabel, three"]
)
def test_each_disputed_item_has_its_plain_disagreement(name):
    study = STUDIES[name]
    frame, keys = study.inputs()
    if keys["type"] == "continuous":
        everyone = np.column_stack([study.grid, study.truth])
        apart = [disputes.on_scores(item, np.nanmax(everyone) - np.nanmin(everyone)) for item in study.grid]
    else:
        analysis = Analysis(study.grid, np.arange(len(study.grid)), keys)
        d = 1 - np.eye(2 ** len(analysis.labels)) if keys["type"] == "multilabel" else analysis.d(analysis.weighting)
        apart = [disputes.on_categories(item, d) for item in study.grid]
    found = interjuge.analyze(frame, **keys).disagreements()
    expected = {item: score for item, score in zip(frame["item"], apart, strict=True) if score}
    assert dict(found.select("item", "disagreement").rows()) == approx(expected, abs=1e-8)
    assert found["disagreement"].is_sorted(descending=True)
