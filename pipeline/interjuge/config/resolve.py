"""From well-formed keys to a `Study`: the checks that concern several keys at once."""

import codecs
import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from interjuge.config.candidates import with_candidates
from interjuge.config.complaints import Complaints
from interjuge.config.decisions import with_decisions
from interjuge.config.designs import check_design, with_occasion_columns
from interjuge.config.references import with_reference, with_reference_files
from interjuge.config.schema import Keys, LevelSection, Phrase
from interjuge.config.shapes import check_shape
from interjuge.config.sources import located, not_found, sources
from interjuge.config.spans import check_spans
from interjuge.config.tables import without_totals
from interjuge.config.variables import by_language, variables
from interjuge.core.facets import FACETS, OCCASION, OF_ITEMS, RATER_GROUP
from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import ANONYMOUS, OF_SPANS, Columns, Description, Study
from interjuge.kinds import KINDS
from interjuge.language import LANGUAGES

_AS_GIVEN = (
    *("pair_by", "same_items", "duplicates", "overlap", "where", "sheet", "encoding", "decimal", "tool"),
    *("cumulative", "confirmed", "lone_ratings", "interval", "confidence", "outputs", "style", "date", "paper"),
    *("engine", "records", "exclude", "items", "header_rows", "cells", "margin", "epsilon"),
)
MOST_HEADER_ROWS = 10
UNNAMED = [[ANONYMOUS], ["anonymes"], ["anonyme"]]


def resolve(config: Keys, complaints: Complaints, path: Path | None, language: str | None, has_data: bool) -> Study:
    config = with_occasion_columns(config)
    folder, language = path.parent if path else Path(), language or config.language or "en"
    given: dict[str, Any] = {key: value for key in _AS_GIVEN if (value := getattr(config, key)) is not None}
    given["require"] = {key: value for key, value in config.require if value is not None}
    columns = {key: value for key, value in dict(config.columns).items() if key != "rating" and value}
    columns |= {"raters": columns.pop("rater", ()), "votes": "votes" in columns}
    columns["of_spans"] = {key: columns.pop(key) for key in OF_SPANS if key in columns}
    if config.columns.votes and config.columns.rating:
        complaints.add(("columns", "rating"), problem("config.clash.votes"))
    is_unnamed = config.raters is not None and [name.casefold() for name in config.raters] in UNNAMED
    facets = {facet: own for facet in FACETS if (own := tuple(filter(None, columns.pop(facet.name, ()))))}
    parts: list[Keys | LevelSection] = [config, *(part for facet in FACETS for part in config.parts(facet).values())]
    named = [part.ratings for part in parts]
    by_file = tuple(dict.fromkeys(rater for ratings in named if isinstance(ratings, Mapping) for rater in ratings))

    def noun(phrase: Phrase, code: str) -> str | None:
        """Plain text is in the config's language. Another language falls back on its own nouns."""
        if isinstance(phrase, Mapping):
            return phrase.get(code)
        return phrase if code == (config.language or language) else None

    words = config.describe
    study = Study(
        path,
        variables(config, complaints),
        sources(config, folder, complaints),
        Columns(**columns, facets=facets),
        raters=() if is_unnamed else config.raters or by_file,
        is_anonymous=is_unnamed or columns["votes"],
        levels={facet: tuple(config.parts(facet)) for facet in FACETS},
        rater_groups={name: own for name, own in (config.rater_groups or {}).items() if own},
        language=language,
        titles=by_language(config.title),
        describe={
            code: Description(
                noun(words.raters, code),
                noun(words.items, code),
                words.independent,
                words.blinded,
                noun(words.stakes, code),
                noun(words.clusters, code),
            )
            for code in LANGUAGES
        },
        css=_stylesheet(config.css, folder, complaints),
        **given,
    )
    if study.variables:
        size = len(study.variables[0].categories)
        inner = (replace(own, counts=without_totals(own.counts, size)) if own.counts else own for own in study.sources)
        study = replace(study, sources=tuple(inner))
    study = with_candidates(with_reference(study, config, folder, complaints), config, complaints)
    study = with_decisions(study, config, folder, complaints)
    if {*study.column_facets} & {*OF_ITEMS} and study.same_items is None:
        study = replace(study, same_items=True)
    if has_data and study.sources:
        complaints.add(("ratings",), problem("config.frame_and_files"), "counts")
    elif not has_data and not any(part.ratings or part.counts for part in parts):
        plurals = [facet.plural for facet in OF_ITEMS]
        nested = [problem("config.key", key=key) for key in plurals]
        complaints.add((), problem("config.no_data", keys=nested), "ratings", "counts", *plurals)
    check_spans(study, config, complaints)
    if study.has_spans:  # the other checks would advise what does not apply
        complaints.stop_if_any()
    check_design(study, complaints)
    check_shape(study, has_data, complaints)
    _check_facets(study, complaints)
    _check_counts(study, complaints)
    _check_options(study, complaints)
    complaints.stop_if_any()
    return with_reference_files(study)


