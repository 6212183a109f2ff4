"""`interjuge init` drafts a config that runs as it is."""

import pytest

import interjuge
from interjuge.draft import draft
from tests.support import ROOT

SAMPLES = ROOT / "sample_data"


def run_draft(folder, *paths):
    text = draft(paths, None)
    (folder / "draft.yaml").write_text(text, "utf-8")
    return text, interjuge.run(folder / "draft.yaml", outputs="json")


@pytest.mark.parametrize(
    ("pattern", "shape", "raters", "headline"),
    [
        ("*radiographs.csv", "wide", 2, "cohen_kappa"),
        ("*slides.csv", "long", 5, "fleiss_kappa"),
        ("*examen*.csv", "one file for each rater", 2, "cohen_kappa"),
        ("*knee*.csv", "wide", 2, "icc_2_1"),
        ("*comments.csv", "wide", 2, "krippendorff_alpha_nominal"),
        ("*mturk*.csv", "long", 12, "fleiss_kappa"),
        ("*label_studio.json", "an export of label_studio", 3, "fleiss_kappa"),
    ],
)
def test_the_samples(tmp_path, pattern, shape, raters, headline):
    text, results = run_draft(tmp_path, *sorted(SAMPLES.glob(pattern)))
    assert f"Shape: {shape}" in text
    assert (len(results.analysis().raters), results.analysis().headline) == (raters, headline)


def test_it_marks_what_to_confirm(tmp_path):
    rows = ["léger;léger"] * 9 + ["sévère;Sévère "] * 9 + ["modéré: oui;léger"] * 4 + ["légr;léger", "?;léger"]
    lines = ["Étude", "", "patient;Dr A;Dr B", *(f"P{n};{row}" for n, row in enumerate(rows))]
    (tmp_path / "d.csv").write_bytes("\r\n".join(lines).encode("cp1252"))
    text, results = run_draft(tmp_path, tmp_path / "d.csv")
    assert all(
        part in text
        for part in (
            "léger (24)",
            "# recode: {légr: léger}",
            'missing: ["?"]  # CONFIRM',
            "# type: ordinal  # CONFIRM",
        )
    )
    assert results.analysis().n.paired == 23


def test_a_count_table(tmp_path):
    (tmp_path / "t.csv").write_text(",yes,no,Total\nyes,35,5,40\nno,8,52,60\n")
    assert run_draft(tmp_path, tmp_path / "t.csv")[1].analysis().matrix.tolist() == [[35, 5], [8, 52]]


@pytest.mark.parametrize(("stem", "rounds"), [("round", ("1", "2")), ("site", (None,))])
def test_several_wide_files_are_not_raters(tmp_path, stem, rounds):
    for number in (1, 2):
        rows = "".join(
            f"{n + 100 * number * (stem == 'site')},{'xy'[n % 2]},{'xy'[n % 2 or n == number]}\n" for n in range(30)
        )
        (tmp_path / f"{stem}{number}.csv").write_text("id,first,second\n" + rows)
    results = run_draft(tmp_path, *sorted(tmp_path.glob("*.csv")))[1]
    assert (results.analysis().raters, results.rounds) == (("first", "second"), rounds)


def test_sets_are_noticed_when_the_rarest_answer_is_a_single_label(tmp_path):
    answers = ["cost"] * 12 + ["delay"] * 9 + ["cost;delay"] * 6 + ["staff"] * 3
    (tmp_path / "d.csv").write_text("id,first,second\n" + "".join(f"P{n},{x},{x}\n" for n, x in enumerate(answers)))
    variable = run_draft(tmp_path, tmp_path / "d.csv")[1].analysis().variable
    assert (variable.type, sorted(variable.categories)) == ("multilabel", ["cost", "delay", "staff"])


def test_a_column_with_a_blank_is_no_id(tmp_path):
    rows = "".join(f"{f'P{n}' if n else ''},{'xy'[n % 2]},{'xy'[n % 2]}\n" for n in range(30))
    (tmp_path / "d.csv").write_text("patient,first,second\n" + rows)
    assert run_draft(tmp_path, tmp_path / "d.csv")[1].analysis().n.paired == 30


def test_a_column_that_only_the_first_rater_added(tmp_path):
    (tmp_path / "ann.csv").write_text("id,label,remark\n" + "".join(f"P{n},{'xy'[n % 2]},ok\n" for n in range(30)))
    (tmp_path / "bob.csv").write_text("id,label\n" + "".join(f"P{n},{'xy'[n % 2 or n == 2]}\n" for n in range(30)))
    analysis = run_draft(tmp_path, tmp_path / "ann.csv", tmp_path / "bob.csv")[1].analysis()
    assert (analysis.raters, analysis.agreement) == (("ann", "bob"), pytest.approx(29 / 30))
