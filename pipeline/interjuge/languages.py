"""The languages of the report: one for each message catalogue."""

from pathlib import Path

import interjuge_templates

MESSAGES = Path(interjuge_templates.__file__).with_name("messages")
LANGUAGES = tuple(sorted(path.stem for path in MESSAGES.glob("*.yaml")))
