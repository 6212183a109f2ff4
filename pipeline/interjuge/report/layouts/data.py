"""The results JSON: unrounded, strict, and without item ids."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from interjuge.analyses.candidates import Candidate
from interjuge.analyses.conflicts import Conflicts
from interjuge.analyses.contrasts import Comparison
from interjuge.analyses.measured import Measured
from interjuge.analyses.pairs import Pair
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.analyses.raters import RaterProfile
from interjuge.analyses.repeatability import Repeatability
from interjuge.analyses.spans import OnUnits, Spans
from interjuge.core.estimate import ChiSquare, Estimate, Undefined, Value
from interjuge.core.facets import OF_ITEMS, Facet, Slice
from interjuge.core.scales import NO_SCALE
from interjuge.findings import scale_for
from interjuge.findings.outcome import Outcome, Reading
from interjuge.findings.overview import headlines
from interjuge.language import LANGUAGES
from interjuge.language.phrasebook import CatalogueError
from interjuge.report.summary_wording import pools, results_of, summary
from interjuge.report.trial_wording import cases_of
from interjuge.report.wording import wording
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.extremes import ScoreRange
from interjuge.version import __version__

SCHEMA_VERSION = 1
_FIGURES: tuple[str, ...] = (
    "estimate",
    "se",
    "ci_low",
    "ci_high",
    "interval",
    "wald_low",
    "wald_high",
    "z",
    "p",
    "po",
    "pe",
)
_FIGURES += ("f_low", "f_high", "other_raters_low", "other_raters_high")
_PARTS = [facet for facet in OF_ITEMS if facet.is_pooled]
_WHOLES = [facet for facet in OF_ITEMS if not facet.is_pooled]
_PROFILE = [field.name for field in fields(RaterProfile) if field.name != "dissent"]
_RANGE = [field.name for field in fields(ScoreRange)]


def figures(outcome: Outcome) -> list[dict[str, Any]]:
    """The analyses, without their wording. In a test-retest, the rater's repeatability would only say them again."""
    return [_analysis(own) | ({"repeatability": None} if outcome.retested else {}) for own in outcome.analyses]


def data(outcome: Outcome) -> dict[str, Any]:
    study, texts = outcome.study, {language: _wordings(outcome, language) for language in LANGUAGES}
    is_several = len(outcome.overall) > 1
    return {
        "schema_version": SCHEMA_VERSION,
        "analyses": [
            _analysis(reading) | {"wording": {language: own[index] for language, own in texts.items()}}
            for index, reading in enumerate(outcome.analyses)
        ],
        "overview": _overview(outcome) if is_several else None,
        "wording": {language: own[-1] for language, own in texts.items()} if is_several else None,
        "comparisons": list(map(_comparison, outcome.comparisons)),
        "homogeneity": [
            {
                "variable": h.variable.key,
                **_levels(h.whole, _WHOLES),
                "coefficient": h.coefficient,
                "arms": list(h.arms),
            }
            | _statistic(h.test)
            for h in outcome.homogeneity
        ],
        "requirements": [
            {"variable": r.analysis.variable.key, **_levels(r.analysis.slice)}
            | {"criterion": r.criterion, "minimum": r.minimum, "value": r.value, "met": r.met}
            for r in outcome.requirements
        ],
        "design": {
            "occasions": list(outcome.occasions),
            "test_retest": outcome.retested is not None,
            "rater_groups": {name: list(raters) for name, raters in outcome.rater_groups.items()},
            "candidates": list(study.candidates),
            **({"margin": study.margin, "epsilon": study.epsilon} if study.candidates else {}),
        },
        "provenance": {
            "software": "interjuge",
            "version": __version__,
            "confidence": study.confidence,
            "files": list(map(asdict, outcome.files)),
            "accounts": [{"variable": name} | asdict(account) for name, account in outcome.accounts.items()],
            "stale_decisions": len(outcome.stale),
            "rater_key": {alias: rater for rater, alias in outcome.aliases.items()},
        },
    }


