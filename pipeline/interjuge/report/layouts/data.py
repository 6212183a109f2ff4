"""The results JSON: unrounded, strict, and without item ids."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from interjuge.analyses.contrasts import Comparison
from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import RaterProfile
from interjuge.core.estimate import ChiSquare, Estimate, Undefined
from interjuge.core.facets import FACETS, Facet, Slice
from interjuge.findings import scale_for
from interjuge.findings.outcome import Outcome, Reading
from interjuge.language import LANGUAGES
from interjuge.language.phrasebook import CatalogueError
from interjuge.report.wording import wording
from interjuge.report.writer import Writer
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.version import __version__

SCHEMA_VERSION = 1
_FIGURES = ("estimate", "se", "ci_low", "ci_high", "interval", "wald_low", "wald_high", "z", "p", "po", "pe")
_PARTS = [facet for facet in FACETS if facet.is_pooled]
_WHOLES = [facet for facet in FACETS if not facet.is_pooled]
_PROFILE = [field.name for field in fields(RaterProfile) if field.name != "dissent"]


def data(outcome: Outcome) -> dict[str, Any]:
    study, texts = outcome.study, {language: _wordings(outcome, language) for language in LANGUAGES}
    return {
        "schema_version": SCHEMA_VERSION,
        "analyses": [
            _analysis(reading) | {"wording": {language: own[index] for language, own in texts.items()}}
            for index, reading in enumerate(outcome.analyses)
        ],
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
        "provenance": {
            "software": "interjuge",
            "version": __version__,
            "confidence": study.confidence,
            "files": list(map(asdict, outcome.files)),
            "accounts": [{"variable": name} | asdict(account) for name, account in outcome.accounts.items()],
            "rater_key": {alias: rater for rater, alias in outcome.aliases.items()},
        },
    }


def _levels(own: Slice, facets: Sequence[Facet] = FACETS) -> dict[str, str | None]:
    return {facet.name: own.level(facet) for facet in facets}


def _wordings(outcome: Outcome, language: str) -> Sequence[dict[str, str] | None]:
    """For each analysis. A fault in the catalogue of a language that the run did not ask for only leaves it null."""
    try:
        writer = Writer(outcome, language)
        return [asdict(wording(writer, reading)) for reading in outcome.analyses]
    except CatalogueError as error:
        if language == outcome.study.language:
            raise
        warnings.warn(f"{error}. The results have no wording in that language.", stacklevel=1)
        return [None] * len(outcome.analyses)


def _statistic(value: Estimate | ChiSquare | Undefined) -> dict[str, Any]:
    if isinstance(value, Undefined):
        return {"estimate": None, "undefined": value.reason, **value.details}
    if isinstance(value, ChiSquare):
        return {"chi2": value.chi2, "df": value.df, "p": value.p, **value.details}
    figures = {name: figure for name in _FIGURES if (figure := getattr(value, name)) is not None}
    return {**figures, "n": value.items, **value.details}


def _statistics(values: Mapping[str, Estimate | ChiSquare | Undefined], reading: Reading) -> dict[str, Any]:
    found = {key: _statistic(value) for key, value in values.items()}
    for key, value in values.items():
        if isinstance(value, Estimate) and key in COEFFICIENTS and (scale := scale_for(reading, COEFFICIENTS[key])):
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


def _analysis(reading: Reading) -> dict[str, Any]:
    variable, labels = reading.variable, reading.variable.categories
    return {
        "variable": variable.key,
        **_levels(reading.slice),
        "label": variable.label,
        "type": variable.type,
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
        "scale": reading.scale.key,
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
        "score_ranges": list(map(asdict, reading.score_ranges)),
        "reference": [_pair(pair, reading) for pair in reading.against_reference],
        "findings": [
            {"code": finding.code} | {name: list(x) if isinstance(x, tuple) else x for name, x in vars(finding).items()}
            for finding in reading.findings
        ],
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    figures = _statistic(comparison.difference)
    figures.pop("n", None)
    return {
        "variable": comparison.variable.key,
        "between": comparison.between,
        **_levels(comparison.shared, _WHOLES if comparison.is_of_parts else _PARTS),
        "first": comparison.first,
        "second": comparison.second,
        "coefficient": comparison.coefficient,
        "difference": figures.pop("estimate"),
        "ci_low": None,
        "ci_high": None,
        **figures,
        "paired": comparison.paired,
    }
