"""Text: bytes to characters, and each language's sentences, numbers and lists, for reports and messages alike."""

from collections.abc import Mapping
from pathlib import Path

import interjuge_templates

TEMPLATES = Path(interjuge_templates.__file__).parent
MESSAGES = TEMPLATES / "messages"
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.stem for path in MESSAGES.glob("*.yaml")))


def in_language(texts: Mapping[str, str], language: str) -> str | None:
    """What a config gives by language: in this one, or else in any."""
    return texts.get(language) or next(iter(texts.values()), None)
