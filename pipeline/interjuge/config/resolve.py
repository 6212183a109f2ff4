"""From well-formed keys to a `Study`: the checks that concern several keys at once."""

import codecs
import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from interjuge.config.problems import Problems
from interjuge.config.schema import Keys, Part, Phrase
from interjuge.config.sources import located, not_found, sources
from interjuge.config.variables import variables
from interjuge.core.facets import FACETS
from interjuge.core.spelling import Matcher
from interjuge.core.study import Columns, Description, Study
from interjuge.errors import listing, quoted
from interjuge.language import LANGUAGES

_AS_GIVEN = (
    *("pair_by", "same_items", "duplicates", "overlap", "where", "sheet", "encoding", "decimal", "tool"),
    *("cumulative", "confirmed", "lone_ratings", "interval", "confidence", "outputs", "style", "date", "paper"),
)


def resolve(config: Keys, problems: Problems, path: Path | None, language: str | None, has_data: bool) -> Study:
    folder, language = path.parent if path else Path(), language or config.language or "en"
    given: dict[str, Any] = {key: value for key in _AS_GIVEN if (value := getattr(config, key)) is not None}
    given["require"] = {key: value for key, value in config.require if value is not None}
    columns = {key: value for key, value in dict(config.columns).items() if key != "rating" and value}
    facets = {facet: columns.pop(facet.name) for facet in FACETS if facet.name in columns}
    parts: list[Keys | Part] = [config, *(part for facet in FACETS for part in config.parts(facet).values())]
    named = [part.ratings for part in parts]
    by_file = tuple(dict.fromkeys(rater for ratings in named if isinstance(ratings, Mapping) for rater in ratings))

    def noun(phrase: Phrase, code: str) -> str | None:
        """Plain text is in the config's language. Another language falls back on its own nouns."""
        if isinstance(phrase, Mapping):
            return phrase.get(code)
        return phrase if code == (config.language or language) else None

    words, title = config.describe, config.title
    study = Study(
        path,
        variables(config, problems),
        sources(config, folder, problems),
        Columns(**columns, facets=facets),
        raters=config.raters or by_file,
        levels={facet: tuple(config.parts(facet)) for facet in FACETS},
        language=language,
        titles=title if isinstance(title, Mapping) else dict.fromkeys(LANGUAGES if title else (), str(title)),
        describe={
            code: Description(
                noun(words.raters, code),
                noun(words.items, code),
                words.independent,
                words.blinded,
                noun(words.stakes, code),
            )
            for code in LANGUAGES
        },
        css=_stylesheet(config.css, folder, problems),
        **given,
    )
    if config.reference:
        index = Matcher(study.raters).find(config.reference)
        study = replace(study, reference=config.reference if index is None else study.raters[index])
    if has_data and study.sources:
        problems.add(("ratings",), "the data frame holds the ratings. Remove `ratings` and `counts`.")
    elif not has_data and not any(part.ratings or part.counts for part in parts):
        problems.add((), "no data. Name a file with `ratings`, or give `counts`, here or under `arms` or `rounds`.")
    _check_shape(study, has_data, problems)
    _check_groups(study, problems)
    _check_counts(study, problems)
    _check_options(study, problems)
    problems.stop_if_any()
    return study


def _stylesheet(name: str | None, folder: Path, problems: Problems) -> Path | None:
    if name and not os.path.isfile(located(name, folder)):  # noqa: PTH113
        problems.add(("css",), not_found(name, folder))
    return located(name, folder) if name else None


def _check_shape(study: Study, has_data: bool, problems: Problems) -> None:
    files = [source for source in study.sources if not source.is_table]
    own = [source for source in files if source.rater is not None]
    columns = study.columns
    for name, times in Counter(study.raters).items():
        if times > 1:
            problems.add(("raters",), f"{quoted(name)} is listed twice. Remove one.")
    if study.raters and len({*study.raters, study.reference} - {None}) < 2:
        problems.add(
            ("raters",),
            f"agreement takes two raters or more, as in  raters: [A, B]  (found {listing(study.raters)}).",
        )
    if own and (columns.rater or len(own) < len(files)):
        problems.add(("ratings",), "these files belong to one rater each, so all must, and `columns.rater` must go.")
    if study.pair_by and (columns.item or (files and not own)):
        problems.add(("pair_by",), "this is for one file per rater, without ids. Remove it, or `columns.item`.")
    if study.tool or not (files or has_data):
        return
    if own and not columns.item and not study.pair_by:
        problems.add(
            ("ratings",),
            "nothing says which rows are the same item. Name the id with `columns: {item: ...}`, or, if "
            "the files list the same items in the same order, add `pair_by: row`.",
        )
    elif columns.rater and not columns.item:
        problems.add(("columns",), "a long file needs `columns.item`, the column that identifies an item.")
    elif not own and not columns.rater:
        if not study.raters:
            problems.add(
                (),
                "no raters. List their columns, as in `raters: [A, B]`, or set `columns.rater` for a long file.",
            )
        for variable in study.variables:
            names = [variable.rating] if isinstance(variable.rating, str) else (variable.rating or {}).values()
            if not all("{rater}" in name for name in names):
                problems.add(("columns", "rating"), "without `columns.rater`, this must be a pattern with {rater}.")
    if study.same_items and not columns.item and not study.pair_by:
        problems.add(("same_items",), "items can only be matched by their ids. Add `columns.item`.")


