"""Writing a study's files so that no run, however it ends, leaves a broken one, a mix of two runs, or loses work."""

import os
import re
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from filelock import FileLock

from interjuge.core.problem import problem
from interjuge.errors import InputError, OutputError
from interjuge.output import SUFFIXES
from interjuge.output.permissions import created_like
from interjuge.output.seals import is_edited, is_untouched, sealed

LOCK = ".interjuge.lock"
ENDINGS = (*SUFFIXES.values(), ".svg")
TEMPORARY = re.compile(rf"(?s)\..*({'|'.join(map(re.escape, [*SUFFIXES.values(), '.svg']))})\.\d+(\.old)?\.part")


def write(files: Mapping[Path, bytes], subfolders: Sequence[Path] = ()) -> list[Path]:
    """All of them or none. Returns where edited files were moved.

    The last is in the run's folder. In its `subfolders`, what an earlier run wrote goes, unless someone has edited it.
    """
    folder = list(files)[-1].parent
    try:
        for own in (folder, *subfolders):
            own.mkdir(parents=True, exist_ok=True)
        with _alone_in(folder) as is_alone, ExitStack() as tidy:
            for leftover in chain(*map(Path.iterdir, (folder, *subfolders))) if is_alone else ():  # of a killed run
                if TEMPORARY.fullmatch(leftover.name):
                    _remove(leftover)
            present = (path for own in subfolders for path in own.iterdir() if path.is_file())
            former = [path for path in present if path not in files and is_untouched(path)]
            drafts = {path: _temporary(path, "part", tidy) for path in files}
            for path, content in files.items():
                if path.is_dir():
                    raise OutputError(problem("output.folder", path=path))
                with created_like(path, drafts[path]) as file:
                    file.write(sealed(path, content))
                    file.flush()
                    os.fsync(file.fileno())
            return _exchange(drafts, former, tidy)
    except OSError as error:
        raise OutputError(problem("output.cannot_write", folder=folder, cause=error.strerror)) from None


def create(path: Path, content: bytes) -> None:
    """A new file, whole or not at all, and never in place of another."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as undo:
            with path.open("xb") as file:
                undo.callback(_remove, path)
                file.write(content)
            undo.pop_all()
    except OSError as error:
        if os.path.lexists(path):
            raise InputError(problem("command.exists", str(path))) from None
        raise OutputError(problem("command.cannot_write", str(path), cause=error.strerror)) from None


def _exchange(drafts: Mapping[Path, Path], former: Sequence[Path], tidy: ExitStack) -> list[Path]:
    """Every old file leaves before a new one comes, and returns if a step fails. Windows cannot move an open file."""
    kept: list[Path] = []
    with ExitStack() as undo:
        for path in filter(os.path.lexists, reversed([*former, *drafts])):
            with _replacing(path):
                if is_edited(path):
                    kept.insert(0, aside := _free_name(path))
                else:
                    aside = _temporary(path, "old.part", tidy)
                path.rename(aside)
            undo.callback(aside.rename, path)
        for path, draft in drafts.items():
            with _replacing(path):
                draft.replace(path)
            undo.callback(_remove, path)
        undo.pop_all()
    return kept


@contextmanager
def _replacing(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise OutputError(problem("output.in_use", path=path, cause=error.strerror)) from None


@contextmanager
def _alone_in(folder: Path) -> Iterator[bool]:
    """Two runs take turns, where the system can lock a file. The lock dies with its process."""
    lock = FileLock(folder / LOCK, fallback_to_soft=False)
    with suppress(OSError):
        lock.acquire()
    try:
        yield lock.is_locked
    finally:
        if lock.is_locked:
            # Removed while it is held, so a waiting run makes a new one. Windows refuses, and removes it on release.
            with suppress(OSError):
                (folder / LOCK).unlink()
            lock.release()


def _temporary(path: Path, ending: str, tidy: ExitStack) -> Path:
    tidy.callback(_remove, temporary := path.with_name(f".{path.name}.{os.getpid()}.{ending}"))
    return temporary


def _free_name(path: Path) -> Path:
    names = (path.with_suffix(f".edited-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _remove(path: Path) -> None:
    """What cannot go now is swept by a later run."""
    with suppress(OSError):
        if os.name == "nt":  # which keeps a read-only file
            path.chmod(stat.S_IWRITE)
        path.unlink()
