"""Files, or a data frame, to `Ratings`. Polars lives here only.

Each file is read as a `Sheet` of text, scanned into codes, cleaned, grouped into items and assembled.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from interjuge.dataset import Dataset, InputFile, VariableData
from interjuge.errors import InputError, each
from interjuge.load.assemble import assemble, compact
from interjuge.load.checks.codes import missing_codes
from interjuge.load.checks.contents import other_content
from interjuge.load.checks.copies import copies
from interjuge.load.checks.overlap import check_overlap
from interjuge.load.checks.size import check_size
from interjuge.load.checks.spellings import unpaired_ids
from interjuge.load.checks.summaries import summary_rows
from interjuge.load.clean import Cleaned, clean
from interjuge.load.columns import is_wide
from interjuge.load.cumulative import own_rounds
from interjuge.load.frames import as_polars
from interjuge.load.items import HashCollisionError, Items, items_of
from interjuge.load.rows import CodedRows
from interjuge.load.scan import Scanner
from interjuge.load.unpack import File
from interjuge.study import Study

T = TypeVar("T")
Files = Callable[[], tuple[InputFile, ...]]


def load(study: Study, frame: Any = None) -> Dataset:
    """`frame` is a Polars or pandas data frame that takes the place of the study's files."""

    def dataset(cleaned: Cleaned, items: Items, files: Files) -> Dataset:
        def variable(index: int) -> VariableData:
            data = assemble(cleaned, items, study, index).data
            return replace(data, ratings=compact(data.ratings))

        variables = each(variable, range(len(study.variables)))
        check_overlap(cleaned, items, [data.ratings for data in variables], study)
        return Dataset(tuple(variables), cleaned.arms, cleaned.rounds, files)

    # Rounds are compared row by row, to find one that repeats the last.
    has_rounds = study.columns.round or any(source.round for source in study.sources)
    return with_items(study, frame, dataset, foldable=is_wide(study) and not (has_rounds and not study.columns.item))


def with_items(study: Study, frame: Any, finish: Callable[[Cleaned, Items, Files], T], foldable: bool = False) -> T:
    """Reads and checks the rows, groups them into items, and hands both to `finish`."""
    table, seed = None if frame is None else as_polars(frame), 0
    files: dict[Path, File] = {}
    while True:
        scanner = Scanner(study, seed, files)
        scanned = scanner.scan(table)
        hashed = _hashed(files, study)
        _stop_on(copies(scanned, files, study))
        cleaned = clean(CodedRows.of(scanned, cache(scanner.vocabulary), foldable), study)
        del scanned
        check_size(cleaned, study)
        cleaned = own_rounds(cleaned, study)
        try:
            items = items_of(cleaned, study)
            _stop_on(other_content(cleaned, items, study))
            _stop_on([*summary_rows(cleaned, items, study), *unpaired_ids(cleaned, items, study)])
            _stop_on(missing_codes(cleaned, items, study))
            return finish(cleaned, items, hashed)
        except HashCollisionError:
            seed += 1


def _stop_on(problems: Iterable[str]) -> None:
    if found := list(problems):
        raise InputError(*found)


def _hashed(files: Mapping[Path, File], study: Study) -> Files:
    """Starts hashing the files on the core that the scan has just freed, and gives the way to wait for it."""
    named = {source.path for source in study.sources if not source.pattern}

    def recorded(path: Path, file: File) -> InputFile:
        return InputFile(file.name, hashlib.sha256(file.content).hexdigest(), path in named)

    pool = ThreadPoolExecutor(1)
    pending = [pool.submit(recorded, *case) for case in files.items()]
    pool.shutdown(wait=False)
    return lambda: tuple(future.result() for future in pending)
