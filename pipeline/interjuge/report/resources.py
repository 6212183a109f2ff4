"""The report's stylesheet and fonts."""

from interjuge.language import TEMPLATES

FONTS = "Inter, DejaVu Sans, Helvetica, Arial, sans-serif"


def stylesheet() -> str:
    return (TEMPLATES / "report.css").read_text("utf-8")
