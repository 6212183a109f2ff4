"""What the three functions return, and how errors are gathered."""

import html
import io
import json
import zipfile

import pytest

import interjuge
from interjuge.config import read_config
from interjuge.core.problem import Place, problem
from interjuge.errors import InputError, OutputError, each
from interjuge.language.problems import worded
from interjuge.run import publish
from tests.support import DOCTORS, TEXTBOOK, counted, rated, study, write

COUNTS = {"counts": TEXTBOOK, "categories": ["yes", "no"]}
RATINGS = {"ratings": "d.csv", "raters": ["a", "b"], "categories": ["x", "y"], "columns": {"item": "id"}}
FILES = {"d.csv": "id,a,b\nP1,x,x\nP2,x,y\nP3,y,y\n"}


@pytest.fixture(scope="module")
def crossed(tmp_path_factory):
    """Round 1 has four items in each arm, and round 2 six. The raters agree on `p`, and on half of `q`."""
    files = {
        f"{arm}{number}.csv": "p_a,p_b,q_a,q_b\n" + "x,x,x,y\ny,y,y,y\n" * (number + 1)
        for arm in "uv"
        for number in (1, 2)
    }
    keys = RATINGS | {"ratings": "{arm}{round}.csv", "columns": {}, "variables": ["p", "q"], "cumulative": False}
    return study(tmp_path_factory.mktemp("crossed"), files, **keys, require={"agreement": 0.9})


def test_the_default_analysis_is_the_first_variable_in_the_last_round(crossed):
    found = [crossed.analysis(), crossed.analysis("q", "v"), crossed.analysis(round="1")]
    assert [(own.variable.key, own.arm, own.round, own.n.items) for own in found] == [
        ("p", None, "2", 12),
        ("q", "v", "2", 6),
        ("p", None, "1", 8),
    ]
    with pytest.raises(KeyError, match="no analysis of variable 'p', arm 'w' and round '2'"):
        crossed.analysis(arm="w")


def test_the_wording_of_one_variable_and_arm(crossed):
    assert "“q”, in round “2”, in the arm “v”" in crossed.wording("q", "v").short
    assert crossed.wording().short != crossed.wording("q").short
    assert "kappa de Cohen" in crossed.wording(language="fr").short


def test_requirements_are_of_the_last_round_and_only_those_unmet_are_said(crossed):
    assert [own.met for own in crossed.requirements] == [True] * 3 + [False] * 3
    assert (len(crossed.shortfalls()), crossed.rounds, list(crossed.accounts)) == (3, ("1", "2"), ["p", "q"])


@pytest.mark.parametrize(("arms", "lines", "more"), [(11, 12, ""), (12, 2, "12 more")])
def test_the_summary_lists_twelve_results_at_most(arms, lines, more):
    tables = {f"site {n}": TEXTBOOK for n in range(arms)}
    summary = repr(interjuge.analyze(arms=tables, categories=["yes", "no"])).split("\n")
    assert (len(summary), "0.73" in summary[0], more in summary[-1]) == (lines, True, True)


def test_the_summary_of_many_variables():
    labels = list("abcdefghijklm")
    summary = repr(rated("a b a", "a b b", categories=labels, type="multilabel")).split("\n")
    assert (len(summary), "2 more" in summary[-1]) == (13, True)


def test_the_summary_holds_no_control_character():
    assert "\x1b" not in repr(interjuge.analyze(arms={"a\x1b[2J": TEXTBOOK, "b": TEXTBOOK}, categories=["y", "n"]))


def test_a_notebook_shows_the_report_in_a_sandbox():
    results = counted(TEXTBOOK)
    before, page, after = results._repr_html_().split('"', 2)
    assert (before, html.unescape(page), after.endswith("</iframe>")) == (
        "<iframe sandbox srcdoc=",
        results.page(),
        True,
    )


def test_the_json_is_one_line_of_plain_text():
    results = counted(TEXTBOOK, categories=["bénin", "malin"])
    text = results.render("json").decode()
    assert (text.count("\n"), text[-1], '"bénin"' in text) == (1, "\n", True)
    assert json.loads(text)["analyses"][0]["matrix"] == TEXTBOOK


@pytest.mark.parametrize(("output", "part"), [("docx", "word/document.xml"), ("xlsx", "xl/workbook.xml")])
def test_office_files_carry_a_fixed_date(output, part):
    with zipfile.ZipFile(io.BytesIO(rated("x y", "x x", categories=["x", "y"]).render(output))) as file:
        assert (part in file.namelist(), b">2000-01-01T00:00:00Z<" in file.read("docProps/core.xml")) == (True, True)


