"""A study too large to analyse, refused before anything is computed."""

from interjuge import limits
from interjuge.errors import InputError
from interjuge.load.clean import Cleaned
from interjuge.study import Study


def check_size(cleaned: Cleaned, study: Study) -> None:
    groups = (len(cleaned.arms) + (len(cleaned.arms) > 1)) * len(cleaned.rounds)
    questions = sum(1 + len(v.categories) * (v.type == "multilabel") for v in study.variables)
    cells = sum(len(v.categories) ** 2 for v in study.variables if v.type != "multilabel")
    if study.reference:
        cells *= 1 + len(cleaned.raters) // 100
    for found, limit, what in (
        (questions, limits.ANALYSES, "analyses"),
        (cells, limits.TABLE_CELLS, "matrix cells"),
    ):
        if groups * found > limit:
            raise InputError(
                f"{study.config_name}: these arms, rounds, variables and categories make {groups * found:,} {what}; "
                f"the limit is {limit:,}. Split the study into several configs, with `where`."
            )
