"""Bytes to text."""

ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]


def decoded(data: bytes) -> str:
    return data.decode("ascii" if data.isascii() else encoding_of(data), "replace").removeprefix("\ufeff")


def encoding_of(sample: bytes) -> str:
    """The likeliest of the encodings that Windows, macOS and spreadsheets write."""
    from charset_normalizer import from_bytes

    # Labels are too few words to tell a language by, so that part of the judgement is off.
    matches = from_bytes(sample, cp_isolation=ENCODINGS, threshold=10, language_threshold=2, preemptive_behaviour=False)
    # Text in another encoding is almost never valid UTF-8, however odd its letters look.
    match = next((match for match in matches if "utf_8" in match.could_be_from_charset), matches.best())
    return match.encoding if match else "utf_8"
