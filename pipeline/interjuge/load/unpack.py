"""Opening files: gzip and zip within the size limit, text in any encoding, and failures as plain messages."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import polars as pl

from interjuge import limits
from interjuge.decoding import encoding_of
from interjuge.errors import InputError

BLOCK = 1 << 16
REFUSED = (pl.exceptions.PolarsError, pl.exceptions.PanicException)


def format_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def reading(name: str, *failures: type[BaseException]) -> Iterator[None]:
    """Failures to read become a message. `failures` are those particular to a format's library."""
    expected: tuple[type[BaseException], ...] = (OSError, EOFError, zlib.error, zipfile.BadZipFile, *REFUSED, *failures)
    try:
        yield
    except InputError:
        raise
    except expected as error:
        cause = getattr(error, "strerror", None) or str(error).strip().split("\n")[0][:120]
        raise InputError(
            f"{name}: cannot read this file ({cause}). Check that it is whole, that its extension "
            "matches its content and that it has no password, or save it again as CSV."
        ) from None


def _too_large(name: str) -> InputError:
    return InputError(
        f"{name}: unpacks to more than the limit of {limits.UNPACKED_BYTES:,} bytes. Give it as plain CSV."
    )


def opened(path: Path) -> BinaryIO:
    """The file's content, unpacked if it is gzipped."""
    file = path.open("rb")
    if file.peek(2)[:2] != b"\x1f\x8b":
        return file
    with file:
        size = 0
        with gzip.open(file) as packed:  # measured before it is kept, so that a refusal costs no memory
            while block := packed.read(64 * BLOCK):
                if (size := size + len(block)) > limits.UNPACKED_BYTES:
                    raise _too_large(path.name)
        file.seek(0)
        return io.BytesIO(gzip.decompress(file.read()))


def archive(path: Path) -> zipfile.ZipFile:
    found = zipfile.ZipFile(path)
    if sum(member.file_size for member in found.infolist()) > limits.UNPACKED_BYTES:
        found.close()
        raise _too_large(path.name)
    return found


def encoding_in(file: BinaryIO) -> str:
    """The encoding, judged on the first stretch of the file that is not plain ASCII."""
    encoding = "utf_8"
    while block := file.read(BLOCK):
        if not block.isascii():
            block += file.read(BLOCK)
            # Cut between two characters. UTF-16 is cut already, as the blocks are even.
            whole = len(block) < 2 * BLOCK or b"\0" in block
            encoding = encoding_of(block if whole else block.rstrip(bytes(range(128, 256))))
            break
    file.seek(0)
    return encoding


def text_blocks(name: str, file: BinaryIO, encoding: str | None) -> Iterator[str]:
    """The whole text, with every line ending in a line feed and no byte-order mark."""
    encoding, line = encoding or encoding_in(file), 1
    with reading(name, UnicodeError), io.TextIOWrapper(file, encoding, "surrogateescape") as text:
        while block := text.read(64 * BLOCK):
            if bad := not block.isascii() and re.search("[\udc80-\udcff]", block):
                raise InputError(
                    f"{name}, line {line + block.count(chr(10), 0, bad.start())}: this is not "
                    f"{encoding.replace('_', '-')} text. Save the file as CSV UTF-8, or set `encoding`."
                )
            yield block.removeprefix("\ufeff") if line == 1 else block
            line += block.count("\n")


def as_utf8(name: str, file: BinaryIO, encoding: str | None) -> bytes:
    utf8 = io.BytesIO()
    utf8.writelines(block.encode() for block in text_blocks(name, file, encoding))
    return utf8.getvalue()
