"""Work for a second core, while the first imports or computes. Together it takes a fifth off a run on a large file."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Contents = dict[Path, Future[bytes]]


def started(tasks: Iterable[Callable[[], T]]) -> list[Future[T]]:
    """One after the other, in a thread of their own."""
    pool = ThreadPoolExecutor(1)
    futures = list(map(pool.submit, tasks))
    pool.shutdown(wait=False)
    return futures


def read_ahead(paths: Iterable[Path | None]) -> Contents:
    files = [path for path in dict.fromkeys(paths) if path and path.is_file()]
    return dict(zip(files, started(partial(Path.read_bytes, path) for path in files), strict=True))
