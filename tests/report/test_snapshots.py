"""All that the product says about a few studies, against the files in snapshots/. It uses the public API only.

To renew the files after a deliberate change, then read their diff against the numbers before committing it:

    RENEW_SNAPSHOTS=1 pytest tests/report/test_snapshots.py
"""

import html
import json
import os
import re
from functools import cache
from pathlib import Path

import pytest

import interjuge
from tests.report.studies import LOPSIDED, STUDIES

SNAPSHOTS = Path(__file__).with_name("snapshots")
LAYOUT = (
    (r"<h(\d)\b[^>]*>", lambda tag: "\n\n" + "#" * int(tag[1]) + " "),
    (r'<p class="([\w ]+)">', r"\n[\1] "),
    (r"<(p|br|tr)>", "\n"),
    (r'<tr class="bold">', "\n[bold]"),
    (r'<td class="diagonal"[^>]*>', " | *"),
    (r"<t[dh]\b[^>]*>", " | "),
    (r"</?b>", "**"),
    (r"<svg [^>]*viewBox=\"([^\"]*)\"[^>]*>", r"\n[svg \1]"),
    (r"<(path|text) ([^>]*?)/?>", r"\n    \1 \2 "),
    (r"<[^>]*>", ""),
)


@cache
def results(name, language):
    frame, keys = (STUDIES | LOPSIDED)[name]()
    return interjuge.analyze(frame, **keys, language=language)


def readable(page):
    """A line for each paragraph, row of a table and shape of a figure. A star marks a matrix's diagonal."""
    text = page.partition("<body>")[2].replace("\n", "")
    for pattern, replacement in LAYOUT:
        text = re.sub(pattern, replacement, text)
    return "\n".join(line.rstrip(" ") for line in html.unescape(text).split("\n"))


def steady(value, key=""):
    """Floats to 9 significant digits, with what is left of a zero made zero."""
    if isinstance(value, dict):
        return {name: steady(own, name) for name, own in value.items()}
    if isinstance(value, list | tuple):
        return [steady(own, key) for own in value]
    if isinstance(value, float):
        return 0.0 if abs(value) < 1e-12 and "p" not in key.split("_") else float(f"{float(f'{value:.12g}'):.9g}")
    return value


def lines(value, path):
    """A line for each statistic, finding and sentence."""
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    parts = list(parts)
    if "wording" in path[-2:] or any(isinstance(own, dict) for _, own in parts):
        for key, own in parts:
            yield from lines(own, [*path, str(key)])
    else:
        yield f"{'.'.join(path)} = {json.dumps(value, ensure_ascii=False, sort_keys=True)}"


def check(name, text):
    path, text = SNAPSHOTS / name, text.replace(f"interjuge {interjuge.__version__}", "interjuge VERSION") + "\n"
    if os.environ.get("RENEW_SNAPSHOTS"):
        path.write_text(text, "utf-8")
    assert text.split("\n") == path.read_text("utf-8").split("\n"), "if this is meant, see this file's docstring"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", STUDIES)
def test_the_terminal_and_the_report(name, language):
    own = results(name, language)
    check(f"{name}.{language}.txt", "\n".join([repr(own), *own.shortfalls()]) + readable(own.page()))


@pytest.mark.parametrize("name", LOPSIDED)
def test_the_words_of_a_lopsided_study(name):
    own = results(name, "en")
    words = re.sub(r"<text [^>]*>", " / ", re.sub(r"<path [^>]*>", "", own.page()))
    check(f"{name}.en.txt", "\n".join([repr(own), *own.shortfalls()]) + readable(words))


@pytest.mark.parametrize("name", STUDIES)
def test_the_json(name):
    data = steady(results(name, "en").to_dict())
    assert data["provenance"].pop("version") == interjuge.__version__
    check(f"{name}.json.txt", "\n".join(lines(data, [])))
