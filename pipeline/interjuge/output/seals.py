"""Telling an Office file or a figure that we wrote from one that someone has saved since."""

import hashlib
import io
import os
import zipfile
from contextlib import suppress
from pathlib import Path

EDITABLE = {".docx": b"", ".xlsx": b"", ".svg": b"-->"}
"""Each with what follows its seal."""
SEAL = b"interjuge:"
DIGEST = 64


def sealed(path: Path, content: bytes) -> bytes:
    """An Office file gets fixed dates, and the hash of the rest as its zip comment. Any editor breaks that seal.

    An SVG file ends with such a comment. Its name is hashed too, so that a copy under another name is the user's.
    """
    if path.suffix not in EDITABLE:
        return content
    if ending := EDITABLE[path.suffix]:
        return _with_hash(path, content + b"<!--" + SEAL) + ending
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(packed := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            copy.writestr(member, source.read(name), zipfile.ZIP_DEFLATED)
        copy.comment = SEAL + bytes(DIGEST)
    return _with_hash(path, packed.getvalue()[:-DIGEST])


def _with_hash(path: Path, body: bytes) -> bytes:
    name = os.fsencode(path.name) if EDITABLE[path.suffix] else b""
    return body + hashlib.sha256(name + body).hexdigest().encode()


def is_untouched(path: Path) -> bool:
    """Whether it is a file of ours that nobody has saved since. One that cannot be read fails later, with its cause."""
    with suppress(OSError):
        return path.suffix in EDITABLE and not is_edited(path)
    return False


def is_edited(path: Path) -> bool:
    if path.suffix not in EDITABLE or not path.exists():
        return False
    content = path.read_bytes().removesuffix(EDITABLE[path.suffix])
    return content != _with_hash(path, content[:-DIGEST])