def test_a_stylesheet_comes_after_ours(tmp_path):
    results = study(tmp_path, {"own.css": "h1 { color: teal }"}, **COUNTS, css="own.css")
    page, for_print = results.render("html").decode(), results.page(for_print=True)
    assert page.index("@page") < page.index("color: teal")
    assert ("color: teal" in for_print, len(for_print) < len(page)) == (True, True)


def test_latex_macros_are_named_after_the_config(tmp_path):
    named = interjuge.run(write(tmp_path, name="knees", **COUNTS), outputs="json")
    assert (b"Knees" in named.render("tex"), b"Study" in counted(TEXTBOOK).render("tex")) == (True, True)


def test_disagreements_are_not_read_from_a_file_that_has_changed(tmp_path):
    config = write(tmp_path, FILES, **RATINGS)
    lazy, kept = interjuge.run(config, outputs="json"), interjuge.run(config, outputs="xlsx")
    assert "P2" in interjuge.run(config, outputs="json").disagreements().row(0)
    (tmp_path / "d.csv").write_text(FILES["d.csv"].replace("P2", "P9"))
    with pytest.raises(InputError, match=r"^d\.csv: .*changed"):
        lazy.disagreements()
    assert "P2" in kept.disagreements().row(0)


def test_the_reference_does_not_make_a_disagreement():
    results = rated("x x y", "x y y", "y x y", categories=["x", "y"], reference="C")
    assert results.disagreements().height == 1


def test_run_takes_texts_and_replaces_the_configs_settings(tmp_path):
    config = write(tmp_path, **COUNTS, outputs="docx")
    results = interjuge.run(str(config), str(tmp_path / "out"), ["html"], "fr")
    assert results.written == [tmp_path / "out/study.html", tmp_path / "out/study.results.json"]
    assert results.written[0].read_bytes() == results.render("html")
    assert results.study.language == "fr"


@pytest.mark.parametrize("outputs", [["pdf", "tex"], ["tex"]])
def test_a_run_reports_its_stages_and_hands_the_page_to_the_printer(tmp_path, outputs):
    stages, pages = [], []

    def printer(page):
        pages.append(page)
        return lambda: b"printed"

    results = publish(read_config(write(tmp_path, **COUNTS, outputs=outputs)), None, stages.append, printer)
    assert list(map(worded, stages)) == ["reading the ratings", "computing", "writing the report"]
    assert pages == [results.page(for_print=True)] * ("pdf" in outputs)
    assert [path.read_bytes() for path in results.written if path.suffix == ".pdf"] == [b"printed"] * len(pages)


@pytest.mark.parametrize("options", [{}, {"interval": "wald", "confidence": 0.8}, {"weights": "quadratic"}])
def test_one_table_gives_what_a_study_gives(options):
    whole = counted(DOCTORS, **{"type": "ordinal", "weights": "none"} | options)
    assert interjuge.cohen_kappa(DOCTORS, **options).limits == pytest.approx(whole.analysis().result.limits)


def test_every_failure_is_gathered():
    def halved(number):
        if number % 2:
            raise InputError(*(problem("common.none", Place(name, (number,))) for name in "ab"))
        return number // 2

    assert each(halved, [4, 2]) == [2, 1]
    with pytest.raises(InputError) as error:
        each(halved, [1, 2, 3])
    assert error.value.problems == tuple(f"{name}, line {line}: none" for line in (1, 3) for name in "ab")


@pytest.mark.parametrize(("count", "rest"), [(40, []), (41, ["... and 1 more problem."])])
def test_forty_problems_are_shown(count, rest):
    error = InputError(*(problem("common.none", str(n)) for n in range(count)))
    assert str(error).split("\n") == [f"{n}: none" for n in range(40)] + rest


def test_the_errors_are_standard_ones():
    assert (issubclass(InputError, ValueError), issubclass(OutputError, RuntimeError)) == (True, True)


def test_the_inputs_are_found_again_from_another_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    config = write(tmp_path, FILES | {"own.css": "h1 { color: teal }"}, **RATINGS, css="own.css")
    results = interjuge.run(config.name, outputs="json")
    monkeypatch.chdir("reports")
    assert results.disagreements()["item"].to_list() == ["P2"]
    assert "color: teal" in results.page()
