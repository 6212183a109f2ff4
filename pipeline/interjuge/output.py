"""Writing a study's files so that no run, however it ends, leaves a broken one or loses someone's work."""

import hashlib
import io
import os
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from interjuge.core.problem import problem
from interjuge.core.study import Output, Study
from interjuge.errors import InputError, OutputError

SUFFIXES: dict[Output, str] = {
    "pdf": ".pdf",
    "html": ".html",
    "docx": ".methods.docx",
    "tex": ".macros.tex",
    "xlsx": ".disagreements.xlsx",
    "json": ".results.json",
}
EDITABLE = (".docx", ".xlsx")
SEAL = b"interjuge:"
DIGEST = 64
LOCK = ".interjuge.lock"


def folder_of(config: Path, out: Path | None) -> Path:
    return config.parent / "reports" if out is None else out


def targets(study: Study, out: Path | None) -> dict[Output, Path]:
    """Where each output goes. The JSON is always among them, and last, so that it marks a finished run."""
    assert study.path
    folder, wanted = folder_of(study.path, out), {*study.outputs, "json"}
    paths = {output: folder / (study.path.stem + suffix) for output, suffix in SUFFIXES.items() if output in wanted}
    for path in paths.values():
        if path.exists() and any(map(path.samefile, study.inputs)):
            raise InputError(problem("output.over_input", str(path)))
    return paths


def write(files: Mapping[Path, bytes]) -> list[Path]:
    """All are written aside before any is replaced. Returns where edited files were moved."""
    folder = next(iter(files)).parent
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.part") for path in files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _alone_in(folder) as is_alone:
            try:
                if is_alone:
                    _sweep(folder, files)
                for path, content in files.items():
                    if path.is_dir():
                        raise OutputError(problem("output.cannot_write", folder=folder, cause=problem("output.folder")))
                    with drafts[path].open("wb") as file:
                        file.write(_sealed(content) if path.suffix in EDITABLE else content)
                        file.flush()
                        os.fsync(file.fileno())
                moved = [_set_aside(path) for path in files if path.suffix in EDITABLE and _is_edited(path)]
                for path, draft in drafts.items():
                    draft.replace(path)
                return moved
            finally:
                for draft in drafts.values():
                    draft.unlink(missing_ok=True)
    except OSError as error:
        raise OutputError(problem("output.cannot_write", folder=folder, cause=error.strerror)) from None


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


def _sweep(folder: Path, paths: Iterable[Path]) -> None:
    """The drafts of a run that was killed."""
    starts = tuple(f".{path.name}." for path in paths)
    for leftover in folder.glob(".*.part"):
        if leftover.name.startswith(starts):
            leftover.unlink()


def _sealed(content: bytes) -> bytes:
    """An Office file with fixed dates, whose zip comment is the hash of the rest. Any editor breaks that seal."""
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(packed := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            copy.writestr(member, source.read(name), zipfile.ZIP_DEFLATED)
        copy.comment = SEAL + bytes(DIGEST)
    body = packed.getvalue()[:-DIGEST]
    return body + hashlib.sha256(body).hexdigest().encode()


def _is_edited(path: Path) -> bool:
    content = path.read_bytes() if path.exists() else None
    return content is not None and content[-DIGEST:] != hashlib.sha256(content[:-DIGEST]).hexdigest().encode()


def _set_aside(path: Path) -> Path:
    names = (path.with_suffix(f".edited-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