def _levels(own: Slice, facets: Sequence[Facet] = OF_ITEMS) -> dict[str, str | None]:
    return {facet.name: own.level(facet) for facet in facets}


def _wordings(outcome: Outcome, language: str) -> Sequence[dict[str, str] | None]:
    """For each analysis, and then for several variables together.

    A fault in the catalogue of a language that the run did not ask for only leaves them null.
    """
    try:
        writer = Writer(outcome, language)
        together = asdict(summary(writer)) if len(outcome.overall) > 1 else None
        return [*(asdict(wording(writer, reading)) for reading in outcome.analyses), together]
    except CatalogueError as error:
        if language == outcome.study.language:
            raise
        warnings.warn(f"{error}. The results have no wording in that language.", stacklevel=1)
        return [None] * (len(outcome.analyses) + 1)


def _overview(outcome: Outcome) -> dict[str, Any]:
    """The figures of the summary."""
    writer = Writer(outcome)
    return {
        "coefficients": [
            {"coefficient": own.coefficient.key, "n": len(own.values), "median": own.median}
            | {"lowest": own.values[0], "highest": own.values[-1], "weakest": own.readings[0].variable.key}
            for own in headlines(results_of(writer))
        ],
        "pooled": [
            {"variables": [reading.variable.key for reading in own.readings], "coefficient": own.readings[0].headline}
            | {"agreement": own.agreement, "estimate": own.kappa}
            for own in pools(writer)
        ],
    }


def _statistic(value: Estimate | ChiSquare | Undefined) -> dict[str, Any]:
    if isinstance(value, Undefined):
        return {"estimate": None, "undefined": value.reason, **value.details}
    if isinstance(value, ChiSquare):
        return {"chi2": value.chi2, "df": value.df, "p": value.p, **value.details}
    figures = {name: figure for name in _FIGURES if (figure := getattr(value, name)) is not None}
    return {**figures, "n": value.items, **value.details}


def _statistics(
    values: Mapping[str, Estimate | ChiSquare | Undefined],
    reading: Reading,
    known: Mapping[str, Coefficient] = COEFFICIENTS,
) -> dict[str, Any]:
    found = {key: _statistic(value) for key, value in values.items()}
    for key, value in values.items():
        if (
            isinstance(value, Estimate)
            and key in known
            and (scale := scale_for(reading, known[key]))
            and reading.scale is not NO_SCALE
        ):
            figures = {"band": value.estimate}
            if scale.bands_interval and value.limits:
                figures["band_low"], figures["band_high"] = value.limits
            found[key] |= {name: None if reading.is_inflated else scale.band(x) for name, x in figures.items()}
    return found


def _pair(pair: Pair, reading: Reading) -> dict[str, Any]:
    matrix = None if pair.matrix is None else pair.matrix.tolist()
    return {
        "raters": list(pair.raters),
        "n": pair.n,
        "matrix": matrix,
        "statistics": _statistics(pair.statistics, reading),
    }


def _block(own: Measured, reading: Reading, **more: Value) -> dict[str, Any]:
    key = own.coefficient.key
    return {
        "n": own.n,
        "headline": key,
        "statistics": _statistics(own.statistics | more, reading, {key: own.coefficient}),
    }


def _repeatability(reading: Reading) -> dict[str, Any] | None:
    if not (found := reading.part(Repeatability)):
        return None
    shifts = {rater: {"mean_difference": shift} for rater, shift in found.shifts.items()}
    return _block(found.pooled, reading) | {
        "occasions": list(found.occasions),
        "raters": [
            {"rater": name} | _block(own, reading, **shifts.get(name, {})) for name, own in found.raters.items()
        ],
        "inter_rater": found.between and _block(found.between, reading),
        "difference": found.difference and _difference(found.difference),
    }


def _rater_groups(reading: Reading) -> list[dict[str, Any]]:
    found = reading.part(RaterGroups) or RaterGroups({}, {}, {})
    blocks = [*(((name,), own) for name, own in found.within.items()), *found.between.items()]
    return [{"groups": list(names)} | _block(own, reading) for names, own in blocks]


