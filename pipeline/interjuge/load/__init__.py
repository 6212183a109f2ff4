"""Files, or a data frame, to `Ratings`. Polars lives here only.

Each file is read as a `Sheet` of text, scanned into codes, cleaned, grouped into items and assembled.
"""

import hashlib
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from interjuge.dataset import Dataset, InputFile, VariableData
from interjuge.errors import each
from interjuge.load import sanity
from interjuge.load.assemble import assemble, compact
from interjuge.load.clean import Cleaned, clean
from interjuge.load.columns import is_wide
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
        sanity.check_shared(cleaned, [data.ratings for data in variables], study)
        return Dataset(tuple(variables), cleaned.arms, cleaned.rounds, files)

    return with_items(study, frame, dataset, foldable=is_wide(study))


def with_items(study: Study, frame: Any, finish: Callable[[Cleaned, Items, Files], T], foldable: bool = False) -> T:
    """Reads and checks the rows, groups them into items, and hands both to `finish`."""
    table, seed = None if frame is None else as_polars(frame), 0
    files: dict[Path, File] = {}
    while True:
        scanner = Scanner(study, seed, files)
        rows = CodedRows.of(scanner.scan(table), cache(scanner.vocabulary), foldable)
        hashed = _hashed(files, study)
        sanity.check_copies({path: file.content for path, file in files.items()}, study)
        cleaned = clean(rows, study)
        del rows
        sanity.check_size(cleaned, study)
        try:
            items = items_of(cleaned, study)
            sanity.check_items(cleaned, items, study)
            return finish(cleaned, items, hashed)
        except HashCollisionError:
            seed += 1


def _hashed(files: Mapping[Path, File], study: Study) -> Files:
    """Starts hashing the files on the core that the scan has just freed, and gives the way to wait for it."""
    named = {source.path for source in study.sources if not source.pattern}

    def recorded(path: Path, file: File) -> InputFile:
        return InputFile(file.name, hashlib.sha256(file.content).hexdigest(), path in named)

    pool = ThreadPoolExecutor(1)
    pending = [pool.submit(recorded, *case) for case in files.items()]
    pool.shutdown(wait=False)
    return lambda: tuple(future.result() for future in pending)
