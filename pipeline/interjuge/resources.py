"""What the templates package holds: the stylesheet, and a message catalogue for each language."""

from pathlib import Path

import interjuge_templates

TEMPLATES = Path(interjuge_templates.__file__).parent
MESSAGES = TEMPLATES / "messages"
LANGUAGES = tuple(sorted(path.stem for path in MESSAGES.glob("*.yaml")))
FONTS = "Inter, DejaVu Sans, Helvetica, Arial, sans-serif"


def stylesheet() -> str:
    return (TEMPLATES / "report.css").read_text("utf-8")