def _candidate(own: Candidate, reading: Reading) -> dict[str, Any]:
    sides, test = {"candidate": own.own, "panel": own.panel, "majority": own.majority}, own.alt_test
    values = {name: side.result for name, side in sides.items()} | {"difference": own.difference, **own.ranks}
    rates = {"winning_rate": test.winning_rate, "advantage_probability": test.advantage_probability}
    untested = {} if test.duels else {"undefined": "too_few_items"}
    return {
        "rater": own.name,
        "n": own.own.n,
        "verdict": own.verdict,
        "coefficients": {name: side.coefficient.key for name, side in sides.items()},
        "statistics": _statistics(values, reading)
        | {"difference": _difference(own.difference)}
        | {name: {"estimate": rate, **untested} for name, rate in rates.items()},
        "alt_test": {"passed": test.passed, "raters": [{"rater": name} | asdict(x) for name, x in test.duels.items()]},
    }


def _spans(reading: Reading) -> dict[str, Any]:
    if not (found := reading.part(Spans)):
        return {}
    matrix, units = None if found.matrix is None else found.matrix.tolist(), reading.part(OnUnits)
    own = {"marked": found.marked, "compared": found.compared, "unmatched": dict(found.unmatched), "matrix": matrix}
    return {"spans": own | {"units": units and units.units, "covered": units and units.covered}}


def _difference(value: Value) -> dict[str, Any]:
    return {name: figure for name, figure in _statistic(value).items() if name != "n"}


def _analysis(reading: Reading) -> dict[str, Any]:
    variable, labels = reading.variable, reading.variable.categories
    return {
        "variable": variable.key,
        **_levels(reading.slice),
        "label": variable.label,
        "type": variable.type,
        "unit": variable.unit,
        "raters": list(reading.raters),
        "categories": list(labels) or None,
        "scores": list(variable.scores) if variable.kind.is_ordered else None,
        "values": list(variable.values) if variable.kind.is_ordered else None,
        "weights": list(map(list, variable.weights)) if variable.weights else variable.weighting,
        "n": asdict(reading.n),
        "distinct": asdict(reading.distinct) if reading.distinct else None,
        "matrix": None if reading.matrix is None else reading.matrix.tolist(),
        "coincidence": None if reading.coincidence is None else reading.coincidence.tolist(),
        "headline": reading.headline,
        "scale": None if reading.scale is NO_SCALE else reading.scale.key,
        "statistics": _statistics({**reading.statistics, **reading.tests}, reading),
        "confusions": [
            {"categories": [labels[c.first], labels[c.second]], "count": c.count, "share": c.share}
            for c in reading.confusions
        ],
        "pairs": [_pair(pair, reading) for pair in reading.pairs],
        "rater_summaries": [
            {name: figure for name in _PROFILE if (figure := getattr(profile, name)) is not None}
            for profile in reading.profiles
        ],
        "score_ranges": [{name: getattr(own, name) for name in _RANGE} for own in reading.score_ranges],
        "reference": [_pair(pair, reading) for pair in reading.against_reference],
        "repeatability": _repeatability(reading),
        "rater_groups": _rater_groups(reading),
        "candidates": [_candidate(own, reading) for _, own in cases_of([reading])],
        **_spans(reading),
        "conflicts": asdict(found) | {"open": found.open} if (found := reading.part(Conflicts)) else None,
        "findings": [
            {"code": finding.code} | {name: list(x) if isinstance(x, tuple) else x for name, x in vars(finding).items()}
            for finding in reading.findings
        ],
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    figures = _difference(comparison.difference)
    return {
        "variable": comparison.variable.key,
        "between": comparison.between,
        **_levels(
            comparison.shared, _WHOLES if comparison.is_of_parts else _PARTS if comparison.is_of_wholes else OF_ITEMS
        ),
        "first": comparison.first,
        "second": comparison.second,
        "coefficient": comparison.coefficient,
        "difference": figures.pop("estimate"),
        "ci_low": None,
        "ci_high": None,
        **figures,
        "paired": comparison.paired,
    }
