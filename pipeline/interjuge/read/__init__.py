"""Files, or a data frame, to `Ratings`.

A format gives a `Sheet` of text, and a shape picks its columns. The scan codes them, `observe` makes `Observations`
of the codes, and those are checked, grouped into items and assembled.
"""

import hashlib
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

from interjuge.core.arrays import WORTH_TWO_CORES
from interjuge.core.dataset import Dataset, InputFile, VariableData
from interjuge.core.facets import OCCASION
from interjuge.core.study import Study
from interjuge.errors import each, stop_on
from interjuge.read.assemble import Assembled, assemble, compact
from interjuge.read.by_item import by_item
from interjuge.read.candidates import on_trial, panel_of, with_candidates
from interjuge.read.checks.absent import absent_columns
from interjuge.read.checks.codes import missing_codes
from interjuge.read.checks.contents import other_content
from interjuge.read.checks.copies import copies
from interjuge.read.checks.occasions import copied_occasions, unlinked_occasions
from interjuge.read.checks.overlap import lack_of_overlap
from interjuge.read.checks.size import too_large
from interjuge.read.checks.spellings import unpaired_ids
from interjuge.read.checks.summaries import summary_raters, summary_rows
from interjuge.read.checks.value_labels import unlike_codes
from interjuge.read.cumulative import own_rounds
from interjuge.read.items import HashCollisionError, Items, items_of
from interjuge.read.observations import Observations
from interjuge.read.observe import observe
from interjuge.read.occasions import as_compared, by_reading
from interjuge.read.people import with_people
from interjuge.read.rows import CodedRows
from interjuge.read.scan import Scanner
from interjuge.read.spans.gather import gathered
from interjuge.read.trace import Trace
from interjuge.read.unpack import File

Keeps = Literal["items", "ids"] | None
CHECKS = ((other_content,), (summary_rows, unpaired_ids), (missing_codes,))
"""In turn, since what one finds would mislead the next."""


def load(
    study: Study, frame: Any = None, keeps: Keeps = None, opened: Mapping[Path, File] | None = None
) -> tuple[Dataset, Trace | None]:
    """`frame` is a Polars data frame that takes the place of the study's files. Some of those may be `opened` already.

    If it `keeps` ids, no rows are tallied, and the trace leads from each rating to its item and line. If it keeps
    items, the trace only leads from each to its first row.
    """
    files = dict(opened or {})
    for seed in count():
        try:
            return _loaded(Scanner(study, seed, files), frame, keeps)
        except HashCollisionError:
            continue
    raise AssertionError


def _loaded(scanner: Scanner, table: Any, keeps: Keeps) -> tuple[Dataset, Trace | None]:
    study, scanned, keeps_ids = scanner.study, scanner.scan(table), keeps == "ids"
    files = _hashed(scanner.files, study)
    stop_on(absent_columns(scanned, study))
    stop_on([*copies(scanned, scanner.files, study), *unlike_codes(scanned)])
    # Without ids, only their order shows that a round repeats the last.
    needs_order = not study.columns.item and not all(facet.is_pooled for facet in study.facets)
    may_tally = not (keeps_ids or needs_order or OCCASION in study.facets)
    rows = with_people(CodedRows.of(scanned, scanner, may_tally), study)
    del scanned
    seen = gathered(observe(rows, study), rows, study) if study.has_spans else observe(rows, study)
    del rows
    if study.items:
        stop_on(summary_raters(seen, study))
        seen = by_item(seen)
    seen = as_compared(with_candidates(seen, study), study)
    stop_on(too_large(seen, study))
    seen = own_rounds(seen, study)
    items = items_of(seen, study)
    _check(by_reading(seen, study), items, study)
    trials = on_trial(seen, items, study) if study.candidates else None
    if trials:
        items = items_of(seen := panel_of(seen, study, study.candidates), study)
    stop_on(unlinked_occasions(seen, items, study))
    traced: list[Assembled] = []

    def variable(index: int) -> VariableData:
        own = assemble(seen, items, study, index, keeps_ids)
        traced.extend([own.on_first_occasion(study)] if keeps else [])
        return replace(own.data, ratings=compact(own.data.ratings), trial=trials[index] if trials else None)

    variables = tuple(each(variable, range(len(study.variables))))
    stop_on(lack_of_overlap(seen, items, [data.ratings for data in variables], study))
    stop_on(copied_occasions(seen, variables, study))
    dataset = Dataset(variables, seen.slices, files, seen.rater_groups, seen.arrivals())
    return dataset, Trace(seen, items, traced, study.reference) if keeps else None


def _check(readings: Observations, items: Items, study: Study) -> None:
    """Side by side, but reported in turn."""
    with ThreadPoolExecutor(2 if len(readings) > WORTH_TWO_CORES else 1) as pool:
        for found in pool.map(lambda checks: [p for check in checks for p in check(readings, items, study)], CHECKS):
            stop_on(found)


def _hashed(files: Mapping[Path, File], study: Study) -> Callable[[], tuple[InputFile, ...]]:
    """Starts hashing the files on the core that the scan has just freed, and gives the way to wait for it."""
    named = {source.path for source in study.sources if not source.pattern}

    def recorded(path: Path, file: File) -> InputFile:
        return InputFile(file.name, hashlib.sha256(file.content).hexdigest(), path in named)

    pool = ThreadPoolExecutor(1)
    pending = [pool.submit(recorded, *case) for case in files.items()]
    pool.shutdown(wait=False)
    return lambda: tuple(future.result() for future in pending)
