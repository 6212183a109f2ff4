"""What a reading takes for raters, variables, arms or rounds may be occasions. The cells cannot tell, but names may."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from interjuge.core.problem import Problem, problem
from interjuge.draft.chronology import in_time
from interjuge.draft.evidence import on_one_scale
from interjuge.draft.reading import Rated, Reading, Support
from interjuge.draft.table import Column
from interjuge.draft.titles import plain

MOST_OCCASIONS = 10
TEST_RETEST = ["retest", "test"]
_WORDS = (
    "(?:re)?test|session|seance|occasion|visite?|time ?point|time|day|jour|week|semaine|month|mois|baseline|follow ?up|"
    "read(?:ing)?|lecture|pass(?:ation)?|repeat|trial|essai|morning|afternoon|evening|matin|soir"
)
_WHEN = re.compile(rf"\b(?:(?:(?:first|second|\d+ (?:st|nd)) )?(?:{_WORDS})|t(?= \d))(?: \d+)?(?!\w)")
_DAY = re.compile(r"\b([jdmsw]) (\d+)")
_OF_RATERS = ("draft.words.raters", "draft.words.named_by")


def with_occasions(readings: Sequence[Reading]) -> list[Reading]:
    """Their rivals with occasions, and then themselves. `test` and `retest` leave no doubt."""
    rivals = [
        rival
        for own in readings
        for rival in (*_crossed(own), *(replace(one, shape="retest") for one in _for_raters(own)), *_for_levels(own))
    ]
    rivals = list({repr((own.keys, own.columns, [v.rating for v in own.variables])): own for own in rivals}.values())
    if len(rivals) == len(readings) == 1 and sorted(map(plain, _listed(rivals[0].keys["occasions"]))) == TEST_RETEST:
        return [replace(rivals[0], support=max(rivals[0].support, Support.LIKELY))]
    return [*rivals, *readings]


def are_occasions(names: Sequence[str]) -> bool:
    """Each says when, in its own way. `J0` and `J7` are days, but `J1` and `J2` may be judges."""
    if not 1 < len(names) <= MOST_OCCASIONS:
        return False
    words = [found[0] for name in names if (found := _WHEN.search(plain(name)))]
    days = [found.groups() for name in names if (found := _DAY.search(plain(name)))]
    numbers = {int(number) for _, number in days}
    are_days = len({letter for letter, _ in days}) == 1 and numbers != set(range(1, len(names) + 1))
    return len(set(words)) == len(names) or (are_days and len(numbers) == len(names))


def _listed(names: object) -> list[str]:
    return list(map(str, names)) if isinstance(names, list | Mapping) else []


def _levels(column: Column) -> list[str]:
    """Those of a column that says when, by its title or by its values."""
    values = (
        column.whole.drop_nulls().unique(maintain_order=True).to_list() if column.distinct <= MOST_OCCASIONS else []
    )
    return values if _WHEN.search(plain(column.title)) or are_occasions(values) else []


def _dated(reading: Reading, occasions: Sequence[str], keys: Mapping[str, object], *unsaid: str) -> Reading:
    """With these `keys`, and without the sentences that they make false."""
    words: list[Problem] = [own for own in reading.words if own.code not in unsaid]
    occasions = in_time(occasions)
    if isinstance(given := keys.get("occasions"), Mapping | list):
        keys = {
            **keys,
            "occasions": {name: given[name] for name in occasions} if isinstance(given, Mapping) else occasions,
        }
    kept = {key: own for key, own in reading.keys.items() if key not in ("same_items", "cumulative")}
    has_slices = {"arm", "round"} & reading.columns.keys() or reading.table.facet
    return replace(
        reading,
        words=[*words, problem("draft.words.occasions", names=occasions)],
        keys={**(reading.keys if has_slices else kept), "occasions": list(occasions), **keys},
        doubts=[doubt for doubt in reading.doubts if has_slices or doubt.topic != "items"],
    )


def _for_raters(reading: Reading) -> Iterator[Reading]:
    """One rater, whose occasions stood as raters."""
    columns, keys, names = dict(reading.columns), reading.keys, _listed(reading.keys.get("raters"))
    reference = keys.get("reference")
    if reading.shape == "wide" and are_occasions(names):
        own = {"raters": None, "reference": reference and {"column": reference}}
        yield _dated(reading, names, own, *_OF_RATERS)
    if isinstance(reference, str) or "exclude" in keys:
        return
    if reading.shape == "grid" and are_occasions(names):
        variables = [replace(one, rating=_retitled(one.rating)) for one in reading.variables]
        yield _dated(replace(reading, variables=variables), names, {"raters": None}, *_OF_RATERS)
    elif reading.shape == "long" and (levels := _levels(reading.table[str(columns["rater"])])):
        columns["occasion"] = columns.pop("rater")
        yield _dated(replace(reading, columns=columns), levels, {}, *_OF_RATERS)
    elif reading.shape == "sheets" and are_occasions(names):
        yield _dated(reading, names, {"sheet": "{occasion}", "raters": None}, *_OF_RATERS)
    elif reading.shape == "files" and are_occasions(names := _listed(keys.get("ratings"))):
        yield _dated(reading, names, {"ratings": None, "occasions": keys["ratings"]}, *_OF_RATERS)


def _retitled(rating: object) -> object:
    if isinstance(rating, Mapping):
        return {category: _retitled(own) for category, own in rating.items()}
    return str(rating).replace("{rater}", "{occasion}")


def _crossed(reading: Reading) -> Iterator[Reading]:
    """Titles such as `Ann_J0`, whose two parts stood as a rater and a variable, either way round."""
    fillers, stems = _listed(reading.keys.get("raters")), [own.name for own in reading.variables]
    columns = [column for own in reading.variables for column in own.columns]
    if reading.shape != "grid" or reading.keys.get("reference") or are_occasions(fillers) == are_occasions(stems):
        return
    (raters, occasions), blank = ((stems, fillers), "{rater}") if are_occasions(fillers) else ((fillers, stems), "")
    patterns = {
        str(_retitled(own.rating) if blank else own.rating).replace(own.name, blank or "{occasion}", 1)
        for own in reading.variables
    }
    if len(patterns) == 1 and on_one_scale(columns):
        variable = Rated("", columns, patterns.pop(), reading.variables[0].agreement)
        words = [problem("draft.words.raters", names=raters), *reading.words[1:]]
        own = replace(reading, shape="readings", words=words, variables=[variable])
        yield _dated(own, occasions, {"raters": raters}, "draft.words.questions")


def _for_levels(reading: Reading) -> Iterator[Reading]:
    """A column that stood for arms, or files or sheets that stood for rounds. Only ids can pair their rows."""
    columns, table = dict(reading.columns), reading.table
    keys: dict[str, Any] = {**table.keys, **reading.keys}
    if "item" not in columns or keys.get("raters") == "anonymous":
        return
    if "arm" in columns and (levels := _levels(table[str(columns["arm"])])):
        columns["occasion"] = columns.pop("arm")
        yield _dated(replace(reading, columns=columns), levels, {}, "draft.words.apart")
    elif are_occasions(names := _listed(keys.get("rounds"))):
        own = {"rounds": None, "occasions": keys["rounds"]}
        own |= {"sheet": "{occasion}"} if keys.get("sheet") == "{round}" else {}
        yield _dated(replace(reading, table=replace(table, facet=None)), names, own, "draft.words.rounds_apart")
