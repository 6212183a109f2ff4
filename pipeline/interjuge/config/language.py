"""The language of a config that is not checked yet, in which to say what is wrong with it."""

from collections.abc import Mapping

from interjuge.config.forms import keyword
from interjuge.language import LANGUAGES


def language_in(tree: object) -> str | None:
    """None unless it names one that we have."""
    entries = tree.items() if isinstance(tree, Mapping) else ()
    named = (keyword(value) for key, value in entries if keyword(key) == "language" and isinstance(value, str))
    return next((code for code in named if code in LANGUAGES), None)
