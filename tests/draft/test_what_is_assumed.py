"""A draft takes the order in time from the names, the document from its title, and prints no blank as a word."""

import pytest

import interjuge
from interjuge.cli.misfit import naming_the_shape
from interjuge.cli.pilot import from_pilot
from interjuge.config import read_config
from interjuge.draft import described
from interjuge.draft.chronology import in_time
from interjuge.draft.survey import survey
from interjuge.language.problems import worded
from tests.draft.made import ids, rater, read_as, workbook
from tests.support import TEXTBOOK, counted, csv_text, refusal, study, write

A, B, C, D = (rater(3, 30, start=n) for n in (0, 3, 6, 9))


@pytest.mark.parametrize(
    "names",
    ["test|retest", "Pre|Post", "pre-test|post-test", "avant|après", "baseline|month 6|final", "J2|J10", "pilot|main"],
)
def test_names_that_tell_their_order(names):
    assert in_time(reversed(names.split("|"))) == in_time(names.split("|")) == names.split("|")


def test_other_names_keep_theirs():
    assert in_time(["spring", "autumn"]) == ["spring", "autumn"]


@pytest.mark.parametrize("shape", ["wide", "long"])
def test_a_retest_that_comes_first_in_the_file(tmp_path, shape):
    rows = ["id", "retest", "test"], zip(ids(30), A, B, strict=True)
    if shape == "long":
        rows = ["id", "session", "view"], zip(ids(30) * 2, ["retest"] * 30 + ["test"] * 30, A + B, strict=True)
    (tmp_path / "d.csv").write_text(csv_text(*rows))
    assert survey([tmp_path / "d.csv"], None)[0].keys["occasions"] == ["test", "retest"]


def test_files_in_the_shells_order(tmp_path):
    paths = [tmp_path / f"{who}_{when}.csv" for who in ("ann", "bob") for when in ("post", "pre")]
    for path, labels in zip(paths, (A, B, C, D), strict=True):
        path.write_text(csv_text(["id", "label"], zip(ids(30), labels, strict=True)))
    orders = [list(found) for own in survey(paths, None) if (found := own.keys.get("rounds"))]
    assert orders
    assert all(order == ["pre", "post"] for order in orders)


def test_the_id_of_a_label_is_not_the_document():
    rows = [(n % 3, f"d{n // 6}", "AB"[n % 2], 9 * (n % 6), 9 * (n % 6) + 4, "xyz"[n % 3]) for n in range(60)]
    columns = dict(zip(("label_id", "doc", "who", "start", "end", "label"), zip(*rows, strict=True), strict=True))
    columns["annotator"] = columns.pop("who")
    assert [own.columns["item"] for own in read_as(columns, "spans")] == ["doc"]


def test_copied_counts_name_their_sheet_and_their_cells(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    workbook(notes=[["Read me"]], table=[["u", "v"], [35, 5], [8, 52]])
    (tmp_path / "d.csv").write_text("u,v,,u,v\n35,5,,30,2\n8,52,,4,41\n")
    said = [worded(described(own)) for name in ("d.xlsx", "d.csv") for own in survey([tmp_path / name], None)]
    assert 'This is the sheet "table".' in said[0]
    assert "These are the cells A1:B." in said[1]


def test_the_references_file_is_no_sign_of_another_shape(tmp_path):
    files = {
        "d.csv": csv_text(["id", "A", "B"], zip(ids(30), ["xx", *A[1:]], B, strict=True)),
        "truth.csv": csv_text(["id", "truth"], zip(ids(30), C, strict=True)),
    }
    keys = {"ratings": "d.csv", "raters": ["A", "B"], "categories": ["x", "y"], "columns": {"item": "id"}}
    config = write(tmp_path, files, **keys, reference={"file": "truth.csv", "column": "truth"})
    with pytest.raises(interjuge.InputError) as error, naming_the_shape(read_config(config)):
        interjuge.run(config, outputs="json")
    assert '"xx"' in str(error.value)
    assert "another shape" not in str(error.value)


@pytest.mark.parametrize("raters", [["a", "b"], ["a", "b", "Gold"]])
def test_the_reference_has_its_sheet(tmp_path, monkeypatch, raters):
    monkeypatch.chdir(tmp_path)
    workbook(
        **{name: [["id", "v"], *zip(ids(30), own, strict=True)] for name, own in {"a": A, "b": B, "gold": A}.items()}
    )
    keys = {"sheet": "{rater}", "columns": {"item": "id", "rating": "v"}, "categories": ["x", "y"]}
    found = study(tmp_path, ratings="d.xlsx", raters=raters, reference="gold", **keys).analysis().against_reference
    assert [(own.raters[1], own.agreement.estimate) for own in found] == [("a", 1), ("b", pytest.approx(24 / 30))]


@pytest.mark.parametrize("labels", [{"x": "w" * 1001}, ["w" * 1001, "y"], {"x": {"en": "x", "fr": "w" * 1001}}])
def test_a_label_has_a_limit(tmp_path, labels):
    found = refusal(tmp_path, counts=TEXTBOOK, categories=["x", "y"], labels=labels)
    assert "has 1,001 characters; the limit is 1,000" in found


def test_a_pilot_without_variables(tmp_path):
    (pilot := tmp_path / "p.results.json").write_bytes(counted(TEXTBOOK).render("json"))
    with pytest.raises(interjuge.InputError, match="has no named variable"):
        from_pilot(pilot, "x")
