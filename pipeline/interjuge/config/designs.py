"""Occasions and groups of raters: what their keys imply, and whether they fit the rest."""

from collections import Counter

from interjuge.config.complaints import Complaints
from interjuge.config.schema import Keys
from interjuge.core.facets import FACETS, OCCASION, RATER_GROUP
from interjuge.core.problem import problem
from interjuge.core.spelling import fold_name
from interjuge.core.study import Study


def with_occasion_columns(config: Keys) -> Keys:
    """Occasions that are only listed have a column each, whose title ends with the occasion's name."""
    columns, parts = config.columns, [own for facet in FACETS for own in config.parts(facet).values()]
    files = [config.ratings, config.sheet, *(own.ratings for own in parts)]
    is_elsewhere = dict(columns)[OCCASION.name] or any(own.ratings for own in config.parts(OCCASION).values())
    if not config.parts(OCCASION) or is_elsewhere or columns.rating or "{occasion}" in str(files):
        return config
    if config.counts or config.tool or config.items or any(own.counts for own in parts):
        return config
    is_wide = Study(raters=config.raters or ()).lists_several and not columns.rater and "{rater}" not in str(files)
    is_wide = is_wide and not any(isinstance(own, dict) for own in files)
    pattern = "_".join([*["{variable}"] * bool(config.variables), *["{rater}"] * is_wide, "{occasion}"])
    return config.model_copy(update={"columns": columns.model_copy(update={"rating": pattern})})


def check_design(study: Study, complaints: Complaints) -> None:
    has_occasions = OCCASION in study.facets or study.levels[OCCASION]
    has_groups = RATER_GROUP in study.facets or study.levels[RATER_GROUP]
    for facet, is_used in ((OCCASION, has_occasions), (RATER_GROUP, has_groups)):
        at = ("columns", facet.name) if facet in study.columns.facets else (facet.plural,)
        if is_used and study.is_anonymous:
            complaints.add(at, problem("config.clash.anonymous"), "raters")
    if has_occasions and study.columns.frequency and OCCASION not in study.column_facets:
        complaints.add(("columns", "frequency"), problem("config.occasions.frequency"), "occasions")
    is_table = any(source.is_table for source in study.sources)
    if has_occasions and is_table and (OCCASION in study.facets or len(study.levels[OCCASION]) != 2 or study.raters):
        complaints.add(("occasions",), problem("config.occasions.counts"), "counts", "raters")
    if has_groups:
        _check_groups(study, complaints)


def _check_groups(study: Study, complaints: Complaints) -> None:
    at, columns = ("rater_groups",), study.columns
    if study.rater_groups and RATER_GROUP in study.facets:
        complaints.add(at, problem("config.groups.given_twice"), "columns")
    elif study.rater_groups:
        for name in (name for name in study.levels[RATER_GROUP] if name not in study.rater_groups):
            complaints.add((*at, name), problem("config.groups.empty"))
    has_own_rows = len(columns.raters) == 1 or study.tool or study.items or any(own.rater for own in study.sources)
    if RATER_GROUP in columns.facets and not has_own_rows:
        complaints.add(("columns", "rater_group"), problem("config.groups.several_in_a_row"), "raters")
    listed = [rater for own in study.rater_groups.values() for rater in own]
    times = Counter(map(fold_name, listed))
    for rater in dict.fromkeys(listed):
        if times[fold_name(rater)] > 1:
            complaints.add(at, problem("config.listed_twice", name=rater))
        elif fold_name(rater) in map(fold_name, [*study.exclude, *filter(None, [study.reference])]):
            complaints.add(at, problem("config.groups.no_rater", name=rater), "exclude", "reference")
