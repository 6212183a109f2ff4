"""Bytes to text."""

ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]


def decoded(data: bytes) -> str:
    return data.decode("ascii" if data.isascii() else encoding_of(data), "replace").removeprefix("\ufeff")


def encoding_of(sample: bytes) -> str:
    """The likeliest of the encodings that Windows, macOS and spreadsheets write."""
    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False).best()
    return match.encoding if match else "utf_8"
