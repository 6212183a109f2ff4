"""Opening files: each is read once, gzip and zip within the size limit, and failures become plain messages."""

import gzip
import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from interjuge.core import limits
from interjuge.core.folders import project_files
from interjuge.core.problem import problem
from interjuge.errors import InputError
from interjuge.language.decoding import legible

BLOCK = 1 << 16
REFUSED = (pl.exceptions.PolarsError, pl.exceptions.PanicException)


@dataclass(frozen=True, eq=False)
class File:
    """Readers see these bytes and never the disk, so the hash on record is that of what was analysed."""

    name: str
    content: bytes

    @classmethod
    def at(cls, path: Path) -> "File":
        with reading(path.name):
            if path.is_dir():
                return Folder.of(path)
            return cls(legible(path.name), path.read_bytes())

    @property
    def format(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    def unpacked(self) -> bytes:
        """The content, unpacked if it is gzipped."""
        if not self.content.startswith(b"\x1f\x8b"):
            return self.content
        size = 0
        with gzip.open(io.BytesIO(self.content)) as packed:  # measured before it is kept: a refusal costs no memory
            while block := packed.read(64 * BLOCK):
                if (size := size + len(block)) > limits.UNPACKED_BYTES:
                    raise _too_large(self.name)
        return gzip.decompress(self.content)

    def archive(self) -> zipfile.ZipFile:
        found = zipfile.ZipFile(io.BytesIO(self.content))
        if sum(member.file_size for member in found.infolist()) > limits.UNPACKED_BYTES:
            raise _too_large(self.name)
        return found


@dataclass(frozen=True, eq=False)
class Folder(File):
    """A project of many small files. Its `content` is their hashes and names, as `sha256sum` lists them."""

    members: Mapping[str, bytes]

    @classmethod
    def of(cls, path: Path) -> "Folder":
        members = {}
        for name in project_files(path):
            with io.FileIO(f"{path}/{name}") as file:  # nearly twice as fast as a Path, on thousands of small files
                members[legible(name)] = file.readall()
        listing = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in members.items())
        return cls(legible(path.resolve().name), listing.encode(), members)


@contextmanager
def reading(name: str, *failures: type[BaseException]) -> Iterator[None]:
    """Failures to read become a message. `failures` are those particular to a format's library."""
    expected: tuple[type[BaseException], ...] = (OSError, EOFError, zlib.error, zipfile.BadZipFile, *REFUSED, *failures)
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(problem("files.missing", name)) from None
    except expected as error:
        cause = getattr(error, "strerror", None) or str(error).strip().split("\n")[0][:120]
        raise InputError(problem("files.unreadable", name, cause=cause)) from None


def _too_large(name: str) -> InputError:
    return InputError(problem("files.too_large", name, limit=limits.UNPACKED_BYTES))