def _check_groups(study: Study, problems: Problems) -> None:
    for facet, declared in study.levels.items():
        key, limit, column = facet.name, facet.most_levels, study.columns.facets.get(facet)
        named = [source.slice.level(facet) is not None for source in study.sources]
        if len(declared) > limit:
            problems.add((f"{key}s",), f"{len(declared):,} {key}s; the limit is {limit:,}.")
        if column and any(named):
            problems.add(("columns", key), f"each file already has its {key}. Remove this, or `{key}s`.")
        elif any(named) and not all(named):
            problems.add(("ratings",), f"only some patterns hold {{{key}}}. Every file needs its {key}.")
        elif declared and study.sources and not column and not any(named):
            problems.add((f"{key}s",), f"nothing says which items are in which {key}. Add `columns.{key}`.")
    if study.cumulative and all(facet.is_pooled for facet in study.facets):
        problems.add(("cumulative",), "the study has no rounds. Add `rounds` or `columns.round`, or remove this.")
    read = Counter(str(v.rating) for v in study.variables if v.rating and "{variable}" not in str(v.rating))
    if (
        any(times > 1 for times in read.values())
        and len({(v.type, v.categories, str(v.recode), v.weighting) for v in study.variables}) == 1
    ):
        problems.add(("columns", "rating"), "all the `variables` would read this one column. Put {variable} in it.")


def _check_counts(study: Study, problems: Problems) -> None:
    tables = [source for source in study.sources if source.is_table]
    for source in tables:
        place = next(((facet.plural, level) for facet, level in source.slice.levels), ())
        for size in {len(variable.categories) for variable in study.variables} - {0, 1}:
            if source.counts and len(source.counts) != size:
                problems.add(
                    (*place, "counts"),
                    f"{len(source.counts)} rows, but {size} `categories`. They must match.",
                )
    if not tables:
        return
    if len(study.variables) > 1 or any(v.type not in ("nominal", "ordinal") for v in study.variables):
        problems.add(("counts",), "a table of counts holds one nominal or ordinal variable. Use `ratings` instead.")
    if len({*study.raters, study.reference} - {None}) > 2 or (study.reference and not study.raters):
        problems.add(("raters",), "`counts` compare exactly two raters: the rows', then the columns'. List those.")
    columns = study.columns
    unusable = {
        "same_items": study.same_items,
        "cumulative": study.cumulative,
        "where": study.where,
        "columns": columns.cluster or columns.facets,
    }
    for key in (key for key, used in unusable.items() if used):
        problems.add((key,), "`counts` have no ids and no columns, so this cannot apply. Remove it, or use `ratings`.")


def _check_options(study: Study, problems: Problems) -> None:
    if not 0.5 <= study.confidence <= 0.9999:
        problems.add(("confidence",), f"expected a level from 0.5 to 0.9999, such as 0.95; found {study.confidence:g}.")
    for key, least in study.require.items():
        if key != "items" and not (0 if key == "agreement" else -1) <= least <= 1:
            problems.add(("require", key), f"no study can be held to {least:g}. Use a proportion, such as 0.8.")
    if "agreement" in study.require and any(variable.type == "continuous" for variable in study.variables):
        problems.add(("require", "agreement"), "continuous scores have no exact agreement. Use `estimate` or `ci_low`.")
    try:
        b"a\0".decode(codecs.lookup(study.encoding or "utf-8").name, "ignore")
    except (LookupError, ValueError):
        problems.add(("encoding",), f"{quoted(study.encoding)} is not a text encoding. Try utf-8, cp1252 or utf-16.")
