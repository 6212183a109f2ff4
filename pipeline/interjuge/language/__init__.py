"""Text: bytes to characters, and each language's sentences, numbers and lists, for reports and messages alike."""

from pathlib import Path

import interjuge_templates

TEMPLATES = Path(interjuge_templates.__file__).parent
MESSAGES = TEMPLATES / "messages"
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.stem for path in MESSAGES.glob("*.yaml")))
