"""Whether the keys that describe the files' shape make one shape."""

from collections import Counter
from collections.abc import Mapping

from interjuge.config.complaints import Complaints
from interjuge.core.facets import OCCASION
from interjuge.core.problem import problem
from interjuge.core.study import Study


def check_shape(study: Study, has_data: bool, complaints: Complaints) -> None:
    files = [source for source in study.sources if not source.is_table]
    own = [source for source in files if source.rater is not None]
    columns = study.columns
    for name, times in Counter(study.raters).items():
        if times > 1:
            complaints.add(("raters",), problem("config.listed_twice", name=name))
    if study.raters and not (study.lists_several or study.has_truths or OCCASION in study.facets):
        complaints.add(("raters",), problem("config.one_rater", raters=study.raters))
    if own and (columns.rater or len(own) < len(files)):
        complaints.add(("ratings",), problem("config.mixed_files"), "columns")
    if study.pair_by and (columns.item or (files and not own and OCCASION not in study.facets)):
        complaints.add(("pair_by",), problem("config.needless_pair_by"), "columns")
    _check_clashes(study, bool(own), complaints)
    if any(v.reference and v.reference.path for v in study.variables) and not (columns.item or study.pair_by):
        complaints.add(("reference",), problem("config.no_ids"), "columns")
    if study.tool or study.items or not (files or has_data):
        return
    if study.has_one_rater:
        if not columns.item and not study.pair_by and OCCASION not in study.column_facets:
            complaints.add(("columns",), problem("config.occasions.no_pairing"), "pair_by")
    elif not study.is_anonymous:
        _check_raters(study, bool(own), complaints)
    if study.same_items and not columns.item and not study.pair_by:
        complaints.add(("columns" if study.column_facets else "same_items",), problem("config.no_ids"), "columns")


def _check_raters(study: Study, has_own_files: bool, complaints: Complaints) -> None:
    columns = study.columns
    names_several = len(columns.raters) > 1 or any("*" in name or ":$" in name for name in columns.raters)
    if has_own_files and not columns.item and not study.pair_by:
        complaints.add(("ratings",), problem("config.no_pairing"), "columns", "pair_by")
    elif columns.rater and not columns.item and not names_several:
        complaints.add(("columns",), problem("config.no_item"))
    elif names_several and not all(variable.rating for variable in study.variables):
        complaints.add(("columns", "rater"), problem("config.no_rating_list"), "variables")
    elif not has_own_files and not columns.rater:
        if OCCASION in study.facets and OCCASION not in study.column_facets and not (columns.item or study.pair_by):
            complaints.add(("columns",), problem("config.occasions.no_pairing"), "pair_by")
        if not study.raters:
            complaints.add((), problem("config.no_raters"), "raters", "columns", "items")
        for rating in (variable.rating for variable in study.variables if not isinstance(variable.rating, tuple)):
            names = rating.values() if isinstance(rating, Mapping) else filter(None, [rating])
            if not all("{rater}" in name for name in names):
                complaints.add(("columns", "rating"), problem("config.no_rater_blank"), "raters", "items")


def _check_clashes(study: Study, has_own_files: bool, complaints: Complaints) -> None:
    """Each shape, with the keys that mean nothing in it."""
    columns = study.columns
    used = {
        "columns.item": columns.item,
        "columns.rater": columns.rater,
        "columns.cluster": columns.cluster,
        "columns.frequency": columns.frequency,
        "columns.votes": columns.votes,
        "ratings": has_own_files,
        "reference": study.reference,
        "reference.column": study.has_truths,
        "counts": any(source.is_table for source in study.sources),
        **{
            key: getattr(study, key) for key in ("tool", "exclude", "duplicates", "pair_by", "same_items", "cumulative")
        },
    }
    unnamed = ["columns.rater", "ratings", "reference", "counts", "tool", "exclude", "duplicates", "pair_by"]
    in_rows = ["columns.item", "columns.cluster", "columns.frequency", "columns.votes", "reference.column"]
    clashes = {
        "anonymous": unnamed if study.is_anonymous else [],
        "items": [*in_rows, "counts", "tool", "pair_by"] if study.items else [],
        "frequency": ["same_items", "cumulative", "pair_by", "ratings"] if columns.frequency else [],
    }
    for shape, keys in clashes.items():
        for key in filter(used.get, keys):
            complaints.add(tuple(key.split(".")), problem(f"config.clash.{shape}"), "raters", "items", "columns")
    if columns.votes and study.raters:
        complaints.add(("raters",), problem("config.clash.anonymous"), "columns")
    for variable in study.variables:
        if columns.votes and not variable.kind.is_cross_tabulated:
            complaints.add(("columns", "votes"), problem("config.votes_of_categories"), "type")
        if study.items and isinstance(variable.rating, str) and "{item}" not in variable.rating:
            complaints.add(("columns", "rating"), problem("config.no_item_blank"), "items")
    if study.duplicates == "mean" and not all(variable.kind.has_scores for variable in study.variables):
        complaints.add(("duplicates",), problem("config.mean_of_labels"), "type", "variables")