def _stylesheet(name: str | None, folder: Path, complaints: Complaints) -> Path | None:
    if name and not os.path.isfile(located(name, folder)):  # noqa: PTH113
        complaints.add(("css",), not_found(name, folder))
    return located(name, folder) if name else None


def _check_facets(study: Study, complaints: Complaints) -> None:
    for facet, declared in study.levels.items():
        key, limit, column = facet.name, facet.most_levels, study.columns.facets.get(facet)
        named = [source.slice.level(facet) is not None for source in study.sources]
        is_given = (facet == RATER_GROUP and study.rater_groups) or (facet == OCCASION and study.is_counted)
        if len(declared) > limit:
            complaints.add(
                (facet.plural,), problem("config.facets.too_many", count=len(declared), key=key, limit=limit)
            )
        if column and any(named):
            complaints.add(("columns", key), problem("config.facets.given_twice", key=key), facet.plural)
        elif any(named) and not all(named):
            complaints.add(("ratings",), problem("config.facets.some_patterns", key=key))
        elif facet in study.column_facets and (column or not (declared or any(named))):
            complaints.add(("columns", "rating"), problem("config.facets.not_listed", key=key), facet.plural)
        elif declared and study.sources and not column and not any(named) and not is_given:
            complaints.add((facet.plural,), problem("config.facets.no_column", key=key), "columns")
    if study.cumulative and all(facet.is_pooled for facet in study.item_facets):
        wholes = next(facet for facet in FACETS if not facet.is_pooled)
        complaints.add(("cumulative",), problem("config.facets.none", key=wholes.name), wholes.plural, "columns")
    read = Counter(str(v.rating) for v in study.variables if v.rating and "{variable}" not in str(v.rating))
    if (
        any(times > 1 for times in read.values())
        and len({(v.kind, v.categories, str(v.recode), v.weighting) for v in study.variables}) == 1
    ):
        complaints.add(("columns", "rating"), problem("config.one_column"), "variables")


def _check_counts(study: Study, complaints: Complaints) -> None:
    tables = [source for source in study.sources if source.is_table]
    for source in tables:
        place = next(((facet.plural, level) for facet, level in source.slice.levels), ())
        for size in {len(variable.categories) for variable in study.variables} - {0, 1}:
            if source.counts and len(source.counts) != size:
                complaints.add(
                    (*place, "counts"), problem("config.counts.size", rows=len(source.counts), size=size), "categories"
                )
    if not tables:
        return
    if len(study.variables) > 1 or not all(variable.kind.is_cross_tabulated for variable in study.variables):
        kinds = [kind.key for kind in KINDS.values() if kind.is_cross_tabulated]
        complaints.add(("counts",), problem("config.counts.kind", kinds=kinds), "ratings")
    if len({*study.raters, study.reference} - {None}) > 2 or (study.reference and not study.raters):
        complaints.add(("raters",), problem("config.counts.raters"), "counts")
    columns = study.columns
    unusable = {
        "same_items": study.same_items,
        "cumulative": study.cumulative,
        "where": study.where,
        "columns": columns.cluster or columns.facets or columns.frequency,
        "exclude": study.exclude,
        "reference": study.has_truths,
        "header_rows": study.header_rows == 0,
    }
    for key in (key for key, used in unusable.items() if used):
        complaints.add((key,), problem("config.counts.unusable"), "counts", "ratings")


def _check_options(study: Study, complaints: Complaints) -> None:
    if (study.header_rows or 0) > MOST_HEADER_ROWS:
        complaints.add(("header_rows",), problem("config.header_rows", limit=MOST_HEADER_ROWS))
    if study.reference and Matcher(study.exclude).candidates(study.reference):
        complaints.add(("exclude",), problem("config.reference.excluded"), "reference")
    if not 0.5 <= study.confidence <= 0.9999:
        complaints.add(("confidence",), problem("config.confidence", found=study.confidence))
    for key, least in study.require.items():
        if key != "items" and not (0 if key == "agreement" else -1) <= least <= 1:
            complaints.add(("require", key), problem("config.requirement", least=least))
    scored = [variable.kind for variable in study.variables if variable.kind.has_scores]
    if "agreement" in study.require and scored:
        complaints.add(("require", "agreement"), problem("config.no_exact_agreement", kind=scored[0].key))
    try:
        b"a\0".decode(codecs.lookup(study.encoding or "utf-8").name, "ignore")
    except (LookupError, ValueError):
        complaints.add(("encoding",), problem("config.encoding", encoding=study.encoding))
