"""What a PDF promises, under each engine that this machine can load."""

import io
import json
import os
import platform
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import pytest
from pypdf import PdfReader

import interjuge
from interjuge.language import LANGUAGES
from interjuge.language.problems import worded
from interjuge.report.layouts import pdf
from interjuge.report.layouts.pdf.remedies import no_engine
from tests.report.parts import printed
from tests.support import CONFIGS, TEXTBOOK, command, counted, linux, pages, plain, study, write

A4, LETTER = (595, 842), (612, 792)


def words(content):
    """For each page: its width and height, and each word with its box."""
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is not installed")
    xml = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=content, capture_output=True).stdout.decode()
    box = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
    return [
        (float(width), float(height), [(*map(float, at), text) for *at, text in re.findall(box, page)])
        for width, height, page in re.findall(r'(?s)<page width="(.*?)" height="(.*?)">(.*?)</page>', xml)
    ]


@cache
def crowded():
    """Long names with and without spaces, wide matrices, and tables that run over pages."""
    labels = ["W" * 70, "a long label of very many small words " * 2, *(f"label {n}" for n in range(9))]
    tables = [[[10**n * (i == j) + i + j for j in range(11)] for i in range(11)] for n in range(7)]
    arms = {f"{'site ' * (n % 9)}{n}": {"counts": tables[n % 7]} for n in range(14)}
    title = 'A "long" title \\ </style> ' * 7
    return interjuge.analyze(arms=arms, categories=labels, raters=["M" * 60, "B"], title=title)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("config", sorted(CONFIGS.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_example(tmp_path, engine, config, language):
    results = interjuge.run(config, tmp_path, "json", language)
    text = pages(content := printed(results, engine))
    analyses = json.loads(results.render("json"))["analyses"]
    for analysis in (a for a in analyses if a["round"] == analyses[-1]["round"]):
        value = analysis["statistics"][analysis["headline"]]["estimate"]
        places = 3 if analysis["scale"] == "krippendorff" else 2
        assert f"{value:.{places}f}"[1:].replace(".", "," if language == "fr" else ".") in text[0]
    assert not re.search(r"\bNone\b|\bnan\b|[{}]", " ".join(text))
    fonts = [font for page in PdfReader(io.BytesIO(content)).pages for font in page["/Resources"]["/Font"].values()]
    assert {re.sub(r".*\+|-", "", font["/BaseFont"])[:11] for font in fonts} == {"InterReport"}


def test_weasyprint_gives_bookmarks(engine):
    assert bool(PdfReader(io.BytesIO(printed(counted(TEXTBOOK), engine))).outline) is (engine == "weasyprint")


def test_three_pages_whose_figures_can_be_copied(engine):
    text = pages(printed(counted(TEXTBOOK), engine))
    assert len(text) <= 3
    assert "yes 35 5 40 no 8 52 60 Total 43 57 100" in " ".join(text)
    assert ("Cohen’s kappa" in text[0], "“no”" in " ".join(text)) == (True, True)


def test_a_label_s_direction_stays_within_it():
    page = counted(TEXTBOOK, categories=["לא טוב", "a\u202eb"]).page()
    assert "“לא טוב\u200e”" in page
    assert "\u202e" not in page


def test_a_plot_of_many_long_names_fits_letter_paper(engine):
    arms = {f"{n} {'a long name ' * 5}": {"counts": TEXTBOOK} for n in range(30)}
    for _, height, boxes in words(printed(interjuge.analyze(arms=arms, categories=["y", "n"], paper="letter"), engine)):
        assert len([text for _, _, _, bottom, text in boxes if bottom > height - 49]) == 1
        assert ("1.0" in (texts := [box[4] for box in boxes])) <= ("Figure" in texts)


@pytest.mark.parametrize(("paper", "size", "margin"), [("a4", A4, 54), ("letter", LETTER, 62.5)])
def test_nothing_is_clipped_and_pages_are_numbered(engine, paper, size, margin):
    results = replace(crowded(), study=replace(crowded().study, paper=paper))
    found = words(printed(results, engine))
    assert len(found) > 5
    for number, (width, height, boxes) in enumerate(found, 1):
        assert (round(width), round(height)) == size
        assert [text for _, top, _, _, text in boxes if top > height - 48] == [str(number)]
        header = " ".join(text for _, _, _, bottom, text in boxes if bottom < 48)
        assert header.startswith("A &quot;long&quot; title \\ &lt;/style&gt;") if number > 1 else not header
        body = [box for box in boxes if box[3] > 48]
        assert [text for left, _, right, _, text in body if left < margin - 1 or right > width - margin + 1] == []


@pytest.mark.parametrize("height", range(400, 700, 60))
def test_no_page_ends_on_a_heading_or_a_table_s_caption(tmp_path, engine, height):
    css = f"@page {{ size: 595pt {height}pt }} h2::after, h3::after, .table > .caption::after {{ content: ' ¶' }}"
    arms = {f"site {n}": {"counts": [[30 + n, 5], [8, 52]]} for n in range(12)}
    results = study(tmp_path, {"own.css": css}, arms=arms, categories=["y", "n"], css="own.css")
    for _, size, boxes in words(printed(results, engine)):
        last = max(bottom for _, _, _, bottom, _ in boxes if bottom < size - 48)
        assert [bottom for _, _, _, bottom, text in boxes if text == "¶" and bottom > last - 2] == []


def test_the_same_bytes_on_a_rerun(tmp_path, engine):
    config = write(tmp_path, counts=TEXTBOOK, categories=["y", "n"], engine=engine)
    done = command("run", config)
    assert (done.returncode, done.stderr, len(done.stdout.splitlines())) == (0, "", 4)
    content = (tmp_path / "reports/study.pdf").read_bytes()
    assert content == interjuge.run(config, outputs="json").render("pdf")
    producer = {"weasyprint": "WeasyPrint", "plutoprint": "cairo"}[engine]
    assert PdfReader(io.BytesIO(content)).metadata.producer.startswith(producer)


def test_nothing_is_fetched_and_the_user_s_stylesheet_wins(tmp_path, engine):
    other, picture = (tmp_path / "other.css").as_uri(), (tmp_path / "picture.svg").as_uri()
    files = {
        "own.css": f'@import url("{other}"); h1::after {{ content: " MINE" }} h2::after {{ content: url("{picture}") }}'
        "@page { size: letter; @bottom-right { content: 'p. ' counter(page) } }",
        "other.css": 'h3::after { content: " FETCHED" }',
        "picture.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="9"><text y="9">FETCHED</text></svg>',
    }
    content = printed(study(tmp_path, files, counts=TEXTBOOK, categories=["y", "n"], css="own.css"), engine)
    text = " ".join(pages(content))
    assert ("MINE" in text, "p. 2" in text, "FETCHED" in text) == (True, True, False)
    assert PdfReader(io.BytesIO(content)).pages[0].mediabox.width == LETTER[0]


@pytest.mark.parametrize("label", ["rare \U0010fffd", "\U0010fffd", "é\U0010fffdκ", "κ\U0010fffdAV"])
def test_a_label_that_no_font_can_draw(tmp_path, engine, label):
    config = write(tmp_path, counts=TEXTBOOK, categories=[label, "Жук ≥ ½"], engine=engine)
    with pytest.raises(interjuge.InputError, match=r'No installed font can draw "[^"]*U0010fffd[^"]*", and the PDF'):
        interjuge.run(config)
    assert not (tmp_path / "reports").exists()


def test_text_that_looks_like_a_missing_glyph(engine):
    labels = ["<0000> Tj", "κ 0000\u200b\xadЀĀ"]
    assert "<0000> Tj" in " ".join(pages(printed(counted(TEXTBOOK, categories=labels), engine)))


@linux
def test_a_machine_without_fonts_gives_the_same_pdf_and_leaves_no_file(tmp_path, monkeypatch, engine):
    config = write(tmp_path, {"fonts.conf": "<fontconfig/>"}, counts=TEXTBOOK, categories=["y", "n"], engine=engine)
    expected = pages(interjuge.run(config, outputs="json").render("pdf"))
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    done = command("run", config)
    assert (done.returncode, done.stderr) == (0, "")
    assert pages((tmp_path / "reports/study.pdf").read_bytes()) == expected
    assert list((tmp_path / "temporary").iterdir()) == []


def without(folder, monkeypatch, *engines):
    """As where Pango is missing: the import prints a banner, and fails."""
    for name in engines:
        (folder / f"{name}.py").write_text(
            "print('BANNER'); raise OSError" if name == "weasyprint" else "import absent"
        )
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=";" if sys.platform == "win32" else ":")


def test_plutoprint_steps_in_without_a_word(tmp_path, monkeypatch):
    pytest.importorskip("plutoprint")
    without(tmp_path, monkeypatch, "weasyprint")
    script = f"import interjuge; interjuge.run({str(write(tmp_path, counts=TEXTBOOK, categories=['y', 'n']))!r})"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert PdfReader(tmp_path / "reports/study.pdf").metadata.producer.startswith("cairo")


@pytest.mark.parametrize(
    ("absent", "keys", "opening"),
    [(pdf.ENGINES, {}, "The PDF needs an engine"), (["weasyprint"], {"engine": "weasyprint"}, "`engine: weasyprint`")],
)
def test_no_engine(tmp_path, monkeypatch, absent, keys, opening):
    without(tmp_path, monkeypatch, *absent)
    done = command("run", write(tmp_path, counts=TEXTBOOK, categories=["y", "n"], **keys))
    assert (done.returncode, done.stdout, done.stderr[: len(opening)]) == (1, "", opening)
    assert len(re.findall("(?m)^  .* install ", done.stderr)) == 1
    assert not (tmp_path / "reports").exists()


@pytest.mark.parametrize(
    ("system", "mac", "manager", "asked", "expected"),
    [
        ("Windows", "", None, None, 'pip install "plutoprint'),
        ("Windows", "", None, "weasyprint", "conda install"),
        ("Darwin", "15.0 arm64", None, None, 'pip install "plutoprint'),
        ("Darwin", "15.0 arm64", None, "weasyprint", "brew install pango"),
        ("Darwin", "14.7 arm64", None, None, "brew install pango"),
        ("Darwin", "15.0 x86_64", None, None, "brew install pango"),
        ("Darwin", "14.7 arm64", "conda-meta", None, "conda install"),
        ("Linux", "", "apt-get", None, "sudo apt-get install libpango"),
        ("Linux", "", "dnf", None, "sudo dnf install pango"),
        ("Linux", "", "dnf", "plutoprint", 'pip install "plutoprint'),
        ("Linux", "", None, None, 'pip install "plutoprint'),
    ],
)
def test_the_command_for_each_system(tmp_path, monkeypatch, system, mac, manager, asked, expected):
    release, _, machine = mac.partition(" ")
    (tmp_path / str(manager)).mkdir()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "mac_ver", lambda: (release, (), machine))
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    assert plain(worded(no_engine(asked)).splitlines()[1]).startswith(expected)


def test_threads_print_what_one_would_and_leave_the_process_as_it_was(engine):
    studies, environment = [counted(TEXTBOOK), counted([[20, 5], [10, 15]])], dict(os.environ)
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(printed, studies, [engine] * 2))
    assert dict(os.environ) == environment
    assert together == [printed(own, engine) for own in studies]
