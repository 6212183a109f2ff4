"""Bytes to text."""

import re

from interjuge.core.problem import Place, problem
from interjuge.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""By preference: text in another encoding is almost never valid UTF-8. Mac Roman cannot be told from cp1252."""


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    fitting = from_bytes(data, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    return min((match.encoding for match in fitting), key=ENCODINGS.index, default="utf_8")


def decoded(name: str, data: bytes, encoding: str | None = None, keeps_line_ends: bool = False) -> str:
    """With no byte-order mark, and every line ending in a line feed unless it `keeps_line_ends`."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
        return text if keeps_line_ends and "\n" in text else text.replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(problem("files.not_text", Place(name, (line,)), encoding=encoding.replace("_", "-"))) from None


def legible(name: str) -> str:
    """A file's name, with any byte that is not UTF-8 spelt out, so that it can be written anywhere."""
    return re.sub("[\ud800-\udfff]", lambda odd: f"\\x{ord(odd[0]) & 0xFF:02x}", name)
